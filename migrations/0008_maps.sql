-- Map campaigns. Their documents are those of core/map, written through its field specs.

ALTER TABLE campaigns
    DROP CONSTRAINT campaigns_kind_check,
    ADD CHECK (kind IN ('league', 'map')),
    ADD CHECK (kind = 'league' OR lists = 'hidden' AND forces_persist);

-- A deadline, or the last side to be ready, resolves a turn with nobody's hand in it.
ALTER TABLE club_log ALTER actor_id DROP NOT NULL;

-- Damage from mines and shells. With no amount, it destroys the unit.
ALTER TABLE force_orders
    DROP CONSTRAINT force_orders_kind_check,
    DROP CONSTRAINT force_orders_check,
    ADD CHECK (kind IN ('downgrade', 'replacements', 'raise', 'damage')),
    ADD CHECK (kind = 'damage' OR (kind = 'replacements') = (amount IS NOT NULL));

-- An army that a scenario issues has no owner, and goes with its club.
ALTER TABLE armies ADD issued_in uuid REFERENCES clubs ON DELETE CASCADE;
CREATE INDEX ON armies (issued_in) WHERE issued_in IS NOT NULL;

-- Whoever changes anything below holds the lock on this row.
CREATE TABLE maps (
    campaign_id uuid PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    layout json NOT NULL,
    turn integer NOT NULL DEFAULT 1 CHECK (turn > 0), -- that is open
    started boolean NOT NULL DEFAULT false,
    scenario text, -- that it was laid out from
    umpire_sees boolean NOT NULL DEFAULT true -- until they take a side, even for a moment
);

CREATE TABLE map_images (
    campaign_id uuid NOT NULL REFERENCES maps ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT new_id(), -- a clone's copy has the same
    media_type text NOT NULL CHECK (media_type IN ('image/jpeg', 'image/png')),
    width integer NOT NULL CHECK (width > 0),
    height integer NOT NULL CHECK (height > 0),
    bytes bytea NOT NULL,
    digest bytea NOT NULL GENERATED ALWAYS AS (sha256(bytes)) STORED,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, digest)
);
ALTER TABLE map_images ALTER bytes SET STORAGE EXTERNAL;

CREATE TABLE map_sides (
    campaign_id uuid NOT NULL REFERENCES maps ON DELETE CASCADE,
    name text COLLATE "C" NOT NULL,
    colour smallint NOT NULL CHECK (colour BETWEEN 0 AND 7),
    ready_turn integer,
    seen_by uuid[] NOT NULL DEFAULT '{}', -- players who had sight of its secrets as the umpire
    PRIMARY KEY (campaign_id, name),
    UNIQUE (campaign_id, colour) DEFERRABLE INITIALLY DEFERRED
);

-- Players come and go through `entrants`.
CREATE TABLE map_commands (
    command uuid PRIMARY KEY,
    campaign_id uuid NOT NULL,
    side text COLLATE "C" NOT NULL,
    ready_turn integer,
    FOREIGN KEY (campaign_id, side) REFERENCES map_sides ON DELETE CASCADE
);
CREATE INDEX ON map_commands (campaign_id, side);

-- Here and in map_pictures, `opening` is as the turn was published, and never changes once play has
-- begun. Battles and rulings while the turn is open go into `amended`.
CREATE TABLE map_turns (
    campaign_id uuid NOT NULL REFERENCES maps ON DELETE CASCADE,
    turn integer NOT NULL CHECK (turn > 0),
    due_on date, -- at the campaign's deadline_time, in the club's time zone
    resolved_at timestamptz,
    resolved_by text CHECK (resolved_by IN ('umpire', 'deadline', 'ready')),
    opening json NOT NULL DEFAULT '{}',
    stalled boolean NOT NULL DEFAULT false, -- it would not resolve, and the sides have been told
    amended json,
    PRIMARY KEY (campaign_id, turn),
    CHECK ((resolved_at IS NULL) = (resolved_by IS NULL))
);
CREATE INDEX ON map_turns (due_on) WHERE resolved_at IS NULL;

CREATE TABLE map_pictures (
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    side text COLLATE "C" NOT NULL,
    opening json NOT NULL,
    amended json,
    PRIMARY KEY (campaign_id, turn, side),
    FOREIGN KEY (campaign_id, turn) REFERENCES map_turns ON DELETE CASCADE,
    FOREIGN KEY (campaign_id, side) REFERENCES map_sides ON DELETE CASCADE
);

