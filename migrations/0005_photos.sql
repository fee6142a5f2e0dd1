-- Photos of a battle. They belong to the battle, and not to one report of it.
CREATE TABLE battle_photos (
    id uuid PRIMARY KEY DEFAULT new_id(),
    battle_id uuid NOT NULL REFERENCES battles ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE, -- who added it
    media_type text NOT NULL CHECK (media_type IN ('image/jpeg', 'image/png')),
    width integer NOT NULL CHECK (width > 0),
    height integer NOT NULL CHECK (height > 0),
    bytes bytea NOT NULL,
    digest bytea NOT NULL GENERATED ALWAYS AS (sha256(bytes)) STORED,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (battle_id, digest)
);
CREATE INDEX ON battle_photos (player_id);

-- They are compressed already.
ALTER TABLE battle_photos ALTER bytes SET STORAGE EXTERNAL;
