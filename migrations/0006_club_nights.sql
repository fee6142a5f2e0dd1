-- What keeps a club moving: who has come tonight, its news, its calendars and its log of rulings.

-- An id for something that has none, which sorts among those that new_id() made at that moment.
CREATE FUNCTION id_at(moment timestamptz, name text) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT (lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
            || '8' || left(encode(sha256(convert_to(name, 'UTF8')), 'hex'), 15))::uuid
    FROM (SELECT (extract(epoch FROM moment) * 1000000)::bigint AS micros) given
$$;

-- Only a club's latest night is kept. Two players with one number have been seated together.
CREATE TABLE attendance (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    night date NOT NULL,
    table_number integer CHECK (table_number > 0),
    arrived_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON attendance (club_id);

CREATE TABLE club_posts (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    author_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    text text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON club_posts (club_id, id);
CREATE INDEX ON club_posts (author_id);

-- Imported battles are not news.
CREATE INDEX ON battles (club_id, id) WHERE import_id IS NULL AND status = 'confirmed';

-- With no campaign, a link gives its owner's own calendar.
CREATE TABLE calendar_links (
    id uuid PRIMARY KEY DEFAULT new_id(),
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    campaign_id uuid REFERENCES campaigns ON DELETE CASCADE,
    secret_hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON calendar_links (account_id, club_id);

-- The steps of battle_history that belong in the club's log. They are marked as they are taken,
-- since whoever took one may not always be an organiser.
CREATE TABLE battle_rulings (
    battle_id uuid NOT NULL,
    version integer NOT NULL,
    id uuid NOT NULL,
    club_id uuid NOT NULL,
    campaign_id uuid, -- the last that the battle had been in
    PRIMARY KEY (battle_id, version),
    FOREIGN KEY (battle_id, version) REFERENCES battle_history ON DELETE CASCADE
);
CREATE INDEX ON battle_rulings (club_id, id);
CREATE INDEX ON battle_rulings (campaign_id, id) WHERE campaign_id IS NOT NULL;

-- Silence, and all that an organiser does except to report and answer their own games.
CREATE VIEW steps_to_log AS
SELECT h.battle_id, h.version, h.created_at, b.club_id,
       (SELECT campaign_id FROM battle_reports
        WHERE battle_id = h.battle_id AND report <= h.report AND campaign_id IS NOT NULL
        ORDER BY report DESC LIMIT 1) AS campaign_id
FROM battle_history h
JOIN battles b ON b.id = h.battle_id
LEFT JOIN players actor ON actor.id = h.player_id
WHERE (h.version > 1 OR b.import_id IS NULL)
  AND CASE WHEN actor.id IS NULL THEN true
           WHEN actor.role <> 'organiser' THEN false
           WHEN h.action IN ('correct', 'void', 'restore') THEN true
           WHEN NOT EXISTS (SELECT FROM battle_participants
                            WHERE (battle_id, report) = (h.battle_id, h.report)
                              AND actor.id IN (player_id, stands_in_for)) THEN true
           -- Settling a dispute, or confirming their own report.
           ELSE h.action = 'confirm' AND EXISTS (
               SELECT FROM battle_history
               WHERE (battle_id, version) = (h.battle_id, h.version - 1)
                 AND (status = 'disputed' OR player_id = actor.id)) END;

INSERT INTO battle_rulings
SELECT battle_id, version, id_at(created_at, battle_id || ' ' || version), club_id, campaign_id
FROM steps_to_log;

CREATE FUNCTION mark_rulings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO battle_rulings
    SELECT battle_id, version, new_id(), s.club_id, s.campaign_id
    FROM added JOIN steps_to_log s USING (battle_id, version);
    RETURN NULL;
END $$;

-- An import, which is what puts off the tallies, is one line of the log.
CREATE TRIGGER mark_rulings AFTER INSERT ON battle_history
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT
    WHEN (current_setting('adjutant.tally_later', true) IS DISTINCT FROM 'on')
    EXECUTE FUNCTION mark_rulings();