CREATE TABLE map_orders (
    campaign_id uuid NOT NULL,
    turn integer NOT NULL,
    side text COLLATE "C" NOT NULL,
    document json NOT NULL,
    PRIMARY KEY (campaign_id, turn, side),
    FOREIGN KEY (campaign_id, turn) REFERENCES map_turns ON DELETE CASCADE,
    FOREIGN KEY (campaign_id, side) REFERENCES map_sides ON DELETE CASCADE
);

-- It keeps a battle that is void, so that restoring that puts it back.
CREATE TABLE map_engagements (
    id uuid PRIMARY KEY DEFAULT new_id(),
    campaign_id uuid NOT NULL REFERENCES maps ON DELETE CASCADE,
    turn integer NOT NULL, -- that ended in this contact
    status text NOT NULL CHECK (status IN ('waiting', 'fought', 'awarded', 'diced', 'released')),
    settled_in integer,
    battle_id uuid UNIQUE REFERENCES battles ON DELETE SET NULL,
    due_on date,
    sides text[] NOT NULL, -- that may know of it
    document json NOT NULL,
    CHECK ((status = 'waiting') = (settled_in IS NULL))
);
CREATE INDEX ON map_engagements (campaign_id, id);

-- Each side's diary. A line of no side is for the umpire alone.
CREATE TABLE map_notices (
    id uuid PRIMARY KEY DEFAULT new_id(),
    campaign_id uuid NOT NULL REFERENCES maps ON DELETE CASCADE,
    turn integer NOT NULL, -- that was open, or that it opened with
    side text COLLATE "C",
    kind text NOT NULL,
    says text NOT NULL,
    north integer,
    west integer,
    actor_id uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    reason text,
    created_at timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (campaign_id, side) REFERENCES map_sides ON DELETE CASCADE
);
CREATE INDEX ON map_notices (campaign_id, id);
CREATE INDEX ON map_notices (actor_id) WHERE actor_id IS NOT NULL;

-- Who commands now. Dropping out, or leaving the club, ends it at once.
CREATE VIEW map_seats AS
SELECT m.campaign_id, m.side, m.command, e.player_id
FROM map_commands m
JOIN entrants e ON e.command = m.command AND e.dropped_on IS NULL
JOIN players p ON p.id = e.player_id AND p.active;

CREATE FUNCTION map_side_of(campaign uuid, player uuid) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT side FROM map_seats WHERE campaign_id = campaign AND player_id = player
$$;

-- The one who sees through the fog, or NULL.
CREATE FUNCTION map_seer(campaign uuid) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT p.id FROM maps m JOIN campaigns c ON c.id = m.campaign_id
    JOIN players p ON p.id = c.umpire_id AND p.active AND p.account_id IS NOT NULL
    WHERE m.campaign_id = campaign AND m.umpire_sees AND map_side_of(campaign, p.id) IS NULL
$$;

-- Ends the umpire's sight, and notes each side that had units or a list for them to see.
CREATE FUNCTION end_umpire_sight(campaign uuid) RETURNS void LANGUAGE sql AS $$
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

CREATE FUNCTION seat_taken() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM end_umpire_sight(id) FROM campaigns
    WHERE id = NEW.campaign_id AND map_side_of(id, umpire_id) IS NOT NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER blind_umpire AFTER INSERT OR UPDATE ON entrants
    FOR EACH ROW EXECUTE FUNCTION seat_taken();
CREATE TRIGGER blind_umpire AFTER INSERT ON map_commands
    FOR EACH ROW EXECUTE FUNCTION seat_taken();

-- As before, but a map's lists stay hidden until it closes.
CREATE OR REPLACE FUNCTION reveal_lists_if_all_are_in(campaign uuid) RETURNS void LANGUAGE sql AS $$
    UPDATE campaigns SET lists_revealed = true
    WHERE id = campaign AND kind = 'league' AND lists = 'hidden' AND NOT lists_revealed
      AND (SELECT count(*) > 1 AND bool_and(EXISTS (
                      SELECT FROM campaign_lists l
                      WHERE (l.campaign_id, l.command) = (campaign, e.command)))
           FROM campaign_players(campaign) e WHERE e.active)
