-- A column named *_key is the folded form of its neighbour (core/base/text.h), so that comparing
-- and sorting never depend on the database's locale. `version` counts changes, for ETags.

-- A version 7 UUID: the time in its first 60 bits, to a microsecond, and the rest random. Ids then
-- sort by age and reveal no counts.
CREATE FUNCTION new_id() RETURNS uuid LANGUAGE sql VOLATILE AS $$
    SELECT (lpad(to_hex(micros / 1000), 12, '0') || '7' || lpad(to_hex(micros % 1000 * 4), 3, '0')
            || right(gen_random_uuid()::text, 17))::uuid
    FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint AS micros) now
$$;

CREATE TABLE site (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    version integer NOT NULL DEFAULT 1,
    sign_up text NOT NULL DEFAULT 'open' CHECK (sign_up IN ('open', 'invite')),
    demo_added boolean NOT NULL DEFAULT false, -- stays true after the sample club is deleted
    last_public_url text -- for links that the command line prints
);
INSERT INTO site DEFAULT VALUES;

-- One for each start of a server that has no admin yet.
CREATE TABLE setup_codes (
    secret_hash bytea PRIMARY KEY
);

CREATE TABLE clubs (
    id uuid PRIMARY KEY DEFAULT new_id(),
    version integer NOT NULL DEFAULT 1,
    name text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    visibility text NOT NULL CHECK (visibility IN ('public', 'private')),
    time_zone text NOT NULL,
    demo boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX clubs_one_demo ON clubs (demo) WHERE demo;

-- The sample club's accounts are confined to it. They take up no name and have no password.
CREATE TABLE accounts (
    id uuid PRIMARY KEY DEFAULT new_id(),
    username text NOT NULL,
    username_key text COLLATE "C" UNIQUE,
    password_hash text,
    admin boolean NOT NULL DEFAULT false,
    confined_to uuid REFERENCES clubs ON DELETE CASCADE,
    expires_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((confined_to IS NULL) = (username_key IS NOT NULL)),
    CHECK ((confined_to IS NULL) = (password_hash IS NOT NULL)),
    CHECK (confined_to IS NOT NULL OR expires_at IS NULL),
    CHECK (confined_to IS NULL OR NOT admin)
);

CREATE TABLE tokens (
    id uuid PRIMARY KEY DEFAULT new_id(),
    kind text NOT NULL CHECK (kind IN ('session', 'personal', 'club')),
    secret_hash bytea NOT NULL UNIQUE,
    account_id uuid REFERENCES accounts ON DELETE CASCADE,
    club_id uuid REFERENCES clubs ON DELETE CASCADE,
    scope text NOT NULL CHECK (scope IN ('write', 'read')),
    name text,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz,
    CHECK ((kind = 'club') = (club_id IS NOT NULL)),
    CHECK ((kind = 'club') = (account_id IS NULL)),
    CHECK (kind <> 'club' OR scope = 'read')
);
CREATE INDEX ON tokens (account_id);
CREATE INDEX ON tokens (club_id);

CREATE TABLE reset_links (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    secret_hash bytea NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);

-- Tries at something in the present window. The subject is hashed, since people type passwords
-- into the username box.
CREATE TABLE attempts (
    subject_hash bytea PRIMARY KEY,
    count integer NOT NULL,
    expires_at timestamptz NOT NULL
);

-- First replies, by a hash of the account, route and Idempotency-Key.
CREATE TABLE idempotent_replies (
    key_hash bytea PRIMARY KEY,
    account_id uuid REFERENCES accounts ON DELETE CASCADE,
    request_hash bytea NOT NULL,
    thing_id uuid,
    thing_version integer,
    body text,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON idempotent_replies (account_id);

-- A player is a name in one club's records. A guest is a player with no account.
CREATE TABLE players (
    id uuid PRIMARY KEY DEFAULT new_id(),
    version integer NOT NULL DEFAULT 1,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    account_id uuid REFERENCES accounts ON DELETE CASCADE,
    name text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    role text NOT NULL CHECK (role IN ('organiser', 'member', 'guest')),
    active boolean NOT NULL DEFAULT true, -- false once they have left
    removed_at timestamptz, -- if they were made to; older invitations do not let them back
    UNIQUE (account_id, club_id),
    CHECK ((role = 'guest') = (account_id IS NULL)),
    CHECK (active OR role <> 'organiser')
);
CREATE INDEX ON players (club_id, name_key, id);

CREATE TABLE invites (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    secret_hash bytea NOT NULL UNIQUE,
    uses integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON invites (club_id);

-- A starter catalogue belongs to no club. The version is the number of the newest.
CREATE TABLE catalogues (
    id uuid PRIMARY KEY DEFAULT new_id(),
    version integer NOT NULL DEFAULT 1,
    club_id uuid REFERENCES clubs ON DELETE CASCADE,
    ruleset text NOT NULL,
    deleted boolean NOT NULL DEFAULT false -- its versions stay, for the armies pinned to them
);
CREATE INDEX ON catalogues (club_id);

-- Appended, never rewritten. Documents are json, since jsonb would reorder their keys.
CREATE TABLE catalogue_versions (
    catalogue_id uuid NOT NULL REFERENCES catalogues ON DELETE CASCADE,
    version integer NOT NULL,
    name text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    document json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (catalogue_id, version)
);

-- An army's version is the number of its newest revision. A link's code only lets people read, and
-- its owner must be able to show it again, so it is not hashed.
CREATE TABLE armies (
    id uuid PRIMARY KEY DEFAULT new_id(),
    version integer NOT NULL DEFAULT 1,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    visibility text NOT NULL DEFAULT 'private' CHECK (visibility IN ('private', 'club', 'link')),
    club_id uuid REFERENCES clubs ON DELETE SET NULL,
    link_code text UNIQUE,
    deleted boolean NOT NULL DEFAULT false, -- the row stays while battles keep its lists
    CHECK ((visibility = 'link') = (link_code IS NOT NULL)),
    CHECK (visibility <> 'private' OR club_id IS NULL)
);
CREATE INDEX ON armies (account_id, id);
CREATE INDEX ON armies (club_id, id) WHERE club_id IS NOT NULL;

-- Never rewritten. The verdict is the one that `ruleset_version` gave. An autosave replaces the one
-- before it from the same `sitting`, and `begun_at` is when the first of them was made.
CREATE TABLE army_revisions (
    army_id uuid NOT NULL REFERENCES armies ON DELETE CASCADE,
    revision integer NOT NULL,
    name text NOT NULL,
    ruleset text NOT NULL,
    ruleset_version integer NOT NULL,
    list json NOT NULL,
    catalogue_id uuid,
    catalogue_version integer,
    game text,
    faction text,
    legal boolean, -- NULL if the game's rules are not known
    points numeric NOT NULL,
    violations json NOT NULL,
    sitting text,
    begun_at timestamptz NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (army_id, revision),
    FOREIGN KEY (catalogue_id, catalogue_version) REFERENCES catalogue_versions MATCH FULL
        ON DELETE SET NULL
);
CREATE INDEX ON army_revisions (catalogue_id, catalogue_version) WHERE catalogue_id IS NOT NULL;

-- Each revision's units, for searches. `kind` is a unit's name in its catalogue, or else its own.
CREATE TABLE army_units (
    army_id uuid NOT NULL,
    revision integer NOT NULL,
    unit_id text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    kind text NOT NULL,
    kind_key text COLLATE "C" NOT NULL,
    PRIMARY KEY (army_id, revision, unit_id),
    FOREIGN KEY (army_id, revision) REFERENCES army_revisions ON DELETE CASCADE
);

-- References to players and campaigns are checked at commit. A club can then be deleted whole,
-- but a player who is in the records cannot be deleted alone.
CREATE TABLE campaigns (
    id uuid PRIMARY KEY DEFAULT new_id(),
    version integer NOT NULL DEFAULT 1,
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    umpire_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    kind text NOT NULL CHECK (kind IN ('league')),
    name text NOT NULL,
    game text NOT NULL,
    game_key text NOT NULL,
    description text,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON campaigns (club_id, id);
CREATE INDEX ON campaigns (umpire_id);

-- A spreadsheet of battles that was brought in. The counts are as they were then.
CREATE TABLE imports (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    file_name text,
    imported integer NOT NULL,
    duplicates integer NOT NULL,
    guests integer NOT NULL,
    warnings json NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON imports (club_id, id);
CREATE INDEX ON imports (player_id);

-- The guests that each import made, for its undo.
CREATE TABLE import_guests (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    import_id uuid NOT NULL REFERENCES imports ON DELETE CASCADE
);
CREATE INDEX ON import_guests (import_id);

-- Where a battle stands now. All but its id, club and import repeats the newest step of its history
-- and the report of that step, so that one row can answer a filter.
CREATE TABLE battles (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    version integer NOT NULL,
    report integer NOT NULL,
    status text NOT NULL CHECK (status IN ('open', 'reported', 'confirmed', 'disputed', 'void')),
    campaign_id uuid REFERENCES campaigns DEFERRABLE INITIALLY DEFERRED,
    game_key text COLLATE "C" NOT NULL,
    scenario_key text COLLATE "C",
    sort_day date NOT NULL, -- played_on, or -infinity if that is unknown
    words tsvector NOT NULL,
    import_id uuid REFERENCES imports DEFERRABLE INITIALLY DEFERRED,
    import_key uuid, -- 128 bits of a hash of its row in the spreadsheet, so it comes in only once
    CHECK ((import_id IS NULL) = (import_key IS NULL))
);
CREATE INDEX ON battles (sort_day, id);
CREATE INDEX ON battles (club_id, sort_day, id);
CREATE INDEX ON battles (club_id, game_key, sort_day, id);
CREATE INDEX ON battles (club_id, scenario_key, sort_day, id) WHERE scenario_key IS NOT NULL;
CREATE INDEX ON battles (campaign_id, sort_day, id) WHERE campaign_id IS NOT NULL;
CREATE INDEX ON battles (import_id, sort_day, id) WHERE import_id IS NOT NULL;
CREATE INDEX ON battles (import_id) WHERE import_id IS NOT NULL AND version > 1;
CREATE UNIQUE INDEX ON battles (club_id, import_key) WHERE import_key IS NOT NULL;
CREATE INDEX ON battles USING gin (words) WITH (fastupdate = off);

-- Reports, their participants and the history are appended to, and their facts never rewritten. A
-- report is numbered by the version of the battle that filed it.
CREATE TABLE battle_reports (
    battle_id uuid NOT NULL REFERENCES battles ON DELETE CASCADE,
    report integer NOT NULL,
    campaign_id uuid REFERENCES campaigns DEFERRABLE INITIALLY DEFERRED,
    game text NOT NULL,
    played_on date,
    title text,
    scenario text,
    story text,
    PRIMARY KEY (battle_id, report)
);

-- Allies repeat their side's result and score. The last four columns repeat the battle's, so that
-- an index of participants can answer a search in order. `status` alone changes: it follows the
-- battle's, and is NULL once the report has been replaced.
CREATE TABLE battle_participants (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    result text CHECK (result IN ('win', 'draw', 'loss')),
    score numeric,
    player_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    faction text,
    faction_key text COLLATE "C",
    army_id uuid,
    army_revision integer,
    club_id uuid NOT NULL,
    game_key text COLLATE "C" NOT NULL,
    sort_day date NOT NULL,
    status text,
    PRIMARY KEY (battle_id, report, side, place),
    UNIQUE (player_id, sort_day, battle_id, report),
    FOREIGN KEY (battle_id, report) REFERENCES battle_reports ON DELETE CASCADE,
    FOREIGN KEY (army_id, army_revision) REFERENCES army_revisions MATCH FULL
        DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX ON battle_participants (club_id, faction_key, sort_day, battle_id)
    WHERE status IS NOT NULL;
CREATE INDEX ON battle_participants (army_id, sort_day, battle_id) WHERE army_id IS NOT NULL;
CREATE INDEX ON battle_participants (battle_id) WHERE side > 1;

CREATE TABLE battle_history (
    battle_id uuid NOT NULL,
    version integer NOT NULL,
    report integer NOT NULL,
    action text NOT NULL
        CHECK (action IN ('report', 'correct', 'confirm', 'dispute', 'void', 'restore')),
    status text NOT NULL,
    player_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    reason text,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (battle_id, version),
    FOREIGN KEY (battle_id, report) REFERENCES battle_reports ON DELETE CASCADE
);
CREATE INDEX ON battle_history (player_id);

-- Running totals of confirmed results, by player and by each spelling of a faction. Triggers keep
-- them, so that no way of changing battles can forget to.
CREATE TABLE tallies (
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('player', 'faction')),
    game_key text COLLATE "C" NOT NULL,
    key text COLLATE "C" NOT NULL,
    spelling text COLLATE "C" NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL,
    PRIMARY KEY (club_id, kind, game_key, key, spelling)
) WITH (fillfactor = 50);

-- What one participant adds to the totals.
CREATE FUNCTION tallies_of(p battle_participants)
RETURNS TABLE (kind text, key text, spelling text, wins integer, draws integer, losses integer)
LANGUAGE sql STABLE AS $$
    SELECT kind, key, spelling,
           (p.result = 'win')::integer, (p.result = 'draw')::integer, (p.result = 'loss')::integer
    FROM (VALUES ('player', p.player_id::text, ''), ('faction', p.faction_key, p.faction))
        AS item (kind, key, spelling)
    WHERE p.status = 'confirmed' AND key IS NOT NULL
$$;

-- In order, so that two reports at once take their locks the same way round.
CREATE FUNCTION tally_added() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE FUNCTION tally_removed() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER tally_insert AFTER INSERT ON battle_participants
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION tally_added();
CREATE TRIGGER tally_update_1 AFTER UPDATE ON battle_participants
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION tally_added();
CREATE TRIGGER tally_update_2 AFTER UPDATE ON battle_participants
    REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION tally_removed();
CREATE TRIGGER tally_delete AFTER DELETE ON battle_participants
    REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION tally_removed();
