-- The live log of a battle.

-- `game` and `state` are what the events have made of it, and can be rebuilt from them. `report` is
-- the battle's as of the newest event, until it starts. That pins its players, game and campaign.
CREATE TABLE battle_logs (
    battle_id uuid PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    report integer NOT NULL,
    seated_at integer NOT NULL, -- the first event under its present players, game and campaign
    started boolean NOT NULL,
    game json NOT NULL,
    state json,
    FOREIGN KEY (battle_id, report) REFERENCES battle_reports ON DELETE CASCADE
);

-- The lists that it started with. A campaign's may be hidden, so the report has them only at the end.
CREATE TABLE battle_log_lists (
    battle_id uuid NOT NULL REFERENCES battle_logs ON DELETE CASCADE,
    side smallint NOT NULL,
    place smallint NOT NULL,
    army_id uuid NOT NULL,
    army_revision integer NOT NULL,
    PRIMARY KEY (battle_id, side, place),
    FOREIGN KEY (army_id, army_revision) REFERENCES army_revisions DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX ON battle_log_lists (army_id, army_revision);

-- What a campaign had left of each unit when the battle started.
CREATE TABLE battle_log_wear (
    battle_id uuid NOT NULL REFERENCES battle_logs ON DELETE CASCADE,
    side smallint NOT NULL,
    place smallint NOT NULL,
    unit_id text NOT NULL,
    strength integer NOT NULL,
    destroyed boolean NOT NULL,
    downgrades integer NOT NULL,
    PRIMARY KEY (battle_id, side, place, unit_id)
);

-- Only appended to. An event keeps its own words and figures, so it reads the same whatever becomes
-- of the rules. In `says`, U+0001 and the character after it stand for a side's name.
CREATE TABLE battle_events (
    battle_id uuid NOT NULL REFERENCES battle_logs ON DELETE CASCADE,
    seq integer NOT NULL CHECK (seq > 0),
    type text NOT NULL,
    side smallint,
    player_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    created_at timestamptz NOT NULL DEFAULT now(),
    text text,
    details json,
    secret boolean NOT NULL,
    play boolean NOT NULL,
    says text,
    says_in_secret text,
    upshot json NOT NULL,
    undoes integer GENERATED ALWAYS AS ((upshot ->> 'undoes')::integer) STORED,
    PRIMARY KEY (battle_id, seq)
);
CREATE UNIQUE INDEX ON battle_events (battle_id, undoes) WHERE undoes IS NOT NULL;
CREATE INDEX ON battle_events (player_id);

-- For the tasks of those who are playing.
CREATE INDEX ON battles (club_id) WHERE status = 'open';

-- An event's id is its number.
ALTER TABLE idempotent_replies ALTER thing_id TYPE text;

-- A battle that is refereed is set up first and has its result later. Until then, correcting it is
-- no ruling: bringing a list is nothing to log, and its first result is logged as a report would be.
CREATE FUNCTION had_result_before(battle uuid, step integer) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM battle_history
                   WHERE battle_id = battle AND version < step AND status NOT IN ('open', 'void'))
$$;

CREATE OR REPLACE FUNCTION mark_rulings() RETURNS trigger LANGUAGE plpgsql AS $$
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
