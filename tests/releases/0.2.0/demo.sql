-- The sample club of Adjutant 0.2.0 at 2026-12-31T12:29:39.105Z


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public.sight AS ENUM (
    'none',
    'part',
    'whole'
);

CREATE FUNCTION public.battle_sight(battle uuid, account uuid) RETURNS public.sight
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT CASE
            WHEN NOT under_fog(b.campaign_id) OR EXISTS (
                SELECT FROM battle_participants p
                WHERE (p.battle_id, p.report) = (b.id, b.report)
                  AND (campaign_member(b.campaign_id, account) IN (p.player_id, p.stands_in_for)
                       OR sees_command(b.campaign_id, p.command, account))) THEN 'whole'
            WHEN b.status = 'confirmed' OR b.status = 'void' AND EXISTS (
                SELECT FROM battle_history WHERE battle_id = b.id AND status = 'confirmed') THEN 'part'
            ELSE 'none' END
        FROM battles b WHERE b.id = battle);
END $$;

CREATE FUNCTION public.campaign_member(campaign uuid, account uuid) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT p.id FROM campaigns c JOIN players p USING (club_id)
    WHERE c.id = campaign AND p.account_id = account AND p.active
$$;

CREATE FUNCTION public.campaign_players(campaign uuid) RETURNS TABLE(player_id uuid, command uuid, team text, team_key text, dropped_on date, active boolean)
    LANGUAGE sql STABLE
    AS $$
    SELECT p.id, e.command, e.team, e.team_key, e.dropped_on, p.active AND e.dropped_on IS NULL
    FROM (SELECT player_id FROM entrants WHERE campaign_id = campaign
          UNION
          SELECT coalesce(me.stands_in_for, me.player_id)
          FROM battles b JOIN battle_participants me ON (me.battle_id, me.report) = (b.id, b.report)
          WHERE b.campaign_id = campaign AND b.status = 'confirmed'
          UNION
          SELECT unnest(ARRAY[first_id, second_id]) FROM fixtures
          WHERE campaign_id = campaign AND (round IS NOT NULL OR outcome <> 'void')) known
    JOIN players p ON p.id = known.player_id
    LEFT JOIN entrants e ON (e.campaign_id, e.player_id) = (campaign, p.id)
$$;

CREATE FUNCTION public.check_entrant() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM check_not_merged(ARRAY[NEW.player_id]);
    RETURN NULL;
END $$;

CREATE FUNCTION public.check_fixture() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM check_not_merged(ARRAY[NEW.first_id, NEW.second_id]);
    RETURN NULL;
END $$;

CREATE FUNCTION public.check_not_merged(named uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF (SELECT count(merged_into) > 0
        FROM (SELECT merged_into FROM players WHERE id = ANY (named) FOR KEY SHARE) held) THEN
        RAISE foreign_key_violation USING MESSAGE = 'a player has been merged into another';
    END IF;
END $$;

CREATE FUNCTION public.check_participants() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM check_not_merged(ARRAY(
        SELECT DISTINCT unnest(ARRAY[player_id, stands_in_for]) FROM added WHERE status <> 'void'));
    RETURN NULL;
END $$;

CREATE FUNCTION public.command_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO past_commands (campaign_id, player_id, command, ended_on)
    SELECT c.id, NEW.player_id, OLD.command, (now() AT TIME ZONE club.time_zone)::date
    FROM campaigns c JOIN clubs club ON club.id = c.club_id WHERE c.id = NEW.campaign_id;
    RETURN NULL;
END $$;

CREATE PROCEDURE public.count_storage(IN name text, IN payer text DEFAULT '''writer'''::text, IN weight text DEFAULT '100 + octet_length(r::text)'::text)
    LANGUAGE plpgsql
    AS $_$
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
END $_$;

CREATE FUNCTION public.days_after(day date, days integer) RETURNS date
    LANGUAGE sql IMMUTABLE STRICT
    AS $$
    SELECT least(greatest(day + days, '0001-01-01'), '9999-12-31')
$$;

CREATE FUNCTION public.end_umpire_sight(campaign uuid) RETURNS void
    LANGUAGE sql
    AS $$
    WITH blinded AS (
        UPDATE maps SET umpire_sees = false WHERE campaign_id = campaign AND umpire_sees
        RETURNING (SELECT umpire_id FROM campaigns WHERE id = campaign)
    )
    UPDATE map_sides s SET seen_by = array_remove(seen_by, umpire_id) || umpire_id FROM blinded
    WHERE s.campaign_id = campaign AND (
        EXISTS (SELECT FROM map_pictures p WHERE (p.campaign_id, p.side) = (campaign, s.name)
                AND json_array_length(coalesce(amended, opening) -> 'units') > 0)
        OR EXISTS (SELECT FROM campaign_lists l JOIN map_commands c USING (campaign_id, command)
                   WHERE (c.campaign_id, c.side) = (campaign, s.name)))
$$;

CREATE FUNCTION public.engaged_parts(battle uuid, held uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $_$
    SELECT jsonb_path_query_array(
        e.document::jsonb,
        '$.combatants[*] ? (@.counter.command == $held && !exists(@ ? (@.late == true))).counter.parts[*]',
        jsonb_build_object('held', coalesce(held::text, '')))
    FROM map_engagements e JOIN battles b ON (b.id, b.campaign_id) = (e.battle_id, e.campaign_id)
    WHERE e.battle_id = battle
$_$;

CREATE FUNCTION public.entrant_gone() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM reveal_lists_if_all_are_in(OLD.campaign_id);
    RETURN NULL;
END $$;

CREATE FUNCTION public.grow_map(campaign uuid, bytes bigint) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.had_result_before(battle uuid, step integer) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM battle_history
                   WHERE battle_id = battle AND version < step AND status NOT IN ('open', 'void'))
$$;

CREATE FUNCTION public.id_at(moment timestamp with time zone, name text) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT (lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
            || '8' || left(encode(sha256(convert_to(name, 'UTF8')), 'hex'), 15))::uuid
    FROM (SELECT (extract(epoch FROM moment) * 1000000)::bigint AS micros) given
$$;

CREATE FUNCTION public.id_time(id uuid) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT to_timestamp(('x' || left(replace(id::text, '-', ''), 12))::bit(48)::bigint / 1000.0)
$$;

CREATE FUNCTION public.in_map_steps(bytes bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT (bytes + 9999999) / 10000000 * 10000000
$$;

CREATE FUNCTION public.instant(moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
$$;

CREATE FUNCTION public.is_campaign_list(campaign uuid, army uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM campaign_lists WHERE army_id = army AND campaign_id = campaign)
$$;

CREATE FUNCTION public.list_sight(campaign uuid, battle uuid, held uuid, army uuid, account uuid) RETURNS public.sight
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN CASE
        WHEN sees_command(campaign, held, account)
             OR EXISTS (SELECT FROM armies WHERE id = army AND account_id = account) THEN 'whole'
        WHEN battle_sight(battle, account) < 'whole' THEN 'none'
        WHEN NOT is_campaign_list(campaign, army) THEN 'whole'
        WHEN (SELECT status FROM battles WHERE id = battle) = 'void' THEN 'none'
        WHEN engaged_parts(battle, held) <> '[]' THEN 'part'
        ELSE 'none' END;
END $$;

CREATE FUNCTION public.map_comrades(held uuid) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN ARRAY(
        SELECT served.player_id
        FROM map_commands own
        JOIN map_commands fellow USING (campaign_id, side)
        JOIN (SELECT campaign_id, command, player_id FROM entrants
              UNION ALL SELECT campaign_id, command, player_id FROM past_commands) served
          ON (served.campaign_id, served.command) = (fellow.campaign_id, fellow.command)
        WHERE own.command = held AND served.player_id IS DISTINCT FROM map_seer(own.campaign_id));
END $$;

CREATE FUNCTION public.map_confidants(campaign uuid, held uuid) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN array_remove(ARRAY(
        SELECT map_seer(campaign)
        UNION SELECT s.player_id FROM map_commands c JOIN map_seats s USING (campaign_id, side)
              WHERE c.command = held
        UNION SELECT player_id FROM entrants WHERE command = held AND dropped_on IS NULL), NULL);
END $$;

CREATE FUNCTION public.map_seer(campaign uuid) RETURNS uuid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT p.id FROM maps m JOIN campaigns c ON c.id = m.campaign_id
            JOIN players p ON p.id = c.umpire_id AND p.active AND p.account_id IS NOT NULL
            WHERE m.campaign_id = campaign AND m.umpire_sees AND map_side_of(campaign, p.id) IS NULL);
END $$;

CREATE FUNCTION public.map_side_of(campaign uuid, player uuid) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT side FROM map_seats WHERE campaign_id = campaign AND player_id = player LIMIT 1);
END $$;

CREATE FUNCTION public.mark_rulings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO battle_rulings
    SELECT battle_id, version, new_id(), s.club_id, s.campaign_id
    FROM added h JOIN steps_to_log s USING (battle_id, version)
    WHERE h.action <> 'correct' OR had_result_before(battle_id, version)
       OR h.status <> 'open' AND NOT EXISTS (
           SELECT FROM battle_participants p
           WHERE (p.battle_id, p.report) = (h.battle_id, h.report)
             AND h.player_id IN (p.player_id, p.stands_in_for));
    RETURN NULL;
END $$;

CREATE FUNCTION public.new_id() RETURNS uuid
    LANGUAGE sql
    AS $$
    SELECT (lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
            || right(gen_random_uuid()::text, 17))::uuid
    FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint AS micros) now
$$;

CREATE FUNCTION public.note_growth(payer text, bytes bigint) RETURNS text
    LANGUAGE plpgsql STRICT
    AS $$
DECLARE
    growth jsonb := coalesce(nullif(current_setting('adjutant.growth', true), ''), '{}');
BEGIN
    growth := growth || jsonb_build_object(payer, coalesce((growth ->> payer)::bigint, 0) + bytes);
    RETURN set_config('adjutant.growth', growth::text, true);
END $$;

CREATE FUNCTION public.open_storage() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO storage (account_id) VALUES (NEW.id);
    RETURN NULL;
END $$;

CREATE FUNCTION public.player_gone() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM reveal_lists_if_all_are_in(id) FROM campaigns WHERE club_id = OLD.club_id;
    RETURN NULL;
END $$;

CREATE FUNCTION public.report_on_map(battle uuid) RETURNS integer
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN h.status = 'confirmed' AND r.campaign_id = b.campaign_id THEN h.report END
    FROM battles b
    JOIN battle_history h ON h.battle_id = b.id AND h.status IN ('confirmed', 'open')
    JOIN battle_reports r ON (r.battle_id, r.report) = (b.id, h.report)
    WHERE b.id = battle AND b.status <> 'void'
    ORDER BY h.version DESC LIMIT 1
$$;

CREATE FUNCTION public.reveal_lists_if_all_are_in(campaign uuid) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE campaigns SET lists_revealed = true
    WHERE id = campaign AND kind = 'league' AND lists = 'hidden' AND NOT lists_revealed
      AND (SELECT count(*) > 1 AND bool_and(EXISTS (
                      SELECT FROM campaign_lists l
                      WHERE (l.campaign_id, l.command) = (campaign, e.command)))
           FROM campaign_players(campaign) e WHERE e.active)
$$;

CREATE FUNCTION public.reworded(changes jsonb, old text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT coalesce(changes ->> old, old)
$$;

CREATE FUNCTION public.rules_by_default(battle uuid, organiser uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT NOT EXISTS (SELECT FROM battle_participants p
                           WHERE (p.battle_id, p.report) = (b.id, b.report)
                             AND organiser IN (p.player_id, p.stands_in_for))
           AND NOT EXISTS (SELECT FROM players o
                           WHERE o.club_id = b.club_id AND o.role = 'organiser'
                             AND NOT side_fought(b.id, o.id))
        FROM battles b WHERE b.id = battle);
END $$;

CREATE FUNCTION public.seat_taken() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM end_umpire_sight(id) FROM campaigns
    WHERE id = NEW.campaign_id AND map_side_of(id, umpire_id) IS NOT NULL;
    RETURN NULL;
END $$;

CREATE FUNCTION public.sees_command(campaign uuid, held uuid, account uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN NOT under_fog(campaign) OR account IS NOT NULL AND
           (campaign_member(campaign, account) = ANY (map_confidants(campaign, held))) IS TRUE;
END $$;

CREATE FUNCTION public.settle_storage(writer uuid) RETURNS TABLE(asked bigint, had bigint, allowed bigint, overdrawn bigint)
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.side_fought(battle uuid, player uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM battles b
                   JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report)
                   WHERE b.id = battle AND player = ANY (map_comrades(p.command)))
$$;

CREATE FUNCTION public.survivor_of(player uuid) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    WITH RECURSIVE chain AS (
        SELECT id, merged_into FROM players WHERE id = player
        UNION ALL
        SELECT p.id, p.merged_into FROM players p JOIN chain ON p.id = chain.merged_into
    )
    SELECT id FROM chain WHERE merged_into IS NULL
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.battle_participants (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    result text,
    score numeric,
    player_id uuid NOT NULL,
    faction text,
    faction_key text COLLATE pg_catalog."C",
    army_id uuid,
    army_revision integer,
    club_id uuid NOT NULL,
    game_key text NOT NULL COLLATE pg_catalog."C",
    sort_day date NOT NULL,
    status text,
    stands_in_for uuid,
    voluntary_retreat boolean DEFAULT false NOT NULL,
    command uuid,
    CONSTRAINT battle_participants_result_check CHECK ((result = ANY (ARRAY['win'::text, 'draw'::text, 'loss'::text])))
);

CREATE FUNCTION public.tallies_of(p public.battle_participants) RETURNS TABLE(kind text, key text, spelling text, wins integer, draws integer, losses integer)
    LANGUAGE sql STABLE
    AS $$
    SELECT kind, key, spelling,
           (p.result = 'win')::integer, (p.result = 'draw')::integer, (p.result = 'loss')::integer
    FROM (VALUES ('player', p.player_id::text, ''), ('faction', p.faction_key, p.faction))
        AS item (kind, key, spelling)
    WHERE p.status = 'confirmed' AND key IS NOT NULL
$$;

CREATE FUNCTION public.tally_added() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO tallies AS t (club_id, kind, game_key, key, spelling, wins, draws, losses)
    SELECT p.club_id, kind, p.game_key, key, spelling, sum(wins), sum(draws), sum(losses)
    FROM added p, tallies_of(p)
    GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5
    ON CONFLICT (club_id, kind, game_key, key, spelling) DO UPDATE
    SET wins = t.wins + excluded.wins, draws = t.draws + excluded.draws,
        losses = t.losses + excluded.losses;
    RETURN NULL;
END $$;

CREATE FUNCTION public.tally_removed() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE tallies t
    SET wins = t.wins - gone.wins, draws = t.draws - gone.draws, losses = t.losses - gone.losses
    FROM (SELECT p.club_id, kind, p.game_key, key, spelling,
                 sum(wins) AS wins, sum(draws) AS draws, sum(losses) AS losses
          FROM removed p, tallies_of(p) GROUP BY 1, 2, 3, 4, 5) gone
    WHERE (t.club_id, t.kind, t.game_key, t.key, t.spelling)
        = (gone.club_id, gone.kind, gone.game_key, gone.key, gone.spelling);
    IF FOUND THEN
        DELETE FROM tallies
        WHERE club_id IN (SELECT club_id FROM removed) AND wins + draws + losses = 0;
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION public.under_fog(campaign uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM campaigns WHERE id = campaign AND kind = 'map' AND closed_at IS NULL)
$$;

CREATE FUNCTION public.weigh_accepted_misfits() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_armies() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_army_revisions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 500 + octet_length(r.list::text) + octet_length(r.violations::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 500 + octet_length(r.list::text) + octet_length(r.violations::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_army_units() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_attendance() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_history() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_log_lists() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_log_wear() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_logs() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, (octet_length(r::text) / 16384 + 1) * 16384 FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, (octet_length(r::text) / 16384 + 1) * 16384 FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_losses() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_participants() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_photos() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT (r.paid_by)::text, 300 + octet_length(r.bytes) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT (r.paid_by)::text, 300 + octet_length(r.bytes) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_reports() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battle_rulings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_battles() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_calendar_links() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT (r.account_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT (r.account_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_campaign_lists() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_campaigns() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_catalogue_versions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_catalogues() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_claims() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_club_log() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_club_posts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_clubs() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_entrants() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_fixtures() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_force_orders() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_former_names() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_idempotent_replies() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT (r.account_id)::text, 300 + coalesce(octet_length(r.body), 0) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT (r.account_id)::text, 300 + coalesce(octet_length(r.body), 0) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_import_guests() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_imports() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_invites() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_list_waivers() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_commands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_engagements() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_images() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT (r.paid_by)::text, 300 + octet_length(r.bytes) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT (r.paid_by)::text, 300 + octet_length(r.bytes) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_notices() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_orders() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_pictures() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_sides() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_map_turns() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_maps() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('map' || r.campaign_id)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_merged_entries() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_merged_things() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_past_commands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_players() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_rounds() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT ('writer')::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE FUNCTION public.weigh_tokens() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        BEGIN
            IF TG_OP <> 'DELETE' THEN
                PERFORM note_growth(payer, sum(weight))
                FROM (SELECT (CASE r.kind WHEN 'personal' THEN r.account_id::text
                                          WHEN 'club' THEN 'writer' END)::text, 100 + octet_length(r::text) FROM added r) rows (payer, weight) GROUP BY payer;
            END IF;
            IF TG_OP <> 'INSERT' THEN
                PERFORM note_growth(payer, -sum(weight))
                FROM (SELECT (CASE r.kind WHEN 'personal' THEN r.account_id::text
                                          WHEN 'club' THEN 'writer' END)::text, 100 + octet_length(r::text) FROM removed r) rows (payer, weight) GROUP BY payer;
            END IF;
            RETURN NULL;
        END $$;

CREATE TABLE public.accepted_misfits (
    campaign_id uuid NOT NULL,
    key text NOT NULL
);

CREATE TABLE public.accounts (
    id uuid DEFAULT public.new_id() NOT NULL,
    username text NOT NULL,
    username_key text COLLATE pg_catalog."C",
    password_hash text,
    admin boolean DEFAULT false NOT NULL,
    confined_to uuid,
    expires_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT accounts_check CHECK (((confined_to IS NULL) = (username_key IS NOT NULL))),
    CONSTRAINT accounts_check1 CHECK (((confined_to IS NULL) = (password_hash IS NOT NULL))),
    CONSTRAINT accounts_check2 CHECK (((confined_to IS NOT NULL) OR (expires_at IS NULL))),
    CONSTRAINT accounts_check3 CHECK (((confined_to IS NULL) OR (NOT admin)))
);

CREATE TABLE public.armies (
    id uuid DEFAULT public.new_id() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    account_id uuid,
    visibility text DEFAULT 'private'::text NOT NULL,
    club_id uuid,
    link_code text,
    deleted boolean DEFAULT false NOT NULL,
    issued_in uuid,
    CONSTRAINT armies_check CHECK (((visibility = 'link'::text) = (link_code IS NOT NULL))),
    CONSTRAINT armies_check1 CHECK (((visibility <> 'private'::text) OR (club_id IS NULL))),
    CONSTRAINT armies_check2 CHECK (((account_id IS NOT NULL) OR deleted)),
    CONSTRAINT armies_visibility_check CHECK ((visibility = ANY (ARRAY['private'::text, 'club'::text, 'link'::text])))
);

CREATE TABLE public.army_revisions (
    army_id uuid NOT NULL,
    revision integer NOT NULL,
    name text NOT NULL,
    ruleset text NOT NULL,
    ruleset_version integer NOT NULL,
    list json NOT NULL,
    catalogue_id uuid,
    catalogue_version integer,
    game text,
    faction text,
    legal boolean,
    points numeric NOT NULL,
    violations json NOT NULL,
    sitting text,
    begun_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.army_units (
    army_id uuid NOT NULL,
    revision integer NOT NULL,
    unit_id text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    kind_key text NOT NULL COLLATE pg_catalog."C"
);

CREATE TABLE public.attempts (
    subject_hash bytea NOT NULL,
    count integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.attendance (
    player_id uuid NOT NULL,
    club_id uuid NOT NULL,
    night date NOT NULL,
    table_number integer,
    arrived_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT attendance_table_number_check CHECK ((table_number > 0))
);

CREATE TABLE public.battle_events (
    battle_id uuid NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    side smallint,
    player_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    text text,
    details json,
    secret boolean NOT NULL,
    play boolean NOT NULL,
    says text,
    says_in_secret text,
    upshot json NOT NULL,
    undoes integer GENERATED ALWAYS AS (((upshot ->> 'undoes'::text))::integer) STORED,
    CONSTRAINT battle_events_seq_check CHECK ((seq > 0))
);

CREATE TABLE public.battle_history (
    battle_id uuid NOT NULL,
    version integer NOT NULL,
    report integer NOT NULL,
    action text NOT NULL,
    status text NOT NULL,
    player_id uuid,
    reason text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT battle_history_action_check CHECK ((action = ANY (ARRAY['report'::text, 'correct'::text, 'confirm'::text, 'dispute'::text, 'void'::text, 'restore'::text]))),
    CONSTRAINT battle_history_check CHECK (((player_id IS NOT NULL) OR (action = 'confirm'::text)))
);

CREATE TABLE public.battle_log_lists (
    battle_id uuid NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    army_id uuid NOT NULL,
    army_revision integer NOT NULL
);

CREATE TABLE public.battle_log_wear (
    battle_id uuid NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    unit_id text NOT NULL,
    strength integer NOT NULL,
    destroyed boolean NOT NULL,
    downgrades integer NOT NULL
);

CREATE TABLE public.battle_logs (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    seated_at integer NOT NULL,
    started boolean NOT NULL,
    game json NOT NULL,
    state json
);

CREATE TABLE public.battle_losses (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    unit_id text NOT NULL,
    lost integer NOT NULL,
    destroyed boolean NOT NULL,
    honour text,
    CONSTRAINT battle_losses_lost_check CHECK ((lost >= 0))
);

CREATE TABLE public.battle_photos (
    id uuid DEFAULT public.new_id() NOT NULL,
    battle_id uuid NOT NULL,
    player_id uuid NOT NULL,
    media_type text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    bytes bytea NOT NULL,
    digest bytea GENERATED ALWAYS AS (sha256(bytes)) STORED NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    paid_by uuid,
    CONSTRAINT battle_photos_height_check CHECK ((height > 0)),
    CONSTRAINT battle_photos_media_type_check CHECK ((media_type = ANY (ARRAY['image/jpeg'::text, 'image/png'::text]))),
    CONSTRAINT battle_photos_width_check CHECK ((width > 0))
);
ALTER TABLE ONLY public.battle_photos ALTER COLUMN bytes SET STORAGE EXTERNAL;

CREATE TABLE public.battle_reports (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    campaign_id uuid,
    game text NOT NULL,
    played_on date,
    title text,
    scenario text,
    story text
);

CREATE TABLE public.battle_rulings (
    battle_id uuid NOT NULL,
    version integer NOT NULL,
    id uuid NOT NULL,
    club_id uuid NOT NULL,
    campaign_id uuid
);

CREATE TABLE public.battles (
    id uuid DEFAULT public.new_id() NOT NULL,
    club_id uuid NOT NULL,
    version integer NOT NULL,
    report integer NOT NULL,
    status text NOT NULL,
    campaign_id uuid,
    game_key text NOT NULL COLLATE pg_catalog."C",
    scenario_key text COLLATE pg_catalog."C",
    sort_day date NOT NULL,
    words tsvector NOT NULL,
    import_id uuid,
    import_key uuid,
    fixture_id uuid,
    on_map boolean DEFAULT false NOT NULL,
    engagement_id uuid,
    CONSTRAINT battles_check CHECK (((import_id IS NULL) = (import_key IS NULL))),
    CONSTRAINT battles_status_check CHECK ((status = ANY (ARRAY['open'::text, 'reported'::text, 'confirmed'::text, 'disputed'::text, 'void'::text])))
);

CREATE TABLE public.calendar_links (
    id uuid DEFAULT public.new_id() NOT NULL,
    account_id uuid NOT NULL,
    club_id uuid NOT NULL,
    campaign_id uuid,
    secret_hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.campaign_lists (
    id uuid DEFAULT public.new_id() NOT NULL,
    campaign_id uuid NOT NULL,
    command uuid NOT NULL,
    army_id uuid NOT NULL,
    army_revision integer NOT NULL,
    submitted_on date NOT NULL,
    points_limit integer,
    unfrozen boolean DEFAULT false NOT NULL
);

CREATE TABLE public.campaigns (
    id uuid DEFAULT public.new_id() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    club_id uuid NOT NULL,
    umpire_id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    game_key text NOT NULL,
    description text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    format text DEFAULT 'open'::text NOT NULL,
    starts_on date,
    ends_on date,
    deadline_time time without time zone DEFAULT '23:59:00'::time without time zone NOT NULL,
    win_points integer DEFAULT 3 NOT NULL,
    draw_points integer DEFAULT 1 NOT NULL,
    loss_points integer DEFAULT 0 NOT NULL,
    bye_points integer DEFAULT 3 NOT NULL,
    counted_games integer,
    counting text DEFAULT 'first'::text NOT NULL,
    tie_breaks text[] DEFAULT '{wins}'::text[] NOT NULL,
    points_limit integer,
    lists text DEFAULT 'none'::text NOT NULL,
    forces_persist boolean DEFAULT false NOT NULL,
    win_downgrades integer DEFAULT 0 NOT NULL,
    draw_downgrades integer DEFAULT 0 NOT NULL,
    loss_downgrades integer DEFAULT 1 NOT NULL,
    house_rules text,
    victory_conditions text,
    lists_revealed boolean DEFAULT false NOT NULL,
    CONSTRAINT campaigns_check CHECK ((starts_on <= ends_on)),
    CONSTRAINT campaigns_check1 CHECK (((kind = 'league'::text) OR ((lists = 'hidden'::text) AND forces_persist))),
    CONSTRAINT campaigns_counted_games_check CHECK ((counted_games > 0)),
    CONSTRAINT campaigns_counting_check CHECK ((counting = ANY (ARRAY['first'::text, 'best'::text]))),
    CONSTRAINT campaigns_format_check CHECK ((format = ANY (ARRAY['open'::text, 'round_robin'::text, 'swiss'::text]))),
    CONSTRAINT campaigns_kind_check CHECK ((kind = ANY (ARRAY['league'::text, 'map'::text]))),
    CONSTRAINT campaigns_lists_check CHECK ((lists = ANY (ARRAY['none'::text, 'open'::text, 'hidden'::text]))),
    CONSTRAINT campaigns_points_limit_check CHECK ((points_limit > 0)),
    CONSTRAINT campaigns_tie_breaks_check CHECK ((tie_breaks <@ '{head_to_head,score_difference,strength_of_schedule,wins}'::text[]))
);

CREATE TABLE public.catalogue_versions (
    catalogue_id uuid NOT NULL,
    version integer NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    document json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.catalogues (
    id uuid DEFAULT public.new_id() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    club_id uuid,
    ruleset text NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);

CREATE TABLE public.claims (
    id uuid DEFAULT public.new_id() NOT NULL,
    club_id uuid NOT NULL,
    claimant_id uuid NOT NULL,
    guest_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.club_log (
    id uuid DEFAULT public.new_id() NOT NULL,
    club_id uuid NOT NULL,
    campaign_id uuid,
    action text NOT NULL,
    actor_id uuid,
    player_id uuid,
    other_id uuid,
    fixture_id uuid,
    round integer,
    detail text,
    reason text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    command uuid
);

CREATE TABLE public.club_posts (
    id uuid DEFAULT public.new_id() NOT NULL,
    club_id uuid NOT NULL,
    author_id uuid NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.clubs (
    id uuid DEFAULT public.new_id() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    visibility text NOT NULL,
    time_zone text NOT NULL,
    demo boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    confirm_after_days integer DEFAULT 7 NOT NULL,
    CONSTRAINT clubs_confirm_after_days_check CHECK ((confirm_after_days >= 0)),
    CONSTRAINT clubs_visibility_check CHECK ((visibility = ANY (ARRAY['public'::text, 'private'::text])))
);

CREATE TABLE public.entrants (
    campaign_id uuid NOT NULL,
    player_id uuid NOT NULL,
    command uuid DEFAULT public.new_id() NOT NULL,
    team text,
    team_key text COLLATE pg_catalog."C",
    dropped_on date,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.fixtures (
    id uuid DEFAULT public.new_id() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    campaign_id uuid NOT NULL,
    round integer,
    table_number integer,
    first_id uuid NOT NULL,
    second_id uuid,
    due_on date,
    outcome text,
    winner text,
    settled_on date,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT fixtures_check CHECK ((first_id <> second_id)),
    CONSTRAINT fixtures_check1 CHECK (((second_id IS NULL) = (NOT (outcome IS DISTINCT FROM 'bye'::text)))),
    CONSTRAINT fixtures_check2 CHECK (((outcome IS NULL) = (settled_on IS NULL))),
    CONSTRAINT fixtures_check3 CHECK (((outcome IS NOT NULL) OR (winner IS NULL))),
    CONSTRAINT fixtures_outcome_check CHECK ((outcome = ANY (ARRAY['bye'::text, 'forfeit'::text, 'award'::text, 'diced'::text, 'void'::text]))),
    CONSTRAINT fixtures_winner_check CHECK ((winner = ANY (ARRAY['first'::text, 'second'::text])))
);

CREATE TABLE public.rounds (
    campaign_id uuid NOT NULL,
    number integer NOT NULL,
    title text,
    starts_on date,
    ends_on date,
    points_limit integer,
    started_at timestamp with time zone,
    CONSTRAINT rounds_check CHECK ((starts_on <= ends_on)),
    CONSTRAINT rounds_number_check CHECK ((number > 0)),
    CONSTRAINT rounds_points_limit_check CHECK ((points_limit > 0))
);

CREATE VIEW public.fixture_states AS
 SELECT f.id,
    f.version,
    f.campaign_id,
    f.round,
    f.table_number,
    f.first_id,
    f.second_id,
    f.due_on,
    f.outcome,
    f.winner,
    f.settled_on,
    f.created_at,
    c.club_id,
    battle.id AS battle_id,
    ((COALESCE(f.due_on, r.ends_on) + c.deadline_time) AT TIME ZONE club.time_zone) AS deadline,
        CASE
            WHEN (battle.status = 'confirmed'::text) THEN 'played'::text
            WHEN (f.outcome IS NOT NULL) THEN f.outcome
            WHEN (battle.status = ANY (ARRAY['reported'::text, 'disputed'::text])) THEN battle.status
            ELSE 'waiting'::text
        END AS status
   FROM ((((public.fixtures f
     JOIN public.campaigns c ON ((c.id = f.campaign_id)))
     JOIN public.clubs club ON ((club.id = c.club_id)))
     LEFT JOIN public.rounds r ON (((r.campaign_id = f.campaign_id) AND (r.number = f.round))))
     LEFT JOIN LATERAL ( SELECT battles.id,
            battles.status
           FROM public.battles
          WHERE ((battles.fixture_id = f.id) AND (battles.status <> 'void'::text))
          ORDER BY (battles.status = 'confirmed'::text) DESC, (battles.status = 'open'::text), battles.id
         LIMIT 1) battle ON (true));

CREATE TABLE public.force_orders (
    id uuid DEFAULT public.new_id() NOT NULL,
    campaign_id uuid NOT NULL,
    command uuid NOT NULL,
    kind text NOT NULL,
    unit_id text NOT NULL,
    amount integer,
    day date,
    battle_id uuid,
    reason text,
    undone_at timestamp with time zone,
    CONSTRAINT force_orders_amount_check CHECK ((amount > 0)),
    CONSTRAINT force_orders_check CHECK (((kind = 'damage'::text) OR ((kind = 'replacements'::text) = (amount IS NOT NULL)))),
    CONSTRAINT force_orders_check1 CHECK (((kind = 'downgrade'::text) = (day IS NULL))),
    CONSTRAINT force_orders_check2 CHECK (((kind <> 'downgrade'::text) OR (battle_id IS NOT NULL))),
    CONSTRAINT force_orders_kind_check CHECK ((kind = ANY (ARRAY['downgrade'::text, 'replacements'::text, 'raise'::text, 'damage'::text])))
);

CREATE TABLE public.former_names (
    player_id uuid NOT NULL,
    name text NOT NULL,
    named_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.idempotent_replies (
    key_hash bytea NOT NULL,
    account_id uuid,
    request_hash bytea NOT NULL,
    thing_id text,
    thing_version integer,
    body text,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.import_guests (
    player_id uuid NOT NULL,
    import_id uuid NOT NULL
);

CREATE TABLE public.imports (
    id uuid DEFAULT public.new_id() NOT NULL,
    club_id uuid NOT NULL,
    player_id uuid NOT NULL,
    file_name text,
    imported integer NOT NULL,
    duplicates integer NOT NULL,
    guests integer NOT NULL,
    warnings json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.invites (
    id uuid DEFAULT public.new_id() NOT NULL,
    club_id uuid NOT NULL,
    secret_hash bytea NOT NULL,
    uses integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.list_waivers (
    list_id uuid NOT NULL,
    fault text NOT NULL,
    reason text NOT NULL
);

CREATE TABLE public.map_commands (
    command uuid NOT NULL,
    campaign_id uuid NOT NULL,
    side text NOT NULL COLLATE pg_catalog."C",
    ready_turn integer
);

CREATE TABLE public.map_engagements (
    id uuid DEFAULT public.new_id() NOT NULL,
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    status text NOT NULL,
    settled_in integer,
    battle_id uuid,
    due_on date,
    sides text[] NOT NULL,
    document json NOT NULL,
    CONSTRAINT map_engagements_check CHECK (((status = 'waiting'::text) = (settled_in IS NULL))),
    CONSTRAINT map_engagements_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'fought'::text, 'awarded'::text, 'diced'::text, 'released'::text])))
);

CREATE TABLE public.map_images (
    campaign_id uuid NOT NULL,
    id uuid DEFAULT public.new_id() NOT NULL,
    media_type text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    bytes bytea NOT NULL,
    digest bytea GENERATED ALWAYS AS (sha256(bytes)) STORED NOT NULL,
    paid_by uuid,
    CONSTRAINT map_images_height_check CHECK ((height > 0)),
    CONSTRAINT map_images_media_type_check CHECK ((media_type = ANY (ARRAY['image/jpeg'::text, 'image/png'::text]))),
    CONSTRAINT map_images_width_check CHECK ((width > 0))
);
ALTER TABLE ONLY public.map_images ALTER COLUMN bytes SET STORAGE EXTERNAL;

CREATE TABLE public.map_notices (
    id uuid DEFAULT public.new_id() NOT NULL,
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    side text COLLATE pg_catalog."C",
    kind text NOT NULL,
    says text NOT NULL,
    north integer,
    west integer,
    actor_id uuid,
    reason text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.map_orders (
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    side text NOT NULL COLLATE pg_catalog."C",
    document json NOT NULL
);

CREATE TABLE public.map_pictures (
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    side text NOT NULL COLLATE pg_catalog."C",
    opening json NOT NULL,
    amended json
);

CREATE TABLE public.players (
    id uuid DEFAULT public.new_id() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    club_id uuid NOT NULL,
    account_id uuid,
    name text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    active boolean DEFAULT true NOT NULL,
    removed_at timestamp with time zone,
    merged_into uuid,
    merged_at timestamp with time zone,
    active_until_merged boolean,
    forgotten boolean DEFAULT false NOT NULL,
    named_at timestamp with time zone,
    CONSTRAINT players_check CHECK (((role = 'guest'::text) = (account_id IS NULL))),
    CONSTRAINT players_check1 CHECK ((active OR (role <> 'organiser'::text))),
    CONSTRAINT players_check2 CHECK ((num_nulls(merged_into, merged_at, active_until_merged) = ANY (ARRAY[0, 3]))),
    CONSTRAINT players_check3 CHECK ((((merged_into IS NULL) AND (NOT forgotten)) OR ((role = 'guest'::text) AND (NOT active)))),
    CONSTRAINT players_role_check CHECK ((role = ANY (ARRAY['organiser'::text, 'member'::text, 'guest'::text])))
);

CREATE VIEW public.map_seats AS
 SELECT m.campaign_id,
    m.side,
    m.command,
    e.player_id
   FROM ((public.map_commands m
     JOIN public.entrants e ON (((e.command = m.command) AND (e.dropped_on IS NULL))))
     JOIN public.players p ON (((p.id = e.player_id) AND p.active)));

CREATE TABLE public.map_sides (
    campaign_id uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    colour smallint NOT NULL,
    ready_turn integer,
    seen_by uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    CONSTRAINT map_sides_colour_check CHECK (((colour >= 0) AND (colour <= 7)))
);

CREATE TABLE public.map_storage (
    campaign_id uuid NOT NULL,
    used bigint NOT NULL,
    paid bigint DEFAULT 0 NOT NULL
);

CREATE TABLE public.map_turns (
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    due_on date,
    resolved_at timestamp with time zone,
    resolved_by text,
    opening json DEFAULT '{}'::json NOT NULL,
    stalled boolean DEFAULT false NOT NULL,
    amended json,
    CONSTRAINT map_turns_check CHECK (((resolved_at IS NULL) = (resolved_by IS NULL))),
    CONSTRAINT map_turns_resolved_by_check CHECK ((resolved_by = ANY (ARRAY['umpire'::text, 'deadline'::text, 'ready'::text]))),
    CONSTRAINT map_turns_turn_check CHECK ((turn > 0))
);

CREATE TABLE public.maps (
    campaign_id uuid NOT NULL,
    layout json NOT NULL,
    turn integer DEFAULT 1 NOT NULL,
    started boolean DEFAULT false NOT NULL,
    scenario text,
    umpire_sees boolean DEFAULT true NOT NULL,
    CONSTRAINT maps_turn_check CHECK ((turn > 0))
);

CREATE TABLE public.merged_entries (
    player_id uuid NOT NULL,
    campaign_id uuid NOT NULL,
    entry jsonb NOT NULL,
    past jsonb
);

CREATE TABLE public.merged_things (
    player_id uuid NOT NULL,
    kind text NOT NULL,
    thing_id uuid NOT NULL,
    reports int4range
);

CREATE TABLE public.past_commands (
    id uuid DEFAULT public.new_id() NOT NULL,
    campaign_id uuid NOT NULL,
    player_id uuid NOT NULL,
    command uuid NOT NULL,
    ended_on date NOT NULL
);

CREATE TABLE public.reset_links (
    account_id uuid NOT NULL,
    secret_hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.schema_migrations (
    name text NOT NULL,
    checksum bytea NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE UNLOGGED TABLE public.servers (
    id uuid NOT NULL,
    host text NOT NULL,
    address text NOT NULL,
    public_url text NOT NULL,
    version text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    watched_since timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    backend integer NOT NULL
);

CREATE TABLE public.setup_codes (
    secret_hash bytea NOT NULL
);

CREATE TABLE public.site (
    only_row boolean DEFAULT true NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    sign_up text DEFAULT 'open'::text NOT NULL,
    demo_added boolean DEFAULT false NOT NULL,
    last_public_url text,
    storage_limit_mb integer DEFAULT 20000 NOT NULL,
    CONSTRAINT site_only_row_check CHECK (only_row),
    CONSTRAINT site_sign_up_check CHECK ((sign_up = ANY (ARRAY['open'::text, 'invite'::text]))),
    CONSTRAINT site_storage_limit_mb_check CHECK ((storage_limit_mb > 0))
);

CREATE VIEW public.steps_to_log AS
 SELECT h.battle_id,
    h.version,
    h.created_at,
    b.club_id,
    ( SELECT battle_reports.campaign_id
           FROM public.battle_reports
          WHERE ((battle_reports.battle_id = h.battle_id) AND (battle_reports.report <= h.report) AND (battle_reports.campaign_id IS NOT NULL))
          ORDER BY battle_reports.report DESC
         LIMIT 1) AS campaign_id
   FROM ((public.battle_history h
     JOIN public.battles b ON ((b.id = h.battle_id)))
     LEFT JOIN public.players actor ON ((actor.id = h.player_id)))
  WHERE (((h.version > 1) OR (b.import_id IS NULL)) AND
        CASE
            WHEN (actor.id IS NULL) THEN true
            WHEN (actor.role <> 'organiser'::text) THEN false
            WHEN (h.action = ANY (ARRAY['correct'::text, 'void'::text, 'restore'::text])) THEN true
            WHEN (NOT (EXISTS ( SELECT
               FROM public.battle_participants
              WHERE (((battle_participants.battle_id = h.battle_id) AND (battle_participants.report = h.report)) AND ((actor.id = battle_participants.player_id) OR (actor.id = battle_participants.stands_in_for)))))) THEN true
            ELSE ((h.action = 'confirm'::text) AND (EXISTS ( SELECT
               FROM public.battle_history
              WHERE (((battle_history.battle_id = h.battle_id) AND (battle_history.version = (h.version - 1))) AND ((battle_history.status = 'disputed'::text) OR (battle_history.player_id = actor.id))))))
        END);

CREATE TABLE public.storage (
    account_id uuid NOT NULL,
    used bigint DEFAULT 0 NOT NULL,
    overdrawn bigint DEFAULT 0 NOT NULL,
    own_limit_mb integer,
    CONSTRAINT storage_own_limit_mb_check CHECK ((own_limit_mb > 0))
)
WITH (fillfactor='50');

CREATE VIEW public.storage_limits AS
 SELECT s.account_id,
    s.used,
    s.overdrawn,
    s.own_limit_mb,
    ((1000000)::bigint * COALESCE(s.own_limit_mb, LEAST(site.storage_limit_mb,
        CASE
            WHEN (a.confined_to IS NOT NULL) THEN 50
            ELSE NULL::integer
        END))) AS allowed
   FROM (public.storage s
     JOIN public.accounts a ON ((a.id = s.account_id))),
    public.site;

CREATE TABLE public.tallies (
    club_id uuid NOT NULL,
    kind text NOT NULL,
    game_key text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    spelling text NOT NULL COLLATE pg_catalog."C",
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL,
    CONSTRAINT tallies_kind_check CHECK ((kind = ANY (ARRAY['player'::text, 'faction'::text])))
)
WITH (fillfactor='50');

CREATE TABLE public.tokens (
    id uuid DEFAULT public.new_id() NOT NULL,
    kind text NOT NULL,
    secret_hash bytea NOT NULL,
    account_id uuid,
    club_id uuid,
    scope text NOT NULL,
    name text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    CONSTRAINT tokens_check CHECK (((kind = 'club'::text) = (club_id IS NOT NULL))),
    CONSTRAINT tokens_check1 CHECK (((kind = 'club'::text) = (account_id IS NULL))),
    CONSTRAINT tokens_check2 CHECK (((kind <> 'club'::text) OR (scope = 'read'::text))),
    CONSTRAINT tokens_kind_check CHECK ((kind = ANY (ARRAY['session'::text, 'personal'::text, 'club'::text]))),
    CONSTRAINT tokens_scope_check CHECK ((scope = ANY (ARRAY['write'::text, 'read'::text])))
);

COPY public.accepted_misfits (campaign_id, key) FROM stdin;
\.

COPY public.accounts (id, username, username_key, password_hash, admin, confined_to, expires_at, created_at) FROM stdin;
01a2cc13-c6a0-7f44-b5d2-6bccad27fe37	Devesh Rao	\N	\N	f	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6a6-74c4-8941-19da27274fdd	Zofia Wrońska	\N	\N	f	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6af-7684-8da3-4706301a03e4	Tom Okafor	\N	\N	f	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6b8-72cc-9859-799d1436e6e7	Ingrid Dahl	\N	\N	f	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca47-7440-90c5-86993fb54f0a	admin	admin	$argon2id$v=19$m=19456,t=2,p=1$QKUKqlnDV9vPo3BOe253bw$+kIdI3bCzqLpzDpbO0Ry8iC4BXdVbnMYPfO9zneH/nI	t	\N	\N	2026-12-31 12:29:38.735796+00
01a2cc13-c691-757c-aa98-75bef2ebf00e	Marian Holt	marian holt	$argon2id$v=19$m=19456,t=2,p=1$QKUKqlnDV9vPo3BOe253bw$+kIdI3bCzqLpzDpbO0Ry8iC4BXdVbnMYPfO9zneH/nI	f	\N	\N	2026-12-31 12:29:37.786393+00
\.

COPY public.armies (id, version, account_id, visibility, club_id, link_code, deleted, issued_in) FROM stdin;
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c691-757c-aa98-75bef2ebf00e	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c69e-7794-85dd-169079483f51	1	01a2cc13-c691-757c-aa98-75bef2ebf00e	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c6a0-7f44-b5d2-6bccad27fe37	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c6a6-74c4-8941-19da27274fdd	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	01a2cc13-c6a6-74c4-8941-19da27274fdd	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c6af-7684-8da3-4706301a03e4	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	01a2cc13-c6af-7684-8da3-4706301a03e4	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c6b8-72cc-9859-799d1436e6e7	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c6bb-71a4-aecd-ed2dac3b94b7	1	01a2cc13-c6b8-72cc-9859-799d1436e6e7	club	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	f	\N
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c864-79fc-b0c8-822f17a01055	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c86c-7d38-84c8-12368002256b	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	\N	private	\N	\N	t	01a2cc13-c68d-78d0-b309-c7e68179822e
\.

COPY public.army_revisions (army_id, revision, name, ruleset, ruleset_version, list, catalogue_id, catalogue_version, game, faction, legal, points, violations, sitting, begun_at, created_at) FROM stdin;
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	The Bridge Guard	book-of-war	1	{"faction":"Free Cities","points_limit":1000,"groups":[{"name":"Centre","general":{"entry":"colonel","commander_in_chief":true,"name":"Colonel","entry_name":"Colonel","will":4,"points":70,"id":"ciQaNI981"},"units":[{"id":"van","entry":"guild-pikemen","name":"Guild pikemen","entry_name":"Guild pikemen","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":100},{"entry":"guild-pikemen","name":"Guild pikemen","entry_name":"Guild pikemen","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":100,"id":"ciQaNI983"},{"entry":"margrave-s-guard","name":"Margrave's Guard","entry_name":"Margrave's Guard","type":"close_order_foot","will":4,"models":16,"base_mm":25,"files":4,"attacks":6,"hits_on":3,"points":140,"id":"ciQaNI984"},{"entry":"foresters","name":"Foresters","entry_name":"Foresters","type":"skirmishers","will":3,"models":10,"base_mm":20,"files":5,"attacks":4,"hits_on":5,"points":60,"id":"ciQaNI985"}],"id":"ciQaNI980"},{"name":"Right wing","general":{"entry":"captain","name":"Captain","entry_name":"Captain","will":3,"points":40,"id":"ciQaNI987"},"units":[{"entry":"knights-of-the-bridge","name":"Knights of the Bridge","entry_name":"Knights of the Bridge","type":"cavalry","will":4,"models":8,"base_mm":25,"files":4,"attacks":8,"hits_on":3,"points":160,"id":"ciQaNI988"},{"entry":"outriders","name":"Outriders","entry_name":"Outriders","type":"cavalry","will":3,"models":8,"base_mm":25,"files":5,"attacks":5,"hits_on":5,"points":95,"id":"ciQaNI989"},{"entry":"mortar","name":"Mortar","entry_name":"Mortar","type":"artillery","will":3,"models":1,"base_mm":50,"files":1,"attacks":3,"hits_on":5,"points":65,"id":"ciQaNI9810"}],"id":"ciQaNI986"}]}	2573a557-ea9a-b4cb-91d2-3273228e375d	1	book-of-war	Free Cities	t	830	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c69e-7794-85dd-169079483f51	1	The Army of Italy	field-of-battle	1	{"faction":"French","points_limit":600,"commander":{"entry":"general-of-division","name":"General of division","entry_name":"General of division","leadership":"d10","points":60,"id":"IKyCnxbz0"},"divisions":[{"name":"Advance guard","units":[{"entry":"light-infantry","name":"Light infantry","entry_name":"Light infantry","type":"infantry","dice":"12/6","points":50,"id":"IKyCnxbz2"},{"entry":"combined-grenadiers","notes":"First over the bridge.","name":"Combined grenadiers","entry_name":"Combined grenadiers","type":"infantry","dice":"10/8","points":50,"id":"IKyCnxbz3"},{"entry":"horse-battery","name":"Horse battery","entry_name":"Horse battery","type":"artillery","dice":"10/8","points":70,"id":"IKyCnxbz4"}],"id":"IKyCnxbz1"},{"name":"Main body","units":[{"entry":"line-infantry","name":"32nd demi-brigade","options":["Veterans"],"entry_name":"Line infantry","type":"infantry","dice":"10/8","points":50,"id":"IKyCnxbz6"},{"entry":"line-infantry","name":"Line infantry","entry_name":"Line infantry","type":"infantry","dice":"10/6","points":40,"id":"IKyCnxbz7"},{"entry":"foot-battery","name":"Foot battery","entry_name":"Foot battery","type":"artillery","dice":"10/6","points":55,"id":"IKyCnxbz8"}],"id":"IKyCnxbz5"},{"name":"Cavalry reserve","units":[{"entry":"hussars","name":"Hussars","entry_name":"Hussars","type":"cavalry","dice":"10/6","points":50,"id":"IKyCnxbz10"},{"entry":"dragoons","name":"Dragoons","entry_name":"Dragoons","type":"cavalry","dice":"10/6","points":50,"id":"IKyCnxbz11"}],"id":"IKyCnxbz9"}]}	64462b17-5ca0-caf4-87bd-e500230076f1	1	field-of-battle	French	t	475	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	Out of the Reeds	book-of-war	1	{"faction":"Fen Clans","points_limit":1000,"groups":[{"name":"Moot","general":{"entry":"clan-chief","commander_in_chief":true,"name":"Clan chief","entry_name":"Clan chief","will":4,"points":70,"id":"BTYwCEB41"},"units":[{"id":"van","entry":"reed-spears","name":"Reed spears","entry_name":"Reed spears","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":90},{"entry":"reed-spears","name":"Reed spears","entry_name":"Reed spears","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":90,"id":"BTYwCEB43"},{"entry":"hearth-axes","name":"Hearth axes","entry_name":"Hearth axes","type":"close_order_foot","will":4,"models":12,"base_mm":25,"files":4,"attacks":6,"hits_on":3,"points":125,"id":"BTYwCEB44"},{"entry":"eel-slingers","name":"Eel slingers","entry_name":"Eel slingers","type":"skirmishers","will":3,"models":12,"base_mm":20,"files":6,"attacks":5,"hits_on":6,"points":60,"id":"BTYwCEB45"}],"id":"BTYwCEB40"},{"name":"Hunt","general":{"entry":"reeve","name":"Reeve","entry_name":"Reeve","will":3,"points":40,"id":"BTYwCEB47"},"units":[{"entry":"boar-riders","name":"Boar riders","entry_name":"Boar riders","type":"cavalry","will":4,"models":8,"base_mm":25,"files":4,"attacks":8,"hits_on":4,"points":150,"id":"BTYwCEB48"},{"entry":"bog-trolls","name":"Bog trolls","entry_name":"Bog trolls","type":"monsters","will":3,"models":3,"base_mm":40,"files":3,"attacks":7,"hits_on":3,"points":135,"id":"BTYwCEB49"},{"entry":"pony-raiders","name":"Pony raiders","entry_name":"Pony raiders","type":"cavalry","will":3,"models":10,"base_mm":25,"files":5,"attacks":5,"hits_on":5,"points":105,"id":"BTYwCEB410"}],"id":"BTYwCEB46"}]}	11cd5c36-af62-97b7-3674-42ea7a921231	1	book-of-war	Fen Clans	t	865	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	The Powder Guild	book-of-war	1	{"faction":"Free Cities","points_limit":1000,"groups":[{"name":"Battery","general":{"entry":"colonel","commander_in_chief":true,"name":"Colonel","entry_name":"Colonel","will":4,"points":70,"id":"XgizZliJ1"},"units":[{"entry":"great-cannon","name":"Great cannon","entry_name":"Great cannon","type":"artillery","will":3,"models":1,"base_mm":60,"files":1,"attacks":2,"hits_on":3,"points":95,"id":"XgizZliJ2"},{"entry":"mortar","name":"Mortar","entry_name":"Mortar","type":"artillery","will":3,"models":1,"base_mm":50,"files":1,"attacks":3,"hits_on":5,"points":65,"id":"XgizZliJ3"},{"entry":"handgunners","name":"Handgunners","entry_name":"Handgunners","type":"missile_foot","will":3,"models":10,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":90,"id":"XgizZliJ4"},{"entry":"hired-ogres","name":"Hired ogres","entry_name":"Hired ogres","type":"monsters","will":3,"models":4,"base_mm":40,"files":3,"attacks":7,"hits_on":4,"points":130,"id":"XgizZliJ5"}],"id":"XgizZliJ0"},{"name":"Escort","general":{"entry":"colonel","name":"Colonel","entry_name":"Colonel","will":4,"points":70,"id":"XgizZliJ7"},"units":[{"id":"van","entry":"town-halberdiers","name":"Town halberdiers","entry_name":"Town halberdiers","type":"close_order_foot","will":3,"models":15,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":80},{"entry":"guild-pikemen","name":"Guild pikemen","entry_name":"Guild pikemen","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":100,"id":"XgizZliJ9"},{"entry":"crossbowmen","name":"Crossbowmen","entry_name":"Crossbowmen","type":"missile_foot","will":3,"models":12,"base_mm":20,"files":6,"attacks":6,"hits_on":5,"points":85,"id":"XgizZliJ10"},{"entry":"harbour-levy","name":"Harbour levy","entry_name":"Harbour levy","type":"close_order_foot","will":2,"models":24,"base_mm":20,"files":6,"attacks":6,"hits_on":5,"points":70,"id":"XgizZliJ11"}],"id":"XgizZliJ6"}]}	2573a557-ea9a-b4cb-91d2-3273228e375d	1	book-of-war	Free Cities	t	855	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	The Relief Column	macduff	1	{"faction":"Crown Field Force","points_limit":500,"formations":[{"name":"First brigade","units":[{"entry":"line-battalion","name":"Line battalion","entry_name":"Line battalion","arm":"infantry","figures":20,"weapon":"musket","points":60,"id":"MoRlnZN31"},{"entry":"line-battalion","name":"Line battalion","entry_name":"Line battalion","arm":"infantry","figures":20,"weapon":"musket","points":60,"id":"MoRlnZN32"},{"entry":"grenadier-battalion","name":"Grenadier battalion","entry_name":"Grenadier battalion","arm":"infantry","figures":24,"weapon":"musket","points":72,"id":"MoRlnZN33"},{"entry":"field-battery","name":"Field battery","entry_name":"Field battery","arm":"foot_artillery","guns":2,"points":60,"id":"MoRlnZN34"}],"id":"MoRlnZN30"},{"name":"Flying column","units":[{"entry":"light-battalion","name":"Light battalion","entry_name":"Light battalion","arm":"infantry","figures":16,"weapon":"musket","points":48,"id":"MoRlnZN36"},{"entry":"rifle-corps","name":"Rifle corps","entry_name":"Rifle corps","arm":"infantry","figures":12,"weapon":"rifle","points":60,"id":"MoRlnZN37"},{"entry":"lancers","name":"Lancers","entry_name":"Lancers","arm":"cavalry","figures":8,"points":48,"id":"MoRlnZN38"},{"entry":"frontier-scouts","name":"Frontier scouts","entry_name":"Frontier scouts","arm":"infantry","figures":8,"weapon":"rifle","points":40,"id":"MoRlnZN39"}],"id":"MoRlnZN35"}]}	586ab945-8365-e30b-ab35-acb27e7b60b5	1	macduff	Crown Field Force	t	448	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	Low Water	book-of-war	1	{"faction":"Fen Clans","points_limit":1000,"groups":[{"name":"The queen's own","general":{"entry":"marsh-queen","commander_in_chief":true,"name":"Marsh queen","entry_name":"Marsh queen","will":5,"points":110,"id":"dqI5M6vC1"},"units":[{"id":"van","entry":"the-drowned","name":"The Drowned","entry_name":"The Drowned","type":"close_order_foot","will":3,"models":18,"base_mm":20,"files":6,"attacks":6,"hits_on":5,"points":105},{"entry":"the-drowned","name":"The Drowned","entry_name":"The Drowned","type":"close_order_foot","will":3,"models":18,"base_mm":20,"files":6,"attacks":6,"hits_on":5,"points":105,"id":"dqI5M6vC3"},{"entry":"mire-wyrm","name":"Mire wyrm","entry_name":"Mire wyrm","type":"monsters","will":4,"models":1,"base_mm":100,"files":1,"attacks":8,"hits_on":3,"points":170,"id":"dqI5M6vC4"},{"entry":"stilt-walkers","name":"Stilt walkers","entry_name":"Stilt walkers","type":"skirmishers","will":3,"models":8,"base_mm":20,"files":5,"attacks":4,"hits_on":5,"points":55,"id":"dqI5M6vC5"}],"id":"dqI5M6vC0"},{"name":"Bank men","general":{"entry":"reeve","name":"Reeve","entry_name":"Reeve","will":3,"points":40,"id":"dqI5M6vC7"},"units":[{"entry":"peat-cutters","name":"Peat cutters","entry_name":"Peat cutters","type":"close_order_foot","will":2,"models":24,"base_mm":20,"files":8,"attacks":8,"hits_on":6,"points":65,"id":"dqI5M6vC8"},{"entry":"fowlers","name":"Fowlers","entry_name":"Fowlers","type":"missile_foot","will":3,"models":12,"base_mm":20,"files":6,"attacks":6,"hits_on":5,"points":75,"id":"dqI5M6vC9"},{"entry":"stone-thrower","name":"Stone thrower","entry_name":"Stone thrower","type":"artillery","will":3,"models":1,"base_mm":60,"files":1,"attacks":2,"hits_on":4,"points":70,"id":"dqI5M6vC10"}],"id":"dqI5M6vC6"}]}	11cd5c36-af62-97b7-3674-42ea7a921231	1	book-of-war	Fen Clans	t	795	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	Task Force Heron	tcs	1	{"faction":"Blue Force","points_limit":500,"brigades":[{"name":"Marsh Brigade","number":23,"battalions":[{"duty":"support","units":[{"entry":"brigade-headquarters","name":"Brigade headquarters","entry_name":"Brigade headquarters","type":"brigade_hq","points":30,"id":"6s06Fjk92"},{"entry":"field-battery","name":"Field battery","entry_name":"Field battery","type":"light_artillery","points":30,"id":"6s06Fjk93"},{"entry":"reconnaissance-troop","name":"Reconnaissance troop","entry_name":"Reconnaissance troop","type":"scout","points":30,"id":"6s06Fjk94"}],"id":"6s06Fjk91"},{"name":"Fusiliers","units":[{"entry":"lorry-platoon","name":"Lorry platoon","entry_name":"Lorry platoon","type":"light_transport","points":10,"id":"6s06Fjk96"},{"entry":"rifle-company","name":"Rifle company","entry_name":"Rifle company","type":"infantry","points":20,"id":"6s06Fjk97"},{"entry":"rifle-company","name":"Rifle company","entry_name":"Rifle company","type":"infantry","points":20,"id":"6s06Fjk98"},{"entry":"mortar-platoon","name":"Mortar platoon","entry_name":"Mortar platoon","type":"mortar","points":15,"id":"6s06Fjk99"}],"id":"6s06Fjk95"},{"name":"Lancers","units":[{"entry":"fuel-column","name":"Fuel column","entry_name":"Fuel column","type":"mobile_fuel","points":10,"id":"6s06Fjk911"},{"entry":"tank-squadron","name":"Tank squadron","entry_name":"Tank squadron","type":"armored","points":60,"id":"6s06Fjk912"},{"entry":"tank-squadron","name":"Tank squadron","entry_name":"Tank squadron","type":"armored","points":60,"id":"6s06Fjk913"},{"entry":"mechanised-company","name":"Mechanised company","entry_name":"Mechanised company","type":"mobile_infantry","points":35,"id":"6s06Fjk914"}],"id":"6s06Fjk910"}],"id":"6s06Fjk90"}]}	543aefd5-342f-53f7-0eec-9c9851dad132	1	tcs	Blue Force	t	320	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	Out of the Reeds	book-of-war	1	{"faction":"Fen Clans","points_limit":1000,"groups":[{"name":"Moot","general":{"entry":"clan-chief","commander_in_chief":true,"name":"Clan chief","entry_name":"Clan chief","will":4,"points":70,"id":"BTYwCEB41"},"units":[{"id":"van","entry":"reed-spears","name":"Reed spears","entry_name":"Reed spears","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":90},{"entry":"reed-spears","name":"Reed spears","entry_name":"Reed spears","type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4,"points":90,"id":"BTYwCEB43"},{"entry":"hearth-axes","name":"Hearth axes","entry_name":"Hearth axes","type":"close_order_foot","will":4,"models":12,"base_mm":25,"files":4,"attacks":6,"hits_on":3,"points":125,"id":"BTYwCEB44"},{"entry":"eel-slingers","name":"Eel slingers","entry_name":"Eel slingers","type":"skirmishers","will":3,"models":12,"base_mm":20,"files":6,"attacks":5,"hits_on":6,"points":60,"id":"BTYwCEB45"}],"id":"BTYwCEB40"},{"name":"Hunt","general":{"entry":"reeve","name":"Reeve","entry_name":"Reeve","will":3,"points":40,"id":"BTYwCEB47"},"units":[{"entry":"boar-riders","name":"Boar riders","entry_name":"Boar riders","type":"cavalry","will":4,"models":8,"base_mm":25,"files":4,"attacks":8,"hits_on":4,"points":150,"id":"BTYwCEB48"},{"entry":"bog-trolls","name":"Bog trolls","entry_name":"Bog trolls","type":"monsters","will":3,"models":3,"base_mm":40,"files":3,"attacks":7,"hits_on":3,"points":135,"id":"BTYwCEB49"},{"entry":"pony-raiders","name":"Pony raiders","entry_name":"Pony raiders","type":"cavalry","will":3,"models":10,"base_mm":25,"files":5,"attacks":5,"hits_on":5,"points":105,"id":"BTYwCEB410"}],"id":"BTYwCEB46"}]}	11cd5c36-af62-97b7-3674-42ea7a921231	1	book-of-war	Fen Clans	t	865	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c6bb-71a4-aecd-ed2dac3b94b7	1	The Night Tide	plain	1	{"game":"Smugglers and Revenue Men","faction":"Smugglers","points_limit":100,"groups":[{"name":"The lugger","units":[{"name":"Skipper","stats":"Fight 4, Nerve 5","points":22,"id":"AbJSY_J41"},{"name":"Deck hands","count":6,"points":6.5,"id":"AbJSY_J42"}],"id":"AbJSY_J40"},{"name":"The shore party","units":[{"name":"Tub carriers","count":8,"points":4,"id":"AbJSY_J44"},{"name":"Lookout","points":5,"notes":"Has the lantern.","id":"AbJSY_J45"}],"id":"AbJSY_J43"}]}	\N	\N	Smugglers and Revenue Men	Smugglers	\N	98	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	Operation Curlew: Blue	tcs	1	{"faction":"Blue Force","points_limit":1000,"brigades":[{"name":"Parachute Brigade","number":11,"battalions":[{"name":"1st Parachute Battalion","units":[{"id":"1111","entry":"parachute-company","name":"A Company, Paras","entry_name":"Parachute company","type":"airborne","points":25},{"id":"1112","entry":"parachute-company","name":"B Company, Paras","entry_name":"Parachute company","type":"airborne","points":25},{"id":"1113","entry":"parachute-company","name":"C Company, Paras","entry_name":"Parachute company","type":"airborne","points":25},{"id":"1114","entry":"parachute-company","name":"D Company, Paras","entry_name":"Parachute company","type":"airborne","points":25},{"id":"1115","entry":"mortar-platoon","name":"Airborne mortars","entry_name":"Mortar platoon","type":"mortar","points":15}],"id":"Mt0LW5vH1"},{"duty":"special","units":[{"id":"1191","entry":"airlift-squadron","name":"First airlift","entry_name":"Airlift squadron","type":"air_transport","points":50},{"id":"1192","entry":"airlift-squadron","name":"Second airlift","entry_name":"Airlift squadron","type":"air_transport","points":50},{"id":"1193","entry":"airlift-squadron","name":"Third airlift","entry_name":"Airlift squadron","type":"air_transport","points":50},{"id":"1194","entry":"spotter-flight","name":"Spotter flight","entry_name":"Spotter flight","type":"spotter_plane","points":45}],"id":"Mt0LW5vH7"}],"id":"Mt0LW5vH0"}]}	543aefd5-342f-53f7-0eec-9c9851dad132	1	tcs	Blue Force	t	310	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	Operation Curlew: Blue	tcs	1	{"faction":"Blue Force","points_limit":1000,"brigades":[{"name":"Marine Brigade","number":12,"battalions":[{"duty":"support","units":[{"id":"1201","entry":"brigade-headquarters","name":"Marine headquarters","entry_name":"Brigade headquarters","type":"brigade_hq","points":30},{"id":"1202","entry":"engineer-squadron","name":"Assault engineers","entry_name":"Engineer squadron","type":"engineer","points":25}],"id":"hVx_0ze21"},{"name":"1st Marines","units":[{"id":"1210","entry":"lorry-platoon","name":"1st Marines’ lorries","entry_name":"Lorry platoon","type":"light_transport","points":10},{"id":"1211","entry":"rifle-company","name":"K Company, Marines","entry_name":"Rifle company","type":"infantry","points":20},{"id":"1212","entry":"rifle-company","name":"L Company, Marines","entry_name":"Rifle company","type":"infantry","points":20}],"id":"hVx_0ze24"},{"name":"2nd Marines","units":[{"id":"1220","entry":"lorry-platoon","name":"2nd Marines’ lorries","entry_name":"Lorry platoon","type":"light_transport","points":10},{"id":"1221","entry":"rifle-company","name":"X Company, Marines","entry_name":"Rifle company","type":"infantry","points":20},{"id":"1222","entry":"mortar-platoon","name":"Marine mortars","entry_name":"Mortar platoon","type":"mortar","points":15}],"id":"hVx_0ze28"},{"duty":"special","units":[{"id":"1291","entry":"medium-battery","name":"Cruiser Halcyon","entry_name":"Medium battery","type":"heavy_artillery","points":55},{"id":"1292","entry":"medium-battery","name":"Destroyer Petrel","entry_name":"Medium battery","type":"heavy_artillery","points":55}],"id":"hVx_0ze212"}],"id":"hVx_0ze20"},{"name":"Armoured Brigade","number":13,"battalions":[{"duty":"support","units":[{"id":"1301","entry":"reconnaissance-troop","name":"Reconnaissance troop","entry_name":"Reconnaissance troop","type":"scout","points":30},{"id":"1302","entry":"field-battery","name":"Field battery","entry_name":"Field battery","type":"light_artillery","points":30},{"id":"1303","entry":"lorry-platoon","name":"Gun tractors","entry_name":"Lorry platoon","type":"light_transport","points":10}],"id":"hVx_0ze216"},{"name":"Lancers","units":[{"id":"1311","entry":"tank-squadron","name":"A Squadron, Lancers","entry_name":"Tank squadron","type":"armored","points":60},{"id":"1312","entry":"tank-squadron","name":"B Squadron, Lancers","entry_name":"Tank squadron","type":"armored","points":60},{"id":"1313","entry":"tank-squadron","name":"C Squadron, Lancers","entry_name":"Tank squadron","type":"armored","points":60}],"id":"hVx_0ze220"},{"name":"Fusiliers","units":[{"id":"1321","entry":"mechanised-company","name":"A Company, Fusiliers","entry_name":"Mechanised company","type":"mobile_infantry","points":35},{"id":"1322","entry":"mechanised-company","name":"B Company, Fusiliers","entry_name":"Mechanised company","type":"mobile_infantry","points":35}],"id":"hVx_0ze224"}],"id":"hVx_0ze215"}]}	543aefd5-342f-53f7-0eec-9c9851dad132	1	tcs	Blue Force	t	580	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c864-79fc-b0c8-822f17a01055	1	Operation Curlew: Red	tcs	1	{"faction":"Red Force","points_limit":1000,"brigades":[{"name":"Coastal Brigade","number":41,"battalions":[{"duty":"support","units":[{"id":"4101","entry":"sapper-company","name":"Sappers","entry_name":"Sapper company","type":"engineer","points":25},{"id":"4102","entry":"towed-howitzers","name":"Howitzers","entry_name":"Towed howitzers","type":"light_artillery","points":25},{"id":"4103","entry":"truck-company","name":"Howitzer trucks","entry_name":"Truck company","type":"light_transport","points":10}],"id":"B0YaDlpw1"},{"name":"Home Guard","units":[{"id":"4110","entry":"truck-company","name":"Home Guard trucks","entry_name":"Truck company","type":"light_transport","points":10},{"id":"4111","entry":"reservist-company","name":"Port company","entry_name":"Reservist company","type":"infantry","points":15},{"id":"4112","entry":"reservist-company","name":"Crossroads company","entry_name":"Reservist company","type":"infantry","points":15},{"id":"4113","entry":"reservist-company","name":"Bridge company","entry_name":"Reservist company","type":"infantry","points":15},{"id":"4114","entry":"reservist-company","name":"Airfield company","entry_name":"Reservist company","type":"infantry","points":15},{"id":"4115","entry":"mortar-battery","name":"Home Guard mortars","entry_name":"Mortar battery","type":"mortar","points":15}],"id":"B0YaDlpw5"}],"id":"B0YaDlpw0"}]}	1df26c0e-cf91-8251-9428-ece4db099fdc	1	tcs	Red Force	t	145	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c86c-7d38-84c8-12368002256b	1	Operation Curlew: Red	tcs	1	{"faction":"Red Force","points_limit":1000,"brigades":[{"name":"Motor Rifle Brigade","number":42,"battalions":[{"duty":"support","units":[{"id":"4201","entry":"brigade-staff","name":"Motor Rifle staff","entry_name":"Brigade staff","type":"brigade_hq","points":30},{"id":"4202","entry":"scout-car-platoon","name":"Scout cars","entry_name":"Scout car platoon","type":"scout","points":35},{"id":"4203","entry":"flak-battery","name":"Flak battery","entry_name":"Flak battery","type":"anti_air","points":20},{"id":"4204","entry":"rocket-battery","name":"1st Rocket Battery","entry_name":"Rocket battery","type":"heavy_artillery","points":50}],"id":"NULFHu6Z1"},{"name":"Motor Rifles","units":[{"id":"4211","entry":"motor-rifle-company","name":"1st Motor Rifles","entry_name":"Motor rifle company","type":"mobile_infantry","points":35},{"id":"4212","entry":"motor-rifle-company","name":"2nd Motor Rifles","entry_name":"Motor rifle company","type":"mobile_infantry","points":35},{"id":"4213","entry":"motor-rifle-company","name":"3rd Motor Rifles","entry_name":"Motor rifle company","type":"mobile_infantry","points":35},{"id":"4214","entry":"motor-rifle-company","name":"4th Motor Rifles","entry_name":"Motor rifle company","type":"mobile_infantry","points":35}],"id":"NULFHu6Z6"}],"id":"NULFHu6Z0"},{"name":"Tank Brigade","number":43,"battalions":[{"duty":"support","units":[{"id":"4301","entry":"scout-car-platoon","name":"Armoured cars","entry_name":"Scout car platoon","type":"scout","points":35},{"id":"4302","entry":"rocket-battery","name":"2nd Rocket Battery","entry_name":"Rocket battery","type":"heavy_artillery","points":50}],"id":"NULFHu6Z12"},{"name":"Guards Tanks","units":[{"id":"4311","entry":"tank-company","name":"1st Guards Tanks","entry_name":"Tank company","type":"armored","points":50},{"id":"4312","entry":"tank-company","name":"2nd Guards Tanks","entry_name":"Tank company","type":"armored","points":50},{"id":"4313","entry":"tank-company","name":"3rd Guards Tanks","entry_name":"Tank company","type":"armored","points":50},{"id":"4314","entry":"tank-company","name":"4th Guards Tanks","entry_name":"Tank company","type":"armored","points":50}],"id":"NULFHu6Z15"},{"duty":"special","units":[{"id":"4391","entry":"air-assault-company","name":"Air assault company","entry_name":"Air assault company","type":"airborne","points":30},{"id":"4392","entry":"transport-flight","name":"Transport flight","entry_name":"Transport flight","type":"air_transport","points":55},{"id":"4393","entry":"observation-flight","name":"Observation flight","entry_name":"Observation flight","type":"spotter_plane","points":50}],"id":"NULFHu6Z20"}],"id":"NULFHu6Z11"}]}	1df26c0e-cf91-8251-9428-ece4db099fdc	1	tcs	Red Force	t	695	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	The Road to Ehrenbruck: French	field-of-battle	1	{"faction":"French","points_limit":1800,"commander":{"id":"general","entry":"general-of-division","name":"General Sauvrac","entry_name":"General of division","leadership":"d10","points":60},"divisions":[{"id":"advance-guard","name":"Advance Guard","units":[{"entry":"light-infantry","name":"9th Light","options":["Veterans"],"entry_name":"Light infantry","type":"infantry","dice":"12/8","points":60,"id":"itZ_yR4E2"},{"entry":"light-infantry","name":"17th Light","entry_name":"Light infantry","type":"infantry","dice":"12/6","points":50,"id":"itZ_yR4E3"},{"entry":"chasseurs","name":"7th Chasseurs","entry_name":"Chasseurs","type":"cavalry","dice":"8/6","points":45,"id":"itZ_yR4E4"},{"entry":"horse-battery","name":"Horse battery","entry_name":"Horse battery","type":"artillery","dice":"10/8","points":70,"id":"itZ_yR4E5"}]},{"id":"morvand-division","name":"Morvand's Division","units":[{"entry":"line-infantry","name":"21st Line","options":["Veterans"],"entry_name":"Line infantry","type":"infantry","dice":"10/8","points":50,"id":"itZ_yR4E7"},{"entry":"line-infantry","name":"30th Line","entry_name":"Line infantry","type":"infantry","dice":"10/6","points":40,"id":"itZ_yR4E8"},{"entry":"line-infantry","name":"61st Line","entry_name":"Line infantry","type":"infantry","dice":"10/6","points":40,"id":"itZ_yR4E9"},{"entry":"combined-grenadiers","name":"Combined grenadiers","entry_name":"Combined grenadiers","type":"infantry","dice":"10/8","points":50,"id":"itZ_yR4E10"},{"entry":"foot-battery","name":"Foot battery","entry_name":"Foot battery","type":"artillery","dice":"10/6","points":55,"id":"itZ_yR4E11"}]},{"id":"light-horse","name":"Light Horse","units":[{"entry":"hussars","name":"5th Hussars","entry_name":"Hussars","type":"cavalry","dice":"10/6","points":50,"id":"itZ_yR4E13"},{"entry":"hussars","name":"8th Hussars","entry_name":"Hussars","type":"cavalry","dice":"10/6","points":50,"id":"itZ_yR4E14"},{"entry":"chasseurs","name":"20th Chasseurs","options":["Lances"],"entry_name":"Chasseurs","type":"cavalry","dice":"10/6","points":50,"id":"itZ_yR4E15"},{"entry":"horse-battery","name":"Horse battery","entry_name":"Horse battery","type":"artillery","dice":"10/8","points":70,"id":"itZ_yR4E16"}]}]}	64462b17-5ca0-caf4-87bd-e500230076f1	1	field-of-battle	French	t	740	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	The Road to Ehrenbruck: French	field-of-battle	1	{"faction":"French","points_limit":1800,"commander":{"id":"general","entry":"general-of-division","name":"General Hautbrise","entry_name":"General of division","leadership":"d10","points":60},"divisions":[{"id":"reserve-cavalry","name":"Reserve Cavalry","units":[{"entry":"cuirassiers","name":"4th Cuirassiers","entry_name":"Cuirassiers","type":"cavalry","dice":"12/8","points":75,"id":"GtVpYXPG2"},{"entry":"cuirassiers","name":"6th Cuirassiers","entry_name":"Cuirassiers","type":"cavalry","dice":"12/8","points":75,"id":"GtVpYXPG3"},{"entry":"dragoons","name":"15th Dragoons","entry_name":"Dragoons","type":"cavalry","dice":"10/6","points":50,"id":"GtVpYXPG4"}]},{"id":"guard-division","name":"Guard Division","units":[{"entry":"young-guard","name":"Fusiliers","entry_name":"Young Guard","type":"infantry","dice":"12/8","points":60,"id":"GtVpYXPG6"},{"entry":"young-guard","name":"Tirailleurs","entry_name":"Young Guard","type":"infantry","dice":"12/8","points":60,"id":"GtVpYXPG7"},{"entry":"old-guard","name":"Foot Grenadiers","entry_name":"Old Guard","type":"infantry","dice":"12/10","morale_per_stand":2,"points":75,"id":"GtVpYXPG8"},{"entry":"foot-battery","name":"Guard battery","options":["12-pounders"],"entry_name":"Foot battery","type":"artillery","dice":"12/6","points":70,"id":"GtVpYXPG9"}]},{"id":"delorme-division","name":"Delorme's Division","units":[{"entry":"line-infantry","name":"46th Line","entry_name":"Line infantry","type":"infantry","dice":"10/6","points":40,"id":"GtVpYXPG11"},{"entry":"line-infantry","name":"105th Line","options":["Conscripts"],"entry_name":"Line infantry","type":"infantry","dice":"8/4","points":25,"id":"GtVpYXPG12"},{"entry":"allied-infantry","name":"1st Rhenish","entry_name":"Allied infantry","type":"infantry","dice":"8/6","points":35,"id":"GtVpYXPG13"},{"entry":"allied-infantry","name":"2nd Rhenish","entry_name":"Allied infantry","type":"infantry","dice":"8/6","points":35,"id":"GtVpYXPG14"},{"entry":"foot-battery","name":"Foot battery","entry_name":"Foot battery","type":"artillery","dice":"10/6","points":55,"id":"GtVpYXPG15"}]}]}	64462b17-5ca0-caf4-87bd-e500230076f1	1	field-of-battle	French	t	715	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	The Road to Ehrenbruck: Austrian	field-of-battle	1	{"faction":"Austrian","points_limit":1800,"commander":{"id":"general","entry":"major-general","name":"General Prandegg","entry_name":"Major general","leadership":"d8","points":30},"divisions":[{"id":"mountain-column","name":"Mountain Column","units":[{"entry":"german-line","name":"Regiment Aldring","options":["Veterans"],"entry_name":"German line","type":"infantry","dice":"10/6","points":45,"id":"ckSN_X-H2"},{"entry":"german-line","name":"Regiment Stauffach","entry_name":"German line","type":"infantry","dice":"8/6","points":35,"id":"ckSN_X-H3"},{"entry":"landwehr","name":"Obersarn Landwehr","options":["Volunteers"],"entry_name":"Landwehr","type":"infantry","dice":"10/6","points":35,"id":"ckSN_X-H4"},{"entry":"landwehr","name":"Orla Landwehr","entry_name":"Landwehr","type":"infantry","dice":"10/4","points":25,"id":"ckSN_X-H5"},{"entry":"grenzers","name":"1st Grenzers","entry_name":"Grenzers","type":"infantry","dice":"10/4","points":30,"id":"ckSN_X-H6"},{"entry":"brigade-battery","name":"Brigade battery","entry_name":"Brigade battery","type":"artillery","dice":"8/6","points":45,"id":"ckSN_X-H7"}]},{"id":"grenadier-reserve","name":"Grenadier Reserve","units":[{"entry":"grenadiers","name":"Battalion Hohlen","entry_name":"Grenadiers","type":"infantry","dice":"12/8","points":60,"id":"ckSN_X-H9"},{"entry":"grenadiers","name":"Battalion Marzin","entry_name":"Grenadiers","type":"infantry","dice":"12/8","points":60,"id":"ckSN_X-H10"},{"entry":"grenadiers","name":"Battalion Reuth","entry_name":"Grenadiers","type":"infantry","dice":"12/8","points":60,"id":"ckSN_X-H11"},{"entry":"position-battery","name":"Reserve battery","options":["12-pounders"],"entry_name":"Position battery","type":"artillery","dice":"12/6","points":70,"id":"ckSN_X-H12"}]}]}	06bd89af-6c63-c28a-daf3-a7e5946eacad	1	field-of-battle	Austrian	t	495	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	The Road to Ehrenbruck: Austrian	field-of-battle	1	{"faction":"Austrian","points_limit":1800,"commander":{"id":"general","entry":"lieutenant-field-marshal","name":"General Lichtenau","entry_name":"Lieutenant field marshal","leadership":"d10","points":60},"divisions":[{"id":"cuirassier-reserve","name":"Cuirassier Reserve","units":[{"entry":"cuirassiers","name":"2nd Cuirassiers","entry_name":"Cuirassiers","type":"cavalry","dice":"12/8","points":75,"id":"N_K4l8FO2"},{"entry":"cuirassiers","name":"8th Cuirassiers","entry_name":"Cuirassiers","type":"cavalry","dice":"12/8","points":75,"id":"N_K4l8FO3"},{"entry":"dragoons","name":"1st Dragoons","entry_name":"Dragoons","type":"cavalry","dice":"10/6","points":50,"id":"N_K4l8FO4"},{"entry":"cavalry-battery","name":"Cavalry battery","entry_name":"Cavalry battery","type":"artillery","dice":"8/8","points":55,"id":"N_K4l8FO5"}]},{"id":"hussar-division","name":"Hussar Division","units":[{"entry":"hussars","name":"3rd Hussars","entry_name":"Hussars","type":"cavalry","dice":"10/8","points":60,"id":"N_K4l8FO7"},{"entry":"hussars","name":"10th Hussars","entry_name":"Hussars","type":"cavalry","dice":"10/8","points":60,"id":"N_K4l8FO8"},{"entry":"uhlans","name":"2nd Uhlans","entry_name":"Uhlans","type":"cavalry","dice":"12/6","points":60,"id":"N_K4l8FO9"},{"entry":"cavalry-battery","name":"Cavalry battery","entry_name":"Cavalry battery","type":"artillery","dice":"8/8","points":55,"id":"N_K4l8FO10"}]}]}	06bd89af-6c63-c28a-daf3-a7e5946eacad	1	field-of-battle	Austrian	t	550	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	The Road to Ehrenbruck: Austrian	field-of-battle	1	{"faction":"Austrian","points_limit":1800,"commander":{"id":"general","entry":"lieutenant-field-marshal","name":"General Rosenau","entry_name":"Lieutenant field marshal","leadership":"d10","points":60},"divisions":[{"id":"rosenau-division","name":"Rosenau's Division","units":[{"entry":"hungarian-line","name":"Regiment Vasvary","options":["Veterans"],"entry_name":"Hungarian line","type":"infantry","dice":"10/8","points":50,"id":"yMYjCOzZ2"},{"entry":"hungarian-line","name":"Regiment Teleny","entry_name":"Hungarian line","type":"infantry","dice":"10/6","points":40,"id":"yMYjCOzZ3"},{"entry":"german-line","name":"Regiment Erlach","entry_name":"German line","type":"infantry","dice":"8/6","points":35,"id":"yMYjCOzZ4"},{"entry":"german-line","name":"Regiment Kolbitz","entry_name":"German line","type":"infantry","dice":"8/6","points":35,"id":"yMYjCOzZ5"},{"entry":"german-line","name":"Regiment Zedwar","entry_name":"German line","type":"infantry","dice":"8/6","points":35,"id":"yMYjCOzZ6"},{"entry":"position-battery","name":"Position battery","entry_name":"Position battery","type":"artillery","dice":"10/6","points":55,"id":"yMYjCOzZ7"}]},{"id":"light-division","name":"Light Division","units":[{"entry":"jagers","name":"5th Jägers","entry_name":"Jägers","type":"infantry","dice":"12/6","points":50,"id":"yMYjCOzZ9"},{"entry":"jagers","name":"7th Jägers","entry_name":"Jägers","type":"infantry","dice":"12/6","points":50,"id":"yMYjCOzZ10"},{"entry":"grenzers","name":"2nd Grenzers","entry_name":"Grenzers","type":"infantry","dice":"10/4","points":30,"id":"yMYjCOzZ11"},{"entry":"grenzers","name":"3rd Grenzers","entry_name":"Grenzers","type":"infantry","dice":"10/4","points":30,"id":"yMYjCOzZ12"},{"entry":"hussars","name":"Insurrection Hussars","options":["Insurrection"],"entry_name":"Hussars","type":"cavalry","dice":"8/4","points":35,"id":"yMYjCOzZ13"},{"entry":"brigade-battery","name":"Brigade battery","entry_name":"Brigade battery","type":"artillery","dice":"8/6","points":45,"id":"yMYjCOzZ14"}]}]}	06bd89af-6c63-c28a-daf3-a7e5946eacad	1	field-of-battle	Austrian	t	550	[]	\N	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00
\.

COPY public.army_units (army_id, revision, unit_id, name_key, kind, kind_key) FROM stdin;
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	van	guild pikemen	Guild pikemen	guild pikemen
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	ciQaNI983	guild pikemen	Guild pikemen	guild pikemen
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	ciQaNI984	margrave's guard	Margrave's Guard	margrave's guard
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	ciQaNI985	foresters	Foresters	foresters
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	ciQaNI988	knights of the bridge	Knights of the Bridge	knights of the bridge
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	ciQaNI989	outriders	Outriders	outriders
01a2cc13-c696-7498-bbd7-6ab93355cb78	1	ciQaNI9810	mortar	Mortar	mortar
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz2	light infantry	Light infantry	light infantry
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz3	combined grenadiers	Combined grenadiers	combined grenadiers
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz4	horse battery	Horse battery	horse battery
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz6	32nd demi-brigade	Line infantry	line infantry
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz7	line infantry	Line infantry	line infantry
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz8	foot battery	Foot battery	foot battery
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz10	hussars	Hussars	hussars
01a2cc13-c69e-7794-85dd-169079483f51	1	IKyCnxbz11	dragoons	Dragoons	dragoons
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	van	reed spears	Reed spears	reed spears
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	BTYwCEB43	reed spears	Reed spears	reed spears
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	BTYwCEB44	hearth axes	Hearth axes	hearth axes
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	BTYwCEB45	eel slingers	Eel slingers	eel slingers
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	BTYwCEB48	boar riders	Boar riders	boar riders
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	BTYwCEB49	bog trolls	Bog trolls	bog trolls
01a2cc13-c6a3-7c68-b819-dcde38642a61	1	BTYwCEB410	pony raiders	Pony raiders	pony raiders
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ2	great cannon	Great cannon	great cannon
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ3	mortar	Mortar	mortar
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ4	handgunners	Handgunners	handgunners
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ5	hired ogres	Hired ogres	hired ogres
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	van	town halberdiers	Town halberdiers	town halberdiers
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ9	guild pikemen	Guild pikemen	guild pikemen
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ10	crossbowmen	Crossbowmen	crossbowmen
01a2cc13-c6a9-70d0-bc87-1c98be493402	1	XgizZliJ11	harbour levy	Harbour levy	harbour levy
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN31	line battalion	Line battalion	line battalion
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN32	line battalion	Line battalion	line battalion
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN33	grenadier battalion	Grenadier battalion	grenadier battalion
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN34	field battery	Field battery	field battery
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN36	light battalion	Light battalion	light battalion
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN37	rifle corps	Rifle corps	rifle corps
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN38	lancers	Lancers	lancers
01a2cc13-c6ad-7040-a919-6d2f834c024f	1	MoRlnZN39	frontier scouts	Frontier scouts	frontier scouts
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	van	the drowned	The Drowned	the drowned
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	dqI5M6vC3	the drowned	The Drowned	the drowned
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	dqI5M6vC4	mire wyrm	Mire wyrm	mire wyrm
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	dqI5M6vC5	stilt walkers	Stilt walkers	stilt walkers
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	dqI5M6vC8	peat cutters	Peat cutters	peat cutters
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	dqI5M6vC9	fowlers	Fowlers	fowlers
01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	dqI5M6vC10	stone thrower	Stone thrower	stone thrower
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk92	brigade headquarters	Brigade headquarters	brigade headquarters
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk93	field battery	Field battery	field battery
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk94	reconnaissance troop	Reconnaissance troop	reconnaissance troop
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk96	lorry platoon	Lorry platoon	lorry platoon
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk97	rifle company	Rifle company	rifle company
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk98	rifle company	Rifle company	rifle company
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk99	mortar platoon	Mortar platoon	mortar platoon
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk911	fuel column	Fuel column	fuel column
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk912	tank squadron	Tank squadron	tank squadron
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk913	tank squadron	Tank squadron	tank squadron
01a2cc13-c6b6-7690-a4a2-261a1ed3b33b	1	6s06Fjk914	mechanised company	Mechanised company	mechanised company
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	van	reed spears	Reed spears	reed spears
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	BTYwCEB43	reed spears	Reed spears	reed spears
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	BTYwCEB44	hearth axes	Hearth axes	hearth axes
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	BTYwCEB45	eel slingers	Eel slingers	eel slingers
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	BTYwCEB48	boar riders	Boar riders	boar riders
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	BTYwCEB49	bog trolls	Bog trolls	bog trolls
01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	BTYwCEB410	pony raiders	Pony raiders	pony raiders
01a2cc13-c6bb-71a4-aecd-ed2dac3b94b7	1	AbJSY_J41	skipper	Skipper	skipper
01a2cc13-c6bb-71a4-aecd-ed2dac3b94b7	1	AbJSY_J42	deck hands	Deck hands	deck hands
01a2cc13-c6bb-71a4-aecd-ed2dac3b94b7	1	AbJSY_J44	tub carriers	Tub carriers	tub carriers
01a2cc13-c6bb-71a4-aecd-ed2dac3b94b7	1	AbJSY_J45	lookout	Lookout	lookout
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1111	a company, paras	Parachute company	parachute company
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1112	b company, paras	Parachute company	parachute company
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1113	c company, paras	Parachute company	parachute company
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1114	d company, paras	Parachute company	parachute company
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1115	airborne mortars	Mortar platoon	mortar platoon
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1191	first airlift	Airlift squadron	airlift squadron
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1192	second airlift	Airlift squadron	airlift squadron
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1193	third airlift	Airlift squadron	airlift squadron
01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	1194	spotter flight	Spotter flight	spotter flight
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1201	marine headquarters	Brigade headquarters	brigade headquarters
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1202	assault engineers	Engineer squadron	engineer squadron
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1210	1st marines’ lorries	Lorry platoon	lorry platoon
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1211	k company, marines	Rifle company	rifle company
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1212	l company, marines	Rifle company	rifle company
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1220	2nd marines’ lorries	Lorry platoon	lorry platoon
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1221	x company, marines	Rifle company	rifle company
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1222	marine mortars	Mortar platoon	mortar platoon
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1291	cruiser halcyon	Medium battery	medium battery
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1292	destroyer petrel	Medium battery	medium battery
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1301	reconnaissance troop	Reconnaissance troop	reconnaissance troop
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1302	field battery	Field battery	field battery
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1303	gun tractors	Lorry platoon	lorry platoon
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1311	a squadron, lancers	Tank squadron	tank squadron
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1312	b squadron, lancers	Tank squadron	tank squadron
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1313	c squadron, lancers	Tank squadron	tank squadron
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1321	a company, fusiliers	Mechanised company	mechanised company
01a2cc13-c854-7d7c-be98-9f5c3c435477	1	1322	b company, fusiliers	Mechanised company	mechanised company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4101	sappers	Sapper company	sapper company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4102	howitzers	Towed howitzers	towed howitzers
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4103	howitzer trucks	Truck company	truck company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4110	home guard trucks	Truck company	truck company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4111	port company	Reservist company	reservist company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4112	crossroads company	Reservist company	reservist company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4113	bridge company	Reservist company	reservist company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4114	airfield company	Reservist company	reservist company
01a2cc13-c864-79fc-b0c8-822f17a01055	1	4115	home guard mortars	Mortar battery	mortar battery
01a2cc13-c86c-7d38-84c8-12368002256b	1	4201	motor rifle staff	Brigade staff	brigade staff
01a2cc13-c86c-7d38-84c8-12368002256b	1	4202	scout cars	Scout car platoon	scout car platoon
01a2cc13-c86c-7d38-84c8-12368002256b	1	4203	flak battery	Flak battery	flak battery
01a2cc13-c86c-7d38-84c8-12368002256b	1	4204	1st rocket battery	Rocket battery	rocket battery
01a2cc13-c86c-7d38-84c8-12368002256b	1	4211	1st motor rifles	Motor rifle company	motor rifle company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4212	2nd motor rifles	Motor rifle company	motor rifle company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4213	3rd motor rifles	Motor rifle company	motor rifle company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4214	4th motor rifles	Motor rifle company	motor rifle company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4301	armoured cars	Scout car platoon	scout car platoon
01a2cc13-c86c-7d38-84c8-12368002256b	1	4302	2nd rocket battery	Rocket battery	rocket battery
01a2cc13-c86c-7d38-84c8-12368002256b	1	4311	1st guards tanks	Tank company	tank company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4312	2nd guards tanks	Tank company	tank company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4313	3rd guards tanks	Tank company	tank company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4314	4th guards tanks	Tank company	tank company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4391	air assault company	Air assault company	air assault company
01a2cc13-c86c-7d38-84c8-12368002256b	1	4392	transport flight	Transport flight	transport flight
01a2cc13-c86c-7d38-84c8-12368002256b	1	4393	observation flight	Observation flight	observation flight
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E2	9th light	Light infantry	light infantry
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E3	17th light	Light infantry	light infantry
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E4	7th chasseurs	Chasseurs	chasseurs
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E5	horse battery	Horse battery	horse battery
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E7	21st line	Line infantry	line infantry
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E8	30th line	Line infantry	line infantry
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E9	61st line	Line infantry	line infantry
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E10	combined grenadiers	Combined grenadiers	combined grenadiers
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E11	foot battery	Foot battery	foot battery
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E13	5th hussars	Hussars	hussars
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E14	8th hussars	Hussars	hussars
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E15	20th chasseurs	Chasseurs	chasseurs
01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	itZ_yR4E16	horse battery	Horse battery	horse battery
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG2	4th cuirassiers	Cuirassiers	cuirassiers
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG3	6th cuirassiers	Cuirassiers	cuirassiers
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG4	15th dragoons	Dragoons	dragoons
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG6	fusiliers	Young Guard	young guard
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG7	tirailleurs	Young Guard	young guard
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG8	foot grenadiers	Old Guard	old guard
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG9	guard battery	Foot battery	foot battery
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG11	46th line	Line infantry	line infantry
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG12	105th line	Line infantry	line infantry
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG13	1st rhenish	Allied infantry	allied infantry
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG14	2nd rhenish	Allied infantry	allied infantry
01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	GtVpYXPG15	foot battery	Foot battery	foot battery
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H2	regiment aldring	German line	german line
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H3	regiment stauffach	German line	german line
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H4	obersarn landwehr	Landwehr	landwehr
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H5	orla landwehr	Landwehr	landwehr
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H6	1st grenzers	Grenzers	grenzers
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H7	brigade battery	Brigade battery	brigade battery
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H9	battalion hohlen	Grenadiers	grenadiers
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H10	battalion marzin	Grenadiers	grenadiers
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H11	battalion reuth	Grenadiers	grenadiers
01a2cc13-c9cd-7758-a4f3-de83202468cb	1	ckSN_X-H12	reserve battery	Position battery	position battery
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO2	2nd cuirassiers	Cuirassiers	cuirassiers
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO3	8th cuirassiers	Cuirassiers	cuirassiers
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO4	1st dragoons	Dragoons	dragoons
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO5	cavalry battery	Cavalry battery	cavalry battery
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO7	3rd hussars	Hussars	hussars
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO8	10th hussars	Hussars	hussars
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO9	2nd uhlans	Uhlans	uhlans
01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	N_K4l8FO10	cavalry battery	Cavalry battery	cavalry battery
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ2	regiment vasvary	Hungarian line	hungarian line
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ3	regiment teleny	Hungarian line	hungarian line
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ4	regiment erlach	German line	german line
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ5	regiment kolbitz	German line	german line
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ6	regiment zedwar	German line	german line
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ7	position battery	Position battery	position battery
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ9	5th jägers	Jägers	jägers
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ10	7th jägers	Jägers	jägers
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ11	2nd grenzers	Grenzers	grenzers
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ12	3rd grenzers	Grenzers	grenzers
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ13	insurrection hussars	Hussars	hussars
01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	yMYjCOzZ14	brigade battery	Brigade battery	brigade battery
\.

COPY public.attempts (subject_hash, count, expires_at) FROM stdin;
\.

COPY public.attendance (player_id, club_id, night, table_number, arrived_at) FROM stdin;
\.

COPY public.battle_events (battle_id, seq, type, side, player_id, created_at, text, details, secret, play, says, says_in_secret, upshot) FROM stdin;
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	1	start	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	\N	f	f	0 was ready to start, with the referee.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":0,"changes":[],"figures":[],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	agree	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	\N	f	f	1 agreed.\nThe battle began.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":1,"changes":[{"unit":0,"left":20,"fate":"fighting","condition":"4 ranks"},{"unit":1,"left":20,"fate":"fighting","condition":"4 ranks"},{"unit":2,"left":16,"fate":"fighting","condition":"4 ranks"},{"unit":3,"left":10,"fate":"fighting","condition":"2 ranks"},{"unit":4,"left":8,"fate":"fighting","condition":"2 ranks"},{"unit":5,"left":8,"fate":"fighting","condition":"1 rank"},{"unit":6,"left":1,"fate":"fighting","condition":"1 rank"},{"unit":7,"left":20,"fate":"fighting","condition":"4 ranks"},{"unit":8,"left":20,"fate":"fighting","condition":"4 ranks"},{"unit":9,"left":12,"fate":"fighting","condition":"3 ranks"},{"unit":10,"left":12,"fate":"fighting","condition":"2 ranks"},{"unit":11,"left":8,"fate":"fighting","condition":"2 ranks"},{"unit":12,"left":3,"fate":"fighting","condition":"1 rank"},{"unit":13,"left":10,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	3	initiative	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	\N	f	t	1 won the initiative.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":true,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"initiative","expected":0.5,"got":0,"rank":0.194444},{"side":1,"measure":"initiative","expected":0.5,"got":1,"rank":0.805556}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	4	precedence	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"first":true}	f	t	1 chose to activate first in every turn.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	5	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":2,"general_with":-1,"units":[{"unit":7,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":8,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":9,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":10,"enemy":"over_12","far_from_general":false,"dread":"none"}]}	f	t	1 activated Moot.\nMoot rolled 5 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,1,1,6,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":4.996528,"got":5,"rank":0.501672}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	6	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[8],"kind":"any","touching":false},{"die":1,"units":[10],"kind":"any","touching":false},{"die":2,"units":[7],"kind":"any","touching":false},{"die":3,"units":[9],"kind":"any","touching":false},{"die":4,"units":[7],"kind":"any","touching":false}],"hold":false}	f	t	Reed spears (1) took 2 orders.\nReed spears (2) took 1 order.\nHearth axes took 1 order.\nEel slingers took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	7	note	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	The stream counts as open ground tonight. I did not bring the boats.	\N	f	f	\N	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	8	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":0,"general_with":-1,"units":[{"unit":0,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":1,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":2,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":3,"enemy":"over_12","far_from_general":false,"dread":"none"}]}	f	t	0 activated Centre.\nCentre rolled 5 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[5,4,5,4,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":4.996528,"got":5,"rank":0.501672}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	9	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[0],"kind":"any","touching":false},{"die":1,"units":[3],"kind":"any","touching":false},{"die":2,"units":[1],"kind":"any","touching":false},{"die":3,"units":[0],"kind":"any","touching":false},{"die":4,"units":[2],"kind":"any","touching":false}],"hold":false}	f	t	Guild pikemen (1) took 2 orders.\nGuild pikemen (2) took 1 order.\nMargrave's Guard took 1 order.\nForesters took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	10	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":3,"general_with":-1,"units":[{"unit":11,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":12,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":13,"enemy":"over_12","far_from_general":false,"dread":"none"}]}	f	t	1 activated Hunt.\nHunt rolled 4 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,1,3,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":3.999228,"got":4,"rank":0.500386}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	11	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[13],"kind":"any","touching":false},{"die":1,"units":[11],"kind":"any","touching":false},{"die":2,"units":[12],"kind":"any","touching":false},{"die":3,"units":[11],"kind":"any","touching":false}],"hold":false}	f	t	Boar riders took 2 orders.\nBog trolls took 1 order.\nPony raiders took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	12	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":1,"general_with":-1,"units":[{"unit":4,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":5,"enemy":"over_12","far_from_general":false,"dread":"none"},{"unit":6,"enemy":"over_12","far_from_general":false,"dread":"none"}]}	f	t	0 activated Right wing.\nRight wing rolled 4 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[5,6,5,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":1,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":3.999228,"got":4,"rank":0.500386}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	13	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[5],"kind":"any","touching":false},{"die":1,"units":[4],"kind":"any","touching":false},{"die":2,"units":[6],"kind":"any","touching":false},{"die":3,"units":[4],"kind":"any","touching":false}],"hold":false}	f	t	Knights of the Bridge took 2 orders.\nOutriders took 1 order.\nMortar took 1 order.\nTurn 2 began.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	14	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":2,"general_with":-1,"units":[{"unit":7,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":8,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":9,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":10,"enemy":"over_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Moot.\nMoot rolled 5 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[2,2,3,1,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":4.163194,"got":5,"rank":0.800412}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	15	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[9],"kind":"any","touching":false},{"die":1,"units":[10],"kind":"any","touching":false},{"die":2,"units":[8],"kind":"any","touching":false},{"die":3,"units":[7],"kind":"any","touching":false},{"die":4,"units":[7],"kind":"any","touching":false}],"hold":false}	f	t	Reed spears (1) took 2 orders.\nReed spears (2) took 1 order.\nHearth axes took 1 order.\nEel slingers took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	16	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":0,"general_with":-1,"units":[{"unit":0,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":1,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":2,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":3,"enemy":"over_8","far_from_general":false,"dread":"none"}]}	f	t	0 activated Centre.\nCentre rolled 5 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,1,3,4,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":4.163194,"got":5,"rank":0.800412}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	17	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[1],"kind":"any","touching":false},{"die":1,"units":[0],"kind":"any","touching":false},{"die":2,"units":[3],"kind":"any","touching":false},{"die":3,"units":[0],"kind":"any","touching":false},{"die":4,"units":[2],"kind":"any","touching":false}],"hold":false}	f	t	Guild pikemen (1) took 2 orders.\nGuild pikemen (2) took 1 order.\nMargrave's Guard took 1 order.\nForesters took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	18	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":3,"general_with":-1,"units":[{"unit":11,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":12,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":13,"enemy":"over_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Hunt.\nHunt rolled 2 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,5,1,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":3.332562,"got":2,"rank":0.074074}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	19	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":1,"units":[11],"kind":"any","touching":false},{"die":2,"units":[12],"kind":"any","touching":false}],"hold":false}	f	t	Boar riders took 1 order.\nBog trolls took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	20	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":1,"general_with":-1,"units":[{"unit":4,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":5,"enemy":"over_8","far_from_general":false,"dread":"none"},{"unit":6,"enemy":"over_8","far_from_general":false,"dread":"none"}]}	f	t	0 activated Right wing.\nRight wing rolled 4 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,1,1,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":2,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":3.332562,"got":4,"rank":0.759259}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	21	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[5],"kind":"any","touching":false},{"die":1,"units":[6],"kind":"any","touching":false},{"die":2,"units":[4],"kind":"any","touching":false},{"die":3,"units":[4],"kind":"any","touching":false}],"hold":false}	f	t	Knights of the Bridge took 2 orders.\nOutriders took 1 order.\nMortar took 1 order.\nTurn 3 began.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":3,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":85,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	22	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":6,"target":13,"attacks":3,"hits_on":5,"hits_kill":true}	f	t	Mortar attacked Pony raiders, needing 5: 2 hits.\nPony raiders lost 2 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[5,2,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":13,"left":8,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":1,"got":2,"rank":0.851852}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	23	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":2,"general_with":-1,"units":[{"unit":7,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":8,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":9,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":10,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Moot.\nMoot rolled 2 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[5,3,5,4,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":3.329861,"got":2,"rank":0.127572}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	24	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":1,"units":[7],"kind":"any","touching":false},{"die":3,"units":[9],"kind":"any","touching":false}],"hold":false}	f	t	Reed spears (1) took 1 order.\nHearth axes took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":83,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	25	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":7,"target":0,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Reed spears (1) attacked Guild pikemen (1), needing 4: 3 hits.\nGuild pikemen (1) lost 3 models.\nThat left 3 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,4,6,5,1],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":0,"left":17,"fate":"fighting","condition":"3 ranks"}],"figures":[{"strength":80,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	26	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":8,"target":1,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Reed spears (2) attacked Guild pikemen (2), needing 4: 2 hits.\nGuild pikemen (2) lost 2 models.\nThat left 3 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[5,3,5,2,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":1,"left":18,"fate":"fighting","condition":"3 ranks"}],"figures":[{"strength":78,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":2.5,"got":2,"rank":0.34375}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	27	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":9,"target":2,"attacks":6,"hits_on":3,"hits_kill":true}	f	t	Hearth axes attacked Margrave's Guard, needing 3: 3 hits.\nMargrave's Guard lost 3 models.\nThat left 3 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,2,2,5,4,1],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":2,"left":13,"fate":"fighting","condition":"3 ranks"}],"figures":[{"strength":75,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4,"got":3,"rank":0.209877}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	28	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":10,"target":3,"attacks":5,"hits_on":6,"hits_kill":true}	f	t	Eel slingers attacked Foresters, needing 6: 2 hits.\nForesters lost 2 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,6,2,6,2],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":3,"left":8,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":0.833333,"got":2,"rank":0.884131}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	29	note	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	The lines meet in front of the mill.	\N	f	f	\N	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":3,"changes":[],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	30	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":0,"general_with":-1,"units":[{"unit":0,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":1,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":2,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":3,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	0 activated Centre.\nCentre rolled 5 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,1,2,1,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":3.329861,"got":5,"rank":0.935185}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	31	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[1],"kind":"any","touching":false},{"die":1,"units":[3],"kind":"any","touching":false},{"die":2,"units":[0],"kind":"any","touching":false},{"die":3,"units":[0],"kind":"any","touching":false},{"die":4,"units":[2],"kind":"any","touching":false}],"hold":false}	f	t	Guild pikemen (1) took 2 orders.\nGuild pikemen (2) took 1 order.\nMargrave's Guard took 1 order.\nForesters took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":83,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	32	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":0,"target":7,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Guild pikemen (1) attacked Reed spears (1), needing 4: 3 hits.\nReed spears (1) lost 3 models.\nThat left 3 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,3,6,3,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":7,"left":17,"fate":"fighting","condition":"3 ranks"}],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":80,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	33	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":1,"target":8,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Guild pikemen (2) attacked Reed spears (2), needing 4: 3 hits.\nReed spears (2) lost 3 models.\nThat left 3 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,4,6,2,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":8,"left":17,"fate":"fighting","condition":"3 ranks"}],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":77,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	34	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":2,"target":9,"attacks":6,"hits_on":3,"hits_kill":true}	f	t	Margrave's Guard attacked Hearth axes, needing 3: 5 hits.\nHearth axes lost 5 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[2,3,5,4,3,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":9,"left":7,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":72,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":4,"got":5,"rank":0.780521}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	35	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":3,"target":10,"attacks":4,"hits_on":5,"hits_kill":true}	f	t	Foresters attacked Eel slingers, needing 5: 2 hits.\nEel slingers lost 2 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,5,3,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":10,"left":10,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":1.333333,"got":2,"rank":0.740741}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	36	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":3,"general_with":-1,"units":[{"unit":11,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":12,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":13,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Hunt.\nHunt rolled 3 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,3,6,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":2.665895,"got":3,"rank":0.605324}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	37	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[11],"kind":"any","touching":false},{"die":1,"units":[12],"kind":"any","touching":false},{"die":3,"units":[13],"kind":"any","touching":false}],"hold":false}	f	t	Boar riders took 1 order.\nBog trolls took 1 order.\nPony raiders took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":73,"score":0,"condition":"4 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	38	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":11,"target":4,"attacks":8,"hits_on":4,"hits_kill":true}	f	t	Boar riders attacked Knights of the Bridge, needing 4: 3 hits.\nKnights of the Bridge lost 3 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,1,4,1,4,1,3,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":4,"left":5,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":70,"score":0,"condition":"4 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4,"got":3,"rank":0.253906}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	39	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":12,"target":5,"attacks":7,"hits_on":3,"hits_kill":true}	f	t	Bog trolls attacked Outriders, needing 3: 4 hits.\nOutriders lost 4 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,2,3,4,1,3,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[{"unit":5,"left":4,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":66,"score":0,"condition":"4 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4.666667,"got":4,"rank":0.301326}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	40	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":13,"target":6,"attacks":5,"hits_on":5,"hits_kill":true}	f	t	Pony raiders attacked Mortar, needing 5: 2 hits.\n0 lost Mortar.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,4,6,4,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":true,"turn":3,"changes":[{"unit":6,"left":0,"fate":"destroyed","condition":null}],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":1.666667,"got":2,"rank":0.625514}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	41	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":1,"general_with":-1,"units":[{"unit":4,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":5,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	0 activated Right wing.\nRight wing rolled 2 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,1,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":3,"changes":[],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":2,"got":2,"rank":0.481481}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	42	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[4],"kind":"any","touching":false},{"die":1,"units":[5],"kind":"any","touching":false}],"hold":false}	f	t	Knights of the Bridge took 1 order.\nOutriders took 1 order.\nTurn 4 began.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":4,"changes":[],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":70,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	43	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":4,"target":11,"attacks":8,"hits_on":3,"hits_kill":true}	f	t	Knights of the Bridge attacked Boar riders, needing 3: 3 hits.\nBoar riders lost 3 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,1,1,2,2,2,4,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":11,"left":5,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":67,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":5.333333,"got":3,"rank":0.053803}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	44	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":5,"target":12,"attacks":5,"hits_on":5,"hits_kill":true}	f	t	Outriders attacked Bog trolls, needing 5: 2 hits.\nBog trolls lost 2 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,5,5,3,2],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":12,"left":1,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":1.666667,"got":2,"rank":0.625514}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	45	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":2,"general_with":-1,"units":[{"unit":7,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":8,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":9,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":10,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Moot.\nMoot rolled 5 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,4,3,3,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":3.329861,"got":5,"rank":0.935185}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	46	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[7],"kind":"any","touching":false},{"die":1,"units":[9],"kind":"any","touching":false},{"die":2,"units":[8],"kind":"any","touching":false},{"die":3,"units":[10],"kind":"any","touching":false},{"die":4,"units":[7],"kind":"any","touching":false}],"hold":false}	f	t	Reed spears (1) took 2 orders.\nReed spears (2) took 1 order.\nHearth axes took 1 order.\nEel slingers took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[],"figures":[{"strength":65,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	47	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":7,"target":0,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Reed spears (1) attacked Guild pikemen (1), needing 4: 3 hits.\nGuild pikemen (1) lost 3 models.\nThat left 2 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,2,4,1,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":0,"left":14,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":62,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	48	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":8,"target":1,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Reed spears (2) attacked Guild pikemen (2), needing 4: 1 hit.\nGuild pikemen (2) lost 1 model.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,6,2,2,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":1,"left":17,"fate":"fighting","condition":"3 ranks"}],"figures":[{"strength":61,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":2.5,"got":1,"rank":0.109375}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	49	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":9,"target":2,"attacks":6,"hits_on":3,"hits_kill":true}	f	t	Hearth axes attacked Margrave's Guard, needing 3: 6 hits.\nMargrave's Guard lost 6 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,6,5,4,6,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":2,"left":7,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":55,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4,"got":6,"rank":0.956104}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	50	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":10,"target":3,"attacks":5,"hits_on":6,"hits_kill":true}	f	t	Eel slingers attacked Foresters, needing 6: 1 hit.\nForesters lost 1 model.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[2,3,6,4,2],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":3,"left":7,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":0.833333,"got":1,"rank":0.602816}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	51	note	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	Tea. Nobody is to touch the trolls.	\N	f	f	\N	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":4,"changes":[],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	52	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":0,"general_with":-1,"units":[{"unit":0,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":1,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":2,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":3,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	0 activated Centre.\nCentre rolled 4 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,4,3,6,1],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":3.329861,"got":4,"rank":0.70544}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	53	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[1],"kind":"any","touching":false},{"die":1,"units":[2],"kind":"any","touching":false},{"die":2,"units":[0],"kind":"any","touching":false},{"die":4,"units":[3],"kind":"any","touching":false}],"hold":false}	f	t	Guild pikemen (1) took 1 order.\nGuild pikemen (2) took 1 order.\nMargrave's Guard took 1 order.\nForesters took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":65,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	54	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":0,"target":7,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Guild pikemen (1) attacked Reed spears (1), needing 4: 3 hits.\nReed spears (1) lost 3 models.\nThat left 2 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[5,3,6,1,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":7,"left":14,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":62,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	55	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":1,"target":8,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Guild pikemen (2) attacked Reed spears (2), needing 4: 4 hits.\nReed spears (2) lost 4 models.\nThat left 2 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,6,1,6,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":8,"left":13,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":58,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":2.5,"got":4,"rank":0.890625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	56	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":2,"target":9,"attacks":6,"hits_on":3,"hits_kill":true}	f	t	Margrave's Guard attacked Hearth axes, needing 3: 5 hits.\nHearth axes lost 5 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,2,3,3,6,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":9,"left":2,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":53,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":4,"got":5,"rank":0.780521}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	57	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":3,"target":10,"attacks":4,"hits_on":5,"hits_kill":true}	f	t	Foresters attacked Eel slingers, needing 5: 2 hits.\nEel slingers lost 2 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,6,5,2],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":10,"left":8,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":1.333333,"got":2,"rank":0.740741}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	58	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":3,"general_with":-1,"units":[{"unit":11,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":12,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":13,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Hunt.\n1's Hunt blundered, and had no orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,5,5,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":true,"turn":4,"changes":[],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":2.665895,"got":0,"rank":0.006173}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	59	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[],"hold":false}	f	t	Hunt was given no orders.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[],"figures":[{"strength":54,"score":0,"condition":"3 units from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	60	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":11,"target":4,"attacks":8,"hits_on":4,"hits_kill":true}	f	t	Boar riders attacked Knights of the Bridge, needing 4: 4 hits.\nKnights of the Bridge lost 4 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,6,1,3,6,3,1,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":4,"changes":[{"unit":4,"left":1,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":50,"score":0,"condition":"3 units from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4,"got":4,"rank":0.5}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	61	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":12,"target":5,"attacks":7,"hits_on":3,"hits_kill":true}	f	t	Bog trolls attacked Outriders, needing 3: 4 hits.\n0 lost Outriders.\n0's Right wing broke.\nTurn 5 began.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[2,1,6,3,4,2,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":true,"turn":5,"changes":[{"unit":4,"left":1,"fate":"fled","condition":null},{"unit":5,"left":0,"fate":"destroyed","condition":null}],"figures":[{"strength":45,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4.666667,"got":4,"rank":0.301326}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	62	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":13,"target":0,"attacks":5,"hits_on":5,"hits_kill":true}	f	t	Pony raiders attacked Guild pikemen (1), needing 5: 1 hit.\nGuild pikemen (1) lost 1 model.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,5,1,4,1],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":0,"left":13,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":44,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":1.666667,"got":1,"rank":0.296296}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	63	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":2,"general_with":-1,"units":[{"unit":7,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":8,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":9,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":10,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Moot.\nMoot rolled 3 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[2,4,5,3,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[],"figures":[{"strength":44,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":3.329861,"got":3,"rank":0.375193}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	64	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[8],"kind":"any","touching":false},{"die":1,"units":[9],"kind":"any","touching":false},{"die":3,"units":[7],"kind":"any","touching":false}],"hold":false}	f	t	Reed spears (1) took 1 order.\nReed spears (2) took 1 order.\nHearth axes took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[],"figures":[{"strength":44,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	65	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":7,"target":0,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Reed spears (1) attacked Guild pikemen (1), needing 4: 2 hits.\nGuild pikemen (1) lost 2 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,2,1,4,3],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":0,"left":11,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":42,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":2.5,"got":2,"rank":0.34375}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	66	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":8,"target":1,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Reed spears (2) attacked Guild pikemen (2), needing 4: 3 hits.\nGuild pikemen (2) lost 3 models.\nThat left 2 ranks.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,1,3,5,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":1,"left":14,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":39,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	67	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":9,"target":2,"attacks":6,"hits_on":3,"hits_kill":true}	f	t	Hearth axes attacked Margrave's Guard, needing 3: 4 hits.\nMargrave's Guard lost 4 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,1,6,6,4,5],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":2,"left":3,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":35,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4,"got":4,"rank":0.484225}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	68	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":10,"target":3,"attacks":5,"hits_on":6,"hits_kill":true}	f	t	Eel slingers attacked Foresters, needing 6: 3 hits.\nForesters lost 3 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,6,3,3,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":3,"left":4,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":0.833333,"got":3,"rank":0.980581}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	69	activate	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"group":0,"general_with":-1,"units":[{"unit":0,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":1,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":2,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":3,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	0 activated Centre.\nCentre rolled 4 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[3,5,1,2,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"orders","expected":3.329861,"got":4,"rank":0.70544}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	70	orders	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":0,"units":[0],"kind":"any","touching":false},{"die":2,"units":[3],"kind":"any","touching":false},{"die":3,"units":[1],"kind":"any","touching":false},{"die":4,"units":[2],"kind":"any","touching":false}],"hold":false}	f	t	Guild pikemen (1) took 1 order.\nGuild pikemen (2) took 1 order.\nMargrave's Guard took 1 order.\nForesters took 1 order.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":51,"score":0,"condition":"4 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	71	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":0,"target":7,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Guild pikemen (1) attacked Reed spears (1), needing 4: 5 hits.\nReed spears (1) lost 5 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,6,5,5,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":7,"left":9,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":46,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":2.5,"got":5,"rank":0.984375}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	72	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":1,"target":8,"attacks":5,"hits_on":4,"hits_kill":true}	f	t	Guild pikemen (2) attacked Reed spears (2), needing 4: 3 hits.\nReed spears (2) lost 3 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[4,6,2,4,2],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[{"unit":8,"left":10,"fate":"fighting","condition":"2 ranks"}],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":43,"score":0,"condition":"4 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":2.5,"got":3,"rank":0.65625}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	73	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":2,"target":9,"attacks":6,"hits_on":3,"hits_kill":true}	f	t	Margrave's Guard attacked Hearth axes, needing 3: 2 hits.\n1 lost Hearth axes.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[2,6,2,3,2,2],"rolled_by":"server","undoes":null,"overrules":false,"notable":true,"turn":5,"changes":[{"unit":9,"left":0,"fate":"destroyed","condition":null}],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":4,"got":2,"rank":0.058985}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	74	attack	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	{"unit":3,"target":10,"attacks":4,"hits_on":5,"hits_kill":true}	f	t	Foresters attacked Eel slingers, needing 5: no hits.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,4,3,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[{"side":0,"measure":"hits","expected":1.333333,"got":0,"rank":0.098765}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	75	activate	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"group":3,"general_with":-1,"units":[{"unit":11,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":12,"enemy":"within_8","far_from_general":false,"dread":"none"},{"unit":13,"enemy":"within_8","far_from_general":false,"dread":"none"}]}	f	t	1 activated Hunt.\nHunt rolled 3 orders.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,3,1,1],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":5,"changes":[],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[{"side":1,"measure":"orders","expected":2.665895,"got":3,"rank":0.605324}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	76	orders	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"orders":[{"die":1,"units":[11],"kind":"any","touching":false},{"die":2,"units":[12],"kind":"any","touching":false},{"die":3,"units":[13],"kind":"any","touching":false}],"hold":false}	f	t	Boar riders took 1 order.\nBog trolls took 1 order.\nPony raiders took 1 order.\nTurn 6 began.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":6,"changes":[],"figures":[{"strength":32,"score":0,"condition":"1 unit from breaking"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	77	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":11,"target":0,"attacks":8,"hits_on":4,"hits_kill":true}	f	t	Boar riders attacked Guild pikemen (1), needing 4: 6 hits.\nGuild pikemen (1) lost 6 models.\nThat left 1 rank.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,5,3,6,6,3,6,4],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":6,"changes":[{"unit":0,"left":5,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":26,"score":0,"condition":"1 unit from breaking"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4,"got":6,"rank":0.910156}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	78	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":12,"target":0,"attacks":7,"hits_on":3,"hits_kill":true}	f	t	Bog trolls attacked Guild pikemen (1), needing 3: 3 hits.\nGuild pikemen (1) lost 3 models.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[1,1,6,5,5,1,1],"rolled_by":"server","undoes":null,"overrules":false,"notable":false,"turn":6,"changes":[{"unit":0,"left":2,"fate":"fighting","condition":"1 rank"}],"figures":[{"strength":23,"score":0,"condition":"1 unit from breaking"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":4.666667,"got":3,"rank":0.109282}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	79	attack	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	2026-12-31 12:29:37.786393+00	\N	{"unit":13,"target":0,"attacks":5,"hits_on":5,"hits_kill":true}	f	t	Pony raiders attacked Guild pikemen (1), needing 5: 2 hits.\n0 lost Guild pikemen (1).\n0's army broke.	\N	{"dice":null,"thrown":[{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null},{"sides":6,"label":null}],"faces":[6,3,3,3,6],"rolled_by":"server","undoes":null,"overrules":false,"notable":true,"turn":6,"changes":[{"unit":0,"left":0,"fate":"destroyed","condition":null}],"figures":[{"strength":21,"score":0,"condition":"Broken"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[{"side":1,"measure":"hits","expected":1.666667,"got":2,"rank":0.625514}]}
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	80	end	0	01a2cc13-c692-7f34-877e-049c3b505d6e	2026-12-31 12:29:37.786393+00	\N	\N	f	f	1 won the battle, in turn 6.	\N	{"dice":null,"thrown":[],"faces":[],"rolled_by":null,"undoes":null,"overrules":false,"notable":true,"turn":6,"changes":[],"figures":[{"strength":21,"score":0,"condition":"Broken"},{"strength":41,"score":0,"condition":"3 units from breaking"}],"luck":[]}
\.

COPY public.battle_history (battle_id, version, report, action, status, player_id, reason, created_at) FROM stdin;
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6fa-7d54-8d87-850c57427997	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6fa-7d54-8d87-850c57427997	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c708-7980-869a-746f5dafeb8f	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c708-7980-869a-746f5dafeb8f	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c70d-7f40-b4e8-cfa46e1cb7f2	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c70d-7f40-b4e8-cfa46e1cb7f2	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c711-7d5c-930c-27246055e244	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c711-7d5c-930c-27246055e244	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c715-72a8-92c1-94b8abff6d9c	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c715-72a8-92c1-94b8abff6d9c	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c717-7dc8-bd34-6f996aece329	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c717-7dc8-bd34-6f996aece329	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c71a-73d0-b197-f44f8215608e	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c71a-73d0-b197-f44f8215608e	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c71e-7410-be53-291f2e1afcef	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c71e-7410-be53-291f2e1afcef	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c724-7614-be40-ea19b423165f	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c724-7614-be40-ea19b423165f	2	1	dispute	disputed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	The second group broke before the last turn, so I make it a draw.	2026-12-31 12:29:37.786393+00
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c727-7430-bfdc-a526a0f2db18	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c72f-71a8-8410-61af41815c69	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c72f-71a8-8410-61af41815c69	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c733-79d4-b353-f772a4aafdf8	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c733-79d4-b353-f772a4aafdf8	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c736-7eac-8a46-846cca458d13	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c736-7eac-8a46-846cca458d13	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c73b-700c-9705-4e6347156fb1	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c73b-700c-9705-4e6347156fb1	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c73f-75a8-a577-88054fd9ffd0	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c73f-75a8-a577-88054fd9ffd0	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c743-71b8-aa69-1822ffdc34d2	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c743-71b8-aa69-1822ffdc34d2	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c746-7070-aa49-1275be533ce3	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c746-7070-aa49-1275be533ce3	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c749-76bc-bc93-30adbc544934	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c749-76bc-bc93-30adbc544934	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c74c-7c84-a5c6-6349574bce07	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c74c-7c84-a5c6-6349574bce07	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c74f-7c9c-9072-682187968e63	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c74f-7c9c-9072-682187968e63	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c752-7dec-b0a5-a80e6327802d	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c752-7dec-b0a5-a80e6327802d	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c755-76f8-80b6-946cf2f9ce66	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c755-76f8-80b6-946cf2f9ce66	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c758-76d4-9095-8c36c3dd7d0a	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c758-76d4-9095-8c36c3dd7d0a	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c75b-7950-a62d-c06b30781363	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c75b-7950-a62d-c06b30781363	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c75d-7574-8000-865ef3b5bed2	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c75d-7574-8000-865ef3b5bed2	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c75f-75bc-8edf-042b48ca6b9c	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c75f-75bc-8edf-042b48ca6b9c	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c761-7cd0-a4cc-7e5a6a3609c7	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c761-7cd0-a4cc-7e5a6a3609c7	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c764-72f8-bfc6-01be924cf341	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c764-72f8-bfc6-01be924cf341	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c766-7140-b34b-8b746e71d844	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c766-7140-b34b-8b746e71d844	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c767-7d00-8ee4-cda49c9e50f0	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c767-7d00-8ee4-cda49c9e50f0	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c769-7874-9617-614ec4d1b8a7	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c769-7874-9617-614ec4d1b8a7	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c76b-7470-902e-821771422e49	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c76b-7470-902e-821771422e49	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c76d-7014-bb4d-720e2bacadcb	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c76d-7014-bb4d-720e2bacadcb	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c76e-7d44-93d5-74a06e8cd5f0	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c76e-7d44-93d5-74a06e8cd5f0	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c770-779c-9fed-6839d6105d7e	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c770-779c-9fed-6839d6105d7e	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c772-72ec-bfdf-2c178633bd6a	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c772-72ec-bfdf-2c178633bd6a	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c773-7e04-b5a2-9dd0bcf02510	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c773-7e04-b5a2-9dd0bcf02510	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c775-7c1c-9192-0cdbfe12c1ba	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c775-7c1c-9192-0cdbfe12c1ba	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c777-77bc-b507-a4994ad6d735	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c777-77bc-b507-a4994ad6d735	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c779-7438-9279-e45769df7311	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c779-7438-9279-e45769df7311	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c77b-71f0-b885-2fddab70273a	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c77b-71f0-b885-2fddab70273a	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c77d-775c-bd31-439b012b4627	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c77d-775c-bd31-439b012b4627	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c77f-7900-b24c-9b872a9d4351	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c77f-7900-b24c-9b872a9d4351	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c781-7964-a307-932f4811f917	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c781-7964-a307-932f4811f917	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c783-7598-afbc-b7a32080731a	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c783-7598-afbc-b7a32080731a	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c785-7f38-9166-03d74b223e3d	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c785-7f38-9166-03d74b223e3d	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c787-7c84-8af5-302d7b6e322c	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c787-7c84-8af5-302d7b6e322c	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c789-79d0-88bd-3fd91da2a5f5	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c789-79d0-88bd-3fd91da2a5f5	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c78b-76d8-aa4c-ba8e701a3347	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c78b-76d8-aa4c-ba8e701a3347	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c78d-74a0-9b0b-be960e2c0f51	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c78d-74a0-9b0b-be960e2c0f51	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c78f-7110-bdd4-4e7159ad57a0	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c78f-7110-bdd4-4e7159ad57a0	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c791-7804-9c2d-0c3cb1e6d2f0	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c791-7804-9c2d-0c3cb1e6d2f0	2	1	confirm	confirmed	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c794-73b8-a245-bb6946adb91a	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c794-73b8-a245-bb6946adb91a	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c795-7f9c-aa5e-c224dc50a41c	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c795-7f9c-aa5e-c224dc50a41c	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c797-7bac-9ca4-556840ac47ec	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c797-7bac-9ca4-556840ac47ec	2	1	confirm	confirmed	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c799-7a2c-a3d5-4a78e85d7505	1	1	report	reported	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c799-7a2c-a3d5-4a78e85d7505	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c79b-77b4-86cc-96b02b258400	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c79b-77b4-86cc-96b02b258400	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c79d-7780-ad37-895c93181f24	1	1	report	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c79d-7780-ad37-895c93181f24	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c79f-7430-a644-e581d7f2a1ee	1	1	report	reported	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c79f-7430-a644-e581d7f2a1ee	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c7a0-7ee0-a142-11582614c121	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c7a0-7ee0-a142-11582614c121	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	1	1	report	open	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	2	correct	reported	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	3	2	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8ee-7210-b48a-51eef152eb1f	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8ee-7210-b48a-51eef152eb1f	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c915-7f88-b256-a910b5c4fb64	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c915-7f88-b256-a910b5c4fb64	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c93f-7994-8f3e-6cec25d60deb	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c93f-7994-8f3e-6cec25d60deb	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c959-7750-b9b7-555f758fe057	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c959-7750-b9b7-555f758fe057	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c974-74ec-8034-4f481199f4ab	1	1	report	reported	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c974-74ec-8034-4f481199f4ab	2	1	confirm	confirmed	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	1	1	report	reported	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	2	1	confirm	confirmed	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	1	report	reported	01a2cc13-c6bc-737c-89b0-069b6c222f9f	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9f4-7894-981d-0c4f428be8c5	2	1	confirm	confirmed	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	2026-12-31 12:29:37.786393+00
\.

COPY public.battle_log_lists (battle_id, side, place, army_id, army_revision) FROM stdin;
\.

COPY public.battle_log_wear (battle_id, side, place, unit_id, strength, destroyed, downgrades) FROM stdin;
\.

COPY public.battle_logs (battle_id, report, seated_at, started, game, state) FROM stdin;
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	1	1	t	{"seq":80,"stage":"ended","began_at":2,"rules":"book-of-war","rules_version":1,"terms":{"simple":false,"options":{"break_by":"units"},"scenario":null},"shared":false,"proposal":{"kind":null,"side":0,"seq":0,"agreed":[]},"last":{"seq":79,"side":1,"rolled":true},"table":{"turn":6,"sides":[{"score":0,"lost":0,"voluntary_retreat":false,"condition":"Broken"},{"score":0,"lost":0,"voluntary_retreat":false,"condition":"3 units from breaking"}],"groups":[{"side":0,"name":"Centre","condition":"1 unit from breaking"},{"side":0,"name":"Right wing","condition":"Broken"},{"side":1,"name":"Moot","condition":"1 unit from breaking"},{"side":1,"name":"Hunt","condition":"2 units from breaking"}],"units":[{"side":0,"place":0,"group":0,"id":"van","name":"Guild pikemen (1)","profile":"close order foot, Will 3, 20 models, 5 attacks at 4+","counted_in":"model","began":20,"left":0,"fate":"destroyed","condition":null},{"side":0,"place":0,"group":0,"id":"ciQaNI983","name":"Guild pikemen (2)","profile":"close order foot, Will 3, 20 models, 5 attacks at 4+","counted_in":"model","began":20,"left":14,"fate":"fighting","condition":"2 ranks"},{"side":0,"place":0,"group":0,"id":"ciQaNI984","name":"Margrave's Guard","profile":"close order foot, Will 4, 16 models, 6 attacks at 3+","counted_in":"model","began":16,"left":3,"fate":"fighting","condition":"1 rank"},{"side":0,"place":0,"group":0,"id":"ciQaNI985","name":"Foresters","profile":"skirmishers, Will 3, 10 models, 4 attacks at 5+","counted_in":"model","began":10,"left":4,"fate":"fighting","condition":"1 rank"},{"side":0,"place":0,"group":1,"id":"ciQaNI988","name":"Knights of the Bridge","profile":"cavalry, Will 4, 8 models, 8 attacks at 3+","counted_in":"model","began":8,"left":1,"fate":"fled","condition":null},{"side":0,"place":0,"group":1,"id":"ciQaNI989","name":"Outriders","profile":"cavalry, Will 3, 8 models, 5 attacks at 5+","counted_in":"model","began":8,"left":0,"fate":"destroyed","condition":null},{"side":0,"place":0,"group":1,"id":"ciQaNI9810","name":"Mortar","profile":"artillery, Will 3, 1 model, 3 attacks at 5+","counted_in":"model","began":1,"left":0,"fate":"destroyed","condition":null},{"side":1,"place":0,"group":2,"id":"van","name":"Reed spears (1)","profile":"close order foot, Will 3, 20 models, 5 attacks at 4+","counted_in":"model","began":20,"left":9,"fate":"fighting","condition":"1 rank"},{"side":1,"place":0,"group":2,"id":"BTYwCEB43","name":"Reed spears (2)","profile":"close order foot, Will 3, 20 models, 5 attacks at 4+","counted_in":"model","began":20,"left":10,"fate":"fighting","condition":"2 ranks"},{"side":1,"place":0,"group":2,"id":"BTYwCEB44","name":"Hearth axes","profile":"close order foot, Will 4, 12 models, 6 attacks at 3+","counted_in":"model","began":12,"left":0,"fate":"destroyed","condition":null},{"side":1,"place":0,"group":2,"id":"BTYwCEB45","name":"Eel slingers","profile":"skirmishers, Will 3, 12 models, 5 attacks at 6+","counted_in":"model","began":12,"left":8,"fate":"fighting","condition":"1 rank"},{"side":1,"place":0,"group":3,"id":"BTYwCEB48","name":"Boar riders","profile":"cavalry, Will 4, 8 models, 8 attacks at 4+","counted_in":"model","began":8,"left":5,"fate":"fighting","condition":"1 rank"},{"side":1,"place":0,"group":3,"id":"BTYwCEB49","name":"Bog trolls","profile":"monsters, Will 3, 3 models, 7 attacks at 3+","counted_in":"model","began":3,"left":1,"fate":"fighting","condition":"1 rank"},{"side":1,"place":0,"group":3,"id":"BTYwCEB410","name":"Pony raiders","profile":"cavalry, Will 3, 10 models, 5 attacks at 5+","counted_in":"model","began":10,"left":8,"fate":"fighting","condition":"1 rank"}],"decided":true,"winner":1}}	{"step":"activation","first":1,"active":1,"holding":false,"group":3,"roll":[],"armies":[{"will":4,"broken":true,"fights_on":false},{"will":4,"broken":false,"fights_on":false}],"groups":[{"general_name":"Colonel","commander_in_chief":true,"general_with":-1,"acted":false,"broken":false,"nerve":"by_losses"},{"general_name":"Captain","commander_in_chief":false,"general_with":-1,"acted":false,"broken":true,"nerve":"by_losses"},{"general_name":"Clan chief","commander_in_chief":true,"general_with":-1,"acted":false,"broken":false,"nerve":"by_losses"},{"general_name":"Reeve","commander_in_chief":false,"general_with":-1,"acted":false,"broken":false,"nerve":"by_losses"}],"units":[{"type":"close_order_foot","will":3,"base_mm":20,"files":5,"points":100,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":0,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":3,"shots":0,"routed":false,"attacks":5,"hits_on":4,"target":7,"hits_kill":true},{"type":"close_order_foot","will":3,"base_mm":20,"files":5,"points":100,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":1,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":3,"shots":0,"routed":false,"attacks":5,"hits_on":4,"target":8,"hits_kill":true},{"type":"close_order_foot","will":4,"base_mm":25,"files":4,"points":140,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":2,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":4,"shots":0,"routed":false,"attacks":6,"hits_on":3,"target":9,"hits_kill":true},{"type":"skirmishers","will":3,"base_mm":20,"files":5,"points":60,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":3,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":3,"shots":0,"routed":false,"attacks":4,"hits_on":5,"target":10,"hits_kill":true},{"type":"cavalry","will":4,"base_mm":25,"files":4,"points":160,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":4,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":true,"attacks":8,"hits_on":3,"target":11,"hits_kill":true},{"type":"cavalry","will":3,"base_mm":25,"files":5,"points":95,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":5,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":false,"attacks":5,"hits_on":5,"target":12,"hits_kill":true},{"type":"artillery","will":3,"base_mm":50,"files":1,"points":65,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":6,"enemy":"over_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":false,"attacks":3,"hits_on":5,"target":13,"hits_kill":true},{"type":"close_order_foot","will":3,"base_mm":20,"files":5,"points":90,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":7,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":false,"attacks":5,"hits_on":4,"target":0,"hits_kill":true},{"type":"close_order_foot","will":3,"base_mm":20,"files":5,"points":90,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":8,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":false,"attacks":5,"hits_on":4,"target":1,"hits_kill":true},{"type":"close_order_foot","will":4,"base_mm":25,"files":4,"points":125,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":9,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":false,"attacks":6,"hits_on":3,"target":2,"hits_kill":true},{"type":"skirmishers","will":3,"base_mm":20,"files":6,"points":60,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":10,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":0,"shots":0,"routed":false,"attacks":5,"hits_on":6,"target":3,"hits_kill":true},{"type":"cavalry","will":4,"base_mm":25,"files":4,"points":150,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":11,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":4,"shots":0,"routed":false,"attacks":8,"hits_on":4,"target":0,"hits_kill":true},{"type":"monsters","will":3,"base_mm":40,"files":3,"points":135,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":12,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":3,"shots":0,"routed":false,"attacks":7,"hits_on":3,"target":0,"hits_kill":true},{"type":"cavalry","will":3,"base_mm":25,"files":5,"points":105,"dread":false,"mindless":false,"impetuous":false,"position":{"unit":13,"enemy":"within_8","far_from_general":false,"dread":"none"},"stress":0,"stress_spent":0,"modified_will":3,"shots":0,"routed":false,"attacks":5,"hits_on":5,"target":0,"hits_kill":true}]}
\.

COPY public.battle_losses (battle_id, report, side, place, unit_id, lost, destroyed, honour) FROM stdin;
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	1	0	0	van	2	f	Held the sluice
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	1	1	0	van	7	f	\N
01a2cc13-c6fa-7d54-8d87-850c57427997	1	0	0	van	5	f	\N
01a2cc13-c6fa-7d54-8d87-850c57427997	1	1	0	van	6	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	van	20	t	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	ciQaNI983	6	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	ciQaNI984	13	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	ciQaNI985	6	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	ciQaNI988	7	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	ciQaNI989	8	t	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	ciQaNI9810	1	t	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	van	11	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	BTYwCEB43	10	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	BTYwCEB44	12	t	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	BTYwCEB45	4	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	BTYwCEB48	3	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	BTYwCEB49	2	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	BTYwCEB410	2	f	\N
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	1	1	0	4112	0	t	\N
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	1	0	0	1113	0	t	\N
01a2cc13-c8ee-7210-b48a-51eef152eb1f	1	1	0	4311	0	t	\N
01a2cc13-c915-7f88-b256-a910b5c4fb64	1	1	0	4111	0	t	\N
01a2cc13-c93f-7994-8f3e-6cec25d60deb	1	0	0	1311	0	t	\N
01a2cc13-c959-7750-b9b7-555f758fe057	1	0	0	1303	0	t	\N
01a2cc13-c959-7750-b9b7-555f758fe057	1	1	0	4391	0	t	\N
01a2cc13-c974-74ec-8034-4f481199f4ab	1	0	0	1111	0	t	\N
01a2cc13-c974-74ec-8034-4f481199f4ab	1	1	0	4312	0	t	\N
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	1	0	0	1322	0	t	\N
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	1	1	0	4113	0	t	\N
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	0	0	N_K4l8FO7	2	f	\N
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	0	0	N_K4l8FO9	1	f	\N
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	1	0	itZ_yR4E14	1	f	\N
\.

COPY public.battle_participants (battle_id, report, side, place, result, score, player_id, faction, faction_key, army_id, army_revision, club_id, game_key, sort_day, status, stands_in_for, voluntary_retreat, command) FROM stdin;
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	1	0	0	win	9	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-21	confirmed	\N	f	\N
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	1	1	0	loss	2	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-21	confirmed	\N	f	\N
01a2cc13-c6fa-7d54-8d87-850c57427997	1	0	0	win	6	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-21	confirmed	\N	f	\N
01a2cc13-c6fa-7d54-8d87-850c57427997	1	1	0	loss	5	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-21	confirmed	\N	f	\N
01a2cc13-c708-7980-869a-746f5dafeb8f	1	0	0	win	8	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-19	confirmed	\N	f	\N
01a2cc13-c708-7980-869a-746f5dafeb8f	1	1	0	loss	3	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-19	confirmed	\N	f	\N
01a2cc13-c70d-7f40-b4e8-cfa46e1cb7f2	1	0	0	win	7	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-19	confirmed	\N	f	\N
01a2cc13-c70d-7f40-b4e8-cfa46e1cb7f2	1	1	0	loss	5	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-19	confirmed	\N	f	\N
01a2cc13-c711-7d5c-930c-27246055e244	1	0	0	draw	5	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-26	confirmed	\N	f	\N
01a2cc13-c711-7d5c-930c-27246055e244	1	1	0	draw	5	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-26	confirmed	\N	f	\N
01a2cc13-c715-72a8-92c1-94b8abff6d9c	1	0	0	win	9	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-03	confirmed	\N	f	\N
01a2cc13-c715-72a8-92c1-94b8abff6d9c	1	1	0	loss	2	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-03	confirmed	\N	f	\N
01a2cc13-c717-7dc8-bd34-6f996aece329	1	0	0	win	6	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-10	confirmed	\N	f	\N
01a2cc13-c717-7dc8-bd34-6f996aece329	1	1	0	loss	4	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-10	confirmed	\N	f	\N
01a2cc13-c71a-73d0-b197-f44f8215608e	1	0	0	win	8	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-17	confirmed	\N	f	\N
01a2cc13-c71a-73d0-b197-f44f8215608e	1	1	0	loss	6	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-17	confirmed	\N	f	\N
01a2cc13-c71e-7410-be53-291f2e1afcef	1	0	0	win	7	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-24	confirmed	\N	f	\N
01a2cc13-c71e-7410-be53-291f2e1afcef	1	1	0	loss	4	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-24	confirmed	\N	f	\N
01a2cc13-c724-7614-be40-ea19b423165f	1	0	0	win	6	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-28	disputed	\N	f	\N
01a2cc13-c724-7614-be40-ea19b423165f	1	1	0	loss	5	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-28	disputed	\N	f	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	0	0	win	12	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-01	confirmed	\N	f	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	0	1	win	12	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-01	confirmed	\N	f	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	0	2	win	12	01a2cc13-c6bc-737c-89b0-069b6c222f9f	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-01	confirmed	\N	f	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	1	0	loss	4	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-01	confirmed	\N	f	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	1	1	loss	4	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-01	confirmed	\N	f	\N
01a2cc13-c72f-71a8-8410-61af41815c69	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-15	confirmed	\N	f	\N
01a2cc13-c72f-71a8-8410-61af41815c69	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-15	confirmed	\N	f	\N
01a2cc13-c733-79d4-b353-f772a4aafdf8	1	0	0	draw	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-22	confirmed	\N	f	\N
01a2cc13-c733-79d4-b353-f772a4aafdf8	1	1	0	draw	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-22	confirmed	\N	f	\N
01a2cc13-c736-7eac-8a46-846cca458d13	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-02-05	confirmed	\N	f	\N
01a2cc13-c736-7eac-8a46-846cca458d13	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-02-05	confirmed	\N	f	\N
01a2cc13-c73b-700c-9705-4e6347156fb1	1	0	0	draw	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-02-12	confirmed	\N	f	\N
01a2cc13-c73b-700c-9705-4e6347156fb1	1	1	0	draw	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-02-12	confirmed	\N	f	\N
01a2cc13-c73f-75a8-a577-88054fd9ffd0	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-03-05	confirmed	\N	f	\N
01a2cc13-c73f-75a8-a577-88054fd9ffd0	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-03-05	confirmed	\N	f	\N
01a2cc13-c743-71b8-aa69-1822ffdc34d2	1	0	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-12	confirmed	\N	f	\N
01a2cc13-c743-71b8-aa69-1822ffdc34d2	1	1	0	loss	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-12	confirmed	\N	f	\N
01a2cc13-c746-7070-aa49-1275be533ce3	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-19	confirmed	\N	f	\N
01a2cc13-c746-7070-aa49-1275be533ce3	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-19	confirmed	\N	f	\N
01a2cc13-c749-76bc-bc93-30adbc544934	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-19	confirmed	\N	f	\N
01a2cc13-c749-76bc-bc93-30adbc544934	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-19	confirmed	\N	f	\N
01a2cc13-c74c-7c84-a5c6-6349574bce07	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-26	confirmed	\N	f	\N
01a2cc13-c74c-7c84-a5c6-6349574bce07	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-03-26	confirmed	\N	f	\N
01a2cc13-c74f-7c9c-9072-682187968e63	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-04-23	confirmed	\N	f	\N
01a2cc13-c74f-7c9c-9072-682187968e63	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-04-23	confirmed	\N	f	\N
01a2cc13-c752-7dec-b0a5-a80e6327802d	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-04-23	confirmed	\N	f	\N
01a2cc13-c752-7dec-b0a5-a80e6327802d	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-04-23	confirmed	\N	f	\N
01a2cc13-c755-76f8-80b6-946cf2f9ce66	1	0	0	draw	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-04-30	confirmed	\N	f	\N
01a2cc13-c755-76f8-80b6-946cf2f9ce66	1	1	0	draw	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-04-30	confirmed	\N	f	\N
01a2cc13-c758-76d4-9095-8c36c3dd7d0a	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-07	confirmed	\N	f	\N
01a2cc13-c758-76d4-9095-8c36c3dd7d0a	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-07	confirmed	\N	f	\N
01a2cc13-c75b-7950-a62d-c06b30781363	1	0	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-05-07	confirmed	\N	f	\N
01a2cc13-c75b-7950-a62d-c06b30781363	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-05-07	confirmed	\N	f	\N
01a2cc13-c75d-7574-8000-865ef3b5bed2	1	0	0	draw	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-21	confirmed	\N	f	\N
01a2cc13-c75d-7574-8000-865ef3b5bed2	1	1	0	draw	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-21	confirmed	\N	f	\N
01a2cc13-c75f-75bc-8edf-042b48ca6b9c	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-21	confirmed	\N	f	\N
01a2cc13-c75f-75bc-8edf-042b48ca6b9c	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-21	confirmed	\N	f	\N
01a2cc13-c761-7cd0-a4cc-7e5a6a3609c7	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-21	confirmed	\N	f	\N
01a2cc13-c761-7cd0-a4cc-7e5a6a3609c7	1	1	0	loss	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-21	confirmed	\N	f	\N
01a2cc13-c764-72f8-bfc6-01be924cf341	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-05-21	confirmed	\N	f	\N
01a2cc13-c764-72f8-bfc6-01be924cf341	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-05-21	confirmed	\N	f	\N
01a2cc13-c766-7140-b34b-8b746e71d844	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-28	confirmed	\N	f	\N
01a2cc13-c766-7140-b34b-8b746e71d844	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-05-28	confirmed	\N	f	\N
01a2cc13-c767-7d00-8ee4-cda49c9e50f0	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-04	confirmed	\N	f	\N
01a2cc13-c767-7d00-8ee4-cda49c9e50f0	1	1	0	loss	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-04	confirmed	\N	f	\N
01a2cc13-c769-7874-9617-614ec4d1b8a7	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-04	confirmed	\N	f	\N
01a2cc13-c769-7874-9617-614ec4d1b8a7	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-04	confirmed	\N	f	\N
01a2cc13-c76b-7470-902e-821771422e49	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-11	confirmed	\N	f	\N
01a2cc13-c76b-7470-902e-821771422e49	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-11	confirmed	\N	f	\N
01a2cc13-c76d-7014-bb4d-720e2bacadcb	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-25	confirmed	\N	f	\N
01a2cc13-c76d-7014-bb4d-720e2bacadcb	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-25	confirmed	\N	f	\N
01a2cc13-c76e-7d44-93d5-74a06e8cd5f0	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-25	confirmed	\N	f	\N
01a2cc13-c76e-7d44-93d5-74a06e8cd5f0	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-06-25	confirmed	\N	f	\N
01a2cc13-c770-779c-9fed-6839d6105d7e	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-07-02	confirmed	\N	f	\N
01a2cc13-c770-779c-9fed-6839d6105d7e	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-07-02	confirmed	\N	f	\N
01a2cc13-c772-72ec-bfdf-2c178633bd6a	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-07-02	confirmed	\N	f	\N
01a2cc13-c772-72ec-bfdf-2c178633bd6a	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-07-02	confirmed	\N	f	\N
01a2cc13-c773-7e04-b5a2-9dd0bcf02510	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-07-09	confirmed	\N	f	\N
01a2cc13-c773-7e04-b5a2-9dd0bcf02510	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-07-09	confirmed	\N	f	\N
01a2cc13-c775-7c1c-9192-0cdbfe12c1ba	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-08-13	confirmed	\N	f	\N
01a2cc13-c775-7c1c-9192-0cdbfe12c1ba	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-08-13	confirmed	\N	f	\N
01a2cc13-c777-77bc-b507-a4994ad6d735	1	0	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-08-13	confirmed	\N	f	\N
01a2cc13-c777-77bc-b507-a4994ad6d735	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-08-13	confirmed	\N	f	\N
01a2cc13-c779-7438-9279-e45769df7311	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-08-27	confirmed	\N	f	\N
01a2cc13-c779-7438-9279-e45769df7311	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-08-27	confirmed	\N	f	\N
01a2cc13-c77b-71f0-b885-2fddab70273a	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-08-27	confirmed	\N	f	\N
01a2cc13-c77b-71f0-b885-2fddab70273a	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-08-27	confirmed	\N	f	\N
01a2cc13-c77d-775c-bd31-439b012b4627	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-08-27	confirmed	\N	f	\N
01a2cc13-c77d-775c-bd31-439b012b4627	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-08-27	confirmed	\N	f	\N
01a2cc13-c77f-7900-b24c-9b872a9d4351	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-08-27	confirmed	\N	f	\N
01a2cc13-c77f-7900-b24c-9b872a9d4351	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-08-27	confirmed	\N	f	\N
01a2cc13-c781-7964-a307-932f4811f917	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-09-03	confirmed	\N	f	\N
01a2cc13-c781-7964-a307-932f4811f917	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-09-03	confirmed	\N	f	\N
01a2cc13-c783-7598-afbc-b7a32080731a	1	0	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-09-10	confirmed	\N	f	\N
01a2cc13-c783-7598-afbc-b7a32080731a	1	1	0	loss	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-09-10	confirmed	\N	f	\N
01a2cc13-c785-7f38-9166-03d74b223e3d	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-09-17	confirmed	\N	f	\N
01a2cc13-c785-7f38-9166-03d74b223e3d	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-09-17	confirmed	\N	f	\N
01a2cc13-c787-7c84-8af5-302d7b6e322c	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-09-24	confirmed	\N	f	\N
01a2cc13-c787-7c84-8af5-302d7b6e322c	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-09-24	confirmed	\N	f	\N
01a2cc13-c789-79d0-88bd-3fd91da2a5f5	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-01	confirmed	\N	f	\N
01a2cc13-c789-79d0-88bd-3fd91da2a5f5	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-01	confirmed	\N	f	\N
01a2cc13-c78b-76d8-aa4c-ba8e701a3347	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-08	confirmed	\N	f	\N
01a2cc13-c78b-76d8-aa4c-ba8e701a3347	1	1	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-08	confirmed	\N	f	\N
01a2cc13-c78d-74a0-9b0b-be960e2c0f51	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-08	confirmed	\N	f	\N
01a2cc13-c78d-74a0-9b0b-be960e2c0f51	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-08	confirmed	\N	f	\N
01a2cc13-c78f-7110-bdd4-4e7159ad57a0	1	0	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-15	confirmed	\N	f	\N
01a2cc13-c78f-7110-bdd4-4e7159ad57a0	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-15	confirmed	\N	f	\N
01a2cc13-c791-7804-9c2d-0c3cb1e6d2f0	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Free Cities	free cities	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-15	confirmed	\N	f	\N
01a2cc13-c791-7804-9c2d-0c3cb1e6d2f0	1	1	0	loss	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-15	confirmed	\N	f	\N
01a2cc13-c794-73b8-a245-bb6946adb91a	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-22	confirmed	\N	f	\N
01a2cc13-c794-73b8-a245-bb6946adb91a	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-22	confirmed	\N	f	\N
01a2cc13-c795-7f9c-aa5e-c224dc50a41c	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-29	confirmed	\N	f	\N
01a2cc13-c795-7f9c-aa5e-c224dc50a41c	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-29	confirmed	\N	f	\N
01a2cc13-c797-7bac-9ca4-556840ac47ec	1	0	0	draw	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Austrian	austrian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-29	confirmed	\N	f	\N
01a2cc13-c797-7bac-9ca4-556840ac47ec	1	1	0	draw	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	Russian	russian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-29	confirmed	\N	f	\N
01a2cc13-c799-7a2c-a3d5-4a78e85d7505	1	0	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	British	british	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-29	confirmed	\N	f	\N
01a2cc13-c799-7a2c-a3d5-4a78e85d7505	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-10-29	confirmed	\N	f	\N
01a2cc13-c79b-77b4-86cc-96b02b258400	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-29	confirmed	\N	f	\N
01a2cc13-c79b-77b4-86cc-96b02b258400	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-29	confirmed	\N	f	\N
01a2cc13-c79d-7780-ad37-895c93181f24	1	0	0	win	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-29	confirmed	\N	f	\N
01a2cc13-c79d-7780-ad37-895c93181f24	1	1	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-10-29	confirmed	\N	f	\N
01a2cc13-c79f-7430-a644-e581d7f2a1ee	1	0	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Fen Clans	fen clans	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-05	confirmed	\N	f	\N
01a2cc13-c79f-7430-a644-e581d7f2a1ee	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	Fen Clans	fen clans	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-11-05	confirmed	\N	f	\N
01a2cc13-c7a0-7ee0-a142-11582614c121	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	French	french	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-11-05	confirmed	\N	f	\N
01a2cc13-c7a0-7ee0-a142-11582614c121	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	Prussian	prussian	\N	\N	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-11-05	confirmed	\N	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	1	0	0	\N	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-30	\N	\N	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	1	1	0	\N	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-30	\N	\N	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	0	0	loss	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	Free Cities	free cities	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-30	confirmed	\N	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	1	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	Fen Clans	fen clans	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book of war	2026-12-30	confirmed	\N	f	\N
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	\N	01a2cc13-c854-7d7c-be98-9f5c3c435477	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-24	confirmed	\N	f	01a2cc13-c822-74ec-b0da-74aca45c7c70
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	\N	01a2cc13-c864-79fc-b0c8-822f17a01055	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-24	confirmed	\N	f	01a2cc13-c828-77c8-a023-8331beefa39a
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	1	0	0	loss	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	\N	01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-24	confirmed	\N	f	01a2cc13-c81e-7964-bf65-75dc8edb8efb
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	1	1	0	win	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	\N	01a2cc13-c86c-7d38-84c8-12368002256b	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-24	confirmed	\N	f	01a2cc13-c826-748c-90e7-221a5291a159
01a2cc13-c8ee-7210-b48a-51eef152eb1f	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	\N	01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-24	confirmed	\N	f	01a2cc13-c81e-7964-bf65-75dc8edb8efb
01a2cc13-c8ee-7210-b48a-51eef152eb1f	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	\N	01a2cc13-c86c-7d38-84c8-12368002256b	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-24	confirmed	\N	f	01a2cc13-c826-748c-90e7-221a5291a159
01a2cc13-c915-7f88-b256-a910b5c4fb64	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	\N	01a2cc13-c854-7d7c-be98-9f5c3c435477	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-31	confirmed	\N	f	01a2cc13-c822-74ec-b0da-74aca45c7c70
01a2cc13-c915-7f88-b256-a910b5c4fb64	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	\N	01a2cc13-c864-79fc-b0c8-822f17a01055	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-08-31	confirmed	\N	f	01a2cc13-c828-77c8-a023-8331beefa39a
01a2cc13-c93f-7994-8f3e-6cec25d60deb	1	0	0	loss	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	\N	01a2cc13-c854-7d7c-be98-9f5c3c435477	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-09-14	confirmed	\N	f	01a2cc13-c822-74ec-b0da-74aca45c7c70
01a2cc13-c93f-7994-8f3e-6cec25d60deb	1	1	0	win	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	\N	01a2cc13-c864-79fc-b0c8-822f17a01055	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-09-14	confirmed	\N	f	01a2cc13-c828-77c8-a023-8331beefa39a
01a2cc13-c959-7750-b9b7-555f758fe057	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	\N	01a2cc13-c854-7d7c-be98-9f5c3c435477	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-09-21	confirmed	\N	f	01a2cc13-c822-74ec-b0da-74aca45c7c70
01a2cc13-c959-7750-b9b7-555f758fe057	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	\N	01a2cc13-c86c-7d38-84c8-12368002256b	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-09-21	confirmed	\N	f	01a2cc13-c826-748c-90e7-221a5291a159
01a2cc13-c974-74ec-8034-4f481199f4ab	1	0	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	\N	01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-09-28	confirmed	\N	f	01a2cc13-c81e-7964-bf65-75dc8edb8efb
01a2cc13-c974-74ec-8034-4f481199f4ab	1	1	0	loss	\N	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	\N	01a2cc13-c86c-7d38-84c8-12368002256b	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-09-28	confirmed	\N	f	01a2cc13-c826-748c-90e7-221a5291a159
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	1	0	0	win	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	\N	01a2cc13-c854-7d7c-be98-9f5c3c435477	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-10-12	confirmed	\N	f	01a2cc13-c822-74ec-b0da-74aca45c7c70
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	1	1	0	loss	\N	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	\N	01a2cc13-c864-79fc-b0c8-822f17a01055	1	01a2cc13-c68d-78d0-b309-c7e68179822e	company commander	2026-10-12	confirmed	\N	f	01a2cc13-c828-77c8-a023-8331beefa39a
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	0	0	loss	\N	01a2cc13-c6bc-737c-89b0-069b6c222f9f	\N	\N	01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-23	confirmed	\N	f	01a2cc13-c9ba-7560-891a-c286840edb43
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	1	0	win	\N	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	\N	\N	01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	01a2cc13-c68d-78d0-b309-c7e68179822e	field of battle	2026-12-23	confirmed	\N	f	01a2cc13-c9b5-7354-b735-234b6bdeb62c
\.

COPY public.battle_photos (id, battle_id, player_id, media_type, width, height, bytes, created_at, paid_by) FROM stdin;
\.

COPY public.battle_reports (battle_id, report, campaign_id, game, played_on, title, scenario, story) FROM stdin;
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	book-of-war	2026-12-21	Ice on the sluice	\N	\N
01a2cc13-c6fa-7d54-8d87-850c57427997	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	book-of-war	2026-12-21	The salt road	\N	\N
01a2cc13-c708-7980-869a-746f5dafeb8f	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-11-19	The ford at Withy End	River crossing	The pikes held the ford for four turns. When the trolls finally got an order, it was **one turn too late**.\n\n# How it turned\n\n- *Turn 2:* the mortar found the reed spears in midstream.\n- *Turn 4:* the knights came round by the mill.\n\n> Next time I am bringing boats.\n> Devesh, packing up
01a2cc13-c70d-7f40-b4e8-cfa46e1cb7f2	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-11-19	Fog on the causeway	Meeting engagement	\N
01a2cc13-c711-7d5c-930c-27246055e244	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-11-26	The eel market	Hold the village	Both centres blundered on the same turn, and stood looking at each other until closing time.
01a2cc13-c715-72a8-92c1-94b8abff6d9c	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-12-03	Guns in the mud	Pitched battle	\N
01a2cc13-c717-7dc8-bd34-6f996aece329	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-12-10	The sluice gate	Hold the village	Three ones on the order dice sent the boar riders clean round the flank.
01a2cc13-c71a-73d0-b197-f44f8215608e	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-12-17	Toll bridge	River crossing	\N
01a2cc13-c71e-7410-be53-291f2e1afcef	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-12-24	The drowned orchard	Pitched battle	\N
01a2cc13-c724-7614-be40-ea19b423165f	1	01a2cc13-c707-75fc-a2c8-2214163c5d99	book-of-war	2026-12-28	Night on the dyke	Rearguard	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	1	01a2cc13-c706-7c2c-a06c-ded86fc26191	field-of-battle	2026-12-01	The bridge at Lodi	River crossing	Three against two, over two evenings.\n\n# The first evening\n\nThe guns traded shot across the Adda, and *nobody* would go first.\n\n# The second\n\nThe grenadiers crossed at the **second attempt**.
01a2cc13-c72f-71a8-8410-61af41815c69	1	01a2cc13-c706-7c2c-a06c-ded86fc26191	field-of-battle	2026-12-15	Castiglione	Pitched battle	\N
01a2cc13-c733-79d4-b353-f772a4aafdf8	1	01a2cc13-c706-7c2c-a06c-ded86fc26191	field-of-battle	2026-12-22	Arcole	River crossing	\N
01a2cc13-c736-7eac-8a46-846cca458d13	1	\N	field-of-battle	2026-02-05	\N	Pitched battle	\N
01a2cc13-c73b-700c-9705-4e6347156fb1	1	\N	field-of-battle	2026-02-12	\N	Meeting engagement	\N
01a2cc13-c73f-75a8-a577-88054fd9ffd0	1	\N	book-of-war	2026-03-05	\N	Rearguard	\N
01a2cc13-c743-71b8-aa69-1822ffdc34d2	1	\N	field-of-battle	2026-03-12	\N	Meeting engagement	\N
01a2cc13-c746-7070-aa49-1275be533ce3	1	\N	field-of-battle	2026-03-19	\N	Pitched battle	\N
01a2cc13-c749-76bc-bc93-30adbc544934	1	\N	field-of-battle	2026-03-19	\N	Pitched battle	\N
01a2cc13-c74c-7c84-a5c6-6349574bce07	1	\N	field-of-battle	2026-03-26	\N	Meeting engagement	\N
01a2cc13-c74f-7c9c-9072-682187968e63	1	\N	field-of-battle	2026-04-23	\N	Hold the village	\N
01a2cc13-c752-7dec-b0a5-a80e6327802d	1	\N	field-of-battle	2026-04-23	\N	Rearguard	\N
01a2cc13-c755-76f8-80b6-946cf2f9ce66	1	\N	field-of-battle	2026-04-30	\N	Pitched battle	\N
01a2cc13-c758-76d4-9095-8c36c3dd7d0a	1	\N	field-of-battle	2026-05-07	\N	Hold the village	\N
01a2cc13-c75b-7950-a62d-c06b30781363	1	\N	book-of-war	2026-05-07	\N	Pitched battle	\N
01a2cc13-c75d-7574-8000-865ef3b5bed2	1	\N	field-of-battle	2026-05-21	\N	Pitched battle	\N
01a2cc13-c75f-75bc-8edf-042b48ca6b9c	1	\N	field-of-battle	2026-05-21	\N	Meeting engagement	\N
01a2cc13-c761-7cd0-a4cc-7e5a6a3609c7	1	\N	field-of-battle	2026-05-21	\N	Rearguard	\N
01a2cc13-c764-72f8-bfc6-01be924cf341	1	\N	book-of-war	2026-05-21	\N	Meeting engagement	\N
01a2cc13-c766-7140-b34b-8b746e71d844	1	\N	field-of-battle	2026-05-28	\N	Pitched battle	\N
01a2cc13-c767-7d00-8ee4-cda49c9e50f0	1	\N	field-of-battle	2026-06-04	\N	Meeting engagement	\N
01a2cc13-c769-7874-9617-614ec4d1b8a7	1	\N	field-of-battle	2026-06-04	\N	River crossing	\N
01a2cc13-c76b-7470-902e-821771422e49	1	\N	field-of-battle	2026-06-11	\N	Meeting engagement	\N
01a2cc13-c76d-7014-bb4d-720e2bacadcb	1	\N	field-of-battle	2026-06-25	\N	Meeting engagement	\N
01a2cc13-c76e-7d44-93d5-74a06e8cd5f0	1	\N	field-of-battle	2026-06-25	\N	Pitched battle	\N
01a2cc13-c770-779c-9fed-6839d6105d7e	1	\N	book-of-war	2026-07-02	\N	Pitched battle	\N
01a2cc13-c772-72ec-bfdf-2c178633bd6a	1	\N	field-of-battle	2026-07-02	\N	Meeting engagement	\N
01a2cc13-c773-7e04-b5a2-9dd0bcf02510	1	\N	book-of-war	2026-07-09	\N	Pitched battle	\N
01a2cc13-c775-7c1c-9192-0cdbfe12c1ba	1	\N	field-of-battle	2026-08-13	\N	Pitched battle	\N
01a2cc13-c777-77bc-b507-a4994ad6d735	1	\N	field-of-battle	2026-08-13	\N	Pitched battle	\N
01a2cc13-c779-7438-9279-e45769df7311	1	\N	book-of-war	2026-08-27	\N	River crossing	\N
01a2cc13-c77b-71f0-b885-2fddab70273a	1	\N	book-of-war	2026-08-27	\N	Pitched battle	\N
01a2cc13-c77d-775c-bd31-439b012b4627	1	\N	book-of-war	2026-08-27	\N	Pitched battle	\N
01a2cc13-c77f-7900-b24c-9b872a9d4351	1	\N	field-of-battle	2026-08-27	\N	Pitched battle	\N
01a2cc13-c781-7964-a307-932f4811f917	1	\N	field-of-battle	2026-09-03	\N	River crossing	\N
01a2cc13-c783-7598-afbc-b7a32080731a	1	\N	book-of-war	2026-09-10	\N	Pitched battle	\N
01a2cc13-c785-7f38-9166-03d74b223e3d	1	\N	field-of-battle	2026-09-17	\N	Rearguard	\N
01a2cc13-c787-7c84-8af5-302d7b6e322c	1	\N	field-of-battle	2026-09-24	\N	Pitched battle	\N
01a2cc13-c789-79d0-88bd-3fd91da2a5f5	1	\N	book-of-war	2026-10-01	\N	Pitched battle	\N
01a2cc13-c78b-76d8-aa4c-ba8e701a3347	1	\N	book-of-war	2026-10-08	\N	Meeting engagement	\N
01a2cc13-c78d-74a0-9b0b-be960e2c0f51	1	\N	field-of-battle	2026-10-08	\N	Rearguard	\N
01a2cc13-c78f-7110-bdd4-4e7159ad57a0	1	\N	book-of-war	2026-10-15	\N	Meeting engagement	\N
01a2cc13-c791-7804-9c2d-0c3cb1e6d2f0	1	\N	book-of-war	2026-10-15	\N	Rearguard	\N
01a2cc13-c794-73b8-a245-bb6946adb91a	1	\N	field-of-battle	2026-10-22	\N	River crossing	\N
01a2cc13-c795-7f9c-aa5e-c224dc50a41c	1	\N	field-of-battle	2026-10-29	\N	Pitched battle	\N
01a2cc13-c797-7bac-9ca4-556840ac47ec	1	\N	field-of-battle	2026-10-29	\N	Meeting engagement	\N
01a2cc13-c799-7a2c-a3d5-4a78e85d7505	1	\N	field-of-battle	2026-10-29	\N	Pitched battle	\N
01a2cc13-c79b-77b4-86cc-96b02b258400	1	\N	book-of-war	2026-10-29	\N	Meeting engagement	\N
01a2cc13-c79d-7780-ad37-895c93181f24	1	\N	book-of-war	2026-10-29	\N	Rearguard	\N
01a2cc13-c79f-7430-a644-e581d7f2a1ee	1	\N	book-of-war	2026-11-05	\N	Pitched battle	\N
01a2cc13-c7a0-7ee0-a142-11582614c121	1	\N	field-of-battle	2026-11-05	\N	Rearguard	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	1	\N	book-of-war	2026-12-30	Return to Withy End	Pitched battle	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	2	\N	book-of-war	2026-12-30	Return to Withy End	Pitched battle	\N
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-08-24	Harrow Cross	\N	The cruiser had been at them for three turns before the Lancers came.
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-08-24	The weir	\N	One company of paratroops, a long way from any help.
01a2cc13-c8ee-7210-b48a-51eef152eb1f	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-08-24	Eel Ferry	\N	The first tanks came down the road without infantry, and paid for it.
01a2cc13-c915-7f88-b256-a910b5c4fb64	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-08-31	Port Sennet	\N	\N
01a2cc13-c93f-7994-8f3e-6cec25d60deb	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-09-14	Orlen Bridge	\N	Reservists and sappers, behind their own mines. The Lancers should have waited for infantry.
01a2cc13-c959-7750-b9b7-555f758fe057	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-09-21	The raid on the gun line	\N	Red dropped a company behind the beach, right on top of a battery that had never been moved.
01a2cc13-c974-74ec-8034-4f481199f4ab	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-09-28	Eel Ferry again	\N	\N
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	1	01a2cc13-c815-7524-b642-248e5eb341c9	Company Commander	2026-10-12	The last bridge	\N	Whoever held the bridge at dusk would win the campaign. It went to the last roll.
01a2cc13-c9f4-7894-981d-0c4f428be8c5	1	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	field-of-battle	2026-12-23	The bridge at Ehrenbruck	\N	Both sides galloped for the bridge. The lancers got there first, and held the far end until dusk.
\.

COPY public.battle_rulings (battle_id, version, id, club_id, campaign_id) FROM stdin;
\.

COPY public.battles (id, club_id, version, report, status, campaign_id, game_key, scenario_key, sort_day, words, import_id, import_key, fixture_id, on_map, engagement_id) FROM stdin;
01a2cc13-c6e9-73ac-aeb2-186c28bf70c2	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c6bd-7068-9790-b14e5044fe3f	book of war	\N	2026-12-21	'ice' 'on' 'sluice' 'the'	\N	\N	01a2cc13-c6e3-77bc-8443-c1b6e451917e	f	\N
01a2cc13-c6fa-7d54-8d87-850c57427997	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c6bd-7068-9790-b14e5044fe3f	book of war	\N	2026-12-21	'road' 'salt' 'the'	\N	\N	01a2cc13-c6e5-7078-8ded-9e8ba56b1ae8	f	\N
01a2cc13-c708-7980-869a-746f5dafeb8f	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	river crossing	2026-11-19	'2' '4' 'am' 'an' 'at' 'boats' 'bringing' 'by' 'came' 'devesh' 'end' 'finally' 'for' 'ford' 'found' 'four' 'got' 'held' 'how' 'i' 'in' 'it' 'knights' 'late' 'midstream' 'mill' 'mortar' 'next' 'one' 'order' 'packing' 'pikes' 'reed' 'round' 'spears' 'the' 'time' 'too' 'trolls' 'turn' 'turned' 'turns' 'up' 'was' 'when' 'withy'	\N	\N	\N	f	\N
01a2cc13-c70d-7f40-b4e8-cfa46e1cb7f2	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	meeting engagement	2026-11-19	'causeway' 'fog' 'on' 'the'	\N	\N	\N	f	\N
01a2cc13-c711-7d5c-930c-27246055e244	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	hold the village	2026-11-26	'and' 'at' 'blundered' 'both' 'centres' 'closing' 'each' 'eel' 'looking' 'market' 'on' 'other' 'same' 'stood' 'the' 'time' 'turn' 'until'	\N	\N	\N	f	\N
01a2cc13-c715-72a8-92c1-94b8abff6d9c	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	pitched battle	2026-12-03	'guns' 'in' 'mud' 'the'	\N	\N	\N	f	\N
01a2cc13-c717-7dc8-bd34-6f996aece329	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	hold the village	2026-12-10	'boar' 'clean' 'dice' 'flank' 'gate' 'on' 'ones' 'order' 'riders' 'round' 'sent' 'sluice' 'the' 'three'	\N	\N	\N	f	\N
01a2cc13-c71a-73d0-b197-f44f8215608e	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	river crossing	2026-12-17	'bridge' 'toll'	\N	\N	\N	f	\N
01a2cc13-c71e-7410-be53-291f2e1afcef	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	pitched battle	2026-12-24	'drowned' 'orchard' 'the'	\N	\N	\N	f	\N
01a2cc13-c724-7614-be40-ea19b423165f	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	disputed	01a2cc13-c707-75fc-a2c8-2214163c5d99	book of war	rearguard	2026-12-28	'dyke' 'night' 'on' 'the'	\N	\N	\N	f	\N
01a2cc13-c727-7430-bfdc-a526a0f2db18	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c706-7c2c-a06c-ded86fc26191	field of battle	river crossing	2026-12-01	'across' 'adda' 'against' 'and' 'at' 'attempt' 'bridge' 'crossed' 'evening' 'evenings' 'first' 'go' 'grenadiers' 'guns' 'lodi' 'nobody' 'over' 'second' 'shot' 'the' 'three' 'traded' 'two' 'would'	\N	\N	\N	f	\N
01a2cc13-c72f-71a8-8410-61af41815c69	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c706-7c2c-a06c-ded86fc26191	field of battle	pitched battle	2026-12-15	'castiglione'	\N	\N	\N	f	\N
01a2cc13-c733-79d4-b353-f772a4aafdf8	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c706-7c2c-a06c-ded86fc26191	field of battle	river crossing	2026-12-22	'arcole'	\N	\N	\N	f	\N
01a2cc13-c736-7eac-8a46-846cca458d13	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-02-05		\N	\N	\N	f	\N
01a2cc13-c73b-700c-9705-4e6347156fb1	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-02-12		\N	\N	\N	f	\N
01a2cc13-c73f-75a8-a577-88054fd9ffd0	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	rearguard	2026-03-05		\N	\N	\N	f	\N
01a2cc13-c743-71b8-aa69-1822ffdc34d2	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-03-12		\N	\N	\N	f	\N
01a2cc13-c746-7070-aa49-1275be533ce3	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-03-19		\N	\N	\N	f	\N
01a2cc13-c749-76bc-bc93-30adbc544934	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-03-19		\N	\N	\N	f	\N
01a2cc13-c74c-7c84-a5c6-6349574bce07	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-03-26		\N	\N	\N	f	\N
01a2cc13-c74f-7c9c-9072-682187968e63	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	hold the village	2026-04-23		\N	\N	\N	f	\N
01a2cc13-c752-7dec-b0a5-a80e6327802d	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	rearguard	2026-04-23		\N	\N	\N	f	\N
01a2cc13-c755-76f8-80b6-946cf2f9ce66	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-04-30		\N	\N	\N	f	\N
01a2cc13-c758-76d4-9095-8c36c3dd7d0a	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	hold the village	2026-05-07		\N	\N	\N	f	\N
01a2cc13-c75b-7950-a62d-c06b30781363	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-05-07		\N	\N	\N	f	\N
01a2cc13-c75d-7574-8000-865ef3b5bed2	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-05-21		\N	\N	\N	f	\N
01a2cc13-c75f-75bc-8edf-042b48ca6b9c	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-05-21		\N	\N	\N	f	\N
01a2cc13-c761-7cd0-a4cc-7e5a6a3609c7	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	rearguard	2026-05-21		\N	\N	\N	f	\N
01a2cc13-c764-72f8-bfc6-01be924cf341	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	meeting engagement	2026-05-21		\N	\N	\N	f	\N
01a2cc13-c766-7140-b34b-8b746e71d844	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-05-28		\N	\N	\N	f	\N
01a2cc13-c767-7d00-8ee4-cda49c9e50f0	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-06-04		\N	\N	\N	f	\N
01a2cc13-c769-7874-9617-614ec4d1b8a7	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	river crossing	2026-06-04		\N	\N	\N	f	\N
01a2cc13-c76b-7470-902e-821771422e49	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-06-11		\N	\N	\N	f	\N
01a2cc13-c76d-7014-bb4d-720e2bacadcb	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-06-25		\N	\N	\N	f	\N
01a2cc13-c76e-7d44-93d5-74a06e8cd5f0	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-06-25		\N	\N	\N	f	\N
01a2cc13-c770-779c-9fed-6839d6105d7e	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-07-02		\N	\N	\N	f	\N
01a2cc13-c772-72ec-bfdf-2c178633bd6a	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-07-02		\N	\N	\N	f	\N
01a2cc13-c773-7e04-b5a2-9dd0bcf02510	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-07-09		\N	\N	\N	f	\N
01a2cc13-c775-7c1c-9192-0cdbfe12c1ba	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-08-13		\N	\N	\N	f	\N
01a2cc13-c777-77bc-b507-a4994ad6d735	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-08-13		\N	\N	\N	f	\N
01a2cc13-c779-7438-9279-e45769df7311	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	river crossing	2026-08-27		\N	\N	\N	f	\N
01a2cc13-c77b-71f0-b885-2fddab70273a	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-08-27		\N	\N	\N	f	\N
01a2cc13-c77d-775c-bd31-439b012b4627	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-08-27		\N	\N	\N	f	\N
01a2cc13-c77f-7900-b24c-9b872a9d4351	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-08-27		\N	\N	\N	f	\N
01a2cc13-c781-7964-a307-932f4811f917	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	river crossing	2026-09-03		\N	\N	\N	f	\N
01a2cc13-c783-7598-afbc-b7a32080731a	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-09-10		\N	\N	\N	f	\N
01a2cc13-c785-7f38-9166-03d74b223e3d	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	rearguard	2026-09-17		\N	\N	\N	f	\N
01a2cc13-c787-7c84-8af5-302d7b6e322c	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-09-24		\N	\N	\N	f	\N
01a2cc13-c789-79d0-88bd-3fd91da2a5f5	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-10-01		\N	\N	\N	f	\N
01a2cc13-c78b-76d8-aa4c-ba8e701a3347	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	meeting engagement	2026-10-08		\N	\N	\N	f	\N
01a2cc13-c78d-74a0-9b0b-be960e2c0f51	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	rearguard	2026-10-08		\N	\N	\N	f	\N
01a2cc13-c78f-7110-bdd4-4e7159ad57a0	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	meeting engagement	2026-10-15		\N	\N	\N	f	\N
01a2cc13-c791-7804-9c2d-0c3cb1e6d2f0	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	rearguard	2026-10-15		\N	\N	\N	f	\N
01a2cc13-c794-73b8-a245-bb6946adb91a	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	river crossing	2026-10-22		\N	\N	\N	f	\N
01a2cc13-c795-7f9c-aa5e-c224dc50a41c	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-10-29		\N	\N	\N	f	\N
01a2cc13-c797-7bac-9ca4-556840ac47ec	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	meeting engagement	2026-10-29		\N	\N	\N	f	\N
01a2cc13-c799-7a2c-a3d5-4a78e85d7505	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	pitched battle	2026-10-29		\N	\N	\N	f	\N
01a2cc13-c79b-77b4-86cc-96b02b258400	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	meeting engagement	2026-10-29		\N	\N	\N	f	\N
01a2cc13-c79d-7780-ad37-895c93181f24	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	rearguard	2026-10-29		\N	\N	\N	f	\N
01a2cc13-c79f-7430-a644-e581d7f2a1ee	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	book of war	pitched battle	2026-11-05		\N	\N	\N	f	\N
01a2cc13-c7a0-7ee0-a142-11582614c121	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	\N	field of battle	rearguard	2026-11-05		\N	\N	\N	f	\N
01a2cc13-c7a2-7c3c-b4cb-7ccfa66adde0	01a2cc13-c68d-78d0-b309-c7e68179822e	3	2	confirmed	\N	book of war	pitched battle	2026-12-30	'end' 'return' 'to' 'withy'	\N	\N	\N	f	\N
01a2cc13-c8b4-74d0-a34a-236a2cb759ec	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-08-24	'at' 'been' 'before' 'came' 'cross' 'cruiser' 'for' 'had' 'harrow' 'lancers' 'the' 'them' 'three' 'turns'	\N	\N	\N	t	01a2cc13-c8a8-72a0-bf5d-7801510f41f1
01a2cc13-c8d3-7ba8-b8c9-77c94e874317	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-08-24	'a' 'any' 'company' 'from' 'help' 'long' 'of' 'one' 'paratroops' 'the' 'way' 'weir'	\N	\N	\N	t	01a2cc13-c8a7-7588-a547-d9274a4a14ce
01a2cc13-c8ee-7210-b48a-51eef152eb1f	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-08-24	'and' 'came' 'down' 'eel' 'ferry' 'first' 'for' 'infantry' 'it' 'paid' 'road' 'tanks' 'the' 'without'	\N	\N	\N	t	01a2cc13-c8a6-71f4-b8dc-c66161c72865
01a2cc13-c915-7f88-b256-a910b5c4fb64	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-08-31	'port' 'sennet'	\N	\N	\N	t	01a2cc13-c8a7-7c30-98a4-a95d0df16c10
01a2cc13-c93f-7994-8f3e-6cec25d60deb	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-09-14	'and' 'behind' 'bridge' 'for' 'have' 'infantry' 'lancers' 'mines' 'orlen' 'own' 'reservists' 'sappers' 'should' 'the' 'their' 'waited'	\N	\N	\N	t	01a2cc13-c938-7b74-98d4-00642753e2be
01a2cc13-c959-7750-b9b7-555f758fe057	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-09-21	'a' 'battery' 'beach' 'been' 'behind' 'company' 'dropped' 'gun' 'had' 'line' 'moved' 'never' 'of' 'on' 'raid' 'red' 'right' 'that' 'the' 'top'	\N	\N	\N	t	01a2cc13-c952-7820-b902-845a7a24b90c
01a2cc13-c974-74ec-8034-4f481199f4ab	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-09-28	'again' 'eel' 'ferry'	\N	\N	\N	t	01a2cc13-c96d-7f34-b24d-8618a0ae2e5a
01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c815-7524-b642-248e5eb341c9	company commander	\N	2026-10-12	'at' 'bridge' 'campaign' 'dusk' 'held' 'it' 'last' 'roll' 'the' 'to' 'went' 'whoever' 'win' 'would'	\N	\N	\N	t	01a2cc13-c99c-70b0-9b74-ce268c6ea8c2
01a2cc13-c9f4-7894-981d-0c4f428be8c5	01a2cc13-c68d-78d0-b309-c7e68179822e	2	1	confirmed	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	field of battle	\N	2026-12-23	'and' 'at' 'both' 'bridge' 'dusk' 'ehrenbruck' 'end' 'far' 'first' 'for' 'galloped' 'got' 'held' 'lancers' 'sides' 'the' 'there' 'until'	\N	\N	\N	t	01a2cc13-c9ec-73e4-a3c1-4a9c6c7c8326
\.

COPY public.calendar_links (id, account_id, club_id, campaign_id, secret_hash, created_at) FROM stdin;
\.

COPY public.campaign_lists (id, campaign_id, command, army_id, army_revision, submitted_on, points_limit, unfrozen) FROM stdin;
01a2cc13-c6c8-7270-a884-ab01081f9f82	01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6c2-72cc-b001-d905e011f66e	01a2cc13-c696-7498-bbd7-6ab93355cb78	1	2026-12-31	1000	f
01a2cc13-c6cd-7660-9989-3dc335954634	01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6cb-73c0-ad35-addba3b1af4b	01a2cc13-c6a3-7c68-b819-dcde38642a61	1	2026-12-31	1000	f
01a2cc13-c6d1-7604-8bc3-6bd309abd850	01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6cf-7248-a595-779c48850e21	01a2cc13-c6a9-70d0-bc87-1c98be493402	1	2026-12-31	1000	f
01a2cc13-c6d5-7150-9387-66a2d36f56fe	01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6d3-70c0-9d68-2533ea6016ce	01a2cc13-c6b1-7e48-92c2-9576adad63b0	1	2026-12-31	1000	f
01a2cc13-c6d8-7d30-a789-bc598477c0fb	01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6d6-7c18-b993-40c21c650f9f	01a2cc13-c6b9-7c00-b694-3a1dead6b0a6	1	2026-12-31	1000	f
01a2cc13-c847-7298-8797-d03256a3a9a0	01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c81e-7964-bf65-75dc8edb8efb	01a2cc13-c844-7ef8-8bb2-7e5132a608dd	1	2026-12-31	\N	f
01a2cc13-c858-7284-a04e-cdfff011576e	01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c822-74ec-b0da-74aca45c7c70	01a2cc13-c854-7d7c-be98-9f5c3c435477	1	2026-12-31	\N	f
01a2cc13-c865-7f74-b247-7fcb8523ec93	01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c828-77c8-a023-8331beefa39a	01a2cc13-c864-79fc-b0c8-822f17a01055	1	2026-12-31	\N	f
01a2cc13-c86e-7300-9ee0-ebf393ca82b9	01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c826-748c-90e7-221a5291a159	01a2cc13-c86c-7d38-84c8-12368002256b	1	2026-12-31	\N	f
01a2cc13-c9c7-7044-a059-b3f7b66ef484	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c9b5-7354-b735-234b6bdeb62c	01a2cc13-c9c5-79c8-ae4a-95b35a5f087b	1	2026-12-31	\N	f
01a2cc13-c9ca-7f9c-9f91-9702bbbc1c9b	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c9b7-7244-9f78-c10bb4599ca5	01a2cc13-c9c9-7c00-99b6-2f753b4dfc36	1	2026-12-31	\N	f
01a2cc13-c9ce-7b54-96cd-2e9332db58bc	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c9b9-79ac-9674-abecaeb85db1	01a2cc13-c9cd-7758-a4f3-de83202468cb	1	2026-12-31	\N	f
01a2cc13-c9d2-7554-9005-b244c1135077	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c9ba-7560-891a-c286840edb43	01a2cc13-c9d1-70f0-b276-15b2bab237b8	1	2026-12-31	\N	f
01a2cc13-c9d6-7afc-a585-2748b2f8d83a	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c9b8-7e54-b30a-72711be49fb1	01a2cc13-c9d5-71c8-a8e6-b0b97df17f68	1	2026-12-31	\N	f
\.

COPY public.campaigns (id, version, club_id, umpire_id, kind, name, game, game_key, description, created_at, closed_at, format, starts_on, ends_on, deadline_time, win_points, draw_points, loss_points, bye_points, counted_games, counting, tie_breaks, points_limit, lists, forces_persist, win_downgrades, draw_downgrades, loss_downgrades, house_rules, victory_conditions, lists_revealed) FROM stdin;
01a2cc13-c6bd-7068-9790-b14e5044fe3f	4	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c692-7f34-877e-049c3b505d6e	league	The Winter Cup	book-of-war	book of war	Three rounds, a fortnight each. Losses carry over, so mind your infantry.	2026-12-31 12:29:37.786393+00	\N	swiss	\N	\N	22:30:00	3	1	0	3	\N	first	{head_to_head,score_difference,strength_of_schedule}	1000	open	t	0	0	1	- Games end after **six turns**.\n- A cocked die is rolled again.	The top player takes the cup. The losing team buys the biscuits.	f
01a2cc13-c706-7c2c-a06c-ded86fc26191	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c692-7f34-877e-049c3b505d6e	league	Italy 1796	field-of-battle	field of battle	Big games, as many to a side as turn up.	2026-12-31 12:29:37.786393+00	\N	open	\N	\N	23:59:00	3	1	0	3	\N	first	{wins}	\N	none	f	0	0	1	\N	\N	f
01a2cc13-c707-75fc-a2c8-2214163c5d99	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c692-7f34-877e-049c3b505d6e	league	The Fenland League	book-of-war	book of war	1,000 points a side. Challenge anyone, on any club night.	2026-12-31 12:29:37.786393+00	\N	open	\N	\N	23:59:00	3	1	0	3	\N	first	{wins}	\N	none	f	0	0	1	\N	\N	f
01a2cc13-c815-7524-b642-248e5eb341c9	4	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c692-7f34-877e-049c3b505d6e	map	The Curlew Landings	Company Commander	company commander	Fought to its end. The fog has lifted, so anyone can replay it, from either side or both.\n\nBlue came ashore at **Curlew Sands** before dawn. Inland runs the Orle, too deep to ford, with three crossings: **Tarn Weir**, **Orlen Bridge** and **Eel Ferry**. Red has only reservists near the coast, but its tanks and motor rifles are starting their engines beyond the river, and its sappers can blow a bridge.\n\n- **Paratroops** wait in the safe zone. An aircraft picks up one company and flies 20 cells a turn, and drops it on the turn after.\n- **Mortars and light guns** move only when a lorry picks them up.\n- **The ships** can shell any cell, but are never on call for a battle.\n- Any ground unit can obstruct its own cell, or clear the next. The roads from the beach may be mined.	2026-12-31 12:29:37.786393+00	2026-12-31 12:29:37.786393+00	open	\N	\N	23:59:00	3	1	0	3	\N	first	{wins}	\N	hidden	t	0	0	1	\N	The coast and the far bank are each worth 9 points, and the three crossings 7 between them. The side with more after turn 10 wins, so Blue needs the whole coast and two crossings, or a prize beyond the river. A side that holds all 25 wins at once.	t
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c692-7f34-877e-049c3b505d6e	map	The Sarn Valley, 1809	field-of-battle	field of battle	Still being fought, so only its players can see their units.\n\nThe armistice ran out at midnight. The river Sarn lies between the two armies, with nobody on it, and three roads cross it: by the pass at **Kaltenjoch**, the bridge at **Ehrenbruck** and the ford at **Rohrfurt**. Crags and a lake keep those roads apart, so a division sent the wrong way is three days from the guns.\n\nLight cavalry can be in Ehrenbruck by the second day, but the infantry will be a day behind. Vedettes see furthest, and contact does not halt them. Each army's depot lies far to its rear, unguarded.	2026-12-31 12:29:37.786393+00	\N	open	\N	\N	23:59:00	3	1	0	3	\N	first	{wins}	\N	hidden	t	0	0	1	\N	Ehrenbruck is worth 5 points, each depot 4, the pass and the ford 3 each, and the smaller towns 1 or 2. Each side starts with 9. The first to hold 22 wins at once. Otherwise the side with more after turn 10 wins.	f
\.

COPY public.catalogue_versions (catalogue_id, version, name, name_key, document, created_at) FROM stdin;
11cd5c36-af62-97b7-3674-42ea7a921231	1	Fen Clans	fen clans	{"name":"Fen Clans","ruleset":"book-of-war","about":"Raiders out of the reeds, and the things that follow them. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"reeve","name":"Reeve","role":"leader","category":"Generals","profile":{"will":3},"points":40,"summary":"general, Will 3"},{"key":"clan-chief","name":"Clan chief","role":"leader","category":"Generals","profile":{"will":4},"points":70,"summary":"general, Will 4"},{"key":"marsh-queen","name":"Marsh queen","role":"leader","category":"Generals","profile":{"will":5},"points":110,"limit":{"most":1},"summary":"general, Will 5"},{"key":"reed-spears","name":"Reed spears","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4},"points":90,"points_each":4,"smallest":10,"largest":24,"options":[{"name":"Blooded","points":25,"choice":"Temper","profile":{"will":4}},{"name":"Hot-headed","points":-10,"choice":"Temper","profile":{"impetuous":true}}],"summary":"close order foot, Will 3, 20 models, 5 attacks at 4+"},{"key":"peat-cutters","name":"Peat cutters","category":"Foot","profile":{"type":"close_order_foot","will":2,"models":24,"base_mm":20,"files":8,"attacks":8,"hits_on":6},"points":65,"points_each":3,"smallest":12,"largest":24,"options":[{"name":"Sharpened spades","points":1,"each":true,"profile":{"hits_on":5}}],"summary":"close order foot, Will 2, 24 models, 8 attacks at 6+"},{"key":"hearth-axes","name":"Hearth axes","category":"Foot","profile":{"type":"close_order_foot","will":4,"models":12,"base_mm":25,"files":4,"attacks":6,"hits_on":3},"points":125,"points_each":10,"smallest":8,"largest":16,"options":[{"name":"Oath-sworn","points":10,"profile":{"attacks":8,"impetuous":true}}],"limit":{"most":2},"summary":"close order foot, Will 4, 12 models, 6 attacks at 3+"},{"key":"the-drowned","name":"The Drowned","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":18,"base_mm":20,"files":6,"attacks":6,"hits_on":5},"points":105,"points_each":6,"smallest":12,"largest":24,"options":[{"name":"Long under water","points":15,"profile":{"dread":true,"mindless":true}}],"summary":"close order foot, Will 3, 18 models, 6 attacks at 5+"},{"key":"fowlers","name":"Fowlers","category":"Foot","profile":{"type":"missile_foot","will":3,"models":12,"base_mm":20,"files":6,"attacks":6,"hits_on":5},"points":75,"points_each":6,"smallest":10,"largest":20,"options":[{"name":"Venom","points":2,"each":true,"profile":{"hits_on":4}}],"summary":"missile foot, Will 3, 12 models, 6 attacks at 5+"},{"key":"stilt-walkers","name":"Stilt walkers","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":8,"base_mm":20,"files":5,"attacks":4,"hits_on":5},"points":55,"points_each":7,"smallest":8,"largest":12,"summary":"skirmishers, Will 3, 8 models, 4 attacks at 5+"},{"key":"eel-slingers","name":"Eel slingers","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":12,"base_mm":20,"files":6,"attacks":5,"hits_on":6},"points":60,"points_each":5,"smallest":10,"largest":16,"options":[{"name":"Lead shot","points":1,"each":true,"profile":{"hits_on":5}}],"summary":"skirmishers, Will 3, 12 models, 5 attacks at 6+"},{"key":"pony-raiders","name":"Pony raiders","category":"Cavalry","profile":{"type":"cavalry","will":3,"models":10,"base_mm":25,"files":5,"attacks":5,"hits_on":5},"points":105,"points_each":10,"smallest":8,"largest":16,"options":[{"name":"Long spears","points":2,"each":true,"choice":"Weapon","profile":{"hits_on":4}},{"name":"Javelins","points":1,"each":true,"choice":"Weapon","profile":{"attacks":6}}],"summary":"cavalry, Will 3, 10 models, 5 attacks at 5+"},{"key":"boar-riders","name":"Boar riders","category":"Cavalry","profile":{"type":"cavalry","will":4,"models":8,"base_mm":25,"files":4,"attacks":8,"hits_on":4},"points":150,"points_each":19,"smallest":8,"largest":12,"limit":{"most":2},"summary":"cavalry, Will 4, 8 models, 8 attacks at 4+"},{"key":"bog-trolls","name":"Bog trolls","category":"Monsters","profile":{"type":"monsters","will":3,"models":3,"base_mm":40,"files":3,"attacks":7,"hits_on":3},"points":135,"points_each":45,"smallest":3,"largest":6,"summary":"monsters, Will 3, 3 models, 7 attacks at 3+"},{"key":"mire-wyrm","name":"Mire wyrm","category":"Monsters","profile":{"type":"monsters","will":4,"models":1,"base_mm":100,"files":1,"attacks":8,"hits_on":3},"points":170,"options":[{"name":"Ancient","points":30,"profile":{"dread":true}}],"limit":{"most":1},"summary":"monsters, Will 4, 1 model, 8 attacks at 3+"},{"key":"stone-thrower","name":"Stone thrower","category":"Artillery","profile":{"type":"artillery","will":3,"models":1,"base_mm":60,"files":1,"attacks":2,"hits_on":4},"points":70,"summary":"artillery, Will 3, 1 model, 2 attacks at 4+"},{"key":"corpse-lights","name":"Corpse lights","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":8,"base_mm":20,"files":5,"attacks":3,"hits_on":6,"dread":true,"mindless":true},"points":70,"limit":{"most":1},"summary":"skirmishers, Will 3, 8 models, 3 attacks at 6+, Dread, Mindless"}],"limits":[{"category":"Artillery","limit":{"most_percent":25}},{"category":"Monsters","limit":{"most_percent":50}}]}	2026-12-31 12:29:37.786393+00
2573a557-ea9a-b4cb-91d2-3273228e375d	1	Free Cities	free cities	{"name":"Free Cities","ruleset":"book-of-war","about":"Drilled pike and shot, paid for by the guilds. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"captain","name":"Captain","role":"leader","category":"Generals","profile":{"will":3},"points":40,"summary":"general, Will 3"},{"key":"colonel","name":"Colonel","role":"leader","category":"Generals","profile":{"will":4},"points":70,"summary":"general, Will 4"},{"key":"lord-marshal","name":"Lord Marshal","role":"leader","category":"Generals","profile":{"will":5},"points":110,"limit":{"most":1},"summary":"general, Will 5"},{"key":"guild-pikemen","name":"Guild pikemen","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4},"points":100,"points_each":5,"smallest":10,"largest":24,"options":[{"name":"Veterans","points":25,"profile":{"will":4}}],"summary":"close order foot, Will 3, 20 models, 5 attacks at 4+"},{"key":"town-halberdiers","name":"Town halberdiers","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":15,"base_mm":20,"files":5,"attacks":5,"hits_on":4},"points":80,"points_each":5,"smallest":10,"largest":24,"options":[{"name":"Poleaxes","points":1,"each":true,"choice":"Weapon","profile":{"hits_on":3}},{"name":"Sword and buckler","points":10,"choice":"Weapon","profile":{"attacks":6}}],"summary":"close order foot, Will 3, 15 models, 5 attacks at 4+"},{"key":"harbour-levy","name":"Harbour levy","category":"Foot","profile":{"type":"close_order_foot","will":2,"models":24,"base_mm":20,"files":6,"attacks":6,"hits_on":5},"points":70,"points_each":3,"smallest":12,"largest":24,"options":[{"name":"Drilled","points":1,"each":true,"profile":{"will":3}}],"summary":"close order foot, Will 2, 24 models, 6 attacks at 5+"},{"key":"margrave-s-guard","name":"Margrave's Guard","category":"Foot","profile":{"type":"close_order_foot","will":4,"models":16,"base_mm":25,"files":4,"attacks":6,"hits_on":3},"points":140,"points_each":9,"smallest":8,"largest":20,"limit":{"most":1},"summary":"close order foot, Will 4, 16 models, 6 attacks at 3+"},{"key":"crossbowmen","name":"Crossbowmen","category":"Foot","profile":{"type":"missile_foot","will":3,"models":12,"base_mm":20,"files":6,"attacks":6,"hits_on":5},"points":85,"points_each":7,"smallest":10,"largest":20,"options":[{"name":"Steel bows","points":2,"each":true,"profile":{"hits_on":4}}],"summary":"missile foot, Will 3, 12 models, 6 attacks at 5+"},{"key":"handgunners","name":"Handgunners","category":"Foot","profile":{"type":"missile_foot","will":3,"models":10,"base_mm":20,"files":5,"attacks":5,"hits_on":4},"points":90,"points_each":9,"smallest":8,"largest":20,"options":[{"name":"Veterans","points":25,"profile":{"will":4}}],"summary":"missile foot, Will 3, 10 models, 5 attacks at 4+"},{"key":"foresters","name":"Foresters","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":10,"base_mm":20,"files":5,"attacks":4,"hits_on":5},"points":60,"points_each":6,"smallest":8,"largest":12,"options":[{"name":"Marksmen","points":15,"profile":{"hits_on":4}}],"summary":"skirmishers, Will 3, 10 models, 4 attacks at 5+"},{"key":"outriders","name":"Outriders","category":"Cavalry","profile":{"type":"cavalry","will":3,"models":8,"base_mm":25,"files":5,"attacks":5,"hits_on":5},"points":95,"points_each":12,"smallest":8,"largest":12,"options":[{"name":"Lances","points":2,"each":true,"choice":"Weapon","profile":{"hits_on":4}},{"name":"Brace of pistols","points":1,"each":true,"choice":"Weapon","profile":{"attacks":6}}],"summary":"cavalry, Will 3, 8 models, 5 attacks at 5+"},{"key":"knights-of-the-bridge","name":"Knights of the Bridge","category":"Cavalry","profile":{"type":"cavalry","will":4,"models":8,"base_mm":25,"files":4,"attacks":8,"hits_on":3},"points":160,"points_each":20,"smallest":8,"largest":12,"options":[{"name":"Young bloods","points":-15,"profile":{"impetuous":true}}],"limit":{"most":2},"summary":"cavalry, Will 4, 8 models, 8 attacks at 3+"},{"key":"hired-ogres","name":"Hired ogres","category":"Monsters","profile":{"type":"monsters","will":3,"models":4,"base_mm":40,"files":3,"attacks":7,"hits_on":4},"points":130,"points_each":32,"smallest":3,"largest":6,"summary":"monsters, Will 3, 4 models, 7 attacks at 4+"},{"key":"mortar","name":"Mortar","category":"Artillery","profile":{"type":"artillery","will":3,"models":1,"base_mm":50,"files":1,"attacks":3,"hits_on":5},"points":65,"summary":"artillery, Will 3, 1 model, 3 attacks at 5+"},{"key":"great-cannon","name":"Great cannon","category":"Artillery","profile":{"type":"artillery","will":3,"models":1,"base_mm":60,"files":1,"attacks":2,"hits_on":3},"points":95,"options":[{"name":"Master gunner","points":20,"profile":{"will":4}}],"limit":{"most":2},"summary":"artillery, Will 3, 1 model, 2 attacks at 3+"},{"key":"penitents","name":"Penitents","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":15,"base_mm":20,"files":5,"attacks":7,"hits_on":5,"impetuous":true},"points":75,"points_each":5,"smallest":10,"largest":24,"limit":{"most":1},"summary":"close order foot, Will 3, 15 models, 7 attacks at 5+, Impetuous"},{"key":"belfry-automaton","name":"Belfry automaton","category":"Monsters","profile":{"type":"monsters","will":3,"models":1,"base_mm":100,"files":1,"attacks":6,"hits_on":3,"mindless":true},"points":120,"limit":{"most":1},"summary":"monsters, Will 3, 1 model, 6 attacks at 3+, Mindless"}],"limits":[{"category":"Artillery","limit":{"most_percent":25}},{"category":"Monsters","limit":{"most_percent":33}}]}	2026-12-31 12:29:37.786393+00
06bd89af-6c63-c28a-daf3-a7e5946eacad	1	Austrian	austrian	{"name":"Austrian","ruleset":"field-of-battle","about":"Big, patient battalions and fine horse, under generals who wait for orders. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"court-appointee","name":"Court appointee","role":"leader","category":"Commanders","profile":{"leadership":"d6"},"points":10,"summary":"commander, leadership d6"},{"key":"major-general","name":"Major general","role":"leader","category":"Commanders","profile":{"leadership":"d8"},"points":30,"summary":"commander, leadership d8"},{"key":"lieutenant-field-marshal","name":"Lieutenant field marshal","role":"leader","category":"Commanders","profile":{"leadership":"d10"},"points":60,"summary":"commander, leadership d10"},{"key":"the-archduke","name":"The Archduke","role":"leader","category":"Commanders","profile":{"leadership":"d12"},"points":100,"summary":"commander, leadership d12"},{"key":"german-line","name":"German line","category":"Infantry","profile":{"type":"infantry","dice":"8/6"},"points":35,"options":[{"name":"Veterans","points":10,"choice":"Quality","profile":{"dice":"10/6"}},{"name":"Recruits","points":-10,"choice":"Quality","profile":{"dice":"8/4"}}],"summary":"infantry 8/6"},{"key":"hungarian-line","name":"Hungarian line","category":"Infantry","profile":{"type":"infantry","dice":"10/6"},"points":40,"options":[{"name":"Veterans","points":10,"choice":"Quality","profile":{"dice":"10/8"}}],"summary":"infantry 10/6"},{"key":"landwehr","name":"Landwehr","category":"Infantry","profile":{"type":"infantry","dice":"10/4"},"points":25,"options":[{"name":"Volunteers","points":10,"choice":"Quality","profile":{"dice":"10/6"}},{"name":"Newly raised","points":-5,"choice":"Quality","profile":{"dice":"6/4"}}],"summary":"infantry 10/4"},{"key":"grenzers","name":"Grenzers","category":"Infantry","profile":{"type":"infantry","dice":"10/4"},"points":30,"summary":"infantry 10/4"},{"key":"jagers","name":"Jägers","category":"Infantry","profile":{"type":"infantry","dice":"12/6"},"points":50,"limit":{"most":2},"summary":"infantry 12/6"},{"key":"grenadiers","name":"Grenadiers","category":"Reserve","profile":{"type":"infantry","dice":"12/8"},"points":60,"summary":"infantry 12/8"},{"key":"cuirassiers","name":"Cuirassiers","category":"Reserve","profile":{"type":"cavalry","dice":"12/8"},"points":75,"limit":{"most":3},"summary":"cavalry 12/8"},{"key":"dragoons","name":"Dragoons","category":"Cavalry","profile":{"type":"cavalry","dice":"10/6"},"points":50,"summary":"cavalry 10/6"},{"key":"hussars","name":"Hussars","category":"Cavalry","profile":{"type":"cavalry","dice":"10/8"},"points":60,"options":[{"name":"Insurrection","points":-25,"choice":"Quality","profile":{"dice":"8/4"}}],"summary":"cavalry 10/8"},{"key":"uhlans","name":"Uhlans","category":"Cavalry","profile":{"type":"cavalry","dice":"12/6"},"points":60,"limit":{"most":1},"summary":"cavalry 12/6"},{"key":"brigade-battery","name":"Brigade battery","category":"Artillery","profile":{"type":"artillery","dice":"8/6"},"points":45,"summary":"artillery 8/6"},{"key":"position-battery","name":"Position battery","category":"Artillery","profile":{"type":"artillery","dice":"10/6"},"points":55,"options":[{"name":"12-pounders","points":15,"profile":{"dice":"12/6"}}],"summary":"artillery 10/6"},{"key":"cavalry-battery","name":"Cavalry battery","category":"Artillery","profile":{"type":"artillery","dice":"8/8"},"points":55,"limit":{"most":2},"summary":"artillery 8/8"}],"limits":[{"category":"Reserve","limit":{"most_percent":33}},{"category":"Cavalry","limit":{"most_percent":40}},{"category":"Artillery","limit":{"most_percent":25}}]}	2026-12-31 12:29:37.786393+00
9904a951-47b3-abae-1177-4b766b1f428b	1	British	british	{"name":"British","ruleset":"field-of-battle","about":"A small army of steady lines, with allies to fill it out and few guns. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"major-general","name":"Major general","role":"leader","category":"Commanders","profile":{"leadership":"d8"},"points":30,"summary":"commander, leadership d8"},{"key":"lieutenant-general","name":"Lieutenant general","role":"leader","category":"Commanders","profile":{"leadership":"d10"},"points":60,"summary":"commander, leadership d10"},{"key":"the-peer","name":"The Peer","role":"leader","category":"Commanders","profile":{"leadership":"d12+1"},"points":150,"summary":"commander, leadership d12+1"},{"key":"line-battalion","name":"Line battalion","category":"Infantry","profile":{"type":"infantry","dice":"12/6"},"points":50,"options":[{"name":"Veterans","points":10,"choice":"Quality","profile":{"dice":"12/8"}},{"name":"Second battalion","points":-10,"choice":"Quality","profile":{"dice":"10/6"}}],"summary":"infantry 12/6"},{"key":"highlanders","name":"Highlanders","category":"Infantry","profile":{"type":"infantry","dice":"12/8"},"points":60,"limit":{"most":2},"summary":"infantry 12/8"},{"key":"light-infantry","name":"Light infantry","category":"Infantry","profile":{"type":"infantry","dice":"12/8"},"points":60,"limit":{"most":2},"summary":"infantry 12/8"},{"key":"rifles","name":"Rifles","category":"Infantry","profile":{"type":"infantry","dice":"12+1/6"},"points":65,"limit":{"most":1},"summary":"infantry 12+1/6"},{"key":"foot-guards","name":"Foot Guards","category":"Infantry","profile":{"type":"infantry","dice":"12/10"},"points":80,"limit":{"most":1},"summary":"infantry 12/10"},{"key":"german-legion","name":"German Legion","category":"Allies","profile":{"type":"infantry","dice":"10/8"},"points":50,"summary":"infantry 10/8"},{"key":"portuguese-line","name":"Portuguese line","category":"Allies","profile":{"type":"infantry","dice":"10/6"},"points":40,"options":[{"name":"Militia","points":-20,"choice":"Quality","profile":{"dice":"6/4"}}],"summary":"infantry 10/6"},{"key":"cacadores","name":"Caçadores","category":"Allies","profile":{"type":"infantry","dice":"12/6"},"points":50,"limit":{"most":2},"summary":"infantry 12/6"},{"key":"light-dragoons","name":"Light dragoons","category":"Cavalry","profile":{"type":"cavalry","dice":"10/6"},"points":50,"options":[{"name":"Hussars","points":10,"profile":{"dice":"10/8"}}],"summary":"cavalry 10/6"},{"key":"heavy-dragoons","name":"Heavy dragoons","category":"Cavalry","profile":{"type":"cavalry","dice":"12/6"},"points":65,"limit":{"most":2},"summary":"cavalry 12/6"},{"key":"foot-battery","name":"Foot battery","category":"Artillery","profile":{"type":"artillery","dice":"10/6"},"points":55,"options":[{"name":"9-pounders","points":15,"profile":{"dice":"12/6"}}],"summary":"artillery 10/6"},{"key":"horse-troop","name":"Horse troop","category":"Artillery","profile":{"type":"artillery","dice":"10/8"},"points":70,"limit":{"most":2},"summary":"artillery 10/8"},{"key":"rocket-troop","name":"Rocket troop","category":"Artillery","profile":{"type":"artillery","dice":"8/4"},"points":35,"limit":{"most":1},"summary":"artillery 8/4"}],"limits":[{"category":"Allies","limit":{"most_percent":50}},{"category":"Cavalry","limit":{"most_percent":25}},{"category":"Artillery","limit":{"most_percent":20}}]}	2026-12-31 12:29:37.786393+00
64462b17-5ca0-caf4-87bd-e500230076f1	1	French	french	{"name":"French","ruleset":"field-of-battle","about":"The Empire at its height: quick columns, massed guns, and the Guard in reserve. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"general-of-brigade","name":"General of brigade","role":"leader","category":"Commanders","profile":{"leadership":"d8"},"points":30,"summary":"commander, leadership d8"},{"key":"general-of-division","name":"General of division","role":"leader","category":"Commanders","profile":{"leadership":"d10"},"points":60,"summary":"commander, leadership d10"},{"key":"marshal","name":"Marshal","role":"leader","category":"Commanders","profile":{"leadership":"d12"},"points":100,"summary":"commander, leadership d12"},{"key":"the-emperor","name":"The Emperor","role":"leader","category":"Commanders","profile":{"leadership":"d12+1"},"points":150,"summary":"commander, leadership d12+1"},{"key":"line-infantry","name":"Line infantry","category":"Infantry","profile":{"type":"infantry","dice":"10/6"},"points":40,"options":[{"name":"Veterans","points":10,"choice":"Quality","profile":{"dice":"10/8"}},{"name":"Conscripts","points":-15,"choice":"Quality","profile":{"dice":"8/4"}}],"summary":"infantry 10/6"},{"key":"light-infantry","name":"Light infantry","category":"Infantry","profile":{"type":"infantry","dice":"12/6"},"points":50,"options":[{"name":"Veterans","points":10,"choice":"Quality","profile":{"dice":"12/8"}}],"summary":"infantry 12/6"},{"key":"combined-grenadiers","name":"Combined grenadiers","category":"Infantry","profile":{"type":"infantry","dice":"10/8"},"points":50,"limit":{"most":2},"summary":"infantry 10/8"},{"key":"allied-infantry","name":"Allied infantry","category":"Infantry","profile":{"type":"infantry","dice":"8/6"},"points":35,"summary":"infantry 8/6"},{"key":"young-guard","name":"Young Guard","category":"Guard","profile":{"type":"infantry","dice":"12/8"},"points":60,"summary":"infantry 12/8"},{"key":"old-guard","name":"Old Guard","category":"Guard","profile":{"type":"infantry","dice":"12/10","morale_per_stand":2},"points":75,"limit":{"most":1},"summary":"infantry 12/10, 2 morale points a stand"},{"key":"guard-cavalry","name":"Guard cavalry","category":"Guard","profile":{"type":"cavalry","dice":"12/10"},"points":90,"limit":{"most":1},"summary":"cavalry 12/10"},{"key":"chasseurs","name":"Chasseurs","category":"Cavalry","profile":{"type":"cavalry","dice":"8/6"},"points":45,"options":[{"name":"Lances","points":5,"profile":{"dice":"10/6"}}],"summary":"cavalry 8/6"},{"key":"hussars","name":"Hussars","category":"Cavalry","profile":{"type":"cavalry","dice":"10/6"},"points":50,"summary":"cavalry 10/6"},{"key":"dragoons","name":"Dragoons","category":"Cavalry","profile":{"type":"cavalry","dice":"10/6"},"points":50,"options":[{"name":"Veterans of Spain","points":15,"choice":"Quality","profile":{"dice":"10/8"}}],"summary":"cavalry 10/6"},{"key":"cuirassiers","name":"Cuirassiers","category":"Cavalry","profile":{"type":"cavalry","dice":"12/8"},"points":75,"limit":{"most":3},"summary":"cavalry 12/8"},{"key":"foot-battery","name":"Foot battery","category":"Artillery","profile":{"type":"artillery","dice":"10/6"},"points":55,"options":[{"name":"12-pounders","points":15,"profile":{"dice":"12/6"}}],"summary":"artillery 10/6"},{"key":"horse-battery","name":"Horse battery","category":"Artillery","profile":{"type":"artillery","dice":"10/8"},"points":70,"limit":{"most":2},"summary":"artillery 10/8"}],"limits":[{"category":"Guard","limit":{"most_percent":25}},{"category":"Cavalry","limit":{"most_percent":40}},{"category":"Artillery","limit":{"most_percent":25}}]}	2026-12-31 12:29:37.786393+00
d2d8bb4b-586c-cf57-5b4d-ddfa363cde68	1	Border Republic	border republic	{"name":"Border Republic","ruleset":"macduff","about":"A few regulars, a great many volunteers, and riflemen who know the country. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"regular-battalion","name":"Regular battalion","category":"Infantry","profile":{"arm":"infantry","figures":20,"weapon":"musket"},"points":60,"points_each":3,"smallest":16,"largest":24,"options":[{"name":"Rifled muskets","points":2,"each":true,"profile":{"weapon":"rifle"}}],"limit":{"most":4},"summary":"infantry, 20 figures, muskets"},{"key":"state-volunteers","name":"State volunteers","category":"Infantry","profile":{"arm":"infantry","figures":24,"weapon":"musket"},"points":72,"points_each":3,"smallest":12,"largest":32,"summary":"infantry, 24 figures, muskets"},{"key":"county-militia","name":"County militia","category":"Infantry","profile":{"arm":"infantry","figures":16,"weapon":"musket"},"points":48,"points_each":3,"smallest":8,"largest":32,"options":[{"name":"Hunting rifles","points":2,"each":true,"profile":{"weapon":"rifle"}}],"summary":"infantry, 16 figures, muskets"},{"key":"foreign-legion","name":"Foreign legion","category":"Infantry","profile":{"arm":"infantry","figures":16,"weapon":"musket"},"points":48,"points_each":3,"smallest":12,"largest":20,"limit":{"most":1},"summary":"infantry, 16 figures, muskets"},{"key":"backwoodsmen","name":"Backwoodsmen","category":"Riflemen","profile":{"arm":"infantry","figures":12,"weapon":"rifle"},"points":60,"points_each":5,"smallest":8,"largest":16,"summary":"infantry, 12 figures, rifles"},{"key":"sharpshooters","name":"Sharpshooters","category":"Riflemen","profile":{"arm":"infantry","figures":8,"weapon":"rifle"},"points":40,"points_each":5,"smallest":4,"largest":8,"limit":{"most":2},"summary":"infantry, 8 figures, rifles"},{"key":"regular-dragoons","name":"Regular dragoons","category":"Cavalry","profile":{"arm":"cavalry","figures":8},"points":48,"points_each":6,"smallest":6,"largest":12,"limit":{"most":1},"summary":"cavalry, 8 figures"},{"key":"mounted-volunteers","name":"Mounted volunteers","category":"Cavalry","profile":{"arm":"cavalry","figures":12},"points":72,"points_each":6,"smallest":6,"largest":16,"summary":"cavalry, 12 figures"},{"key":"rangers","name":"Rangers","category":"Cavalry","profile":{"arm":"cavalry","figures":4},"points":24,"points_each":6,"smallest":4,"largest":8,"summary":"cavalry, 4 figures"},{"key":"volunteer-battery","name":"Volunteer battery","category":"Artillery","profile":{"arm":"foot_artillery","guns":2},"points":60,"points_each":30,"smallest":1,"largest":3,"summary":"foot artillery, 2 guns"},{"key":"galloper-gun","name":"Galloper gun","category":"Artillery","profile":{"arm":"horse_artillery","guns":1},"points":40,"points_each":40,"smallest":1,"largest":2,"options":[{"name":"Drawn by oxen","points":-10,"each":true,"profile":{"arm":"foot_artillery"}}],"limit":{"most":2},"summary":"horse artillery, 1 gun"},{"key":"fortress-guns","name":"Fortress guns","category":"Artillery","profile":{"arm":"foot_artillery","guns":3},"points":90,"points_each":30,"smallest":2,"largest":4,"limit":{"most":1},"summary":"foot artillery, 3 guns"}],"limits":[{"category":"Riflemen","limit":{"most_percent":33}},{"category":"Cavalry","limit":{"most_percent":40}},{"category":"Artillery","limit":{"most_percent":20}}]}	2026-12-31 12:29:37.786393+00
586ab945-8365-e30b-ab35-acb27e7b60b5	1	Crown Field Force	crown field force	{"name":"Crown Field Force","ruleset":"macduff","about":"Regulars a long way from home, with local levies and a good train of guns. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"line-battalion","name":"Line battalion","category":"Infantry","profile":{"arm":"infantry","figures":20,"weapon":"musket"},"points":60,"points_each":3,"smallest":12,"largest":32,"options":[{"name":"Rifled muskets","points":2,"each":true,"choice":"Arms","profile":{"weapon":"rifle"}}],"summary":"infantry, 20 figures, muskets"},{"key":"grenadier-battalion","name":"Grenadier battalion","category":"Infantry","profile":{"arm":"infantry","figures":24,"weapon":"musket"},"points":72,"points_each":3,"smallest":16,"largest":32,"limit":{"most":1},"summary":"infantry, 24 figures, muskets"},{"key":"light-battalion","name":"Light battalion","category":"Infantry","profile":{"arm":"infantry","figures":16,"weapon":"musket"},"points":48,"points_each":3,"smallest":8,"largest":20,"options":[{"name":"Rifles","points":2,"each":true,"profile":{"weapon":"rifle"}}],"limit":{"most":2},"summary":"infantry, 16 figures, muskets"},{"key":"rifle-corps","name":"Rifle corps","category":"Infantry","profile":{"arm":"infantry","figures":12,"weapon":"rifle"},"points":60,"points_each":5,"smallest":8,"largest":16,"limit":{"most":1},"summary":"infantry, 12 figures, rifles"},{"key":"naval-brigade","name":"Naval brigade","category":"Infantry","profile":{"arm":"infantry","figures":12,"weapon":"musket"},"points":36,"points_each":3,"smallest":8,"largest":16,"limit":{"most":1},"summary":"infantry, 12 figures, muskets"},{"key":"colonial-militia","name":"Colonial militia","category":"Auxiliaries","profile":{"arm":"infantry","figures":16,"weapon":"musket"},"points":48,"points_each":3,"smallest":8,"largest":24,"summary":"infantry, 16 figures, muskets"},{"key":"frontier-scouts","name":"Frontier scouts","category":"Auxiliaries","profile":{"arm":"infantry","figures":8,"weapon":"rifle"},"points":40,"points_each":5,"smallest":4,"largest":12,"limit":{"most":2},"summary":"infantry, 8 figures, rifles"},{"key":"yeomanry","name":"Yeomanry","category":"Auxiliaries","profile":{"arm":"cavalry","figures":6},"points":36,"points_each":6,"smallest":4,"largest":8,"summary":"cavalry, 6 figures"},{"key":"lancers","name":"Lancers","category":"Cavalry","profile":{"arm":"cavalry","figures":8},"points":48,"points_each":6,"smallest":6,"largest":12,"summary":"cavalry, 8 figures"},{"key":"dragoon-guards","name":"Dragoon guards","category":"Cavalry","profile":{"arm":"cavalry","figures":12},"points":72,"points_each":6,"smallest":8,"largest":16,"limit":{"most":1},"summary":"cavalry, 12 figures"},{"key":"field-battery","name":"Field battery","category":"Artillery","profile":{"arm":"foot_artillery","guns":2},"points":60,"points_each":30,"smallest":1,"largest":3,"options":[{"name":"Gunners mounted","points":10,"each":true,"profile":{"arm":"horse_artillery"}}],"summary":"foot artillery, 2 guns"},{"key":"horse-battery","name":"Horse battery","category":"Artillery","profile":{"arm":"horse_artillery","guns":2},"points":80,"points_each":40,"smallest":1,"largest":3,"limit":{"most":1},"summary":"horse artillery, 2 guns"},{"key":"siege-train","name":"Siege train","category":"Artillery","profile":{"arm":"foot_artillery","guns":4},"points":120,"points_each":30,"smallest":3,"largest":6,"limit":{"most":1},"summary":"foot artillery, 4 guns"}],"limits":[{"category":"Auxiliaries","limit":{"most_percent":33}},{"category":"Cavalry","limit":{"most_percent":33}},{"category":"Artillery","limit":{"most_percent":25}}]}	2026-12-31 12:29:37.786393+00
543aefd5-342f-53f7-0eec-9c9851dad132	1	Blue Force	blue force	{"name":"Blue Force","ruleset":"tcs","about":"A light, mobile brigade group that relies on its aircraft and on seeing first. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"brigade-headquarters","name":"Brigade headquarters","category":"Command","profile":{"type":"brigade_hq"},"points":30,"limit":{"most":3},"summary":"brigade HQ, speed 3"},{"key":"signals-company","name":"Signals company","category":"Command","profile":{"type":"communications"},"points":15,"summary":"communications, speed 3"},{"key":"rifle-company","name":"Rifle company","category":"Infantry","profile":{"type":"infantry"},"points":20,"options":[{"name":"Carriers","points":15,"choice":"Role","profile":{"type":"mobile_infantry"}},{"name":"Parachutes","points":5,"choice":"Role","profile":{"type":"airborne"}}],"summary":"infantry, speed 1"},{"key":"mechanised-company","name":"Mechanised company","category":"Infantry","profile":{"type":"mobile_infantry"},"points":35,"summary":"mobile infantry, speed 3"},{"key":"parachute-company","name":"Parachute company","category":"Infantry","profile":{"type":"airborne"},"points":25,"limit":{"most":6},"summary":"airborne, speed 1"},{"key":"tank-squadron","name":"Tank squadron","category":"Armour","profile":{"type":"armored"},"points":60,"summary":"armored, speed 2"},{"key":"reconnaissance-troop","name":"Reconnaissance troop","category":"Armour","profile":{"type":"scout"},"points":30,"limit":{"most":4},"summary":"scout, speed 4"},{"key":"mortar-platoon","name":"Mortar platoon","category":"Artillery","profile":{"type":"mortar"},"points":15,"summary":"mortar, must be carried"},{"key":"field-battery","name":"Field battery","category":"Artillery","profile":{"type":"light_artillery"},"points":30,"options":[{"name":"Self-propelled","points":25,"profile":{"type":"heavy_artillery"}}],"summary":"light artillery, must be carried"},{"key":"medium-battery","name":"Medium battery","category":"Artillery","profile":{"type":"heavy_artillery"},"points":55,"limit":{"most":2},"summary":"heavy artillery, speed 2"},{"key":"air-defence-troop","name":"Air defence troop","category":"Support","profile":{"type":"anti_air"},"points":25,"summary":"anti air, speed 3"},{"key":"engineer-squadron","name":"Engineer squadron","category":"Support","profile":{"type":"engineer"},"points":25,"summary":"engineer, speed 3"},{"key":"fuel-column","name":"Fuel column","category":"Support","profile":{"type":"mobile_fuel"},"points":10,"summary":"mobile fuel, speed 3"},{"key":"lorry-platoon","name":"Lorry platoon","category":"Support","profile":{"type":"light_transport"},"points":10,"options":[{"name":"Heavy lorries","points":5,"profile":{"type":"heavy_transport"}}],"summary":"light transport, speed 3"},{"key":"helicopter-flight","name":"Helicopter flight","category":"Aircraft","profile":{"type":"helicopter"},"points":70,"summary":"helicopter, speed 15"},{"key":"spotter-flight","name":"Spotter flight","category":"Aircraft","profile":{"type":"spotter_plane"},"points":45,"limit":{"most":1},"summary":"spotter plane, speed 20"},{"key":"airlift-squadron","name":"Airlift squadron","category":"Aircraft","profile":{"type":"air_transport"},"points":50,"limit":{"most":3},"summary":"air transport, speed 20"},{"key":"strike-flight","name":"Strike flight","category":"Aircraft","profile":{"type":"ground_support"},"points":90,"limit":{"most":2},"summary":"ground support, speed 30"}],"limits":[{"category":"Armour","limit":{"most_percent":40}},{"category":"Artillery","limit":{"most_percent":25}},{"category":"Aircraft","limit":{"most_percent":33}}]}	2026-12-31 12:29:37.786393+00
1df26c0e-cf91-8251-9428-ece4db099fdc	1	Red Force	red force	{"name":"Red Force","ruleset":"tcs","about":"Tanks and guns in depth, with little in the air. The faction, its numbers and its points are Adjutant's own, not the author's.","entries":[{"key":"brigade-staff","name":"Brigade staff","category":"Command","profile":{"type":"brigade_hq"},"points":30,"limit":{"most":3},"summary":"brigade HQ, speed 3"},{"key":"radio-company","name":"Radio company","category":"Command","profile":{"type":"communications"},"points":15,"summary":"communications, speed 3"},{"key":"reservist-company","name":"Reservist company","category":"Infantry","profile":{"type":"infantry"},"points":15,"options":[{"name":"Motorised","points":20,"choice":"Role","profile":{"type":"mobile_infantry"}},{"name":"Pioneers","points":10,"choice":"Role","profile":{"type":"engineer"}}],"summary":"infantry, speed 1"},{"key":"motor-rifle-company","name":"Motor rifle company","category":"Infantry","profile":{"type":"mobile_infantry"},"points":35,"summary":"mobile infantry, speed 3"},{"key":"air-assault-company","name":"Air assault company","category":"Infantry","profile":{"type":"airborne"},"points":30,"limit":{"most":3},"summary":"airborne, speed 1"},{"key":"tank-company","name":"Tank company","category":"Armour","profile":{"type":"armored"},"points":50,"summary":"armored, speed 2"},{"key":"scout-car-platoon","name":"Scout car platoon","category":"Armour","profile":{"type":"scout"},"points":35,"limit":{"most":3},"summary":"scout, speed 4"},{"key":"mortar-battery","name":"Mortar battery","category":"Artillery","profile":{"type":"mortar"},"points":15,"summary":"mortar, must be carried"},{"key":"towed-howitzers","name":"Towed howitzers","category":"Artillery","profile":{"type":"light_artillery"},"points":25,"options":[{"name":"Tracked mounts","points":25,"profile":{"type":"heavy_artillery"}}],"summary":"light artillery, must be carried"},{"key":"rocket-battery","name":"Rocket battery","category":"Artillery","profile":{"type":"heavy_artillery"},"points":50,"limit":{"most":3},"summary":"heavy artillery, speed 2"},{"key":"flak-battery","name":"Flak battery","category":"Support","profile":{"type":"anti_air"},"points":20,"summary":"anti air, speed 3"},{"key":"sapper-company","name":"Sapper company","category":"Support","profile":{"type":"engineer"},"points":25,"summary":"engineer, speed 3"},{"key":"tanker-column","name":"Tanker column","category":"Support","profile":{"type":"mobile_fuel"},"points":10,"summary":"mobile fuel, speed 3"},{"key":"truck-company","name":"Truck company","category":"Support","profile":{"type":"light_transport"},"points":10,"options":[{"name":"Tracked tractors","points":5,"profile":{"type":"heavy_transport"}}],"summary":"light transport, speed 3"},{"key":"gunship-flight","name":"Gunship flight","category":"Aircraft","profile":{"type":"helicopter"},"points":75,"limit":{"most":2},"summary":"helicopter, speed 15"},{"key":"observation-flight","name":"Observation flight","category":"Aircraft","profile":{"type":"spotter_plane"},"points":50,"limit":{"most":1},"summary":"spotter plane, speed 20"},{"key":"transport-flight","name":"Transport flight","category":"Aircraft","profile":{"type":"air_transport"},"points":55,"limit":{"most":1},"summary":"air transport, speed 20"},{"key":"ground-attack-flight","name":"Ground attack flight","category":"Aircraft","profile":{"type":"ground_support"},"points":95,"limit":{"most":1},"summary":"ground support, speed 30"}],"limits":[{"category":"Armour","limit":{"most_percent":60}},{"category":"Artillery","limit":{"most_percent":33}},{"category":"Aircraft","limit":{"most_percent":20}}]}	2026-12-31 12:29:37.786393+00
01a2cc13-c68f-7ec8-bd0c-04a2e88587ab	1	Fen Clans of Saltmarsh	fen clans of saltmarsh	{"name":"Fen Clans of Saltmarsh","ruleset":"book-of-war","about":"The starter, with the two units that Devesh converted over the winter.","entries":[{"key":"reeve","name":"Reeve","role":"leader","category":"Generals","profile":{"will":3},"points":40,"summary":"general, Will 3"},{"key":"clan-chief","name":"Clan chief","role":"leader","category":"Generals","profile":{"will":4},"points":70,"summary":"general, Will 4"},{"key":"marsh-queen","name":"Marsh queen","role":"leader","category":"Generals","profile":{"will":5},"points":110,"limit":{"most":1},"summary":"general, Will 5"},{"key":"reed-spears","name":"Reed spears","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":20,"base_mm":20,"files":5,"attacks":5,"hits_on":4},"points":90,"points_each":4,"smallest":10,"largest":24,"options":[{"name":"Blooded","points":25,"choice":"Temper","profile":{"will":4}},{"name":"Hot-headed","points":-10,"choice":"Temper","profile":{"impetuous":true}}],"summary":"close order foot, Will 3, 20 models, 5 attacks at 4+"},{"key":"peat-cutters","name":"Peat cutters","category":"Foot","profile":{"type":"close_order_foot","will":2,"models":24,"base_mm":20,"files":8,"attacks":8,"hits_on":6},"points":65,"points_each":3,"smallest":12,"largest":24,"options":[{"name":"Sharpened spades","points":1,"each":true,"profile":{"hits_on":5}}],"summary":"close order foot, Will 2, 24 models, 8 attacks at 6+"},{"key":"hearth-axes","name":"Hearth axes","category":"Foot","profile":{"type":"close_order_foot","will":4,"models":12,"base_mm":25,"files":4,"attacks":6,"hits_on":3},"points":125,"points_each":10,"smallest":8,"largest":16,"options":[{"name":"Oath-sworn","points":10,"profile":{"attacks":8,"impetuous":true}}],"limit":{"most":2},"summary":"close order foot, Will 4, 12 models, 6 attacks at 3+"},{"key":"the-drowned","name":"The Drowned","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":18,"base_mm":20,"files":6,"attacks":6,"hits_on":5},"points":105,"points_each":6,"smallest":12,"largest":24,"options":[{"name":"Long under water","points":15,"profile":{"dread":true,"mindless":true}}],"summary":"close order foot, Will 3, 18 models, 6 attacks at 5+"},{"key":"fowlers","name":"Fowlers","category":"Foot","profile":{"type":"missile_foot","will":3,"models":12,"base_mm":20,"files":6,"attacks":6,"hits_on":5},"points":75,"points_each":6,"smallest":10,"largest":20,"options":[{"name":"Venom","points":2,"each":true,"profile":{"hits_on":4}}],"summary":"missile foot, Will 3, 12 models, 6 attacks at 5+"},{"key":"stilt-walkers","name":"Stilt walkers","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":8,"base_mm":20,"files":5,"attacks":4,"hits_on":5},"points":55,"points_each":7,"smallest":8,"largest":12,"summary":"skirmishers, Will 3, 8 models, 4 attacks at 5+"},{"key":"eel-slingers","name":"Eel slingers","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":12,"base_mm":20,"files":6,"attacks":5,"hits_on":6},"points":60,"points_each":5,"smallest":10,"largest":16,"options":[{"name":"Lead shot","points":1,"each":true,"profile":{"hits_on":5}}],"summary":"skirmishers, Will 3, 12 models, 5 attacks at 6+"},{"key":"pony-raiders","name":"Pony raiders","category":"Cavalry","profile":{"type":"cavalry","will":3,"models":10,"base_mm":25,"files":5,"attacks":5,"hits_on":5},"points":105,"points_each":10,"smallest":8,"largest":16,"options":[{"name":"Long spears","points":2,"each":true,"choice":"Weapon","profile":{"hits_on":4}},{"name":"Javelins","points":1,"each":true,"choice":"Weapon","profile":{"attacks":6}}],"summary":"cavalry, Will 3, 10 models, 5 attacks at 5+"},{"key":"boar-riders","name":"Boar riders","category":"Cavalry","profile":{"type":"cavalry","will":4,"models":8,"base_mm":25,"files":4,"attacks":8,"hits_on":4},"points":150,"points_each":19,"smallest":8,"largest":12,"limit":{"most":2},"summary":"cavalry, Will 4, 8 models, 8 attacks at 4+"},{"key":"bog-trolls","name":"Bog trolls","category":"Monsters","profile":{"type":"monsters","will":3,"models":3,"base_mm":40,"files":3,"attacks":7,"hits_on":3},"points":135,"points_each":45,"smallest":3,"largest":6,"summary":"monsters, Will 3, 3 models, 7 attacks at 3+"},{"key":"mire-wyrm","name":"Mire wyrm","category":"Monsters","profile":{"type":"monsters","will":4,"models":1,"base_mm":100,"files":1,"attacks":8,"hits_on":3},"points":170,"options":[{"name":"Ancient","points":30,"profile":{"dread":true}}],"limit":{"most":1},"summary":"monsters, Will 4, 1 model, 8 attacks at 3+"},{"key":"stone-thrower","name":"Stone thrower","category":"Artillery","profile":{"type":"artillery","will":3,"models":1,"base_mm":60,"files":1,"attacks":2,"hits_on":4},"points":70,"summary":"artillery, Will 3, 1 model, 2 attacks at 4+"},{"key":"corpse-lights","name":"Corpse lights","category":"Skirmishers","profile":{"type":"skirmishers","will":3,"models":8,"base_mm":20,"files":5,"attacks":3,"hits_on":6,"dread":true,"mindless":true},"points":70,"limit":{"most":1},"summary":"skirmishers, Will 3, 8 models, 3 attacks at 6+, Dread, Mindless"},{"key":"punt-gunners","name":"Punt gunners","category":"Artillery","profile":{"type":"artillery","will":3,"models":1,"base_mm":50,"files":1,"attacks":3,"hits_on":5},"points":60,"limit":{"most":2},"summary":"artillery, Will 3, 1 model, 3 attacks at 5+"},{"key":"salt-panners","name":"Salt panners","category":"Foot","profile":{"type":"close_order_foot","will":3,"models":16,"base_mm":20,"files":6,"attacks":5,"hits_on":5},"points":65,"points_each":4,"smallest":12,"largest":24,"summary":"close order foot, Will 3, 16 models, 5 attacks at 5+"}],"limits":[{"category":"Artillery","limit":{"most_percent":25}},{"category":"Monsters","limit":{"most_percent":50}}]}	2026-12-31 12:29:37.786393+00
\.

COPY public.catalogues (id, version, club_id, ruleset, deleted) FROM stdin;
11cd5c36-af62-97b7-3674-42ea7a921231	1	\N	book-of-war	f
2573a557-ea9a-b4cb-91d2-3273228e375d	1	\N	book-of-war	f
06bd89af-6c63-c28a-daf3-a7e5946eacad	1	\N	field-of-battle	f
9904a951-47b3-abae-1177-4b766b1f428b	1	\N	field-of-battle	f
64462b17-5ca0-caf4-87bd-e500230076f1	1	\N	field-of-battle	f
d2d8bb4b-586c-cf57-5b4d-ddfa363cde68	1	\N	macduff	f
586ab945-8365-e30b-ab35-acb27e7b60b5	1	\N	macduff	f
543aefd5-342f-53f7-0eec-9c9851dad132	1	\N	tcs	f
1df26c0e-cf91-8251-9428-ece4db099fdc	1	\N	tcs	f
01a2cc13-c68f-7ec8-bd0c-04a2e88587ab	1	01a2cc13-c68d-78d0-b309-c7e68179822e	book-of-war	f
\.

COPY public.claims (id, club_id, claimant_id, guest_id, created_at) FROM stdin;
\.

COPY public.club_log (id, club_id, campaign_id, action, actor_id, player_id, other_id, fixture_id, round, detail, reason, created_at, command) FROM stdin;
01a2cc13-c887-7558-a2ec-44b4ede67479	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	1	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c895-79e8-8265-0235b75e415b	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	2	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c8a3-7c34-a8d6-933eae000834	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	3	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c908-7ca8-9f74-4a1c732c099a	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	4	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c92d-796c-8215-fbe22e6546e9	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	5	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c936-7864-aa10-a26dbf50f931	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	6	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c950-7c8c-8b1b-9c9a0ccdb789	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	7	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c96b-79b0-a849-dd34ba84f561	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	8	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c992-733c-add8-a1f3ea2e6d8b	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	9	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c99a-70cc-8df7-02b8f4517ca0	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	10	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c9b1-740c-bdfe-5bbe6a70c855	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c815-7524-b642-248e5eb341c9	end_map	\N	\N	\N	\N	\N	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c9e2-79c0-b2aa-3b2caf718e0e	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	1	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-c9ea-7680-b371-c7f24272c07e	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	2	\N	\N	2026-12-31 12:29:37.786393+00	\N
01a2cc13-ca08-77fc-8f16-a641e3f4ffdd	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	resolve_turn	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	3	\N	\N	2026-12-31 12:29:37.786393+00	\N
\.

COPY public.club_posts (id, club_id, author_id, text, created_at) FROM stdin;
\.

COPY public.clubs (id, version, name, name_key, visibility, time_zone, demo, created_at, confirm_after_days) FROM stdin;
01a2cc13-c68d-78d0-b309-c7e68179822e	1	Saltmarsh Wargames Society	saltmarsh wargames society	public	UTC	t	2026-12-31 12:29:37.786393+00	7
\.

COPY public.entrants (campaign_id, player_id, command, team, team_key, dropped_on, created_at) FROM stdin;
01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c692-7f34-877e-049c3b505d6e	01a2cc13-c6c2-72cc-b001-d905e011f66e	Town	town	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	01a2cc13-c6cb-73c0-ad35-addba3b1af4b	Marsh	marsh	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	01a2cc13-c6cf-7248-a595-779c48850e21	Town	town	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	01a2cc13-c6d3-70c0-9d68-2533ea6016ce	Marsh	marsh	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6bd-7068-9790-b14e5044fe3f	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	01a2cc13-c6d6-7c18-b993-40c21c650f9f	Marsh	marsh	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	01a2cc13-c81e-7964-bf65-75dc8edb8efb	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	01a2cc13-c822-74ec-b0da-74aca45c7c70	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	01a2cc13-c826-748c-90e7-221a5291a159	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c815-7524-b642-248e5eb341c9	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	01a2cc13-c828-77c8-a023-8331beefa39a	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	01a2cc13-c9b5-7354-b735-234b6bdeb62c	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	01a2cc13-c9b7-7244-9f78-c10bb4599ca5	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	01a2cc13-c9b8-7e54-b30a-72711be49fb1	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	01a2cc13-c9b9-79ac-9674-abecaeb85db1	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	01a2cc13-c6bc-737c-89b0-069b6c222f9f	01a2cc13-c9ba-7560-891a-c286840edb43	\N	\N	\N	2026-12-31 12:29:37.786393+00
\.

COPY public.fixtures (id, version, campaign_id, round, table_number, first_id, second_id, due_on, outcome, winner, settled_on, created_at) FROM stdin;
01a2cc13-c6e3-77bc-8443-c1b6e451917e	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	1	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6e5-7078-8ded-9e8ba56b1ae8	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	1	2	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c6e5-7a14-9b5a-638128f55e28	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	1	\N	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	\N	\N	bye	\N	2026-12-14	2026-12-31 12:29:37.786393+00
01a2cc13-c704-7d90-a089-551340bb97db	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	2	1	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	01a2cc13-c6b8-7b94-987a-4d9da372fbcd	\N	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c705-772c-a7b0-22f120b03098	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	2	2	01a2cc13-c6a6-7e4c-9196-ea83785a83f2	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	\N	\N	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c706-70e4-9071-9b97c4cf42e5	1	01a2cc13-c6bd-7068-9790-b14e5044fe3f	2	\N	01a2cc13-c692-7f34-877e-049c3b505d6e	\N	\N	bye	\N	2026-12-28	2026-12-31 12:29:37.786393+00
\.

COPY public.force_orders (id, campaign_id, command, kind, unit_id, amount, day, battle_id, reason, undone_at) FROM stdin;
\.

COPY public.former_names (player_id, name, named_at, changed_at) FROM stdin;
\.

COPY public.idempotent_replies (key_hash, account_id, request_hash, thing_id, thing_version, body, expires_at) FROM stdin;
\.

COPY public.import_guests (player_id, import_id) FROM stdin;
\.

COPY public.imports (id, club_id, player_id, file_name, imported, duplicates, guests, warnings, created_at) FROM stdin;
\.

COPY public.invites (id, club_id, secret_hash, uses, created_at, expires_at) FROM stdin;
\.

COPY public.list_waivers (list_id, fault, reason) FROM stdin;
01a2cc13-c847-7298-8797-d03256a3a9a0	wrong_game	The scenario issued this list.
01a2cc13-c858-7284-a04e-cdfff011576e	wrong_game	The scenario issued this list.
01a2cc13-c865-7f74-b247-7fcb8523ec93	wrong_game	The scenario issued this list.
01a2cc13-c86e-7300-9ee0-ebf393ca82b9	wrong_game	The scenario issued this list.
\.

COPY public.map_commands (command, campaign_id, side, ready_turn) FROM stdin;
01a2cc13-c81e-7964-bf65-75dc8edb8efb	01a2cc13-c815-7524-b642-248e5eb341c9	Blue	\N
01a2cc13-c822-74ec-b0da-74aca45c7c70	01a2cc13-c815-7524-b642-248e5eb341c9	Blue	\N
01a2cc13-c826-748c-90e7-221a5291a159	01a2cc13-c815-7524-b642-248e5eb341c9	Red	\N
01a2cc13-c828-77c8-a023-8331beefa39a	01a2cc13-c815-7524-b642-248e5eb341c9	Red	\N
01a2cc13-c9b5-7354-b735-234b6bdeb62c	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	French	\N
01a2cc13-c9b7-7244-9f78-c10bb4599ca5	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	French	\N
01a2cc13-c9b8-7e54-b30a-72711be49fb1	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	Austrian	\N
01a2cc13-c9b9-79ac-9674-abecaeb85db1	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	Austrian	\N
01a2cc13-c9ba-7560-891a-c286840edb43	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	Austrian	\N
\.

COPY public.map_engagements (id, campaign_id, turn, status, settled_in, battle_id, due_on, sides, document) FROM stdin;
01a2cc13-c8a8-72a0-bf5d-7801510f41f1	01a2cc13-c815-7524-b642-248e5eb341c9	3	fought	4	01a2cc13-c8b4-74d0-a34a-236a2cb759ec	\N	{Blue,Red}	{"at":[13,11],"defender":"Red","combatants":[{"counter":{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"engaged":true,"strength":1,"full_strength":1},"from":[13,9]},{"counter":{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[12,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"engaged":true,"strength":1,"full_strength":1},"from":[12,9]},{"counter":{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[12,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"engaged":true,"strength":1,"full_strength":1},"from":[12,8]},{"counter":{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"engaged":true,"strength":1,"full_strength":1},"from":[13,11],"destroyed":true}],"wishes":[],"calls":[],"kept":["Blue"],"taken":{"holdings":[{"at":[13,11],"holder":"Red"}]},"conflict":null}
01a2cc13-c8a7-7588-a547-d9274a4a14ce	01a2cc13-c815-7524-b642-248e5eb341c9	3	fought	4	01a2cc13-c8d3-7ba8-b8c9-77c94e874317	\N	{Blue,Red}	{"at":[21,17],"defender":"Blue","combatants":[{"counter":{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"engaged":true,"strength":1,"full_strength":1},"from":[21,17],"destroyed":true},{"counter":{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"engaged":true,"strength":1,"full_strength":1},"from":[21,19]}],"wishes":[],"calls":[],"kept":["Red"],"taken":{"holdings":[{"at":[21,17],"holder":"Blue"}]},"conflict":null}
01a2cc13-c8a6-71f4-b8dc-c66161c72865	01a2cc13-c815-7524-b642-248e5eb341c9	3	fought	4	01a2cc13-c8ee-7210-b48a-51eef152eb1f	\N	{Blue,Red}	{"at":[6,17],"defender":"Blue","combatants":[{"counter":{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"engaged":true,"strength":1,"full_strength":1},"from":[6,17]},{"counter":{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"engaged":true,"strength":1,"full_strength":1},"from":[6,17]},{"counter":{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"engaged":true,"strength":1,"full_strength":1},"from":[6,20],"destroyed":true}],"wishes":[],"calls":[],"kept":["Blue"],"taken":{"holdings":[]},"conflict":null}
01a2cc13-c8a7-7c30-98a4-a95d0df16c10	01a2cc13-c815-7524-b642-248e5eb341c9	3	fought	5	01a2cc13-c915-7f88-b256-a910b5c4fb64	\N	{Blue,Red}	{"at":[22,6],"defender":"Red","combatants":[{"counter":{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"engaged":true,"strength":1,"full_strength":1},"from":[20,6]},{"counter":{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"engaged":true,"strength":1,"full_strength":1},"from":[20,6]},{"counter":{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"engaged":true,"strength":1,"full_strength":1},"from":[22,6],"destroyed":true}],"wishes":[],"calls":[],"kept":["Blue"],"taken":{"holdings":[{"at":[22,6],"holder":"Red"}]},"conflict":null}
01a2cc13-c938-7b74-98d4-00642753e2be	01a2cc13-c815-7524-b642-248e5eb341c9	6	fought	7	01a2cc13-c93f-7994-8f3e-6cec25d60deb	\N	{Blue,Red}	{"at":[13,17],"defender":"Red","combatants":[{"counter":{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"engaged":true,"strength":1,"full_strength":1},"from":[13,14],"destroyed":true},{"counter":{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"engaged":true,"strength":1,"full_strength":1},"from":[13,14],"fell_back_to":[13,15]},{"counter":{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"engaged":true,"strength":1,"full_strength":1},"from":[13,17]},{"counter":{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"engaged":true,"strength":1,"full_strength":1},"from":[13,17]}],"wishes":[],"calls":[],"kept":["Red"],"taken":{"holdings":[]},"conflict":null}
01a2cc13-c952-7820-b902-845a7a24b90c	01a2cc13-c815-7524-b642-248e5eb341c9	7	fought	8	01a2cc13-c959-7750-b9b7-555f758fe057	\N	{Blue,Red}	{"at":[11,4],"defender":"Red","combatants":[{"counter":{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"engaged":true,"strength":1,"full_strength":1},"from":[12,3]},{"counter":{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"engaged":true,"strength":1,"full_strength":1},"from":[12,3],"destroyed":true},{"counter":{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"engaged":true,"strength":1,"full_strength":1},"from":[11,4],"destroyed":true}],"wishes":[],"calls":[],"kept":["Blue"],"taken":{"holdings":[]},"conflict":null}
01a2cc13-c96d-7f34-b24d-8618a0ae2e5a	01a2cc13-c815-7524-b642-248e5eb341c9	8	fought	9	01a2cc13-c974-74ec-8034-4f481199f4ab	\N	{Blue,Red}	{"at":[6,17],"defender":"Blue","combatants":[{"counter":{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"engaged":true,"strength":1,"full_strength":1},"from":[6,17],"destroyed":true},{"counter":{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"engaged":true,"strength":1,"full_strength":1},"from":[6,17]},{"counter":{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"engaged":true,"strength":1,"full_strength":1},"from":[6,19],"destroyed":true},{"counter":{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"engaged":true,"strength":1,"full_strength":1},"from":[6,19],"fell_back_to":[6,19]}],"wishes":[],"calls":[],"kept":["Blue"],"taken":{"holdings":[]},"conflict":null}
01a2cc13-c99c-70b0-9b74-ce268c6ea8c2	01a2cc13-c815-7524-b642-248e5eb341c9	10	fought	11	01a2cc13-c9a2-7018-ab7d-c26ed82a05ae	\N	{Blue,Red}	{"at":[13,17],"defender":"Red","combatants":[{"counter":{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"engaged":true,"strength":1,"full_strength":1},"from":[13,15]},{"counter":{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"engaged":true,"strength":1,"full_strength":1},"from":[13,15]},{"counter":{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"engaged":true,"strength":1,"full_strength":1},"from":[13,15]},{"counter":{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"engaged":true,"strength":1,"full_strength":1},"from":[13,15],"destroyed":true},{"counter":{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"engaged":true,"strength":1,"full_strength":1},"from":[13,17],"destroyed":true}],"wishes":[],"calls":[],"kept":["Blue"],"taken":{"holdings":[{"at":[13,17],"holder":"Red"}]},"conflict":null}
01a2cc13-c9ec-73e4-a3c1-4a9c6c7c8326	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	2	fought	3	01a2cc13-c9f4-7894-981d-0c4f428be8c5	\N	{Austrian,French}	{"at":[13,15],"defender":"Austrian","combatants":[{"counter":{"side":"Austrian","number":24,"type":"light_cavalry","name":"Hussar Division","at":[13,15],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["hussar-division"],"engaged":true,"strength":15,"full_strength":15},"from":[11,17],"fell_back_to":[12,16]},{"counter":{"side":"French","number":13,"type":"light_cavalry","name":"Light Horse","at":[13,15],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["light-horse"],"engaged":true,"strength":15,"full_strength":15},"from":[15,13]}],"wishes":[],"calls":[],"kept":["French"],"taken":{"holdings":[]},"conflict":null}
01a2cc13-ca0a-7010-ac31-340ca3a8d56f	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	waiting	\N	\N	\N	{Austrian,French}	{"at":[6,8],"defender":"French","combatants":[{"counter":{"side":"Austrian","number":26,"type":"light_infantry","name":"Light Division","at":[6,8],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["light-division"],"engaged":true,"strength":27,"full_strength":27},"from":[5,9]},{"counter":{"side":"French","number":16,"type":"infantry","name":"Delorme's Division","at":[6,8],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["delorme-division"],"engaged":true,"strength":23,"full_strength":23},"from":[7,7]}],"wishes":[],"calls":[],"kept":[],"taken":{"holdings":[]},"conflict":null}
\.

COPY public.map_images (campaign_id, id, media_type, width, height, bytes, paid_by) FROM stdin;
\.

COPY public.map_notices (id, campaign_id, turn, side, kind, says, north, west, actor_id, reason, created_at) FROM stdin;
01a2cc13-c899-71b0-8aaa-9d77bd1d314c	01a2cc13-c815-7524-b642-248e5eb341c9	3	Red	place	Blue took Tarn Weir (21N 17W) from us.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c899-76e0-bef1-c7b15504de81	01a2cc13-c815-7524-b642-248e5eb341c9	3	Blue	place	Tarn Weir (21N 17W) is ours.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c899-7764-988a-99d56a557f7d	01a2cc13-c815-7524-b642-248e5eb341c9	3	Red	place	Blue took Eel Ferry (6N 17W) from us.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c899-77ac-b711-1cce2483cdc7	01a2cc13-c815-7524-b642-248e5eb341c9	3	Blue	place	Eel Ferry (6N 17W) is ours.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-78fc-96bf-4ba09ad5c3b9	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	contact	We have met the enemy (Red) at Eel Ferry (6N 17W), and are defending.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-79a4-aa5d-58d71aa42596	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	contact	We have met the enemy (Blue) at Eel Ferry (6N 17W), and are attacking.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-79ec-a4b9-fe8f1245e90c	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	contact	We have met the enemy (Red) at Tarn Weir (21N 17W), and are defending.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-7a74-ae50-2bbfa405610b	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	contact	We have met the enemy (Blue) at Tarn Weir (21N 17W), and are attacking.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-7ad0-8e9f-18171bb9c7c6	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	contact	We have met the enemy (Red) at Port Sennet (22N 6W), and are attacking.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-7afc-afe7-b9676975d128	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	contact	We have met the enemy (Blue) at Port Sennet (22N 6W), and are defending.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-7b28-be25-4120196df302	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	contact	We have met the enemy (Red) at Harrow Cross (13N 11W), and are attacking.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8a8-7b54-850c-0821100f348c	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	contact	We have met the enemy (Blue) at Harrow Cross (13N 11W), and are defending.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8cd-71b0-b1f3-9eb4bd677daf	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	loss	Crossroads company (4112) is destroyed, and leaves the map.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8cd-72e0-a059-e471d69e50fe	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	battle	The battle at Harrow Cross (13N 11W) has been fought. Blue kept the field.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8cd-7338-bdeb-f829559e13a5	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	battle	The battle at Harrow Cross (13N 11W) has been fought. Blue kept the field.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8cd-737c-9023-973279e1a93f	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	place	Blue took Harrow Cross (13N 11W) from us.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8cd-73c0-a056-083568006bfb	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	place	Harrow Cross (13N 11W) is ours.	13	11	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8e6-74ec-b35e-6297732c3983	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	loss	C Company, Paras (1113) is destroyed, and leaves the map.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8e6-7618-b524-febc394b49e5	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	battle	The battle at Tarn Weir (21N 17W) has been fought. Red kept the field.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8e6-7670-846c-d468f78bc093	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	battle	The battle at Tarn Weir (21N 17W) has been fought. Red kept the field.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8e6-76bc-8626-d8e0ba0d86d5	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	place	Red took Tarn Weir (21N 17W) from us.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c8e6-7700-9c54-3fdbd6340c77	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	place	Tarn Weir (21N 17W) is ours.	21	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c901-7758-8c69-9051bb1a9301	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	loss	1st Guards Tanks (4311) is destroyed, and leaves the map.	6	18	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c901-7870-98b2-57d5f2180878	01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	battle	The battle at Eel Ferry (6N 17W) has been fought. Blue kept the field.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c901-78cc-8fba-8d28f981e0f0	01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	battle	The battle at Eel Ferry (6N 17W) has been fought. Blue kept the field.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c90d-7644-8582-c574f7647da8	01a2cc13-c815-7524-b642-248e5eb341c9	5	Blue	contact	More troops have joined the battle at Port Sennet (22N 6W).	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c90d-7758-beef-72be60abce62	01a2cc13-c815-7524-b642-248e5eb341c9	5	Red	contact	More troops have joined the battle at Port Sennet (22N 6W).	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c925-79c0-a7e6-2beecf0f2e60	01a2cc13-c815-7524-b642-248e5eb341c9	5	Red	loss	Port company (4111) is destroyed, and leaves the map.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c925-7b5c-9d3d-84ccbb7a8fc7	01a2cc13-c815-7524-b642-248e5eb341c9	5	Blue	battle	The battle at Port Sennet (22N 6W) has been fought. Blue kept the field.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c925-7bb4-8538-56d75b31fd79	01a2cc13-c815-7524-b642-248e5eb341c9	5	Red	battle	The battle at Port Sennet (22N 6W) has been fought. Blue kept the field.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c925-7bfc-8ff9-0c6a5eb8f20b	01a2cc13-c815-7524-b642-248e5eb341c9	5	Red	place	Blue took Port Sennet (22N 6W) from us.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c925-7c3c-85fa-e26ded47986c	01a2cc13-c815-7524-b642-248e5eb341c9	5	Blue	place	Port Sennet (22N 6W) is ours.	22	6	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c939-70e4-80d1-7f66d9636056	01a2cc13-c815-7524-b642-248e5eb341c9	7	Red	place	Blue took Beacon Hill (18N 12W) from us.	18	12	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c939-7184-94a7-a2ab6607654f	01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	place	Beacon Hill (18N 12W) is ours.	18	12	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c939-71c8-9c48-babc81569525	01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	contact	We have met the enemy (Red) at Orlen Bridge (13N 17W), and are attacking.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c939-71f8-982e-ec6127424f4a	01a2cc13-c815-7524-b642-248e5eb341c9	7	Red	contact	We have met the enemy (Blue) at Orlen Bridge (13N 17W), and are defending.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c94a-7238-9465-82bb6e32d7b0	01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	loss	A Squadron, Lancers (1311) is destroyed, and leaves the map.	13	16	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c94a-7310-821f-909bf909645b	01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	battle	The battle at Orlen Bridge (13N 17W) has been fought. Red kept the field.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c94a-7350-ae57-1b3d01de8d26	01a2cc13-c815-7524-b642-248e5eb341c9	7	Red	battle	The battle at Orlen Bridge (13N 17W) has been fought. Red kept the field.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c94a-7384-b462-738ad8a543e8	01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	fall_back	B Squadron, Lancers (1312) falls back to 13N 15W.	13	15	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c952-7d68-ac72-340276a1b832	01a2cc13-c815-7524-b642-248e5eb341c9	8	Blue	contact	We have met the enemy (Red) at 11N 4W, and are attacking.	11	4	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c952-7e00-b745-72a4681c1451	01a2cc13-c815-7524-b642-248e5eb341c9	8	Red	contact	We have met the enemy (Blue) at 11N 4W, and are defending.	11	4	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c964-7b80-85b1-d31366278c34	01a2cc13-c815-7524-b642-248e5eb341c9	8	Red	loss	Air assault company (4391) is destroyed, and leaves the map.	11	4	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c964-7cd0-b605-a52d83edbd70	01a2cc13-c815-7524-b642-248e5eb341c9	8	Blue	loss	Gun tractors (1303) is destroyed, and leaves the map.	12	3	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c964-7d18-9406-50f2cd33cf57	01a2cc13-c815-7524-b642-248e5eb341c9	8	Blue	battle	The battle at 11N 4W has been fought. Blue kept the field.	11	4	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c964-7d48-9d39-d9026739809c	01a2cc13-c815-7524-b642-248e5eb341c9	8	Red	battle	The battle at 11N 4W has been fought. Blue kept the field.	11	4	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c96e-74d8-aa15-f0fc0e91ab57	01a2cc13-c815-7524-b642-248e5eb341c9	9	Blue	contact	We have met the enemy (Red) at Eel Ferry (6N 17W), and are defending.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c96e-7574-b7d1-ff326d99273f	01a2cc13-c815-7524-b642-248e5eb341c9	9	Red	contact	We have met the enemy (Blue) at Eel Ferry (6N 17W), and are attacking.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c986-7f10-ae30-a09ada47900a	01a2cc13-c815-7524-b642-248e5eb341c9	9	Blue	loss	A Company, Paras (1111) is destroyed, and leaves the map.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c987-70b0-b483-e3d072ce627b	01a2cc13-c815-7524-b642-248e5eb341c9	9	Red	loss	2nd Guards Tanks (4312) is destroyed, and leaves the map.	6	18	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c987-7108-b41b-f7d3440cd01c	01a2cc13-c815-7524-b642-248e5eb341c9	9	Blue	battle	The battle at Eel Ferry (6N 17W) has been fought. Blue kept the field.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c987-760c-80df-031772aa4431	01a2cc13-c815-7524-b642-248e5eb341c9	9	Red	battle	The battle at Eel Ferry (6N 17W) has been fought. Blue kept the field.	6	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c987-7684-b4d3-c7a5c0c8dc8c	01a2cc13-c815-7524-b642-248e5eb341c9	9	Red	fall_back	4th Guards Tanks (4314) falls back to 6N 19W.	6	19	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c99c-776c-a4e4-4a6732b4a78f	01a2cc13-c815-7524-b642-248e5eb341c9	11	Blue	contact	We have met the enemy (Red) at Orlen Bridge (13N 17W), and are attacking.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c99c-7808-bd24-ab0f1951c1d3	01a2cc13-c815-7524-b642-248e5eb341c9	11	Red	contact	We have met the enemy (Blue) at Orlen Bridge (13N 17W), and are defending.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b0-7130-8f00-16508da38c42	01a2cc13-c815-7524-b642-248e5eb341c9	11	Red	loss	Bridge company (4113) is destroyed, and leaves the map.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b0-7258-8d01-ac49d805636c	01a2cc13-c815-7524-b642-248e5eb341c9	11	Blue	loss	B Company, Fusiliers (1322) is destroyed, and leaves the map.	13	16	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b0-72b0-878e-ebf397a7584e	01a2cc13-c815-7524-b642-248e5eb341c9	11	Blue	battle	The battle at Orlen Bridge (13N 17W) has been fought. Blue kept the field.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b0-72f8-8e1b-cba1dd781bf2	01a2cc13-c815-7524-b642-248e5eb341c9	11	Red	battle	The battle at Orlen Bridge (13N 17W) has been fought. Blue kept the field.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b0-733c-b489-5abb7204113e	01a2cc13-c815-7524-b642-248e5eb341c9	11	Red	place	Blue took Orlen Bridge (13N 17W) from us.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9b0-737c-a5bb-326bbb1396ed	01a2cc13-c815-7524-b642-248e5eb341c9	11	Blue	place	Orlen Bridge (13N 17W) is ours.	13	17	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9ec-7ad0-8024-255bb94cac48	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	Austrian	contact	We have met the enemy (French) at Ehrenbruck (13N 15W), and are defending.	13	15	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-c9ec-7bb4-ab13-27f0eeb8b927	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	French	contact	We have met the enemy (Austrian) at Ehrenbruck (13N 15W), and are attacking.	13	15	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca02-72f4-9293-dbcfba768574	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	Austrian	battle	The battle at Ehrenbruck (13N 15W) has been fought. French kept the field.	13	15	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca02-7410-af37-8cb56c593a4d	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	French	battle	The battle at Ehrenbruck (13N 15W) has been fought. French kept the field.	13	15	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca02-7468-805c-103f6c555922	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	Austrian	fall_back	Hussar Division (24) falls back to 12N 16W.	12	16	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca0a-7558-9cc9-839fc6a8b128	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	French	place	Ehrenbruck (13N 15W) is ours.	13	15	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca0a-7664-819c-96a852b68dac	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	French	place	Kaltenjoch (20N 23W) is ours.	20	23	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca0a-76b8-b96c-3df7bd6cb295	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	Austrian	contact	We have met the enemy (French) at Rohrfurt (6N 8W), and are attacking.	6	8	\N	\N	2026-12-31 12:29:37.786393+00
01a2cc13-ca0a-76ec-949d-8e9714b7af1b	01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	French	contact	We have met the enemy (Austrian) at Rohrfurt (6N 8W), and are defending.	6	8	\N	\N	2026-12-31 12:29:37.786393+00
\.

COPY public.map_orders (campaign_id, turn, side, document) FROM stdin;
01a2cc13-c815-7524-b642-248e5eb341c9	1	Blue	{"orders":[{"order":"pick_up","unit":1191,"cargo":1111},{"order":"move","unit":1191,"path":[[6,17]]},{"order":"pick_up","unit":1192,"cargo":1112},{"order":"move","unit":1192,"path":[[6,17]]},{"order":"pick_up","unit":1193,"cargo":1113},{"order":"move","unit":1193,"path":[[20,16]]},{"order":"fire","unit":1291,"target":[13,11]},{"order":"fire","unit":1292,"target":[22,6]},{"order":"pick_up","unit":1210,"cargo":1211},{"order":"move","unit":1210,"path":[[19,6],[20,6]]},{"order":"move","unit":1212,"path":[[21,6]]},{"order":"move","unit":1311,"path":[[13,10]]},{"order":"move","unit":1312,"path":[[12,10]]},{"order":"move","unit":1313,"path":[[12,10]]},{"order":"move","unit":1321,"path":[[8,10],[7,13],[6,16]]},{"order":"move","unit":1322,"path":[[8,10],[7,13],[6,16]]},{"order":"move","unit":1301,"path":[[15,9],[15,14]]},{"order":"move","unit":1202,"path":[[14,9]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	1	Red	{"orders":[{"order":"move","unit":4211,"path":[[13,23],[13,18]]},{"order":"move","unit":4212,"path":[[13,23],[13,18]]},{"order":"move","unit":4213,"path":[[21,23],[21,17]]},{"order":"move","unit":4311,"path":[[6,22],[6,18]]},{"order":"move","unit":4312,"path":[[6,22],[6,18]]},{"order":"move","unit":4313,"path":[[11,21]]},{"order":"move","unit":4101,"path":[[13,19],[13,17]]},{"order":"move","unit":4202,"path":[[21,19],[21,12]]},{"order":"fire","unit":4204,"target":[13,3]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	2	Blue	{"orders":[{"order":"drop","unit":1191},{"order":"drop","unit":1192},{"order":"drop","unit":1193},{"order":"move","unit":1191,"path":[[0,0]]},{"order":"move","unit":1192,"path":[[0,0]]},{"order":"move","unit":1193,"path":[[0,0]]},{"order":"move","unit":1113,"path":[[21,17]]},{"order":"drop","unit":1210},{"order":"move","unit":1211,"path":[[21,6]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	2	Red	{"orders":[]}
01a2cc13-c815-7524-b642-248e5eb341c9	3	Blue	{"orders":[]}
01a2cc13-c815-7524-b642-248e5eb341c9	3	Red	{"orders":[]}
01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	{"orders":[{"order":"fire","unit":1291,"target":[13,17]},{"order":"move","unit":1311,"path":[[13,16]]},{"order":"move","unit":1312,"path":[[13,16]]},{"order":"move","unit":1313,"path":[[13,11],[18,12]]},{"order":"move","unit":1202,"path":[[13,11],[13,15]]},{"order":"move","unit":1301,"path":[[18,13],[20,14]]},{"order":"pick_up","unit":1191,"cargo":1114},{"order":"move","unit":1191,"path":[[6,16]]},{"order":"move","unit":1194,"path":[[12,19]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	{"orders":[{"order":"pick_up","unit":4110,"cargo":4115},{"order":"move","unit":4110,"path":[[13,19]]},{"order":"pick_up","unit":4103,"cargo":4102},{"order":"move","unit":4103,"path":[[21,16],[21,19]]},{"order":"fire","unit":4204,"target":[13,14]},{"order":"move","unit":4312,"path":[[6,21]]},{"order":"move","unit":4314,"path":[[6,21]]},{"order":"move","unit":4214,"path":[[11,21]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	5	Blue	{"orders":[{"order":"drop","unit":1191},{"order":"move","unit":1191,"path":[[0,0]]},{"order":"fire","unit":1292,"target":[21,17]},{"order":"move","unit":1211,"path":[[22,6]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	5	Red	{"orders":[{"order":"mine","unit":4101},{"order":"move","unit":4213,"path":[[21,17]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	6	Blue	{"orders":[]}
01a2cc13-c815-7524-b642-248e5eb341c9	6	Red	{"orders":[{"order":"pick_up","unit":4392,"cargo":4391},{"order":"move","unit":4392,"path":[[11,4]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	{"orders":[{"order":"move","unit":1313,"path":[[13,15]]},{"order":"move","unit":1321,"path":[[10,14],[13,15]]},{"order":"move","unit":1322,"path":[[10,14],[13,15]]},{"order":"move","unit":1210,"path":[[19,7],[17,4],[14,3]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	7	Red	{"orders":[{"order":"drop","unit":4392},{"order":"move","unit":4392,"path":[[0,0]]},{"order":"move","unit":4391,"path":[[12,3]]},{"order":"drop","unit":4110},{"order":"drop","unit":4103},{"order":"move","unit":4312,"path":[[6,18]]},{"order":"move","unit":4314,"path":[[6,18]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	8	Blue	{"orders":[{"order":"fire","unit":1292,"target":[6,18]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	8	Red	{"orders":[]}
01a2cc13-c815-7524-b642-248e5eb341c9	9	Blue	{"orders":[]}
01a2cc13-c815-7524-b642-248e5eb341c9	9	Red	{"orders":[{"order":"move","unit":4101,"path":[[13,20]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	10	Blue	{"orders":[{"order":"move","unit":1321,"path":[[13,17]]},{"order":"move","unit":1322,"path":[[13,17]]},{"order":"move","unit":1312,"path":[[13,17]]},{"order":"move","unit":1313,"path":[[13,17]]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	10	Red	{"orders":[]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	1	Austrian	{"orders":[{"order":"move","unit":24,"path":[[13,15]]},{"order":"move","unit":25,"path":[[11,16]]},{"order":"move","unit":21,"path":[[18,24],[20,23]]},{"order":"move","unit":26,"path":[[5,10],[6,8]]},{"order":"move","unit":22,"path":[[10,18]]},{"order":"move","unit":23,"path":[[10,18]]}]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	1	French	{"orders":[{"order":"move","unit":13,"path":[[13,15]]},{"order":"move","unit":12,"path":[[14,14]]},{"order":"move","unit":11,"path":[[21,20],[20,23]]},{"order":"move","unit":16,"path":[[6,8]]},{"order":"move","unit":15,"path":[[15,13]]},{"order":"move","unit":14,"path":[[15,13]]},{"order":"move","unit":139,"path":[[14,16]]}]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	2	Austrian	{"orders":[]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	2	French	{"orders":[]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	Austrian	{"orders":[{"order":"move","unit":21,"path":[[18,24]]}]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	French	{"orders":[]}
\.

COPY public.map_pictures (campaign_id, turn, side, opening, amended) FROM stdin;
01a2cc13-c815-7524-b642-248e5eb341c9	1	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[14,4],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[16,4],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[16,4],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[17,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[12,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[12,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[11,4],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[11,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[10,4],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[],"sightings":[],"places":{"holdings":[]},"reports":[]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	1	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[15,21],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"strength":1,"full_strength":1},{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[18,22],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[16,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[15,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[19,25],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[14,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[8,24],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[7,25],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[9,25],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[8,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[],"places":{"holdings":[]},"reports":[]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	2	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[20,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[6,17],"path":[],"carrying":1111,"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[6,17],"path":[],"carrying":1112,"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[20,16],"path":[],"carrying":1113,"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[14,7],"path":[[14,9]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[19,6],"path":[[20,6]],"carrying":1211,"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[19,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[18,6],"path":[[21,6]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,11],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[22,6],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[15,10],"path":[[15,14]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,7],"path":[[13,10]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[12,7],"path":[[12,10]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[12,6],"path":[[12,10]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[8,8],"path":[[8,10],[7,13],[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[8,7],"path":[[8,10],[7,13],[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"Red","number":4110,"type":"light_transport","at":[13,12],"turn":1,"destroyed":false},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":1,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":1,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,12]},{"kind":"contact","side":"Red","number":4112,"type":"infantry","at":[13,11]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,12]},{"kind":"shelled","unit":1201,"at":[13,3]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	2	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,18],"path":[[13,17]],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"strength":1,"full_strength":1},{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,18],"path":[[21,12]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,3],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,23],"path":[[13,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,23],"path":[[13,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,22],"path":[[21,17]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[14,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,22],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,23],"path":[[6,22],[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,23],"path":[[11,21]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[8,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[{"side":"Blue","number":1193,"type":"air_transport","at":[20,16],"turn":1,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"Blue","number":1193,"type":"air_transport","at":[20,16]},{"kind":"shelled","unit":4111,"at":[22,6]},{"kind":"shelled","unit":4112,"at":[13,11]},{"kind":"air","at":[6,17]},{"kind":"air","at":[6,17]},{"kind":"air","at":[20,16]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	3	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[14,9],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[20,6],"path":[[21,6]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[19,6],"path":[[21,6]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,11],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[22,6],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[15,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,9],"path":[[13,10]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[12,9],"path":[[12,10]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[12,8],"path":[[12,10]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[7,11],"path":[[7,13],[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[8,10],"path":[[7,13],[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[{"kind":"mine","at":[13,9]}],"sightings":[{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":2,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,16],"turn":2,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Blue"},{"at":[6,17],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4102,"type":"light_artillery","at":[18,12]},{"kind":"contact","side":"Red","number":4103,"type":"light_transport","at":[18,12]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,12]},{"kind":"contact","side":"Red","number":4112,"type":"infantry","at":[13,11]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,12]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,16]},{"kind":"shelled","unit":1201,"at":[13,3]},{"kind":"mine","unit":1311,"at":[13,9]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	3	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"strength":1,"full_strength":1},{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,14],"path":[[21,12]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,3],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,20],"path":[[13,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,20],"path":[[13,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,19],"path":[[21,17]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[14,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,20],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,21],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[8,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":2,"destroyed":false},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Blue"},{"at":[6,17],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1113,"type":"airborne","at":[21,17]},{"kind":"contact","side":"Blue","number":1193,"type":"air_transport","at":[14,10]},{"kind":"shelled","unit":4111,"at":[22,6]},{"kind":"shelled","unit":4112,"at":[13,11]},{"kind":"air","at":[0,1]},{"kind":"air","at":[0,1]},{"kind":"air","at":[1,0]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	4	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[14,9],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[20,6],"path":[[21,6]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,11],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[22,6],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[15,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[12,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[12,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,14],"path":[[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[7,13],"path":[[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[{"kind":"mine","at":[13,9]}],"sightings":[{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":3,"destroyed":false},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,16],"turn":2,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Blue"},{"at":[6,17],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4111,"type":"infantry","at":[22,6]},{"kind":"contact","side":"Red","number":4112,"type":"infantry","at":[13,11]},{"kind":"contact","side":"Red","number":4213,"type":"mobile_infantry","at":[21,18]},{"kind":"contact","side":"Red","number":4311,"type":"armored","at":[6,18]},{"kind":"shelled","unit":1201,"at":[13,3]}]}	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[14,9],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[20,6],"path":[[21,6]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,11],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[22,6],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[15,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[12,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[12,10],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,14],"path":[[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[7,13],"path":[[6,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9]}],"sightings":[{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":3,"destroyed":false},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,16],"turn":2,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4111,"type":"infantry","at":[22,6]},{"kind":"contact","side":"Red","number":4112,"type":"infantry","at":[13,11]},{"kind":"contact","side":"Red","number":4213,"type":"mobile_infantry","at":[21,18]},{"kind":"contact","side":"Red","number":4311,"type":"armored","at":[6,18]},{"kind":"shelled","unit":1201,"at":[13,3]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	4	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,3],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[14,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,19],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[8,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":false},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":3,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,10],"turn":3,"destroyed":false},{"side":"Blue","number":1312,"type":"armored","at":[12,10],"turn":3,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Blue"},{"at":[6,17],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1111,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1112,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1113,"type":"airborne","at":[21,17]},{"kind":"contact","side":"Blue","number":1211,"type":"infantry","at":[21,6]},{"kind":"contact","side":"Blue","number":1311,"type":"armored","at":[13,10]},{"kind":"contact","side":"Blue","number":1312,"type":"armored","at":[12,10]},{"kind":"contact","side":"Blue","number":1313,"type":"armored","at":[12,10]},{"kind":"shelled","unit":4111,"at":[22,6]},{"kind":"shelled","unit":4112,"at":[13,11]}]}	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[18,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,12],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,3],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[14,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,19],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[8,26],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":3,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,10],"turn":3,"destroyed":false},{"side":"Blue","number":1312,"type":"armored","at":[12,10],"turn":3,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1111,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1112,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1113,"type":"airborne","at":[21,17]},{"kind":"contact","side":"Blue","number":1211,"type":"infantry","at":[21,6]},{"kind":"contact","side":"Blue","number":1311,"type":"armored","at":[13,10]},{"kind":"contact","side":"Blue","number":1312,"type":"armored","at":[12,10]},{"kind":"contact","side":"Blue","number":1313,"type":"armored","at":[12,10]},{"kind":"shelled","unit":4111,"at":[22,6]},{"kind":"shelled","unit":4112,"at":[13,11]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	5	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[6,16],"path":[],"carrying":1114,"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,12],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[22,6],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[19,14],"path":[[20,14]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,12],"path":[[13,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,12],"path":[[13,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[14,12],"path":[[18,12]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":4,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,15],"turn":4,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,15],"turn":4,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":false},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":4,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":4,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,16],"turn":2,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":4,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":4,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":4,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4103,"type":"light_transport","at":[21,15]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,15]},{"kind":"contact","side":"Red","number":4111,"type":"infantry","at":[22,6]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"mine","unit":1321,"at":[6,15]},{"kind":"mine","unit":1322,"at":[6,15]}]}	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[6,16],"path":[],"carrying":1114,"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,12],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[22,6],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[19,14],"path":[[20,14]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,12],"path":[[13,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,12],"path":[[13,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[14,12],"path":[[18,12]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":4,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,15],"turn":4,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,15],"turn":4,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":4,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":4,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,16],"turn":2,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":4,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":4,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":4,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4103,"type":"light_transport","at":[21,15]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,15]},{"kind":"contact","side":"Red","number":4111,"type":"infantry","at":[22,6]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"mine","unit":1321,"at":[6,15]},{"kind":"mine","unit":1322,"at":[6,15]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	5	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,15],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,15],"path":[[21,16],[21,19]],"carrying":4102,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,15],"path":[[13,19]],"carrying":4115,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,15],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,24],"path":[[11,21]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,24],"path":[[6,21]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":4,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,10],"turn":3,"destroyed":false},{"side":"Blue","number":1312,"type":"armored","at":[12,10],"turn":3,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1211,"type":"infantry","at":[21,6]},{"kind":"contact","side":"Blue","number":1212,"type":"infantry","at":[21,6]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4111,"at":[22,6]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"air","at":[6,16]},{"kind":"air","at":[12,19]}]}	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,15],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,15],"path":[[21,16],[21,19]],"carrying":4102,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,15],"path":[[13,19]],"carrying":4115,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,15],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,24],"path":[[11,21]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,24],"path":[[6,21]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":4,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,10],"turn":3,"destroyed":false},{"side":"Blue","number":1312,"type":"armored","at":[12,10],"turn":3,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1211,"type":"infantry","at":[21,6]},{"kind":"contact","side":"Blue","number":1212,"type":"infantry","at":[21,6]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4111,"at":[22,6]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"air","at":[6,16]},{"kind":"air","at":[12,19]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	6	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[21,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,14],"path":[[13,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,14],"path":[[13,16]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[16,12],"path":[[18,12]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":5,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,18],"turn":5,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":5,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":5,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":5,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":5,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":5,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":5,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":5,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4103,"type":"light_transport","at":[21,16]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,18]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"shelled","unit":1202,"at":[13,14]},{"kind":"shelled","unit":1311,"at":[13,14]},{"kind":"shelled","unit":1312,"at":[13,14]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	6	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,18],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,18],"path":[[21,19]],"carrying":4102,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,18],"path":[[13,19]],"carrying":4115,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,18],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,22],"path":[[6,21]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":5,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":5,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,10],"turn":3,"destroyed":false},{"side":"Blue","number":1312,"type":"armored","at":[12,10],"turn":3,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4103,"at":[21,17]},{"kind":"shelled","unit":4110,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4213,"at":[21,17]},{"kind":"mine","unit":4110,"at":[13,17]},{"kind":"air","at":[0,1]},{"kind":"air","at":[12,19]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	7	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[21,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[18,12],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":6,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":6,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":6,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":6,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":6,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":6,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":6,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":6,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":6,"destroyed":false},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":6,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"contact","side":"Red","number":4392,"type":"air_transport","at":[11,4]},{"kind":"shelled","unit":1311,"at":[13,14]},{"kind":"shelled","unit":1312,"at":[13,14]},{"kind":"air","at":[11,4]}]}	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[20,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[21,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[18,12],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[6,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":6,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":6,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":6,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":6,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,12],"turn":2,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":6,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":6,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":6,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":6,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":6,"destroyed":false},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":6,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"contact","side":"Red","number":4392,"type":"air_transport","at":[11,4]},{"kind":"shelled","unit":1311,"at":[13,14]},{"kind":"shelled","unit":1312,"at":[13,14]},{"kind":"air","at":[11,4]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	7	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"carrying":4102,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"carrying":4115,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[11,4],"path":[],"carrying":4391,"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":6,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":6,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":6,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":6,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"contact","side":"Blue","number":1302,"type":"light_artillery","at":[12,3]},{"kind":"contact","side":"Blue","number":1303,"type":"light_transport","at":[12,3]},{"kind":"contact","side":"Blue","number":1311,"type":"armored","at":[13,16]},{"kind":"contact","side":"Blue","number":1312,"type":"armored","at":[13,16]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4213,"at":[21,17]},{"kind":"air","at":[12,19]}]}	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"carrying":4102,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"carrying":4115,"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[11,4],"path":[],"carrying":4391,"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":6,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":6,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":6,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":6,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"contact","side":"Blue","number":1302,"type":"light_artillery","at":[12,3]},{"kind":"contact","side":"Blue","number":1303,"type":"light_transport","at":[12,3]},{"kind":"contact","side":"Blue","number":1311,"type":"armored","at":[13,16]},{"kind":"contact","side":"Blue","number":1312,"type":"armored","at":[13,16]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4213,"at":[21,17]},{"kind":"air","at":[12,19]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	8	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[17,5],"path":[[17,4],[14,3]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[21,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[16,14],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[9,14],"path":[[10,14],[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[9,14],"path":[[10,14],[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":7,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":7,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":7,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":7,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":7,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":7,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":7,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":7,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":7,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":7,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":false},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"contact","side":"Red","number":4391,"type":"airborne","at":[11,4]},{"kind":"contact","side":"Red","number":4392,"type":"air_transport","at":[11,4]},{"kind":"mine","unit":1210,"at":[19,7]},{"kind":"air","at":[1,0]}]}	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[17,5],"path":[[17,4],[14,3]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[21,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[16,14],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[9,14],"path":[[10,14],[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[9,14],"path":[[10,14],[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"full_strength":1,"fell":8}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":7,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":7,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":7,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":7,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":7,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":7,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":7,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":7,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":7,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":7,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":true},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"contact","side":"Red","number":4391,"type":"airborne","at":[11,4]},{"kind":"contact","side":"Red","number":4392,"type":"air_transport","at":[11,4]},{"kind":"mine","unit":1210,"at":[19,7]},{"kind":"air","at":[1,0]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	8	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,19],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,19],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":7,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":7,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"contact","side":"Blue","number":1302,"type":"light_artillery","at":[12,3]},{"kind":"contact","side":"Blue","number":1303,"type":"light_transport","at":[12,3]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4213,"at":[21,17]},{"kind":"air","at":[12,19]}]}	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,19],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,19],"path":[[6,18]],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"full_strength":1,"fell":8}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":3,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":7,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":7,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":true},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"contact","side":"Blue","number":1302,"type":"light_artillery","at":[12,3]},{"kind":"contact","side":"Blue","number":1303,"type":"light_transport","at":[12,3]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4213,"at":[21,17]},{"kind":"air","at":[12,19]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	9	Blue	{"units":[{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[15,3],"path":[[14,3]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[6,18],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[14,15],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[12,15],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[12,15],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"full_strength":1,"fell":8}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":8,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":8,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":8,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":8,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":8,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":8,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":8,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":8,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":8,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4312,"type":"armored","at":[6,18],"turn":8,"destroyed":false},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":8,"destroyed":false},{"side":"Red","number":4314,"type":"armored","at":[6,18],"turn":8,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":true},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4312,"type":"armored","at":[6,18]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"contact","side":"Red","number":4314,"type":"armored","at":[6,18]}]}	{"units":[{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[15,3],"path":[[14,3]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[6,18],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[14,15],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[12,15],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[12,15],"path":[[13,15]],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"full_strength":1,"fell":8},{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"full_strength":1,"fell":9}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,17],"turn":8,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":8,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":8,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":8,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":8,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":8,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":8,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":8,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":8,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4312,"type":"armored","at":[6,18],"turn":8,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":8,"destroyed":false},{"side":"Red","number":4314,"type":"armored","at":[6,18],"turn":8,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":true},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,17]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4312,"type":"armored","at":[6,18]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]},{"kind":"contact","side":"Red","number":4314,"type":"armored","at":[6,18]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	9	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"full_strength":1,"fell":8}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":8,"destroyed":false},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":8,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":8,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":8,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":true},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1111,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1112,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4312,"at":[6,18]},{"kind":"shelled","unit":4314,"at":[6,18]},{"kind":"air","at":[12,19]}]}	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,19],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"full_strength":1,"fell":8},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"full_strength":1,"fell":9}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":8,"destroyed":true},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":8,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":8,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":8,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":true},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1111,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1112,"type":"airborne","at":[6,17]},{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"shelled","unit":4312,"at":[6,18]},{"kind":"shelled","unit":4314,"at":[6,18]},{"kind":"air","at":[12,19]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	10	Blue	{"units":[{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[6,18],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"full_strength":1,"fell":8},{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"full_strength":1,"fell":9}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,20],"turn":9,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":9,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":9,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":9,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":9,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":9,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":9,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":9,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":9,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4312,"type":"armored","at":[6,18],"turn":8,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":9,"destroyed":false},{"side":"Red","number":4314,"type":"armored","at":[6,18],"turn":8,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":true},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,20]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	10	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,19],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"full_strength":1,"fell":8},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"full_strength":1,"fell":9}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":8,"destroyed":true},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":8,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":9,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":9,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":true},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":6,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[12,10],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"shelled","unit":4101,"at":[13,17]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"air","at":[12,19]}]}	\N
01a2cc13-c815-7524-b642-248e5eb341c9	11	Blue	{"units":[{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[6,18],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"engaged":true,"strength":1,"full_strength":1},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"engaged":true,"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"full_strength":1,"fell":8},{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"full_strength":1,"fell":9}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,20],"turn":10,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":10,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":10,"destroyed":false},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":10,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":10,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":10,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":10,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":10,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":10,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4312,"type":"armored","at":[6,18],"turn":8,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":10,"destroyed":false},{"side":"Red","number":4314,"type":"armored","at":[6,18],"turn":8,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":true},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,20]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]}]}	{"units":[{"side":"Blue","number":1112,"type":"airborne","name":"B Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1112"],"strength":1,"full_strength":1},{"side":"Blue","number":1114,"type":"airborne","name":"D Company, Paras","at":[6,16],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1114"],"strength":1,"full_strength":1},{"side":"Blue","number":1115,"type":"mortar","name":"Airborne mortars","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1115"],"strength":1,"full_strength":1},{"side":"Blue","number":1191,"type":"air_transport","name":"First airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1191"],"strength":1,"full_strength":1},{"side":"Blue","number":1192,"type":"air_transport","name":"Second airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1192"],"strength":1,"full_strength":1},{"side":"Blue","number":1193,"type":"air_transport","name":"Third airlift","at":[0,0],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1193"],"strength":1,"full_strength":1},{"side":"Blue","number":1194,"type":"spotter_plane","name":"Spotter flight","at":[12,19],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1194"],"strength":1,"full_strength":1},{"side":"Blue","number":1201,"type":"brigade_hq","name":"Marine headquarters","at":[13,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1201"],"strength":1,"full_strength":1},{"side":"Blue","number":1202,"type":"engineer","name":"Assault engineers","at":[13,15],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1202"],"strength":1,"full_strength":1},{"side":"Blue","number":1210,"type":"light_transport","name":"1st Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1210"],"strength":1,"full_strength":1},{"side":"Blue","number":1211,"type":"infantry","name":"K Company, Marines","at":[22,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1211"],"strength":1,"full_strength":1},{"side":"Blue","number":1212,"type":"infantry","name":"L Company, Marines","at":[21,6],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1212"],"strength":1,"full_strength":1},{"side":"Blue","number":1220,"type":"light_transport","name":"2nd Marines’ lorries","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1220"],"strength":1,"full_strength":1},{"side":"Blue","number":1221,"type":"infantry","name":"X Company, Marines","at":[15,5],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1221"],"strength":1,"full_strength":1},{"side":"Blue","number":1222,"type":"mortar","name":"Marine mortars","at":[14,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1222"],"strength":1,"full_strength":1},{"side":"Blue","number":1291,"type":"heavy_artillery","name":"Cruiser Halcyon","at":[0,0],"path":[],"target":[13,17],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1291"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1292,"type":"heavy_artillery","name":"Destroyer Petrel","at":[0,0],"path":[],"target":[6,18],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1292"],"preplanned":true,"strength":1,"full_strength":1},{"side":"Blue","number":1301,"type":"scout","name":"Reconnaissance troop","at":[20,14],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1301"],"strength":1,"full_strength":1},{"side":"Blue","number":1302,"type":"light_artillery","name":"Field battery","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1302"],"strength":1,"full_strength":1},{"side":"Blue","number":1312,"type":"armored","name":"B Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1312"],"strength":1,"full_strength":1},{"side":"Blue","number":1313,"type":"armored","name":"C Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1313"],"strength":1,"full_strength":1},{"side":"Blue","number":1321,"type":"mobile_infantry","name":"A Company, Fusiliers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1321"],"strength":1,"full_strength":1}],"fallen":[{"side":"Blue","number":1113,"type":"airborne","name":"C Company, Paras","at":[21,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1113"],"full_strength":1,"fell":4},{"side":"Blue","number":1311,"type":"armored","name":"A Squadron, Lancers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1311"],"full_strength":1,"fell":7},{"side":"Blue","number":1303,"type":"light_transport","name":"Gun tractors","at":[12,3],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1303"],"full_strength":1,"fell":8},{"side":"Blue","number":1111,"type":"airborne","name":"A Company, Paras","at":[6,17],"path":[],"command":"01a2cc13-c81e-7964-bf65-75dc8edb8efb","parts":["1111"],"full_strength":1,"fell":9},{"side":"Blue","number":1322,"type":"mobile_infantry","name":"B Company, Fusiliers","at":[13,16],"path":[],"command":"01a2cc13-c822-74ec-b0da-74aca45c7c70","parts":["1322"],"full_strength":1,"fell":11}],"zones":[],"works":[{"kind":"mine","at":[13,9]},{"kind":"mine","at":[6,15]},{"kind":"mine","at":[19,7]}],"sightings":[{"side":"Red","number":4101,"type":"engineer","at":[13,20],"turn":10,"destroyed":false},{"side":"Red","number":4102,"type":"light_artillery","at":[18,12],"turn":2,"destroyed":false},{"side":"Red","number":4103,"type":"light_transport","at":[21,16],"turn":5,"destroyed":false},{"side":"Red","number":4110,"type":"light_transport","at":[13,19],"turn":10,"destroyed":false},{"side":"Red","number":4111,"type":"infantry","at":[22,6],"turn":4,"destroyed":true},{"side":"Red","number":4112,"type":"infantry","at":[13,11],"turn":3,"destroyed":true},{"side":"Red","number":4113,"type":"infantry","at":[13,17],"turn":10,"destroyed":true},{"side":"Red","number":4114,"type":"infantry","at":[11,20],"turn":10,"destroyed":false},{"side":"Red","number":4115,"type":"mortar","at":[13,19],"turn":10,"destroyed":false},{"side":"Red","number":4202,"type":"scout","at":[21,12],"turn":10,"destroyed":false},{"side":"Red","number":4211,"type":"mobile_infantry","at":[13,18],"turn":10,"destroyed":false},{"side":"Red","number":4212,"type":"mobile_infantry","at":[13,18],"turn":10,"destroyed":false},{"side":"Red","number":4213,"type":"mobile_infantry","at":[21,18],"turn":3,"destroyed":false},{"side":"Red","number":4214,"type":"mobile_infantry","at":[11,21],"turn":10,"destroyed":false},{"side":"Red","number":4311,"type":"armored","at":[6,18],"turn":3,"destroyed":true},{"side":"Red","number":4312,"type":"armored","at":[6,18],"turn":8,"destroyed":true},{"side":"Red","number":4313,"type":"armored","at":[11,21],"turn":10,"destroyed":false},{"side":"Red","number":4314,"type":"armored","at":[6,18],"turn":8,"destroyed":false},{"side":"Red","number":4391,"type":"airborne","at":[11,4],"turn":7,"destroyed":true},{"side":"Red","number":4392,"type":"air_transport","at":[11,4],"turn":7,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"},{"at":[13,17],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Red","number":4101,"type":"engineer","at":[13,20]},{"kind":"contact","side":"Red","number":4110,"type":"light_transport","at":[13,19]},{"kind":"contact","side":"Red","number":4113,"type":"infantry","at":[13,17]},{"kind":"contact","side":"Red","number":4114,"type":"infantry","at":[11,20]},{"kind":"contact","side":"Red","number":4115,"type":"mortar","at":[13,19]},{"kind":"contact","side":"Red","number":4202,"type":"scout","at":[21,12]},{"kind":"contact","side":"Red","number":4211,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4212,"type":"mobile_infantry","at":[13,18]},{"kind":"contact","side":"Red","number":4214,"type":"mobile_infantry","at":[11,21]},{"kind":"contact","side":"Red","number":4313,"type":"armored","at":[11,21]}]}
01a2cc13-c815-7524-b642-248e5eb341c9	11	Red	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"engaged":true,"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,19],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"full_strength":1,"fell":8},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"full_strength":1,"fell":9}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":8,"destroyed":true},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":8,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":10,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":10,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":true},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":10,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[13,16],"turn":10,"destroyed":false},{"side":"Blue","number":1321,"type":"mobile_infantry","at":[13,16],"turn":10,"destroyed":false},{"side":"Blue","number":1322,"type":"mobile_infantry","at":[13,16],"turn":10,"destroyed":false}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"contact","side":"Blue","number":1312,"type":"armored","at":[13,16]},{"kind":"contact","side":"Blue","number":1313,"type":"armored","at":[13,16]},{"kind":"contact","side":"Blue","number":1321,"type":"mobile_infantry","at":[13,16]},{"kind":"contact","side":"Blue","number":1322,"type":"mobile_infantry","at":[13,16]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"air","at":[12,19]}]}	{"units":[{"side":"Red","number":4101,"type":"engineer","name":"Sappers","at":[13,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4101"],"strength":1,"full_strength":1},{"side":"Red","number":4102,"type":"light_artillery","name":"Howitzers","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4102"],"strength":1,"full_strength":1},{"side":"Red","number":4103,"type":"light_transport","name":"Howitzer trucks","at":[21,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4103"],"strength":1,"full_strength":1},{"side":"Red","number":4110,"type":"light_transport","name":"Home Guard trucks","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4110"],"strength":1,"full_strength":1},{"side":"Red","number":4114,"type":"infantry","name":"Airfield company","at":[11,20],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4114"],"strength":1,"full_strength":1},{"side":"Red","number":4115,"type":"mortar","name":"Home Guard mortars","at":[13,19],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4115"],"strength":1,"full_strength":1},{"side":"Red","number":4201,"type":"brigade_hq","name":"Motor Rifle staff","at":[15,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4201"],"strength":1,"full_strength":1},{"side":"Red","number":4202,"type":"scout","name":"Scout cars","at":[21,12],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4202"],"strength":1,"full_strength":1},{"side":"Red","number":4203,"type":"anti_air","name":"Flak battery","at":[16,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4203"],"strength":1,"full_strength":1},{"side":"Red","number":4204,"type":"heavy_artillery","name":"1st Rocket Battery","at":[15,28],"path":[],"target":[13,14],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4204"],"strength":1,"full_strength":1},{"side":"Red","number":4211,"type":"mobile_infantry","name":"1st Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4211"],"strength":1,"full_strength":1},{"side":"Red","number":4212,"type":"mobile_infantry","name":"2nd Motor Rifles","at":[13,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4212"],"strength":1,"full_strength":1},{"side":"Red","number":4213,"type":"mobile_infantry","name":"3rd Motor Rifles","at":[21,17],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4213"],"strength":1,"full_strength":1},{"side":"Red","number":4214,"type":"mobile_infantry","name":"4th Motor Rifles","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4214"],"strength":1,"full_strength":1},{"side":"Red","number":4301,"type":"scout","name":"Armoured cars","at":[6,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4301"],"strength":1,"full_strength":1},{"side":"Red","number":4302,"type":"heavy_artillery","name":"2nd Rocket Battery","at":[8,27],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4302"],"strength":1,"full_strength":1},{"side":"Red","number":4313,"type":"armored","name":"3rd Guards Tanks","at":[11,21],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4313"],"strength":1,"full_strength":1},{"side":"Red","number":4314,"type":"armored","name":"4th Guards Tanks","at":[6,19],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4314"],"strength":1,"full_strength":1},{"side":"Red","number":4392,"type":"air_transport","name":"Transport flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4392"],"strength":1,"full_strength":1},{"side":"Red","number":4393,"type":"spotter_plane","name":"Observation flight","at":[0,0],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4393"],"strength":1,"full_strength":1}],"fallen":[{"side":"Red","number":4112,"type":"infantry","name":"Crossroads company","at":[13,11],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4112"],"full_strength":1,"fell":4},{"side":"Red","number":4311,"type":"armored","name":"1st Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4311"],"full_strength":1,"fell":4},{"side":"Red","number":4111,"type":"infantry","name":"Port company","at":[22,6],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4111"],"full_strength":1,"fell":5},{"side":"Red","number":4391,"type":"airborne","name":"Air assault company","at":[11,4],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4391"],"full_strength":1,"fell":8},{"side":"Red","number":4312,"type":"armored","name":"2nd Guards Tanks","at":[6,18],"path":[],"command":"01a2cc13-c826-748c-90e7-221a5291a159","parts":["4312"],"full_strength":1,"fell":9},{"side":"Red","number":4113,"type":"infantry","name":"Bridge company","at":[13,17],"path":[],"command":"01a2cc13-c828-77c8-a023-8331beefa39a","parts":["4113"],"full_strength":1,"fell":11}],"zones":[],"works":[{"kind":"mine","at":[13,9],"side":"Red"},{"kind":"mine","at":[19,7],"side":"Red"},{"kind":"mine","at":[10,11],"side":"Red"},{"kind":"mine","at":[6,15],"side":"Red"},{"kind":"mine","at":[13,17],"side":"Red"}],"sightings":[{"side":"Blue","number":1111,"type":"airborne","at":[6,17],"turn":8,"destroyed":true},{"side":"Blue","number":1112,"type":"airborne","at":[6,17],"turn":8,"destroyed":false},{"side":"Blue","number":1113,"type":"airborne","at":[21,17],"turn":3,"destroyed":true},{"side":"Blue","number":1193,"type":"air_transport","at":[14,10],"turn":2,"destroyed":false},{"side":"Blue","number":1194,"type":"spotter_plane","at":[12,19],"turn":10,"destroyed":false},{"side":"Blue","number":1211,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1212,"type":"infantry","at":[21,6],"turn":4,"destroyed":false},{"side":"Blue","number":1301,"type":"scout","at":[20,14],"turn":10,"destroyed":false},{"side":"Blue","number":1302,"type":"light_artillery","at":[12,3],"turn":7,"destroyed":false},{"side":"Blue","number":1303,"type":"light_transport","at":[12,3],"turn":7,"destroyed":true},{"side":"Blue","number":1311,"type":"armored","at":[13,16],"turn":6,"destroyed":true},{"side":"Blue","number":1312,"type":"armored","at":[13,16],"turn":10,"destroyed":false},{"side":"Blue","number":1313,"type":"armored","at":[13,16],"turn":10,"destroyed":false},{"side":"Blue","number":1321,"type":"mobile_infantry","at":[13,16],"turn":10,"destroyed":false},{"side":"Blue","number":1322,"type":"mobile_infantry","at":[13,16],"turn":10,"destroyed":true}],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"},{"at":[13,17],"holder":"Blue"}]},"reports":[{"kind":"contact","side":"Blue","number":1194,"type":"spotter_plane","at":[12,19]},{"kind":"contact","side":"Blue","number":1301,"type":"scout","at":[20,14]},{"kind":"contact","side":"Blue","number":1312,"type":"armored","at":[13,16]},{"kind":"contact","side":"Blue","number":1313,"type":"armored","at":[13,16]},{"kind":"contact","side":"Blue","number":1321,"type":"mobile_infantry","at":[13,16]},{"kind":"contact","side":"Blue","number":1322,"type":"mobile_infantry","at":[13,16]},{"kind":"shelled","unit":4113,"at":[13,17]},{"kind":"air","at":[12,19]}]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	1	Austrian	{"units":[{"side":"Austrian","number":21,"type":"infantry","name":"Mountain Column","at":[17,26],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["mountain-column","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":22,"type":"infantry","name":"Grenadier Reserve","at":[9,20],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["grenadier-reserve"],"strength":18,"full_strength":18},{"side":"Austrian","number":23,"type":"heavy_cavalry","name":"Cuirassier Reserve","at":[7,20],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["cuirassier-reserve","general"],"strength":15,"full_strength":15},{"side":"Austrian","number":24,"type":"light_cavalry","name":"Hussar Division","at":[9,19],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["hussar-division"],"strength":15,"full_strength":15},{"side":"Austrian","number":25,"type":"infantry","name":"Rosenau's Division","at":[9,17],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["rosenau-division","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":26,"type":"light_infantry","name":"Light Division","at":[4,14],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["light-division"],"strength":27,"full_strength":27},{"side":"Austrian","number":219,"type":"vedettes","name":"Pass patrol","at":[16,26],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1"},{"side":"Austrian","number":249,"type":"vedettes","name":"High road patrol","at":[10,19],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43"},{"side":"Austrian","number":269,"type":"vedettes","name":"Ford patrol","at":[4,13],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1"}],"fallen":[],"zones":[],"works":[],"sightings":[],"places":{"holdings":[]},"reports":[]}	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	1	French	{"units":[{"side":"French","number":11,"type":"light_infantry","name":"Advance Guard","at":[23,18],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["advance-guard","general"],"strength":17,"full_strength":17},{"side":"French","number":12,"type":"infantry","name":"Morvand's Division","at":[17,13],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["morvand-division"],"strength":23,"full_strength":23},{"side":"French","number":13,"type":"light_cavalry","name":"Light Horse","at":[17,11],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["light-horse"],"strength":15,"full_strength":15},{"side":"French","number":14,"type":"heavy_cavalry","name":"Reserve Cavalry","at":[19,10],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["reserve-cavalry","general"],"strength":12,"full_strength":12},{"side":"French","number":15,"type":"infantry","name":"Guard Division","at":[17,10],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["guard-division"],"strength":18,"full_strength":18},{"side":"French","number":16,"type":"infantry","name":"Delorme's Division","at":[9,5],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["delorme-division"],"strength":23,"full_strength":23},{"side":"French","number":119,"type":"vedettes","name":"Hill picket","at":[23,19],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":139,"type":"vedettes","name":"High road picket","at":[17,12],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":169,"type":"vedettes","name":"Marsh picket","at":[10,5],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5"}],"fallen":[],"zones":[],"works":[],"sightings":[],"places":{"holdings":[]},"reports":[]}	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	2	Austrian	{"units":[{"side":"Austrian","number":21,"type":"infantry","name":"Mountain Column","at":[18,25],"path":[[18,24],[20,23]],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["mountain-column","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":22,"type":"infantry","name":"Grenadier Reserve","at":[10,19],"path":[[10,18]],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["grenadier-reserve"],"strength":18,"full_strength":18},{"side":"Austrian","number":23,"type":"heavy_cavalry","name":"Cuirassier Reserve","at":[9,19],"path":[[10,18]],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["cuirassier-reserve","general"],"strength":15,"full_strength":15},{"side":"Austrian","number":24,"type":"light_cavalry","name":"Hussar Division","at":[11,17],"path":[[13,15]],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["hussar-division"],"strength":15,"full_strength":15},{"side":"Austrian","number":25,"type":"infantry","name":"Rosenau's Division","at":[11,17],"path":[[11,16]],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["rosenau-division","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":26,"type":"light_infantry","name":"Light Division","at":[4,11],"path":[[5,10],[6,8]],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["light-division"],"strength":27,"full_strength":27},{"side":"Austrian","number":219,"type":"vedettes","name":"Pass patrol","at":[16,26],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1"},{"side":"Austrian","number":249,"type":"vedettes","name":"High road patrol","at":[10,19],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43"},{"side":"Austrian","number":269,"type":"vedettes","name":"Ford patrol","at":[4,13],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1"}],"fallen":[],"zones":[],"works":[],"sightings":[],"places":{"holdings":[]},"reports":[]}	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	2	French	{"units":[{"side":"French","number":11,"type":"light_infantry","name":"Advance Guard","at":[21,19],"path":[[21,20],[20,23]],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["advance-guard","general"],"strength":17,"full_strength":17},{"side":"French","number":12,"type":"infantry","name":"Morvand's Division","at":[15,13],"path":[[14,14]],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["morvand-division"],"strength":23,"full_strength":23},{"side":"French","number":13,"type":"light_cavalry","name":"Light Horse","at":[15,13],"path":[[13,15]],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["light-horse"],"strength":15,"full_strength":15},{"side":"French","number":14,"type":"heavy_cavalry","name":"Reserve Cavalry","at":[17,11],"path":[[15,13]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["reserve-cavalry","general"],"strength":12,"full_strength":12},{"side":"French","number":15,"type":"infantry","name":"Guard Division","at":[16,11],"path":[[15,13]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["guard-division"],"strength":18,"full_strength":18},{"side":"French","number":16,"type":"infantry","name":"Delorme's Division","at":[8,6],"path":[[6,8]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["delorme-division"],"strength":23,"full_strength":23},{"side":"French","number":119,"type":"vedettes","name":"Hill picket","at":[23,19],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":139,"type":"vedettes","name":"High road picket","at":[15,14],"path":[[14,16]],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":169,"type":"vedettes","name":"Marsh picket","at":[10,5],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5"}],"fallen":[],"zones":[],"works":[],"sightings":[],"places":{"holdings":[]},"reports":[]}	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	Austrian	{"units":[{"side":"Austrian","number":21,"type":"infantry","name":"Mountain Column","at":[19,24],"path":[[20,23]],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["mountain-column","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":22,"type":"infantry","name":"Grenadier Reserve","at":[10,18],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["grenadier-reserve"],"strength":18,"full_strength":18},{"side":"Austrian","number":23,"type":"heavy_cavalry","name":"Cuirassier Reserve","at":[10,18],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["cuirassier-reserve","general"],"strength":15,"full_strength":15},{"side":"Austrian","number":24,"type":"light_cavalry","name":"Hussar Division","at":[13,15],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["hussar-division"],"engaged":true,"strength":15,"full_strength":15},{"side":"Austrian","number":25,"type":"infantry","name":"Rosenau's Division","at":[11,16],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["rosenau-division","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":26,"type":"light_infantry","name":"Light Division","at":[5,9],"path":[[6,8]],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["light-division"],"strength":27,"full_strength":27},{"side":"Austrian","number":219,"type":"vedettes","name":"Pass patrol","at":[16,26],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1"},{"side":"Austrian","number":249,"type":"vedettes","name":"High road patrol","at":[10,19],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43"},{"side":"Austrian","number":269,"type":"vedettes","name":"Ford patrol","at":[4,13],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1"}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"French","number":13,"type":"light_cavalry","at":[13,15],"turn":2,"destroyed":false},{"side":"French","number":139,"type":"vedettes","at":[14,16],"turn":2,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"French","number":13,"type":"light_cavalry","at":[13,15]},{"kind":"contact","side":"French","number":139,"type":"vedettes","at":[14,16]}]}	{"units":[{"side":"Austrian","number":21,"type":"infantry","name":"Mountain Column","at":[19,24],"path":[[20,23]],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["mountain-column","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":22,"type":"infantry","name":"Grenadier Reserve","at":[10,18],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["grenadier-reserve"],"strength":18,"full_strength":18},{"side":"Austrian","number":23,"type":"heavy_cavalry","name":"Cuirassier Reserve","at":[10,18],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["cuirassier-reserve","general"],"strength":15,"full_strength":15},{"side":"Austrian","number":24,"type":"light_cavalry","name":"Hussar Division","at":[12,16],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["hussar-division"],"strength":12,"full_strength":15},{"side":"Austrian","number":25,"type":"infantry","name":"Rosenau's Division","at":[11,16],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["rosenau-division","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":26,"type":"light_infantry","name":"Light Division","at":[5,9],"path":[[6,8]],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["light-division"],"strength":27,"full_strength":27},{"side":"Austrian","number":219,"type":"vedettes","name":"Pass patrol","at":[16,26],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1"},{"side":"Austrian","number":249,"type":"vedettes","name":"High road patrol","at":[10,19],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43"},{"side":"Austrian","number":269,"type":"vedettes","name":"Ford patrol","at":[4,13],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1"}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"French","number":13,"type":"light_cavalry","at":[13,15],"turn":2,"destroyed":false},{"side":"French","number":139,"type":"vedettes","at":[14,16],"turn":2,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"French","number":13,"type":"light_cavalry","at":[13,15]},{"kind":"contact","side":"French","number":139,"type":"vedettes","at":[14,16]}]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	French	{"units":[{"side":"French","number":11,"type":"light_infantry","name":"Advance Guard","at":[21,22],"path":[[20,23]],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["advance-guard","general"],"strength":17,"full_strength":17},{"side":"French","number":12,"type":"infantry","name":"Morvand's Division","at":[14,14],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["morvand-division"],"strength":23,"full_strength":23},{"side":"French","number":13,"type":"light_cavalry","name":"Light Horse","at":[13,15],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["light-horse"],"engaged":true,"strength":15,"full_strength":15},{"side":"French","number":14,"type":"heavy_cavalry","name":"Reserve Cavalry","at":[15,12],"path":[[15,13]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["reserve-cavalry","general"],"strength":12,"full_strength":12},{"side":"French","number":15,"type":"infantry","name":"Guard Division","at":[15,12],"path":[[15,13]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["guard-division"],"strength":18,"full_strength":18},{"side":"French","number":16,"type":"infantry","name":"Delorme's Division","at":[7,7],"path":[[6,8]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["delorme-division"],"strength":23,"full_strength":23},{"side":"French","number":119,"type":"vedettes","name":"Hill picket","at":[23,19],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":139,"type":"vedettes","name":"High road picket","at":[14,16],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":169,"type":"vedettes","name":"Marsh picket","at":[10,5],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5"}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"Austrian","number":24,"type":"light_cavalry","at":[13,15],"turn":2,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"Austrian","number":24,"type":"light_cavalry","at":[13,15]}]}	{"units":[{"side":"French","number":11,"type":"light_infantry","name":"Advance Guard","at":[21,22],"path":[[20,23]],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["advance-guard","general"],"strength":17,"full_strength":17},{"side":"French","number":12,"type":"infantry","name":"Morvand's Division","at":[14,14],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["morvand-division"],"strength":23,"full_strength":23},{"side":"French","number":13,"type":"light_cavalry","name":"Light Horse","at":[13,15],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["light-horse"],"strength":14,"full_strength":15},{"side":"French","number":14,"type":"heavy_cavalry","name":"Reserve Cavalry","at":[15,12],"path":[[15,13]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["reserve-cavalry","general"],"strength":12,"full_strength":12},{"side":"French","number":15,"type":"infantry","name":"Guard Division","at":[15,12],"path":[[15,13]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["guard-division"],"strength":18,"full_strength":18},{"side":"French","number":16,"type":"infantry","name":"Delorme's Division","at":[7,7],"path":[[6,8]],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["delorme-division"],"strength":23,"full_strength":23},{"side":"French","number":119,"type":"vedettes","name":"Hill picket","at":[23,19],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":139,"type":"vedettes","name":"High road picket","at":[14,16],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":169,"type":"vedettes","name":"Marsh picket","at":[10,5],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5"}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"Austrian","number":24,"type":"light_cavalry","at":[13,15],"turn":2,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"Austrian","number":24,"type":"light_cavalry","at":[13,15]}]}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	Austrian	{"units":[{"side":"Austrian","number":21,"type":"infantry","name":"Mountain Column","at":[18,24],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["mountain-column","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":22,"type":"infantry","name":"Grenadier Reserve","at":[10,18],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1","parts":["grenadier-reserve"],"strength":18,"full_strength":18},{"side":"Austrian","number":23,"type":"heavy_cavalry","name":"Cuirassier Reserve","at":[10,18],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["cuirassier-reserve","general"],"strength":15,"full_strength":15},{"side":"Austrian","number":24,"type":"light_cavalry","name":"Hussar Division","at":[12,16],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43","parts":["hussar-division"],"strength":12,"full_strength":15},{"side":"Austrian","number":25,"type":"infantry","name":"Rosenau's Division","at":[11,16],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["rosenau-division","general"],"strength":28,"full_strength":28},{"side":"Austrian","number":26,"type":"light_infantry","name":"Light Division","at":[6,8],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1","parts":["light-division"],"engaged":true,"strength":27,"full_strength":27},{"side":"Austrian","number":219,"type":"vedettes","name":"Pass patrol","at":[16,26],"path":[],"command":"01a2cc13-c9b9-79ac-9674-abecaeb85db1"},{"side":"Austrian","number":249,"type":"vedettes","name":"High road patrol","at":[10,19],"path":[],"command":"01a2cc13-c9ba-7560-891a-c286840edb43"},{"side":"Austrian","number":269,"type":"vedettes","name":"Ford patrol","at":[4,13],"path":[],"command":"01a2cc13-c9b8-7e54-b30a-72711be49fb1"}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"French","number":13,"type":"light_cavalry","at":[13,15],"turn":2,"destroyed":false},{"side":"French","number":16,"type":"infantry","at":[6,8],"turn":3,"destroyed":false},{"side":"French","number":139,"type":"vedettes","at":[14,16],"turn":2,"destroyed":false}],"places":{"holdings":[]},"reports":[{"kind":"contact","side":"French","number":16,"type":"infantry","at":[6,8]}]}	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	French	{"units":[{"side":"French","number":11,"type":"light_infantry","name":"Advance Guard","at":[20,23],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["advance-guard","general"],"strength":17,"full_strength":17},{"side":"French","number":12,"type":"infantry","name":"Morvand's Division","at":[14,14],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["morvand-division"],"strength":23,"full_strength":23},{"side":"French","number":13,"type":"light_cavalry","name":"Light Horse","at":[13,15],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c","parts":["light-horse"],"strength":14,"full_strength":15},{"side":"French","number":14,"type":"heavy_cavalry","name":"Reserve Cavalry","at":[15,13],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["reserve-cavalry","general"],"strength":12,"full_strength":12},{"side":"French","number":15,"type":"infantry","name":"Guard Division","at":[15,13],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["guard-division"],"strength":18,"full_strength":18},{"side":"French","number":16,"type":"infantry","name":"Delorme's Division","at":[6,8],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5","parts":["delorme-division"],"engaged":true,"strength":23,"full_strength":23},{"side":"French","number":119,"type":"vedettes","name":"Hill picket","at":[23,19],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":139,"type":"vedettes","name":"High road picket","at":[14,16],"path":[],"command":"01a2cc13-c9b5-7354-b735-234b6bdeb62c"},{"side":"French","number":169,"type":"vedettes","name":"Marsh picket","at":[10,5],"path":[],"command":"01a2cc13-c9b7-7244-9f78-c10bb4599ca5"}],"fallen":[],"zones":[],"works":[],"sightings":[{"side":"Austrian","number":24,"type":"light_cavalry","at":[12,16],"turn":3,"destroyed":false},{"side":"Austrian","number":26,"type":"light_infantry","at":[6,8],"turn":3,"destroyed":false}],"places":{"holdings":[{"at":[13,15],"holder":"French"},{"at":[20,23],"holder":"French"}]},"reports":[{"kind":"contact","side":"Austrian","number":24,"type":"light_cavalry","at":[12,16]},{"kind":"contact","side":"Austrian","number":26,"type":"light_infantry","at":[6,8]}]}	\N
\.

COPY public.map_sides (campaign_id, name, colour, ready_turn, seen_by) FROM stdin;
01a2cc13-c815-7524-b642-248e5eb341c9	Blue	0	\N	{}
01a2cc13-c815-7524-b642-248e5eb341c9	Red	1	\N	{}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	French	0	\N	{}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	Austrian	2	\N	{}
\.

COPY public.map_storage (campaign_id, used, paid) FROM stdin;
01a2cc13-c815-7524-b642-248e5eb341c9	707155	10000000
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	39655	10000000
\.

COPY public.map_turns (campaign_id, turn, due_on, resolved_at, resolved_by, opening, stalled, amended) FROM stdin;
01a2cc13-c815-7524-b642-248e5eb341c9	1	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]},{"side":"Red","at":[10,11]},{"side":"Red","at":[6,15]}],"obstructions":[],"places":{"holdings":[]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	2	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	3	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Blue"},{"at":[6,17],"holder":"Blue"}]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	4	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Blue"},{"at":[6,17],"holder":"Blue"}]}}	f	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"}]}}
01a2cc13-c815-7524-b642-248e5eb341c9	5	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"}]}}	f	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"}]}}
01a2cc13-c815-7524-b642-248e5eb341c9	6	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"}]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	7	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	8	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	9	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	10	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]}}	f	\N
01a2cc13-c815-7524-b642-248e5eb341c9	11	\N	\N	\N	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"}]}}	f	{"mines":[{"side":"Red","at":[6,15]},{"side":"Red","at":[10,11]},{"side":"Red","at":[13,9]},{"side":"Red","at":[13,17]},{"side":"Red","at":[19,7]}],"obstructions":[],"places":{"holdings":[{"at":[21,17],"holder":"Red"},{"at":[6,17],"holder":"Blue"},{"at":[13,11],"holder":"Blue"},{"at":[22,6],"holder":"Blue"},{"at":[18,12],"holder":"Blue"},{"at":[13,17],"holder":"Blue"}]}}
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	1	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[],"obstructions":[],"places":{"holdings":[]}}	f	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	2	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[],"obstructions":[],"places":{"holdings":[]}}	f	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	3	\N	2026-12-31 12:29:37.786393+00	umpire	{"mines":[],"obstructions":[],"places":{"holdings":[]}}	f	\N
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	4	\N	\N	\N	{"mines":[],"obstructions":[],"places":{"holdings":[{"at":[13,15],"holder":"French"},{"at":[20,23],"holder":"French"}]}}	f	\N
\.

COPY public.maps (campaign_id, layout, turn, started, scenario, umpire_sees) FROM stdin;
01a2cc13-c815-7524-b642-248e5eb341c9	{"grid":"square","options":{"classic_zones":false,"free_rally":false,"zone_reach":10},"sheets":[{"name":"The Orle estuary","corner":[1,1],"rows":25,"columns":30}],"terrain":[{"at":[1,1],"cells":"llllllllllllllllllllmmm....fff"},{"at":[2,1],"cells":"lllllllllmmlllllllmmm.......ff"},{"at":[3,1],"cells":"lllllllmmmmmmllllmm......www.."},{"at":[4,1],"cells":"llllllmm...mmmlllm......wwwww."},{"at":[5,1],"cells":"lllllm.......mmll..fff..wwww.."},{"at":[6,1],"cells":"lllll..........mt..ftf...ww..."},{"at":[7,1],"cells":"llll...w......mll..ff........."},{"at":[8,1],"cells":"llll..www...ww.l...........h.."},{"at":[9,1],"cells":"lll...ww....wwwl......ww..hhh."},{"at":[10,1],"cells":"lll..........w.l.....wwww.hhhh"},{"at":[11,1],"cells":"ll........f....ll....wwww..hh."},{"at":[12,1],"cells":"ll.......fff....l.....ww......"},{"at":[13,1],"cells":"ll......fftf...ttt............"},{"at":[14,1],"cells":"ll....w..ff.....l.........ff.."},{"at":[15,1],"cells":"ll...www........ll.......fttf."},{"at":[16,1],"cells":"ll....ww...h.....l...ff..fttf."},{"at":[17,1],"cells":"lll.......hhh....l..ffff.ffff."},{"at":[18,1],"cells":"lll.......hhhh..ll...ff...ff.."},{"at":[19,1],"cells":"llll...ff..hh...l............."},{"at":[20,1],"cells":"lllll.fff.......l...ww.....ww."},{"at":[21,1],"cells":"lllll.ff........t..wwww...wwww"},{"at":[22,1],"cells":"llllttf..ww.....l.wwwhhhhhwwww"},{"at":[23,1],"cells":"lllltt...www....llwhhhhxxhhhww"},{"at":[24,1],"cells":"lllll...hhwww..lllhhhxxxxxxhhh"},{"at":[25,1],"cells":"llllll..hhhww..lllhhxxxxxxxxxx"}],"impassable":[],"ways":[{"kind":"river","cells":[[22,17],[20,17]]},{"kind":"river","cells":[[14,17],[12,17]]},{"kind":"river","cells":[[7,17],[5,17]]},{"kind":"river","cells":[[18,13],[16,14],[15,16],[15,17]]},{"kind":"river","cells":[[10,27],[8,25],[7,23],[4,21],[3,18]]},{"kind":"road","cells":[[13,3],[12,6],[13,9],[13,11],[13,17],[13,21],[15,24],[15,27],[14,30]]},{"kind":"road","cells":[[22,6],[19,7],[17,9],[13,11],[10,11],[7,13],[6,15],[6,21],[8,24],[12,25],[15,27]]},{"kind":"road","cells":[[22,6],[20,10],[21,14],[21,19],[19,22],[19,25],[16,27],[15,27]]},{"kind":"road","cells":[[13,3],[17,4],[19,7]]},{"kind":"road","cells":[[13,21],[11,20],[8,20],[6,21]]},{"kind":"rail","cells":[[22,6],[21,9],[16,10],[14,13],[13,16],[13,18],[14,20],[16,23],[16,27],[18,30]]}],"places":[{"name":"Curlew Sands","at":[13,3],"points":2,"holder":"Blue"},{"name":"Port Sennet","at":[22,6],"points":4,"holder":"Red"},{"name":"Harrow Cross","at":[13,11],"points":2,"holder":"Red"},{"name":"Beacon Hill","at":[18,12],"points":1,"holder":"Red"},{"name":"Tarn Weir","at":[21,17],"points":2,"holder":"Red"},{"name":"Orlen Bridge","at":[13,17],"points":3,"holder":"Red"},{"name":"Eel Ferry","at":[6,17],"points":2,"holder":"Red"},{"name":"Varne Airfield","at":[11,20],"points":3,"holder":"Red"},{"name":"Castrel","at":[15,27],"points":5,"holder":"Red"},{"name":"Marlby","at":[6,21],"points":1,"holder":"Red"}],"set_up":[{"side":"Blue","corner":[9,3],"rows":9,"columns":4},{"side":"Red","corner":[1,9],"rows":25,"columns":22},{"side":"Red","corner":[19,5],"rows":7,"columns":4}],"period":"modern","types":[{"name":"infantry","title":"Infantry","symbol":"infantry","speed":1,"load":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"airborne","title":"Airborne infantry","symbol":"airborne","speed":1,"load":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"armored","title":"Armour","symbol":"armour","speed":2,"load":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"mobile_infantry","title":"Mobile infantry","symbol":"mechanised","speed":3,"load":"medium","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"mobile_fuel","title":"Fuel column","symbol":"supply","speed":3,"load":"heavy","air":false,"artillery":false,"fuel":true,"sees_far":false,"scout":false},{"name":"communications","title":"Signals","symbol":"signals","speed":3,"load":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"brigade_hq","title":"Brigade headquarters","symbol":"headquarters","speed":3,"load":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"anti_air","title":"Anti-aircraft guns","symbol":"anti_air","speed":3,"load":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"engineer","title":"Engineers","symbol":"engineer","speed":3,"load":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"light_artillery","title":"Light artillery","symbol":"artillery","speed":0,"load":"light","air":false,"artillery":true,"fuel":false,"sees_far":false,"scout":false},{"name":"mortar","title":"Mortars","symbol":"mortar","speed":0,"load":"light","air":false,"artillery":true,"fuel":false,"sees_far":false,"scout":false},{"name":"heavy_artillery","title":"Heavy artillery","symbol":"artillery","speed":2,"load":"heavy","air":false,"artillery":true,"fuel":false,"sees_far":false,"scout":false},{"name":"light_transport","title":"Light transport","symbol":"transport","speed":3,"load":"heavy","lift":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"heavy_transport","title":"Heavy transport","symbol":"transport","speed":3,"load":"heavy","lift":"medium","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"scout","title":"Scouts","symbol":"scout","speed":4,"load":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":true,"scout":true},{"name":"air_transport","title":"Air transport","symbol":"aircraft","speed":20,"load":"heavy","lift":"heavy","air":true,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"spotter_plane","title":"Spotter plane","symbol":"aircraft","speed":20,"load":"heavy","air":true,"artillery":false,"fuel":false,"sees_far":true,"scout":false},{"name":"helicopter","title":"Helicopters","symbol":"helicopter","speed":15,"load":"heavy","air":true,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"ground_support","title":"Ground attack aircraft","symbol":"aircraft","speed":30,"load":"heavy","air":true,"artillery":false,"fuel":false,"sees_far":false,"scout":false}],"limits":{"units":26,"zones":100,"mines":20,"obstructions":20},"victory":{"by":"points","target":25,"last_turn":10},"pace":{"turn_days":7,"at_deadline":true,"when_ready":true}}	11	t	curlew	t
01a2cc13-c9b2-70d0-8d94-6ddca28564f8	{"grid":"hex","options":{"classic_zones":false,"free_rally":false,"zone_reach":10},"sheets":[{"name":"The Sarn valley","corner":[1,1],"rows":25,"columns":30}],"terrain":[{"at":[1,1],"cells":"lllmmmm.wwww.....hhhhwwwfff.ww"},{"at":[2,1],"cells":"lllmmmm..www.....hhhhh.wffffww"},{"at":[3,1],"cells":"lllmmmmm......t.........ftff.w"},{"at":[4,1],"cells":".mmmmmm.............ff..ftf..."},{"at":[5,1],"cells":".mmmmmm.......wwww.ffff......."},{"at":[6,1],"cells":".mmmm..t......wwwwwfffff......"},{"at":[7,1],"cells":"........mmm......w.fffff..w..."},{"at":[8,1],"cells":".......mmlll.......tfff..www.."},{"at":[9,1],"cells":".......mmlll........f.f..www.."},{"at":[10,1],"cells":".........lll.............www.."},{"at":[11,1],"cells":"...fff....l.ffff..hh......ww.."},{"at":[12,1],"cells":"...tff......ffff..hh.....f...."},{"at":[13,1],"cells":"...fff...hh.ffttf......fftf..."},{"at":[14,1],"cells":"...ww....hh.fftf....hh..fff..."},{"at":[15,1],"cells":"..www.........ff..hhxxh.f....."},{"at":[16,1],"cells":"..www............hhhxxh..hww.."},{"at":[17,1],"cells":"..www.ffff......hhhhhxh.hhhww."},{"at":[18,1],"cells":"...ww.ffftf.....xxxhhhhhhhhwwh"},{"at":[19,1],"cells":"......fffff.wwwwxxxhhhhhhhhhhh"},{"at":[20,1],"cells":"......fffff..wwwwhhhhhthhhhhxh"},{"at":[21,1],"cells":"..ffff.fff...www....hhhhhxxxxx"},{"at":[22,1],"cells":"..ffff.............hhhhhhxxxxx"},{"at":[23,1],"cells":".wfftf......h.t.....hhhhxxxxxx"},{"at":[24,1],"cells":".wwwtf.wwhhhhh....wwhhhhxxxxxx"},{"at":[25,1],"cells":".www...wwwhhhhh...wwwhhhxxxxxx"}],"impassable":[],"ways":[{"kind":"river","cells":[[22,26],[20,25],[19,23],[18,21],[16,19],[14,18],[14,16],[13,15],[11,14],[10,13]]},{"kind":"river","cells":[[8,11],[7,10],[6,8],[4,7],[4,5],[3,3]]},{"kind":"river","cells":[[24,12],[22,11],[19,12],[15,10],[12,9],[11,10]]},{"kind":"river","cells":[[2,20],[3,18],[2,16],[2,13],[3,12],[3,9],[4,7]]},{"kind":"road","cells":[[25,3],[23,5],[22,8],[20,9],[18,10],[17,12],[15,13],[13,15],[11,16],[10,19],[8,20],[6,22],[6,25],[4,26],[1,29]]},{"kind":"road","cells":[[22,8],[22,12],[23,15],[23,18],[21,20],[20,23],[18,24],[17,26],[13,26],[10,25],[6,25]]},{"kind":"road","cells":[[23,5],[20,5],[16,6],[12,4],[10,5],[8,6],[6,8],[5,10],[5,13],[3,15],[5,20],[6,22]]},{"kind":"road","cells":[[23,15],[20,12],[18,10],[14,7],[12,4]]},{"kind":"road","cells":[[13,26],[12,23],[8,20],[5,18],[3,15]]}],"places":[{"name":"Ehrenbruck","at":[13,15],"points":5,"holder":null},{"name":"Kaltenjoch","at":[20,23],"points":3,"holder":null},{"name":"Rohrfurt","at":[6,8],"points":3,"holder":null},{"name":"Saint-Aubrin","at":[23,5],"points":4,"holder":"French"},{"name":"Vaurenne","at":[23,15],"points":2,"holder":"French"},{"name":"Belmarais","at":[12,4],"points":2,"holder":"French"},{"name":"Trois-Moulins","at":[18,10],"points":1,"holder":"French"},{"name":"Theresienau","at":[4,26],"points":4,"holder":"Austrian"},{"name":"Obersarn","at":[13,26],"points":2,"holder":"Austrian"},{"name":"Lindhofen","at":[3,15],"points":2,"holder":"Austrian"},{"name":"Sankt Orla","at":[8,20],"points":1,"holder":"Austrian"}],"set_up":[{"side":"French","corner":[17,1],"rows":9,"columns":13},{"side":"French","corner":[9,1],"rows":8,"columns":5},{"side":"French","corner":[23,14],"rows":3,"columns":6},{"side":"Austrian","corner":[1,17],"rows":9,"columns":14},{"side":"Austrian","corner":[10,19],"rows":1,"columns":7},{"side":"Austrian","corner":[10,26],"rows":8,"columns":5},{"side":"Austrian","corner":[1,13],"rows":4,"columns":4}],"period":"horse_and_musket","types":[{"name":"infantry","title":"Infantry","symbol":"infantry","speed":2,"load":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"light_infantry","title":"Light infantry","symbol":"infantry","speed":3,"load":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"heavy_cavalry","title":"Heavy cavalry","symbol":"cavalry","speed":3,"load":"medium","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"light_cavalry","title":"Light cavalry","symbol":"cavalry","speed":4,"load":"medium","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"vedettes","title":"Vedettes","symbol":"scout","speed":4,"load":"medium","air":false,"artillery":false,"fuel":false,"sees_far":true,"scout":true},{"name":"foot_artillery","title":"Foot artillery","symbol":"artillery","speed":2,"load":"heavy","air":false,"artillery":true,"fuel":false,"sees_far":false,"scout":false},{"name":"horse_artillery","title":"Horse artillery","symbol":"artillery","speed":3,"load":"heavy","air":false,"artillery":true,"fuel":false,"sees_far":false,"scout":false},{"name":"siege_guns","title":"Siege guns","symbol":"mortar","speed":0,"load":"heavy","air":false,"artillery":true,"fuel":false,"sees_far":false,"scout":false},{"name":"headquarters","title":"Headquarters","symbol":"headquarters","speed":4,"load":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"sappers","title":"Sappers","symbol":"engineer","speed":2,"load":"light","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false},{"name":"supply_train","title":"Supply train","symbol":"supply","speed":1,"load":"heavy","air":false,"artillery":false,"fuel":true,"sees_far":false,"scout":false},{"name":"draught_teams","title":"Draught teams","symbol":"transport","speed":1,"load":"heavy","lift":"heavy","air":false,"artillery":false,"fuel":false,"sees_far":false,"scout":false}],"limits":{"units":9,"zones":100,"mines":20,"obstructions":20},"victory":{"by":"points","target":22,"last_turn":10},"pace":{"turn_days":7,"at_deadline":true,"when_ready":true}}	4	t	ehrenbruck	t
\.

COPY public.merged_entries (player_id, campaign_id, entry, past) FROM stdin;
\.

COPY public.merged_things (player_id, kind, thing_id, reports) FROM stdin;
\.

COPY public.past_commands (id, campaign_id, player_id, command, ended_on) FROM stdin;
\.

COPY public.players (id, version, club_id, account_id, name, name_key, role, active, removed_at, merged_into, merged_at, active_until_merged, forgotten, named_at) FROM stdin;
01a2cc13-c692-7f34-877e-049c3b505d6e	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c691-757c-aa98-75bef2ebf00e	Marian Holt	marian holt	organiser	t	\N	\N	\N	\N	f	\N
01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c6a0-7f44-b5d2-6bccad27fe37	Devesh Rao	devesh rao	member	t	\N	\N	\N	\N	f	2026-12-31 12:29:37.786393+00
01a2cc13-c6a6-7e4c-9196-ea83785a83f2	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c6a6-74c4-8941-19da27274fdd	Zofia Wrońska	zofia wrońska	member	t	\N	\N	\N	\N	f	2026-12-31 12:29:37.786393+00
01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c6af-7684-8da3-4706301a03e4	Tom Okafor	tom okafor	member	t	\N	\N	\N	\N	f	2026-12-31 12:29:37.786393+00
01a2cc13-c6b8-7b94-987a-4d9da372fbcd	1	01a2cc13-c68d-78d0-b309-c7e68179822e	01a2cc13-c6b8-72cc-9859-799d1436e6e7	Ingrid Dahl	ingrid dahl	member	t	\N	\N	\N	\N	f	2026-12-31 12:29:37.786393+00
01a2cc13-c6bc-737c-89b0-069b6c222f9f	1	01a2cc13-c68d-78d0-b309-c7e68179822e	\N	Old Bernard	old bernard	guest	t	\N	\N	\N	\N	f	\N
\.

COPY public.reset_links (account_id, secret_hash, expires_at) FROM stdin;
\.

COPY public.rounds (campaign_id, number, title, starts_on, ends_on, points_limit, started_at) FROM stdin;
01a2cc13-c6bd-7068-9790-b14e5044fe3f	3	The thaw	2027-01-11	2027-01-24	\N	\N
01a2cc13-c6bd-7068-9790-b14e5044fe3f	1	First frost	2026-12-14	2026-12-27	\N	2026-12-31 12:29:37.882928+00
01a2cc13-c6bd-7068-9790-b14e5044fe3f	2	Midwinter	2026-12-28	2027-01-10	\N	2026-12-31 12:29:37.918985+00
\.

COPY public.schema_migrations (name, checksum, applied_at) FROM stdin;
0001_clubs_armies_battles.sql	\\x0418998857325f745393ace68766c2c5c9e2b9881b8eb61acdc3ffb48c51a9b9	2026-12-31 12:29:37.547292+00
0002_leagues.sql	\\x2483ea58456c5315f07441fca9d2cc252dc66d6f7082f4d7e220ec7bde5b029c	2026-12-31 12:29:37.547292+00
0003_forces.sql	\\x055ae2d35a3458a989f0362aea741495fa12a17231252d563b289b8aa89c38fe	2026-12-31 12:29:37.547292+00
0004_people.sql	\\xf183b953b4feea579cb12c9b2f1cdb4f4bbabdd28fe25dfe8ca48aa810f8dbcf	2026-12-31 12:29:37.547292+00
0005_photos.sql	\\x5b8570f624b1f1d8bfc856792af2edf48852543f952942b53c203cfdad2da8dc	2026-12-31 12:29:37.547292+00
0006_club_nights.sql	\\x6beb776dd1444a7130cd1c564ee7b546c2d76bdae6520d02856e318fae31767f	2026-12-31 12:29:37.547292+00
0007_battle_logs.sql	\\x98c6f0d4fc4f39ff292ba031eaba3b1d915e4006447bedb525175ad5a254be3b	2026-12-31 12:29:37.547292+00
0008_maps.sql	\\xeaf219283daf8d52761ea3fa44da37e5542dbc83fc4001256234ce67804a686b	2026-12-31 12:29:37.547292+00
0009_running.sql	\\x8a88aac27d79e0dd93cb6d3611b62a3a8de05d466c30c5f4546918032a5b4f0c	2026-12-31 12:29:37.547292+00
0010_fog_plans.sql	\\x4ba4d60f71db34c78875c300fcf19087927fd9aee5aa6e9a7f2c933c280a4afb	2026-12-31 12:29:37.547292+00
0011_waiting_reports.sql	\\xd4b241dae3efca72ca1f8396690c3cd088739f38d5b7f6a8fb68b8fa1179790c	2026-12-31 12:29:37.547292+00
\.

COPY public.servers (id, host, address, public_url, version, started_at, watched_since, seen_at, backend) FROM stdin;
\.

COPY public.setup_codes (secret_hash) FROM stdin;
\.

COPY public.site (only_row, version, sign_up, demo_added, last_public_url, storage_limit_mb) FROM stdin;
t	1	open	t	http://club.test	20000
\.

COPY public.storage (account_id, used, overdrawn, own_limit_mb) FROM stdin;
01a2cc13-c6a0-7f44-b5d2-6bccad27fe37	0	0	\N
01a2cc13-c6a6-74c4-8941-19da27274fdd	0	0	\N
01a2cc13-c6af-7684-8da3-4706301a03e4	0	0	\N
01a2cc13-c6b8-72cc-9859-799d1436e6e7	0	0	\N
01a2cc13-c691-757c-aa98-75bef2ebf00e	20000000	0	\N
01a2cc13-ca47-7440-90c5-86993fb54f0a	0	0	\N
\.

COPY public.tallies (club_id, kind, game_key, key, spelling, wins, draws, losses) FROM stdin;
01a2cc13-c68d-78d0-b309-c7e68179822e	player	book of war	01a2cc13-c6a6-7e4c-9196-ea83785a83f2		7	0	3
01a2cc13-c68d-78d0-b309-c7e68179822e	player	field of battle	01a2cc13-c692-7f34-877e-049c3b505d6e		11	1	3
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	field of battle	austrian	Austrian	4	4	10
01a2cc13-c68d-78d0-b309-c7e68179822e	player	book of war	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2		2	0	8
01a2cc13-c68d-78d0-b309-c7e68179822e	player	book of war	01a2cc13-c6b8-7b94-987a-4d9da372fbcd		5	1	2
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	field of battle	russian	Russian	1	1	8
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	field of battle	british	British	11	1	4
01a2cc13-c68d-78d0-b309-c7e68179822e	player	field of battle	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2		10	2	7
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	field of battle	french	French	13	2	5
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	field of battle	prussian	Prussian	3	2	4
01a2cc13-c68d-78d0-b309-c7e68179822e	player	field of battle	01a2cc13-c6a6-7e4c-9196-ea83785a83f2		4	3	5
01a2cc13-c68d-78d0-b309-c7e68179822e	player	field of battle	01a2cc13-c6b8-7b94-987a-4d9da372fbcd		2	0	10
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	book of war	fen clans	Fen Clans	11	1	18
01a2cc13-c68d-78d0-b309-c7e68179822e	faction	book of war	free cities	Free Cities	14	1	7
01a2cc13-c68d-78d0-b309-c7e68179822e	player	book of war	01a2cc13-c692-7f34-877e-049c3b505d6e		7	1	4
01a2cc13-c68d-78d0-b309-c7e68179822e	player	book of war	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d		4	0	8
01a2cc13-c68d-78d0-b309-c7e68179822e	player	company commander	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d		2	0	1
01a2cc13-c68d-78d0-b309-c7e68179822e	player	company commander	01a2cc13-c6af-7f54-a13f-b8b6ae16a5b2		1	0	3
01a2cc13-c68d-78d0-b309-c7e68179822e	player	company commander	01a2cc13-c6a6-7e4c-9196-ea83785a83f2		4	0	1
01a2cc13-c68d-78d0-b309-c7e68179822e	player	company commander	01a2cc13-c6b8-7b94-987a-4d9da372fbcd		1	0	3
01a2cc13-c68d-78d0-b309-c7e68179822e	player	field of battle	01a2cc13-c6a1-77f4-ae8b-30ffa49dfe1d		5	4	6
01a2cc13-c68d-78d0-b309-c7e68179822e	player	field of battle	01a2cc13-c6bc-737c-89b0-069b6c222f9f		1	0	1
\.

COPY public.tokens (id, kind, secret_hash, account_id, club_id, scope, name, created_at, expires_at) FROM stdin;
\.

ALTER TABLE ONLY public.accepted_misfits
    ADD CONSTRAINT accepted_misfits_pkey PRIMARY KEY (campaign_id, key);

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_username_key_key UNIQUE (username_key);

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_link_code_key UNIQUE (link_code);

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.army_revisions
    ADD CONSTRAINT army_revisions_pkey PRIMARY KEY (army_id, revision);

ALTER TABLE ONLY public.army_units
    ADD CONSTRAINT army_units_pkey PRIMARY KEY (army_id, revision, unit_id);

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (subject_hash);

ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.battle_events
    ADD CONSTRAINT battle_events_pkey PRIMARY KEY (battle_id, seq);

ALTER TABLE ONLY public.battle_history
    ADD CONSTRAINT battle_history_pkey PRIMARY KEY (battle_id, version);

ALTER TABLE ONLY public.battle_log_lists
    ADD CONSTRAINT battle_log_lists_pkey PRIMARY KEY (battle_id, side, place);

ALTER TABLE ONLY public.battle_log_wear
    ADD CONSTRAINT battle_log_wear_pkey PRIMARY KEY (battle_id, side, place, unit_id);

ALTER TABLE ONLY public.battle_logs
    ADD CONSTRAINT battle_logs_pkey PRIMARY KEY (battle_id);

ALTER TABLE ONLY public.battle_losses
    ADD CONSTRAINT battle_losses_pkey PRIMARY KEY (battle_id, report, side, place, unit_id);

ALTER TABLE ONLY public.battle_participants
    ADD CONSTRAINT battle_participants_pkey PRIMARY KEY (battle_id, report, side, place);

ALTER TABLE ONLY public.battle_participants
    ADD CONSTRAINT battle_participants_player_id_sort_day_battle_id_report_key UNIQUE (player_id, sort_day, battle_id, report);

ALTER TABLE ONLY public.battle_photos
    ADD CONSTRAINT battle_photos_battle_id_digest_key UNIQUE (battle_id, digest);

ALTER TABLE ONLY public.battle_photos
    ADD CONSTRAINT battle_photos_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.battle_reports
    ADD CONSTRAINT battle_reports_pkey PRIMARY KEY (battle_id, report);

ALTER TABLE ONLY public.battle_rulings
    ADD CONSTRAINT battle_rulings_pkey PRIMARY KEY (battle_id, version);

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_secret_hash_key UNIQUE (secret_hash);

ALTER TABLE ONLY public.campaign_lists
    ADD CONSTRAINT campaign_lists_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.catalogue_versions
    ADD CONSTRAINT catalogue_versions_pkey PRIMARY KEY (catalogue_id, version);

ALTER TABLE ONLY public.catalogues
    ADD CONSTRAINT catalogues_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_claimant_id_guest_id_key UNIQUE (claimant_id, guest_id);

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.club_posts
    ADD CONSTRAINT club_posts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (campaign_id, player_id);

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.force_orders
    ADD CONSTRAINT force_orders_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT idempotent_replies_pkey PRIMARY KEY (key_hash);

ALTER TABLE ONLY public.import_guests
    ADD CONSTRAINT import_guests_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_secret_hash_key UNIQUE (secret_hash);

ALTER TABLE ONLY public.list_waivers
    ADD CONSTRAINT list_waivers_pkey PRIMARY KEY (list_id, fault);

ALTER TABLE ONLY public.map_commands
    ADD CONSTRAINT map_commands_pkey PRIMARY KEY (command);

ALTER TABLE ONLY public.map_engagements
    ADD CONSTRAINT map_engagements_battle_id_key UNIQUE (battle_id);

ALTER TABLE ONLY public.map_engagements
    ADD CONSTRAINT map_engagements_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.map_images
    ADD CONSTRAINT map_images_campaign_id_digest_key UNIQUE (campaign_id, digest);

ALTER TABLE ONLY public.map_images
    ADD CONSTRAINT map_images_pkey PRIMARY KEY (campaign_id, id);

ALTER TABLE ONLY public.map_notices
    ADD CONSTRAINT map_notices_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.map_orders
    ADD CONSTRAINT map_orders_pkey PRIMARY KEY (campaign_id, turn, side);

ALTER TABLE ONLY public.map_pictures
    ADD CONSTRAINT map_pictures_pkey PRIMARY KEY (campaign_id, turn, side);

ALTER TABLE ONLY public.map_sides
    ADD CONSTRAINT map_sides_campaign_id_colour_key UNIQUE (campaign_id, colour) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.map_sides
    ADD CONSTRAINT map_sides_pkey PRIMARY KEY (campaign_id, name);

ALTER TABLE ONLY public.map_storage
    ADD CONSTRAINT map_storage_pkey PRIMARY KEY (campaign_id);

ALTER TABLE ONLY public.map_turns
    ADD CONSTRAINT map_turns_pkey PRIMARY KEY (campaign_id, turn);

ALTER TABLE ONLY public.maps
    ADD CONSTRAINT maps_pkey PRIMARY KEY (campaign_id);

ALTER TABLE ONLY public.merged_entries
    ADD CONSTRAINT merged_entries_pkey PRIMARY KEY (player_id, campaign_id);

ALTER TABLE ONLY public.past_commands
    ADD CONSTRAINT past_commands_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_account_id_club_id_key UNIQUE (account_id, club_id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reset_links
    ADD CONSTRAINT reset_links_pkey PRIMARY KEY (account_id);

ALTER TABLE ONLY public.reset_links
    ADD CONSTRAINT reset_links_secret_hash_key UNIQUE (secret_hash);

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (campaign_id, number);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.setup_codes
    ADD CONSTRAINT setup_codes_pkey PRIMARY KEY (secret_hash);

ALTER TABLE ONLY public.site
    ADD CONSTRAINT site_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY public.storage
    ADD CONSTRAINT storage_pkey PRIMARY KEY (account_id);

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (club_id, kind, game_key, key, spelling);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_secret_hash_key UNIQUE (secret_hash);

CREATE INDEX armies_account_id_id_idx ON public.armies USING btree (account_id, id);

CREATE INDEX armies_club_id_id_idx ON public.armies USING btree (club_id, id) WHERE (club_id IS NOT NULL);

CREATE INDEX armies_issued_in_idx ON public.armies USING btree (issued_in) WHERE (issued_in IS NOT NULL);

CREATE INDEX army_revisions_catalogue_id_catalogue_version_idx ON public.army_revisions USING btree (catalogue_id, catalogue_version) WHERE (catalogue_id IS NOT NULL);

CREATE INDEX attendance_club_id_idx ON public.attendance USING btree (club_id);

CREATE UNIQUE INDEX battle_events_battle_id_undoes_idx ON public.battle_events USING btree (battle_id, undoes) WHERE (undoes IS NOT NULL);

CREATE INDEX battle_events_player_id_idx ON public.battle_events USING btree (player_id);

CREATE INDEX battle_history_player_id_idx ON public.battle_history USING btree (player_id);

CREATE INDEX battle_log_lists_army_id_army_revision_idx ON public.battle_log_lists USING btree (army_id, army_revision);

CREATE INDEX battle_participants_army_id_sort_day_battle_id_idx ON public.battle_participants USING btree (army_id, sort_day, battle_id) WHERE (army_id IS NOT NULL);

CREATE INDEX battle_participants_battle_id_idx ON public.battle_participants USING btree (battle_id) WHERE (side > 1);

CREATE INDEX battle_participants_club_id_faction_key_sort_day_battle_id_idx ON public.battle_participants USING btree (club_id, faction_key, sort_day, battle_id) WHERE (status IS NOT NULL);

CREATE INDEX battle_participants_player_id_idx ON public.battle_participants USING btree (player_id) WHERE (status = 'reported'::text);

CREATE INDEX battle_participants_stands_in_for_idx ON public.battle_participants USING btree (stands_in_for) WHERE (stands_in_for IS NOT NULL);

CREATE INDEX battle_photos_paid_by_idx ON public.battle_photos USING btree (paid_by);

CREATE INDEX battle_photos_player_id_idx ON public.battle_photos USING btree (player_id);

CREATE INDEX battle_reports_campaign_id_idx ON public.battle_reports USING btree (campaign_id) WHERE (campaign_id IS NOT NULL);

CREATE INDEX battle_rulings_campaign_id_id_idx ON public.battle_rulings USING btree (campaign_id, id) WHERE (campaign_id IS NOT NULL);

CREATE INDEX battle_rulings_club_id_id_idx ON public.battle_rulings USING btree (club_id, id);

CREATE INDEX battles_campaign_id_sort_day_id_idx ON public.battles USING btree (campaign_id, sort_day, id) WHERE (campaign_id IS NOT NULL);

CREATE INDEX battles_club_id_game_key_sort_day_id_idx ON public.battles USING btree (club_id, game_key, sort_day, id);

CREATE INDEX battles_club_id_id_idx ON public.battles USING btree (club_id, id) WHERE ((import_id IS NULL) AND (status = 'confirmed'::text));

CREATE INDEX battles_club_id_idx ON public.battles USING btree (club_id) WHERE (status = 'open'::text);

CREATE UNIQUE INDEX battles_club_id_import_key_idx ON public.battles USING btree (club_id, import_key) WHERE (import_key IS NOT NULL);

CREATE INDEX battles_club_id_scenario_key_sort_day_id_idx ON public.battles USING btree (club_id, scenario_key, sort_day, id) WHERE (scenario_key IS NOT NULL);

CREATE INDEX battles_club_id_sort_day_id_idx ON public.battles USING btree (club_id, sort_day, id);

CREATE INDEX battles_club_id_status_idx ON public.battles USING btree (club_id, status) WHERE (status = ANY (ARRAY['reported'::text, 'disputed'::text]));

CREATE INDEX battles_fixture_id_idx ON public.battles USING btree (fixture_id) WHERE (fixture_id IS NOT NULL);

CREATE INDEX battles_import_id_idx ON public.battles USING btree (import_id) WHERE ((import_id IS NOT NULL) AND (version > 1));

CREATE INDEX battles_import_id_sort_day_id_idx ON public.battles USING btree (import_id, sort_day, id) WHERE (import_id IS NOT NULL);

CREATE INDEX battles_sort_day_id_idx ON public.battles USING btree (sort_day, id);

CREATE INDEX battles_sort_day_id_idx1 ON public.battles USING btree (sort_day, id) WHERE (status = ANY (ARRAY['reported'::text, 'disputed'::text]));

CREATE INDEX battles_words_idx ON public.battles USING gin (words) WITH (fastupdate=off);

CREATE INDEX calendar_links_account_id_club_id_idx ON public.calendar_links USING btree (account_id, club_id);

CREATE INDEX campaign_lists_army_id_army_revision_idx ON public.campaign_lists USING btree (army_id, army_revision);

CREATE INDEX campaign_lists_campaign_id_command_id_idx ON public.campaign_lists USING btree (campaign_id, command, id);

CREATE INDEX campaigns_club_id_id_idx ON public.campaigns USING btree (club_id, id);

CREATE INDEX campaigns_umpire_id_idx ON public.campaigns USING btree (umpire_id);

CREATE INDEX catalogues_club_id_idx ON public.catalogues USING btree (club_id);

CREATE INDEX claims_club_id_id_idx ON public.claims USING btree (club_id, id);

CREATE INDEX claims_guest_id_idx ON public.claims USING btree (guest_id);

CREATE INDEX club_log_actor_id_idx ON public.club_log USING btree (actor_id);

CREATE INDEX club_log_campaign_id_id_idx ON public.club_log USING btree (campaign_id, id) WHERE (campaign_id IS NOT NULL);

CREATE INDEX club_log_club_id_id_idx ON public.club_log USING btree (club_id, id);

CREATE INDEX club_log_fixture_id_idx ON public.club_log USING btree (fixture_id) WHERE (fixture_id IS NOT NULL);

CREATE INDEX club_log_other_id_idx ON public.club_log USING btree (other_id) WHERE (other_id IS NOT NULL);

CREATE INDEX club_log_player_id_idx ON public.club_log USING btree (player_id) WHERE (player_id IS NOT NULL);

CREATE INDEX club_posts_author_id_idx ON public.club_posts USING btree (author_id);

CREATE INDEX club_posts_club_id_id_idx ON public.club_posts USING btree (club_id, id);

CREATE UNIQUE INDEX clubs_one_demo ON public.clubs USING btree (demo) WHERE demo;

CREATE UNIQUE INDEX entrants_command_idx ON public.entrants USING btree (command) WHERE (dropped_on IS NULL);

CREATE INDEX entrants_player_id_idx ON public.entrants USING btree (player_id);

CREATE INDEX fixtures_campaign_id_round_idx ON public.fixtures USING btree (campaign_id, round);

CREATE INDEX fixtures_first_id_idx ON public.fixtures USING btree (first_id);

CREATE INDEX fixtures_second_id_idx ON public.fixtures USING btree (second_id);

CREATE INDEX force_orders_battle_id_idx ON public.force_orders USING btree (battle_id) WHERE (battle_id IS NOT NULL);

CREATE INDEX force_orders_campaign_id_command_idx ON public.force_orders USING btree (campaign_id, command);

CREATE INDEX former_names_player_id_changed_at_idx ON public.former_names USING btree (player_id, changed_at);

CREATE INDEX idempotent_replies_account_id_idx ON public.idempotent_replies USING btree (account_id);

CREATE INDEX import_guests_import_id_idx ON public.import_guests USING btree (import_id);

CREATE INDEX imports_club_id_id_idx ON public.imports USING btree (club_id, id);

CREATE INDEX imports_player_id_idx ON public.imports USING btree (player_id);

CREATE INDEX invites_club_id_idx ON public.invites USING btree (club_id);

CREATE INDEX map_commands_campaign_id_side_idx ON public.map_commands USING btree (campaign_id, side);

CREATE INDEX map_engagements_campaign_id_id_idx ON public.map_engagements USING btree (campaign_id, id);

CREATE INDEX map_images_paid_by_idx ON public.map_images USING btree (paid_by);

CREATE INDEX map_notices_actor_id_idx ON public.map_notices USING btree (actor_id) WHERE (actor_id IS NOT NULL);

CREATE INDEX map_notices_campaign_id_id_idx ON public.map_notices USING btree (campaign_id, id);

CREATE INDEX map_turns_due_on_idx ON public.map_turns USING btree (due_on) WHERE (resolved_at IS NULL);

CREATE INDEX merged_things_player_id_kind_idx ON public.merged_things USING btree (player_id, kind);

CREATE INDEX past_commands_campaign_id_player_id_idx ON public.past_commands USING btree (campaign_id, player_id);

CREATE INDEX players_club_id_idx ON public.players USING btree (club_id) WHERE (role = 'organiser'::text);

CREATE INDEX players_club_id_name_key_id_idx ON public.players USING btree (club_id, name_key, id);

CREATE INDEX players_merged_into_idx ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);

CREATE INDEX tokens_account_id_idx ON public.tokens USING btree (account_id);

CREATE INDEX tokens_club_id_idx ON public.tokens USING btree (club_id);

CREATE TRIGGER blind_umpire AFTER INSERT OR UPDATE ON public.entrants FOR EACH ROW EXECUTE FUNCTION public.seat_taken();

CREATE TRIGGER blind_umpire AFTER INSERT ON public.map_commands FOR EACH ROW EXECUTE FUNCTION public.seat_taken();

CREATE TRIGGER check_insert AFTER INSERT ON public.battle_participants REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_setting('adjutant.tally_later'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_participants();

CREATE TRIGGER check_player AFTER INSERT ON public.entrants FOR EACH ROW EXECUTE FUNCTION public.check_entrant();

CREATE TRIGGER check_players AFTER INSERT OR UPDATE ON public.fixtures FOR EACH ROW WHEN ((new.outcome IS DISTINCT FROM 'void'::text)) EXECUTE FUNCTION public.check_fixture();

CREATE TRIGGER check_update AFTER UPDATE ON public.battle_participants REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.check_participants();

CREATE TRIGGER keep_past_command AFTER UPDATE OF command ON public.entrants FOR EACH ROW WHEN ((old.command <> new.command)) EXECUTE FUNCTION public.command_changed();

CREATE TRIGGER mark_rulings AFTER INSERT ON public.battle_history REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_setting('adjutant.tally_later'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_rulings();

CREATE TRIGGER open_storage AFTER INSERT ON public.accounts FOR EACH ROW EXECUTE FUNCTION public.open_storage();

CREATE CONSTRAINT TRIGGER reveal_lists AFTER DELETE OR UPDATE ON public.entrants DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.entrant_gone();

CREATE CONSTRAINT TRIGGER reveal_lists AFTER UPDATE OF active ON public.players DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((old.active AND (NOT new.active))) EXECUTE FUNCTION public.player_gone();

CREATE TRIGGER tally_delete AFTER DELETE ON public.battle_participants REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_removed();

CREATE TRIGGER tally_insert AFTER INSERT ON public.battle_participants REFERENCING NEW TABLE AS added FOR EACH STATEMENT WHEN ((current_setting('adjutant.tally_later'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.tally_added();

CREATE TRIGGER tally_update_1 AFTER UPDATE ON public.battle_participants REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.tally_added();

CREATE TRIGGER tally_update_2 AFTER UPDATE ON public.battle_participants REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.tally_removed();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.accepted_misfits REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_accepted_misfits();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.armies REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_armies();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.army_revisions REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_army_revisions();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.army_units REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_army_units();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.attendance REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_attendance();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_events REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_events();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_history REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_history();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_log_lists REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_log_lists();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_log_wear REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_log_wear();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_logs REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_logs();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_losses REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_losses();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_participants REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_participants();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_photos REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_photos();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_reports REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_reports();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battle_rulings REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_rulings();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.battles REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battles();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.calendar_links REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_calendar_links();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.campaign_lists REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_campaign_lists();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.campaigns REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_campaigns();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.catalogue_versions REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_catalogue_versions();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.catalogues REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_catalogues();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.claims REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_claims();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.club_log REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_club_log();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.club_posts REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_club_posts();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.clubs REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_clubs();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.entrants REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_entrants();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.fixtures REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_fixtures();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.force_orders REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_force_orders();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.former_names REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_former_names();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.idempotent_replies REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_idempotent_replies();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.import_guests REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_import_guests();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.imports REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_imports();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.invites REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_invites();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.list_waivers REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_list_waivers();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_commands REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_commands();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_engagements REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_engagements();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_images REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_images();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_notices REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_notices();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_orders REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_orders();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_pictures REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_pictures();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_sides REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_sides();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.map_turns REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_turns();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.maps REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_maps();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.merged_entries REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_merged_entries();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.merged_things REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_merged_things();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.past_commands REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_past_commands();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.players REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_players();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.rounds REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_rounds();

CREATE TRIGGER weigh_delete AFTER DELETE ON public.tokens REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_tokens();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.accepted_misfits REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_accepted_misfits();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.armies REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_armies();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.army_revisions REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_army_revisions();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.army_units REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_army_units();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.attendance REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_attendance();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_events REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_events();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_history REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_history();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_log_lists REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_log_lists();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_log_wear REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_log_wear();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_logs REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_logs();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_losses REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_losses();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_participants REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_participants();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_photos REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_photos();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_reports REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_reports();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battle_rulings REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_rulings();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.battles REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battles();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.calendar_links REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_calendar_links();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.campaign_lists REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_campaign_lists();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.campaigns REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_campaigns();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.catalogue_versions REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_catalogue_versions();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.catalogues REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_catalogues();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.claims REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_claims();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.club_log REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_club_log();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.club_posts REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_club_posts();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.clubs REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_clubs();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.entrants REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_entrants();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.fixtures REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_fixtures();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.force_orders REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_force_orders();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.former_names REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_former_names();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.idempotent_replies REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_idempotent_replies();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.import_guests REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_import_guests();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.imports REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_imports();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.invites REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_invites();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.list_waivers REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_list_waivers();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_commands REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_commands();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_engagements REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_engagements();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_images REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_images();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_notices REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_notices();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_orders REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_orders();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_pictures REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_pictures();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_sides REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_sides();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.map_turns REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_turns();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.maps REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_maps();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.merged_entries REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_merged_entries();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.merged_things REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_merged_things();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.past_commands REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_past_commands();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.players REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_players();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.rounds REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_rounds();

CREATE TRIGGER weigh_insert AFTER INSERT ON public.tokens REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_tokens();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.accepted_misfits REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_accepted_misfits();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.armies REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_armies();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.army_revisions REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_army_revisions();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.army_units REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_army_units();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.attendance REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_attendance();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_events REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_events();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_history REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_history();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_log_lists REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_log_lists();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_log_wear REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_log_wear();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_logs REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_logs();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_losses REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_losses();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_participants REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_participants();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_photos REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_photos();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_reports REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_reports();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battle_rulings REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battle_rulings();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.battles REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_battles();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.calendar_links REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_calendar_links();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.campaign_lists REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_campaign_lists();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.campaigns REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_campaigns();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.catalogue_versions REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_catalogue_versions();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.catalogues REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_catalogues();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.claims REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_claims();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.club_log REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_club_log();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.club_posts REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_club_posts();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.clubs REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_clubs();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.entrants REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_entrants();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.fixtures REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_fixtures();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.force_orders REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_force_orders();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.former_names REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_former_names();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.idempotent_replies REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_idempotent_replies();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.import_guests REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_import_guests();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.imports REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_imports();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.invites REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_invites();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.list_waivers REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_list_waivers();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_commands REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_commands();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_engagements REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_engagements();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_images REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_images();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_notices REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_notices();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_orders REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_orders();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_pictures REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_pictures();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_sides REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_sides();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.map_turns REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_map_turns();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.maps REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_maps();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.merged_entries REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_merged_entries();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.merged_things REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_merged_things();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.past_commands REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_past_commands();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.players REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_players();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.rounds REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_rounds();

CREATE TRIGGER weigh_update AFTER UPDATE ON public.tokens REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.weigh_tokens();

ALTER TABLE ONLY public.accepted_misfits
    ADD CONSTRAINT accepted_misfits_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_confined_to_fkey FOREIGN KEY (confined_to) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.armies
    ADD CONSTRAINT armies_issued_in_fkey FOREIGN KEY (issued_in) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.army_revisions
    ADD CONSTRAINT army_revisions_army_id_fkey FOREIGN KEY (army_id) REFERENCES public.armies(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.army_revisions
    ADD CONSTRAINT army_revisions_catalogue_id_catalogue_version_fkey FOREIGN KEY (catalogue_id, catalogue_version) REFERENCES public.catalogue_versions(catalogue_id, version) MATCH FULL ON DELETE SET NULL;

ALTER TABLE ONLY public.army_units
    ADD CONSTRAINT army_units_army_id_revision_fkey FOREIGN KEY (army_id, revision) REFERENCES public.army_revisions(army_id, revision) ON DELETE CASCADE;

ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_events
    ADD CONSTRAINT battle_events_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battle_logs(battle_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_events
    ADD CONSTRAINT battle_events_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_history
    ADD CONSTRAINT battle_history_battle_id_report_fkey FOREIGN KEY (battle_id, report) REFERENCES public.battle_reports(battle_id, report) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_history
    ADD CONSTRAINT battle_history_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_log_lists
    ADD CONSTRAINT battle_log_lists_army_id_army_revision_fkey FOREIGN KEY (army_id, army_revision) REFERENCES public.army_revisions(army_id, revision) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_log_lists
    ADD CONSTRAINT battle_log_lists_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battle_logs(battle_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_log_wear
    ADD CONSTRAINT battle_log_wear_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battle_logs(battle_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_logs
    ADD CONSTRAINT battle_logs_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_logs
    ADD CONSTRAINT battle_logs_battle_id_report_fkey FOREIGN KEY (battle_id, report) REFERENCES public.battle_reports(battle_id, report) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_losses
    ADD CONSTRAINT battle_losses_battle_id_report_side_place_fkey FOREIGN KEY (battle_id, report, side, place) REFERENCES public.battle_participants(battle_id, report, side, place) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_participants
    ADD CONSTRAINT battle_participants_army_id_army_revision_fkey FOREIGN KEY (army_id, army_revision) REFERENCES public.army_revisions(army_id, revision) MATCH FULL DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_participants
    ADD CONSTRAINT battle_participants_battle_id_report_fkey FOREIGN KEY (battle_id, report) REFERENCES public.battle_reports(battle_id, report) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_participants
    ADD CONSTRAINT battle_participants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_participants
    ADD CONSTRAINT battle_participants_stands_in_for_fkey FOREIGN KEY (stands_in_for) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_photos
    ADD CONSTRAINT battle_photos_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_photos
    ADD CONSTRAINT battle_photos_paid_by_fkey FOREIGN KEY (paid_by) REFERENCES public.accounts(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.battle_photos
    ADD CONSTRAINT battle_photos_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_reports
    ADD CONSTRAINT battle_reports_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battle_reports
    ADD CONSTRAINT battle_reports_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battle_rulings
    ADD CONSTRAINT battle_rulings_battle_id_version_fkey FOREIGN KEY (battle_id, version) REFERENCES public.battle_history(battle_id, version) ON DELETE CASCADE;

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_fixture_id_fkey FOREIGN KEY (fixture_id) REFERENCES public.fixtures(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.battles
    ADD CONSTRAINT battles_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.calendar_links
    ADD CONSTRAINT calendar_links_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.campaign_lists
    ADD CONSTRAINT campaign_lists_army_id_army_revision_fkey FOREIGN KEY (army_id, army_revision) REFERENCES public.army_revisions(army_id, revision) ON DELETE CASCADE;

ALTER TABLE ONLY public.campaign_lists
    ADD CONSTRAINT campaign_lists_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_umpire_id_fkey FOREIGN KEY (umpire_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.catalogue_versions
    ADD CONSTRAINT catalogue_versions_catalogue_id_fkey FOREIGN KEY (catalogue_id) REFERENCES public.catalogues(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.catalogues
    ADD CONSTRAINT catalogues_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_claimant_id_fkey FOREIGN KEY (claimant_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_guest_id_fkey FOREIGN KEY (guest_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_fixture_id_fkey FOREIGN KEY (fixture_id) REFERENCES public.fixtures(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.club_log
    ADD CONSTRAINT club_log_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.club_posts
    ADD CONSTRAINT club_posts_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.club_posts
    ADD CONSTRAINT club_posts_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_campaign_id_round_fkey FOREIGN KEY (campaign_id, round) REFERENCES public.rounds(campaign_id, number) ON DELETE CASCADE;

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_first_id_fkey FOREIGN KEY (first_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.fixtures
    ADD CONSTRAINT fixtures_second_id_fkey FOREIGN KEY (second_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.force_orders
    ADD CONSTRAINT force_orders_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battles(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.force_orders
    ADD CONSTRAINT force_orders_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.former_names
    ADD CONSTRAINT former_names_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.idempotent_replies
    ADD CONSTRAINT idempotent_replies_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.import_guests
    ADD CONSTRAINT import_guests_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.import_guests
    ADD CONSTRAINT import_guests_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.list_waivers
    ADD CONSTRAINT list_waivers_list_id_fkey FOREIGN KEY (list_id) REFERENCES public.campaign_lists(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_commands
    ADD CONSTRAINT map_commands_campaign_id_side_fkey FOREIGN KEY (campaign_id, side) REFERENCES public.map_sides(campaign_id, name) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_engagements
    ADD CONSTRAINT map_engagements_battle_id_fkey FOREIGN KEY (battle_id) REFERENCES public.battles(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.map_engagements
    ADD CONSTRAINT map_engagements_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.maps(campaign_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_images
    ADD CONSTRAINT map_images_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.maps(campaign_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_images
    ADD CONSTRAINT map_images_paid_by_fkey FOREIGN KEY (paid_by) REFERENCES public.accounts(id) ON DELETE SET NULL;

ALTER TABLE ONLY public.map_notices
    ADD CONSTRAINT map_notices_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.map_notices
    ADD CONSTRAINT map_notices_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.maps(campaign_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_notices
    ADD CONSTRAINT map_notices_campaign_id_side_fkey FOREIGN KEY (campaign_id, side) REFERENCES public.map_sides(campaign_id, name) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_orders
    ADD CONSTRAINT map_orders_campaign_id_side_fkey FOREIGN KEY (campaign_id, side) REFERENCES public.map_sides(campaign_id, name) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_orders
    ADD CONSTRAINT map_orders_campaign_id_turn_fkey FOREIGN KEY (campaign_id, turn) REFERENCES public.map_turns(campaign_id, turn) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_pictures
    ADD CONSTRAINT map_pictures_campaign_id_side_fkey FOREIGN KEY (campaign_id, side) REFERENCES public.map_sides(campaign_id, name) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_pictures
    ADD CONSTRAINT map_pictures_campaign_id_turn_fkey FOREIGN KEY (campaign_id, turn) REFERENCES public.map_turns(campaign_id, turn) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_sides
    ADD CONSTRAINT map_sides_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.maps(campaign_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_storage
    ADD CONSTRAINT map_storage_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.maps(campaign_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.map_turns
    ADD CONSTRAINT map_turns_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.maps(campaign_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.maps
    ADD CONSTRAINT maps_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.merged_entries
    ADD CONSTRAINT merged_entries_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.merged_entries
    ADD CONSTRAINT merged_entries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.merged_things
    ADD CONSTRAINT merged_things_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.past_commands
    ADD CONSTRAINT past_commands_campaign_id_player_id_fkey FOREIGN KEY (campaign_id, player_id) REFERENCES public.entrants(campaign_id, player_id) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_merged_into_fkey FOREIGN KEY (merged_into) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY public.reset_links
    ADD CONSTRAINT reset_links_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES public.campaigns(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.storage
    ADD CONSTRAINT storage_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.accounts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;

