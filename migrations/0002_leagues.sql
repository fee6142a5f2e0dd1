-- Leagues: their settings, entrants, rounds and fixtures, and what a report adds for them.

-- How long a report waits for an answer before silence confirms it. With 0, it never does.
ALTER TABLE clubs ADD confirm_after_days integer NOT NULL DEFAULT 7 CHECK (confirm_after_days >= 0);

CREATE INDEX ON players (club_id) WHERE role = 'organiser';

-- All but closed_at are the settings of core/campaign/settings.h, under the same names.
ALTER TABLE campaigns
    ADD closed_at timestamptz,
    ADD format text NOT NULL DEFAULT 'open' CHECK (format IN ('open', 'round_robin', 'swiss')),
    ADD starts_on date,
    ADD ends_on date,
    ADD deadline_time time NOT NULL DEFAULT '23:59',
    ADD win_points integer NOT NULL DEFAULT 3,
    ADD draw_points integer NOT NULL DEFAULT 1,
    ADD loss_points integer NOT NULL DEFAULT 0,
    ADD bye_points integer NOT NULL DEFAULT 3,
    ADD counted_games integer CHECK (counted_games > 0),
    ADD counting text NOT NULL DEFAULT 'first' CHECK (counting IN ('first', 'best')),
    ADD tie_breaks text[] NOT NULL DEFAULT '{wins}'
        CHECK (tie_breaks <@ '{head_to_head,score_difference,strength_of_schedule,wins}'),
    ADD points_limit integer CHECK (points_limit > 0),
    ADD lists text NOT NULL DEFAULT 'none' CHECK (lists IN ('none', 'open', 'hidden')),
    ADD forces_persist boolean NOT NULL DEFAULT false,
    ADD win_downgrades integer NOT NULL DEFAULT 0,
    ADD draw_downgrades integer NOT NULL DEFAULT 0,
    ADD loss_downgrades integer NOT NULL DEFAULT 1,
    ADD house_rules text,
    ADD victory_conditions text,
    ADD CHECK (starts_on <= ends_on);

-- A command is a place in the campaign, with its list and force. It outlasts a player who hands it
-- over, so their row and their successor's name the same one.
CREATE TABLE entrants (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    command uuid NOT NULL DEFAULT new_id(),
    team text,
    team_key text COLLATE "C",
    dropped_on date,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (campaign_id, player_id)
);
CREATE INDEX ON entrants (player_id);
CREATE UNIQUE INDEX ON entrants (command) WHERE dropped_on IS NULL;

-- A round's deadline is the campaign's deadline_time on its last day, in the club's time zone.
CREATE TABLE rounds (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number integer NOT NULL CHECK (number > 0),
    title text,
    starts_on date,
    ends_on date,
    points_limit integer CHECK (points_limit > 0), -- holds until a later round sets another
    started_at timestamptz, -- when it was paired
    PRIMARY KEY (campaign_id, number),
    CHECK (starts_on <= ends_on)
);

-- A game to be played: a round's pairing, or with no round, a challenge from its first player. A bye
-- has no second player. An `outcome` settles it without a battle, and then no winner is a draw,
-- or for a forfeit, a loss for both.
CREATE TABLE fixtures (
    id uuid PRIMARY KEY DEFAULT new_id(),
    version integer NOT NULL DEFAULT 1,
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    round integer,
    table_number integer,
    first_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    second_id uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    due_on date, -- in place of its round's last day
    outcome text CHECK (outcome IN ('bye', 'forfeit', 'award', 'diced', 'void')),
    winner text CHECK (winner IN ('first', 'second')),
    settled_on date,
    created_at timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (campaign_id, round) REFERENCES rounds ON DELETE CASCADE,
    CHECK (first_id <> second_id),
    CHECK ((second_id IS NULL) = (outcome IS NOT DISTINCT FROM 'bye')),
    CHECK ((outcome IS NULL) = (settled_on IS NULL)),
    CHECK (outcome IS NOT NULL OR winner IS NULL)
);
CREATE INDEX ON fixtures (campaign_id, round);
CREATE INDEX ON fixtures (first_id);
CREATE INDEX ON fixtures (second_id);

