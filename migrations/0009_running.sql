-- Running a site: the servers that share it, and the storage that each account has used.

-- Each server renews its row as it keeps house. `watched_since` is when the present unbroken run
-- of servers began, which is before this one's start if it joined others.
CREATE UNLOGGED TABLE servers (
    id uuid PRIMARY KEY,
    host text NOT NULL,
    address text NOT NULL,
    public_url text NOT NULL,
    version text NOT NULL,
    started_at timestamptz NOT NULL,
    watched_since timestamptz NOT NULL,
    seen_at timestamptz NOT NULL,
    backend integer NOT NULL -- the process behind one of its connections
);

ALTER TABLE site ADD storage_limit_mb integer NOT NULL DEFAULT 20000 CHECK (storage_limit_mb > 0);

-- Apart from `accounts`, whose row is locked for as long as a password takes to hash.
CREATE TABLE storage (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    used bigint NOT NULL DEFAULT 0,
    overdrawn bigint NOT NULL DEFAULT 0, -- how far it has grown since it was full
    own_limit_mb integer CHECK (own_limit_mb > 0)
) WITH (fillfactor = 50);

CREATE FUNCTION open_storage() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO storage (account_id) VALUES (NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER open_storage AFTER INSERT ON accounts FOR EACH ROW EXECUTE FUNCTION open_storage();
INSERT INTO storage (account_id) SELECT id FROM accounts;

-- Anyone can become a visitor to the sample club, so visitors get little.
CREATE VIEW storage_limits AS
SELECT s.*, 1000000::bigint * coalesce(
           s.own_limit_mb,
           least(site.storage_limit_mb, CASE WHEN a.confined_to IS NOT NULL THEN 50 END)) AS allowed
FROM storage s JOIN accounts a ON a.id = s.account_id, site;

-- The size of a map's documents would tell of the enemy. So it is never shown, and is paid for in
-- steps that are too coarse to tell anything.
CREATE TABLE map_storage (
    campaign_id uuid PRIMARY KEY REFERENCES maps ON DELETE CASCADE,
    used bigint NOT NULL,
    paid bigint NOT NULL DEFAULT 0
);

CREATE FUNCTION in_map_steps(bytes bigint) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT (bytes + 9999999) / 10000000 * 10000000
$$;

-- Whoever removes a picture, its room goes back to the account that added it.
ALTER TABLE battle_photos ADD paid_by uuid REFERENCES accounts ON DELETE SET NULL;
ALTER TABLE map_images ADD paid_by uuid REFERENCES accounts ON DELETE SET NULL;
UPDATE battle_photos SET paid_by = (SELECT account_id FROM players WHERE id = player_id);
UPDATE map_images SET paid_by = (
    SELECT p.account_id FROM campaigns c JOIN players p ON p.id = c.umpire_id WHERE c.id = campaign_id);
CREATE INDEX ON battle_photos (paid_by);
CREATE INDEX ON map_images (paid_by);

-- A transaction's growth is kept in a setting until it is settled, so that it locks no account
-- before its end. A payer is an account's id, 'map' and a campaign's id, 'writer', or NULL for nobody.
CREATE FUNCTION note_growth(payer text, bytes bigint) RETURNS text LANGUAGE plpgsql STRICT AS $$
DECLARE
    growth jsonb := coalesce(nullif(current_setting('adjutant.growth', true), ''), '{}');
BEGIN
    growth := growth || jsonb_build_object(payer, coalesce((growth ->> payer)::bigint, 0) + bytes);
    RETURN set_config('adjutant.growth', growth::text, true);
END $$;

-- Returns what the writer owes for a map that has grown by so much.
CREATE FUNCTION grow_map(campaign uuid, bytes bigint) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    owed bigint;
BEGIN
    INSERT INTO map_storage AS m (campaign_id, used)
    SELECT campaign_id, bytes FROM maps WHERE campaign_id = campaign
    ON CONFLICT (campaign_id) DO UPDATE SET used = m.used + bytes
    RETURNING greatest(in_map_steps(used) - paid, 0) INTO owed;
    UPDATE map_storage SET paid = paid + owed WHERE campaign_id = campaign AND owed > 0;
    RETURN coalesce(owed, 0);
END $$;

-- Charges the growth so far, and holds the writer's row until the commit. It returns a row if the
-- writer has `asked` for room, with what they `had` used. A step of a map is not asked for, or
-- refusals could be used to weigh its secrets: any change to a map asks for one byte.
CREATE FUNCTION settle_storage(writer uuid)
RETURNS TABLE (asked bigint, had bigint, allowed bigint, overdrawn bigint) LANGUAGE plpgsql AS $$
DECLARE
    growth jsonb := nullif(current_setting('adjutant.growth', true), '');
    unowned bigint := coalesce((growth ->> 'writer')::bigint, 0);
    own bigint := coalesce((growth ->> writer::text)::bigint, 0);
    others uuid[] := ARRAY(SELECT key::uuid FROM jsonb_object_keys(growth - 'writer') key
                           WHERE key NOT LIKE 'map%' AND key IS DISTINCT FROM writer::text);
    has_writer boolean := writer IS NOT NULL;
    steps bigint;
    payer text;
    bytes bigint;
BEGIN
    IF growth IS NULL THEN
        RETURN;
    END IF;
    PERFORM set_config('adjutant.growth', '', true);
    -- In one order, or two who delete each other's photos would deadlock.
    IF others <> '{}' THEN
        PERFORM FROM storage WHERE account_id = ANY (others || writer)
        ORDER BY account_id FOR NO KEY UPDATE;
    END IF;
    FOR payer, bytes IN
        SELECT * FROM jsonb_each_text(growth - 'writer' - coalesce(writer::text, '')) ORDER BY 1
    LOOP
        IF payer LIKE 'map%' THEN
            -- Whatever else changed with a map may follow from its secrets, so it counts as the map's.
            steps := coalesce(steps, 0) + grow_map(substr(payer, 4)::uuid, bytes + unowned);
            unowned := 0;
            -- A turn that its deadline resolves has no writer.
            writer := coalesce(writer, (SELECT p.account_id FROM campaigns c, players p
                                        WHERE c.id = substr(payer, 4)::uuid AND p.id = c.umpire_id));
        ELSE
            UPDATE storage SET used = greatest(used + bytes, 0) WHERE account_id = payer::uuid;
        END IF;
    END LOOP;

    asked := own + unowned + (steps IS NOT NULL)::integer;
    bytes := own + unowned + coalesce(steps, 0);
    IF asked <= 0 AND bytes = 0 THEN
        RETURN;
    END IF;
    allowed := (SELECT l.allowed FROM storage_limits l WHERE account_id = writer);
    -- A map's step spends no reserve if a deadline took it, or if it is what fills the account.
    UPDATE storage s
    SET used = greatest(used + bytes, 0),
        overdrawn = CASE WHEN used + bytes <= allowed THEN 0
                         WHEN has_writer AND used > allowed THEN greatest(s.overdrawn + bytes, 0)
                         ELSE greatest(s.overdrawn + own + unowned, 0) END
    WHERE account_id = writer
    RETURNING used - bytes, greatest(s.overdrawn - coalesce(steps, 0), 0) INTO had, overdrawn;
    IF FOUND AND asked > 0 THEN
        RETURN NEXT;
    END IF;
END $$;

-- Has every change to a table noted. Each table that a request can add to must be given to this.
-- `payer` and `weight` are SQL about its row `r`. A row's text is the same however PostgreSQL has
-- packed it, so deleting it gives back just what adding it took. The 100 bytes are for its indexes.
CREATE PROCEDURE count_storage(name text, payer text DEFAULT $$'writer'$$,
                               weight text DEFAULT '100 + octet_length(r::text)')
LANGUAGE plpgsql AS $procedure$
BEGIN
    EXECUTE format($sql$
        CREATE FUNCTION weigh_%1$s() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT (%2$s)::text, %3$s FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT (%2$s)::text, %3$s FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER weigh_insert AFTER INSERT ON %1$I REFERENCING NEW TABLE AS added
            FOR EACH STATEMENT EXECUTE FUNCTION weigh_%1$s();
        CREATE TRIGGER weigh_update AFTER UPDATE ON %1$I
            REFERENCING NEW TABLE AS added OLD TABLE AS removed
            FOR EACH STATEMENT EXECUTE FUNCTION weigh_%1$s();
        CREATE TRIGGER weigh_delete AFTER DELETE ON %1$I REFERENCING OLD TABLE AS removed
            FOR EACH STATEMENT EXECUTE FUNCTION weigh_%1$s();
    $sql$, name, payer, weight);
END $procedure$;

-- The rest starts the count. Nothing says who wrote each old row, so it goes to the likeliest:
-- `maker` joins a row to a view that has their `account_id`.
CREATE TEMPORARY VIEW by_player AS SELECT id, account_id FROM players;
CREATE TEMPORARY VIEW by_club AS
    SELECT DISTINCT ON (club_id) club_id AS id, account_id FROM players WHERE role = 'organiser'
    ORDER BY club_id, players.id;
CREATE TEMPORARY VIEW by_campaign AS
    SELECT c.id, account_id FROM campaigns c JOIN by_player p ON p.id = c.umpire_id;
CREATE TEMPORARY VIEW by_catalogue AS
    SELECT c.id, account_id FROM catalogues c JOIN by_club ON by_club.id = c.club_id;
CREATE TEMPORARY VIEW by_army AS SELECT id, account_id FROM armies;
CREATE TEMPORARY VIEW by_list AS
    SELECT l.id, account_id FROM campaign_lists l JOIN by_campaign c ON c.id = l.campaign_id;
CREATE TEMPORARY VIEW by_step AS
    SELECT battle_id AS id, h.version, account_id
    FROM battle_history h JOIN by_player p ON p.id = h.player_id;
CREATE TEMPORARY VIEW by_battle AS SELECT id, account_id FROM by_step WHERE version = 1;

CREATE PROCEDURE pg_temp.start(name text, maker text, payer text DEFAULT $$'writer'$$,
                               weight text DEFAULT '100 + octet_length(r::text)')
LANGUAGE plpgsql AS $$
BEGIN
    CALL count_storage(name, payer, weight);
    EXECUTE format(
        'UPDATE storage SET used = used + bytes
         FROM (SELECT %s::text, sum(%s) FROM %I r %s GROUP BY 1) made (account, bytes)
         WHERE account_id::text = account',
        CASE WHEN maker IS NULL THEN payer ELSE 'm.account_id' END, weight, name, 'JOIN ' || maker);
END $$;

CALL pg_temp.start(name => 'battle_photos', maker => NULL, payer => 'r.paid_by',
                   weight => '300 + octet_length(r.bytes)');
CALL pg_temp.start(name => 'map_images', maker => NULL, payer => 'r.paid_by',
                   weight => '300 + octet_length(r.bytes)');
CALL pg_temp.start(name => 'idempotent_replies', maker => NULL, payer => 'r.account_id',
                   weight => '300 + coalesce(octet_length(r.body), 0)');
CALL pg_temp.start(name => 'calendar_links', maker => NULL, payer => 'r.account_id');
-- Logging in is never refused. An account keeps only so many logins instead.
CALL pg_temp.start(name => 'tokens', maker => NULL,
                   payer => $$CASE r.kind WHEN 'personal' THEN r.account_id::text
                                          WHEN 'club' THEN 'writer' END$$);
CALL pg_temp.start(name => 'army_revisions', maker => 'by_army m ON m.id = r.army_id',
                   weight => '500 + octet_length(r.list::text) + octet_length(r.violations::text)');
-- Rounded up, since a game's state holds both sides' secrets.
CALL pg_temp.start(name => 'battle_logs', maker => 'by_battle m ON m.id = r.battle_id',
                   weight => '(octet_length(r::text) / 16384 + 1) * 16384');

DO $$
DECLARE
    names text[];
    name text;
    maker text;
BEGIN
    FOR names, maker IN VALUES
        ('{clubs}'::text[], 'by_club m ON m.id = r.id'),
        ('{players,invites,catalogues,campaigns,club_log,claims,attendance,battle_rulings}',
         'by_club m ON m.id = r.club_id'),
        ('{catalogue_versions}', 'by_catalogue m ON m.id = r.catalogue_id'),
        ('{armies}', 'by_army m ON m.id = r.id'),
        ('{army_units,campaign_lists}', 'by_army m ON m.id = r.army_id'),
        ('{list_waivers}', 'by_list m ON m.id = r.list_id'),
        ('{entrants,rounds,fixtures,accepted_misfits,force_orders,past_commands,merged_entries}',
         'by_campaign m ON m.id = r.campaign_id'),
        ('{imports,battle_history,battle_events,merged_things,former_names,import_guests}',
         'by_player m ON m.id = r.player_id'),
        ('{club_posts}', 'by_player m ON m.id = r.author_id'),
        ('{battles}', 'by_battle m ON m.id = r.id'),
        ('{battle_log_lists,battle_log_wear}', 'by_battle m ON m.id = r.battle_id'),
        ('{battle_reports,battle_participants,battle_losses}',
         'by_step m ON (m.id, m.version) = (r.battle_id, r.report)')
    LOOP
        FOREACH name IN ARRAY names LOOP
            CALL pg_temp.start(name, maker);
        END LOOP;
    END LOOP;

    INSERT INTO map_storage (campaign_id, used) SELECT campaign_id, 0 FROM maps;
    FOREACH name IN ARRAY '{maps,map_sides,map_commands,map_turns,map_pictures,map_orders,
                            map_engagements,map_notices}'::text[] LOOP
        CALL count_storage(name, $payer$'map' || r.campaign_id$payer$);
        EXECUTE format(
            'UPDATE map_storage m SET used = used + bytes
             FROM (SELECT campaign_id, sum(100 + octet_length(r::text)) AS bytes FROM %I r GROUP BY 1) held
             WHERE m.campaign_id = held.campaign_id', name);
    END LOOP;
END $$;

UPDATE map_storage SET paid = in_map_steps(used);
UPDATE storage s SET used = used + bytes
FROM (SELECT account_id, sum(paid) AS bytes FROM map_storage JOIN by_campaign ON id = campaign_id
      GROUP BY 1) maps
WHERE s.account_id = maps.account_id;

-- An upgrade fills nobody's account.
UPDATE storage SET own_limit_mb = 2 * used / 1000000 FROM site
WHERE 2 * used / 1000000 > site.storage_limit_mb;

DROP PROCEDURE pg_temp.start;
DROP VIEW by_player, by_army CASCADE;
DROP VIEW by_club CASCADE;
