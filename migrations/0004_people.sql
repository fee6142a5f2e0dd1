-- Claims on guests' records, merges of players, and people who have gone.

-- A player who is merged away or forgotten stays as a guest who has left, for the log to point at.
ALTER TABLE players
    ADD merged_into uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    ADD merged_at timestamptz,
    ADD active_until_merged boolean,
    ADD forgotten boolean NOT NULL DEFAULT false,
    ADD CHECK (num_nulls(merged_into, merged_at, active_until_merged) IN (0, 3)),
    ADD CHECK ((merged_into IS NULL AND NOT forgotten) OR (role = 'guest' AND NOT active));
CREATE INDEX ON players (merged_into) WHERE merged_into IS NOT NULL;

-- Who holds this player's record now: themselves, unless they have been merged away.
CREATE FUNCTION survivor_of(player uuid) RETURNS uuid LANGUAGE sql STABLE AS $$
    WITH RECURSIVE chain AS (
        SELECT id, merged_into FROM players WHERE id = player
        UNION ALL
        SELECT p.id, p.merged_into FROM players p JOIN chain ON p.id = chain.merged_into
    )
    SELECT id FROM chain WHERE merged_into IS NULL
$$;

-- A merge rewrites the rows that name a player, so that no read has to know of it. This says what
-- it took, for the undo. `reports` are those of a battle, and have no end if the last was current.
CREATE TABLE merged_things (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL,
    thing_id uuid NOT NULL,
    reports int4range
);
CREATE INDEX ON merged_things (player_id, kind);

-- Where both players were entered in a campaign, the row of `entrants` that gave way, and the rows
-- of `past_commands` that went with it.
CREATE TABLE merged_entries (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry jsonb NOT NULL,
    past jsonb,
    PRIMARY KEY (player_id, campaign_id)
);

-- Nothing that counts may name a player who is merged away. The lock makes a merge wait for a
-- write that has passed this check, and such a write wait for a merge.
CREATE FUNCTION check_not_merged(named uuid[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT count(merged_into) > 0
        FROM (SELECT merged_into FROM players WHERE id = ANY (named) FOR KEY SHARE) held) THEN
        RAISE foreign_key_violation USING MESSAGE = 'a player has been merged into another';
    END IF;
END $$;

CREATE FUNCTION check_participants() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM check_not_merged(ARRAY(
        SELECT DISTINCT unnest(ARRAY[player_id, stands_in_for]) FROM added WHERE status <> 'void'));
    RETURN NULL;
END $$;

CREATE FUNCTION check_fixture() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM check_not_merged(ARRAY[NEW.first_id, NEW.second_id]);
    RETURN NULL;
END $$;

CREATE FUNCTION check_entrant() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM check_not_merged(ARRAY[NEW.player_id]);
    RETURN NULL;
END $$;

-- An import needs no check, since it and a merge take one lock.
CREATE TRIGGER check_insert AFTER INSERT ON battle_participants
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT
    WHEN (current_setting('adjutant.tally_later', true) IS DISTINCT FROM 'on')
    EXECUTE FUNCTION check_participants();
CREATE TRIGGER check_update AFTER UPDATE ON battle_participants
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION check_participants();
CREATE TRIGGER check_players AFTER INSERT OR UPDATE ON fixtures
    FOR EACH ROW WHEN (NEW.outcome IS DISTINCT FROM 'void') EXECUTE FUNCTION check_fixture();
CREATE TRIGGER check_player AFTER INSERT ON entrants FOR EACH ROW EXECUTE FUNCTION check_entrant();

-- Only those that wait for an answer. The log has the answers.
CREATE TABLE claims (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    claimant_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    guest_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (claimant_id, guest_id)
);
CREATE INDEX ON claims (club_id, id);
CREATE INDEX ON claims (guest_id);

-- When new_id() made an id, to the millisecond.
CREATE FUNCTION id_time(id uuid) RETURNS timestamptz LANGUAGE sql IMMUTABLE AS $$
    SELECT to_timestamp(('x' || left(replace(id::text, '-', ''), 12))::bit(48)::bigint / 1000.0)
$$;

-- When a member chose this name, for themselves or a guest. NULL if an organiser gave it.
ALTER TABLE players ADD named_at timestamptz;
UPDATE players SET named_at = id_time(id) WHERE role = 'member';

-- Kept only so that they too can be forgotten.
CREATE TABLE former_names (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    name text NOT NULL,
    named_at timestamptz NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON former_names (player_id, changed_at);

-- A list that was played outlasts its owner's account.
ALTER TABLE armies
    ALTER account_id DROP NOT NULL,
    ADD CHECK (account_id IS NOT NULL OR deleted);

-- `changes` is an object from old texts to new ones.
CREATE FUNCTION reworded(changes jsonb, old text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(changes ->> old, old)
$$;
