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

-- Where a battle stands now. All but its id and club repeats the newest step of its history and
-- the report of that step, so that one row can answer a filter.
CREATE TABLE battles (
    id uuid PRIMARY KEY DEFAULT new_id(),
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    version integer NOT NULL,
    report integer NOT NULL,
    status text NOT NULL CHECK (status IN ('open', 'reported', 'confirmed', 'disputed', 'void')),
    campaign_id uuid REFERENCES campaigns DEFERRABLE INITIALLY DEFERRED,
    game_key text NOT NULL,
    sort_day date NOT NULL, -- played_on, or -infinity if that is unknown
    words tsvector NOT NULL
);
CREATE INDEX ON battles (sort_day, id);
CREATE INDEX ON battles (club_id, sort_day, id);
CREATE INDEX ON battles (campaign_id, sort_day, id) WHERE campaign_id IS NOT NULL;

-- The remaining tables are appended to and never rewritten. A report is numbered by the version
-- of the battle that filed it.
CREATE TABLE battle_reports (
    battle_id uuid NOT NULL REFERENCES battles ON DELETE CASCADE,
    report integer NOT NULL,
    campaign_id uuid REFERENCES campaigns DEFERRABLE INITIALLY DEFERRED,
    game text NOT NULL,
    played_on date,
    title text,
    story text,
    PRIMARY KEY (battle_id, report)
);

CREATE TABLE battle_sides (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    side smallint NOT NULL,
    result text CHECK (result IN ('win', 'draw', 'loss')),
    score numeric,
    PRIMARY KEY (battle_id, report, side),
    FOREIGN KEY (battle_id, report) REFERENCES battle_reports ON DELETE CASCADE
);

CREATE TABLE battle_participants (
    battle_id uuid NOT NULL,
    report integer NOT NULL,
    side smallint NOT NULL,
    place smallint NOT NULL,
    player_id uuid NOT NULL REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    faction text,
    faction_key text,
    army_id uuid,
    army_revision integer,
    PRIMARY KEY (battle_id, report, side, place),
    UNIQUE (player_id, battle_id, report),
    FOREIGN KEY (battle_id, report, side) REFERENCES battle_sides ON DELETE CASCADE,
    FOREIGN KEY (army_id, army_revision) REFERENCES army_revisions MATCH FULL
        DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX ON battle_participants (army_id, army_revision) WHERE army_id IS NOT NULL;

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