$$;

-- The fog over what a map shares with a league: lists, forces, battles and the club's log.

-- `on_map` spares other battles the functions below. A `command` is as it was at the time, so that
-- a player who changes sides takes no secrets along.
ALTER TABLE battles ADD on_map boolean NOT NULL DEFAULT false;
ALTER TABLE battle_participants ADD command uuid;
-- The one that it was given, though while it is void that may take another battle, or be absorbed.
ALTER TABLE battles ADD engagement_id uuid;
ALTER TABLE club_log ADD command uuid;

CREATE FUNCTION under_fog(campaign uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM campaigns WHERE id = campaign AND kind = 'map' AND closed_at IS NULL)
$$;

-- Those who share a command's secrets: the seer, its side's players, and whoever holds it.
CREATE FUNCTION map_confidants(campaign uuid, held uuid) RETURNS uuid[] LANGUAGE sql STABLE AS $$
    SELECT array_remove(ARRAY(
        SELECT map_seer(campaign)
        UNION SELECT s.player_id FROM map_commands c JOIN map_seats s USING (campaign_id, side)
              WHERE c.command = held
        UNION SELECT player_id FROM entrants WHERE command = held AND dropped_on IS NULL), NULL)
$$;

-- Everyone who has served on a command's side, bar the seer. Leaving it makes nobody impartial.
CREATE FUNCTION map_comrades(held uuid) RETURNS uuid[] LANGUAGE plpgsql STABLE AS $$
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

CREATE FUNCTION side_fought(battle uuid, player uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM battles b
                   JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report)
                   WHERE b.id = battle AND player = ANY (map_comrades(p.command)))
$$;

-- Where every organiser's side fought a battle, one who was not at the table must rule on it.
CREATE FUNCTION rules_by_default(battle uuid, organiser uuid) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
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

CREATE FUNCTION campaign_member(campaign uuid, account uuid) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT p.id FROM campaigns c JOIN players p USING (club_id)
    WHERE c.id = campaign AND p.account_id = account AND p.active
$$;

CREATE FUNCTION sees_command(campaign uuid, held uuid, account uuid) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT under_fog(campaign) OR account IS NOT NULL AND
           (campaign_member(campaign, account) = ANY (map_confidants(campaign, held))) IS TRUE;
END $$;

-- Of a battle, the part is its result. Of a list, it is the formations that were engaged.
CREATE TYPE sight AS ENUM ('none', 'part', 'whole');

CREATE FUNCTION battle_sight(battle uuid, account uuid) RETURNS sight LANGUAGE plpgsql STABLE AS $$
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

-- A map goes by a battle's last confirmed report, while a dispute or a correction waits for its
-- answer. NULL if there is none, or its result has been taken out since.
CREATE FUNCTION report_on_map(battle uuid) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN h.status = 'confirmed' AND r.campaign_id = b.campaign_id THEN h.report END
    FROM battles b
    JOIN battle_history h ON h.battle_id = b.id AND h.status IN ('confirmed', 'open')
    JOIN battle_reports r ON (r.battle_id, r.report) = (b.id, h.report)
    WHERE b.id = battle AND b.status <> 'void'
    ORDER BY h.version DESC LIMIT 1
$$;

-- The ids of what a command has in a battle's engagement. NULL if the battle fights none.
CREATE FUNCTION engaged_parts(battle uuid, held uuid) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_path_query_array(
        e.document::jsonb,
        '$.combatants[*] ? (@.counter.command == $held && !exists(@ ? (@.late == true))).counter.parts[*]',
        jsonb_build_object('held', coalesce(held::text, '')))
    FROM map_engagements e JOIN battles b ON (b.id, b.campaign_id) = (e.battle_id, e.campaign_id)
    WHERE e.battle_id = battle
$$;

CREATE FUNCTION is_campaign_list(campaign uuid, army uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM campaign_lists WHERE army_id = army AND campaign_id = campaign)
$$;

-- Of the army that a command fielded. One that was brought for the day is all on the table.
CREATE FUNCTION list_sight(campaign uuid, battle uuid, held uuid, army uuid, account uuid)
RETURNS sight LANGUAGE plpgsql STABLE AS $$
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
