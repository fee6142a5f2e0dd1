-- The lists that a campaign has frozen, and the orders given to the forces that they become.

ALTER TABLE campaigns ADD lists_revealed boolean NOT NULL DEFAULT false;

-- Appended, and a command's newest stands. Whoever owns the army submitted it.
CREATE TABLE campaign_lists (
    id uuid PRIMARY KEY DEFAULT new_id(),
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    command uuid NOT NULL,
    army_id uuid NOT NULL,
    army_revision integer NOT NULL,
    submitted_on date NOT NULL,
    points_limit integer, -- that was in force then
    unfrozen boolean NOT NULL DEFAULT false,
    FOREIGN KEY (army_id, army_revision) REFERENCES army_revisions ON DELETE CASCADE
);
CREATE INDEX ON campaign_lists (campaign_id, command, id);
CREATE INDEX ON campaign_lists (army_id, army_revision);

CREATE TABLE list_waivers (
    list_id uuid NOT NULL REFERENCES campaign_lists ON DELETE CASCADE,
    fault text NOT NULL,
    reason text NOT NULL,
    PRIMARY KEY (list_id, fault)
);

-- A downgrade answers its battle. A reinforcement arrives on its day, after its battle if it has
-- one, and otherwise before that day's battles.
CREATE TABLE force_orders (
    id uuid PRIMARY KEY DEFAULT new_id(),
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    command uuid NOT NULL,
    kind text NOT NULL CHECK (kind IN ('downgrade', 'replacements', 'raise')),
    unit_id text NOT NULL,
    amount integer CHECK (amount > 0),
    day date,
    battle_id uuid REFERENCES battles ON DELETE CASCADE,
    reason text,
    undone_at timestamptz,
    CHECK ((kind = 'replacements') = (amount IS NOT NULL)),
    CHECK ((kind = 'downgrade') = (day IS NULL)),
    CHECK (kind <> 'downgrade' OR battle_id IS NOT NULL)
);
CREATE INDEX ON force_orders (campaign_id, command);
CREATE INDEX ON force_orders (battle_id) WHERE battle_id IS NOT NULL;

-- A player can give up one command and take another. Their battles up to `ended_on` stay with the
-- old one; on that day, those whose ids are older than this row's.
CREATE TABLE past_commands (
    id uuid PRIMARY KEY DEFAULT new_id(),
    campaign_id uuid NOT NULL,
    player_id uuid NOT NULL,
    command uuid NOT NULL,
    ended_on date NOT NULL,
    FOREIGN KEY (campaign_id, player_id) REFERENCES entrants ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE INDEX ON past_commands (campaign_id, player_id);

CREATE FUNCTION command_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO past_commands (campaign_id, player_id, command, ended_on)
    SELECT c.id, NEW.player_id, OLD.command, (now() AT TIME ZONE club.time_zone)::date
    FROM campaigns c JOIN clubs club ON club.id = c.club_id WHERE c.id = NEW.campaign_id;
    RETURN NULL;
END $$;

CREATE TRIGGER keep_past_command AFTER UPDATE OF command ON entrants
    FOR EACH ROW WHEN (OLD.command <> NEW.command) EXECUTE FUNCTION command_changed();

-- It is stored, so that a late joiner does not hide them again. One player alone is not everyone.
CREATE FUNCTION reveal_lists_if_all_are_in(campaign uuid) RETURNS void LANGUAGE sql AS $$
    UPDATE campaigns SET lists_revealed = true
    WHERE id = campaign AND lists = 'hidden' AND NOT lists_revealed
      AND (SELECT count(*) > 1 AND bool_and(EXISTS (
                      SELECT FROM campaign_lists l
                      WHERE (l.campaign_id, l.command) = (campaign, e.command)))
           FROM campaign_players(campaign) e WHERE e.active)
$$;

-- The last player awaited may drop out or leave the club instead. These wait for the commit, since
-- half-way through a hand-over the command has nobody.
CREATE FUNCTION entrant_gone() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reveal_lists_if_all_are_in(OLD.campaign_id);
    RETURN NULL;
END $$;

CREATE FUNCTION player_gone() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reveal_lists_if_all_are_in(id) FROM campaigns WHERE club_id = OLD.club_id;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER reveal_lists AFTER UPDATE OR DELETE ON entrants
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION entrant_gone();
CREATE CONSTRAINT TRIGGER reveal_lists AFTER UPDATE OF active ON players
    INITIALLY DEFERRED FOR EACH ROW WHEN (OLD.active AND NOT NEW.active)
    EXECUTE FUNCTION player_gone();