ALTER TABLE battles ADD fixture_id uuid REFERENCES fixtures DEFERRABLE INITIALLY DEFERRED;
CREATE INDEX ON battles (fixture_id) WHERE fixture_id IS NOT NULL;
CREATE INDEX ON battle_reports (campaign_id) WHERE campaign_id IS NOT NULL;

ALTER TABLE battle_participants
    ADD stands_in_for uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    ADD voluntary_retreat boolean NOT NULL DEFAULT false; -- allies repeat their side's
CREATE INDEX ON battle_participants (stands_in_for) WHERE stands_in_for IS NOT NULL;

-- What befell each unit of a participant's list. `lost` is models or stands, as the game counts.
CREATE TABLE battle_losses (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    unit_id text NOT NULL,
    lost integer NOT NULL CHECK (lost >= 0),
    destroyed boolean NOT NULL,
    honour text,
    PRIMARY KEY (battle_id, report, side, place, unit_id),
    FOREIGN KEY (battle_id, report, side, place) REFERENCES battle_participants ON DELETE CASCADE
);

-- A step by nobody is a confirmation by silence.
ALTER TABLE battle_history
    ALTER player_id DROP NOT NULL,
    ADD CHECK (player_id IS NOT NULL OR action = 'confirm');

-- Rulings, and what was done on a player's behalf. Those on battles are in battle_history.
-- db/club_log.h says what each action's columns mean.
CREATE TABLE club_log (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    campaign_id uuid REFERENCES campaigns ON DELETE CASCADE,
    action text NOT NULL,
    actor_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    player_id uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    other_id uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    fixture_id uuid REFERENCES fixtures ON DELETE SET NULL,
    round integer,
    detail text,
    reason text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON club_log (club_id, id);
CREATE INDEX ON club_log (campaign_id, id) WHERE campaign_id IS NOT NULL;
CREATE INDEX ON club_log (actor_id);
CREATE INDEX ON club_log (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX ON club_log (other_id) WHERE other_id IS NOT NULL;
CREATE INDEX ON club_log (fixture_id) WHERE fixture_id IS NOT NULL;

-- Misfits are worked out on each read. These are the ones that an organiser has let stand.
CREATE TABLE accepted_misfits (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key text NOT NULL,
    PRIMARY KEY (campaign_id, key)
);

-- Kept within the years that the API can write.
CREATE FUNCTION days_after(day date, days integer) RETURNS date LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT least(greatest(day + days, '0001-01-01'), '9999-12-31')
$$;

-- As the API writes one, for inside JSON that PostgreSQL builds.
CREATE FUNCTION instant(moment timestamptz) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
$$;

-- Everyone in a campaign. Playing in one enters you, so not all have a row in `entrants`, and those
-- have no command.
CREATE FUNCTION campaign_players(campaign uuid)
RETURNS TABLE (player_id uuid, command uuid, team text, team_key text, dropped_on date, active boolean)
LANGUAGE sql STABLE AS $$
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

-- Each fixture with its battle, deadline and status. A confirmed battle overrides an outcome.
CREATE VIEW fixture_states AS
SELECT f.*, c.club_id, battle.id AS battle_id,
       (coalesce(f.due_on, r.ends_on) + c.deadline_time) AT TIME ZONE club.time_zone AS deadline,
       CASE WHEN battle.status = 'confirmed' THEN 'played'
            WHEN f.outcome IS NOT NULL THEN f.outcome
            WHEN battle.status IN ('reported', 'disputed') THEN battle.status
            ELSE 'waiting' END AS status
FROM fixtures f
JOIN campaigns c ON c.id = f.campaign_id
JOIN clubs club ON club.id = c.club_id
LEFT JOIN rounds r ON (r.campaign_id, r.number) = (f.campaign_id, f.round)
LEFT JOIN LATERAL (SELECT id, status FROM battles WHERE fixture_id = f.id AND status <> 'void'
                   ORDER BY status = 'confirmed' DESC, status = 'open', id LIMIT 1) battle ON true;
