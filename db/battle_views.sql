-- The sides of report `b.report` of battle `b.id`.
-- fragment: sides_view
to_json(ARRAY(
    SELECT side_view
    FROM battle_sides s, LATERAL (
        SELECT s.result, s.score, to_json(ARRAY(
            SELECT participant_view
            FROM battle_participants p
            JOIN players player ON player.id = p.player_id
            LEFT JOIN army_revisions a
                ON (a.army_id, a.revision) = (p.army_id, p.army_revision),
            LATERAL (SELECT player.id AS player, player.name, p.faction, p.army_id AS army,
                            a.name AS army_name, a.points AS army_points) participant_view
            WHERE (p.battle_id, p.report, p.side) = (b.id, b.report, s.side)
            ORDER BY p.place)) AS participants) side_view
    WHERE (s.battle_id, s.report) = (b.id, b.report)
    ORDER BY s.side))

-- The battles named `b`, as the API shows them.
-- fragment: battle_view
SELECT b.id, b.version, b.club_id AS club, (SELECT name FROM clubs WHERE id = b.club_id) AS club_name,
       b.campaign_id AS campaign,
       (SELECT name FROM campaigns WHERE id = b.campaign_id) AS campaign_name,
       r.game, r.played_on, r.played_on AS _sort_key, r.title, r.story, b.status,
       {{sides_view}} AS sides
FROM b JOIN battle_reports r ON (r.battle_id, r.report) = (b.id, b.report)

-- The participants of battle `b` who are on side `s`, and those who are against it.
-- fragment: on_this_side
SELECT FROM battle_participants p WHERE (p.battle_id, p.report, p.side) = (b.id, b.report, s.side)
-- fragment: on_another_side
SELECT FROM battle_participants p WHERE (p.battle_id, p.report) = (b.id, b.report) AND p.side <> s.side

-- Whether battle `b` needs something of the viewer: an answer to an opponent's report, a second
-- look at a disputed one, or as organiser, a ruling that no player can give.
-- fragment: waits_for_viewer
b.status IN ('reported', 'disputed') AND EXISTS (
    SELECT FROM players me
    JOIN battle_history author ON (author.battle_id, author.version) = (b.id, (
        SELECT max(version) FROM battle_history
        WHERE battle_id = b.id AND action IN ('report', 'correct')))
    LEFT JOIN battle_participants mine
        ON (mine.battle_id, mine.report, mine.player_id) = (b.id, b.report, me.id)
    LEFT JOIN battle_participants theirs
        ON (theirs.battle_id, theirs.report, theirs.player_id) = (b.id, b.report, author.player_id)
    WHERE me.club_id = b.club_id AND me.account_id = :viewer AND me.active
      AND CASE
          WHEN b.status = 'disputed'
              THEN me.id = author.player_id OR (me.role = 'organiser' AND mine.side IS NULL)
          WHEN me.id = author.player_id THEN false
          WHEN mine.side IS NOT NULL AND mine.side IS DISTINCT FROM theirs.side THEN true
          ELSE me.role = 'organiser' AND NOT EXISTS (
              SELECT FROM battle_participants p JOIN players other ON other.id = p.player_id
              WHERE (p.battle_id, p.report) = (b.id, b.report)
                AND p.side IS DISTINCT FROM theirs.side
                AND other.account_id IS NOT NULL AND (other.active OR mine.side IS NOT NULL))
          END)

-- name: battle_get
WITH b AS (SELECT * FROM battles WHERE id = :id)
{{battle_view}};

-- name: battle_page
WITH b AS (
    SELECT b.*
    FROM battles b JOIN clubs c ON c.id = b.club_id
    WHERE {{club_is_visible}}
      AND (:club::uuid IS NULL OR b.club_id = :club)
      AND (:campaign::uuid IS NULL OR b.campaign_id = :campaign)
      AND (:game_key::text IS NULL OR b.game_key = :game_key)
      AND (:first_day::date IS NULL OR b.sort_day >= :first_day)
      AND (:last_day::date IS NULL OR b.sort_day BETWEEN '0001-01-01' AND :last_day)
      AND (b.status = :status::text OR (:status IS NULL AND b.status <> 'void'))
      AND (:words::tsquery IS NULL OR b.words @@ :words)
      AND ((:player::uuid, :opponent::uuid, :faction_key::text, :result::text) IS NULL OR EXISTS (
          SELECT FROM battle_sides s
          WHERE (s.battle_id, s.report) = (b.id, b.report)
            AND (:result IS NULL OR s.result = :result)
            AND (:player IS NULL OR EXISTS ({{on_this_side}} AND p.player_id = :player))
            AND (:faction_key IS NULL OR EXISTS ({{on_this_side}} AND p.faction_key = :faction_key))
            AND (:opponent IS NULL OR EXISTS ({{on_another_side}} AND p.player_id = :opponent))))
      AND (NOT :waiting OR ({{waits_for_viewer}}))
      -- The sample club shows only when it is named, or to its own players.
      AND (NOT c.demo OR coalesce(:club, :campaign, :player, :opponent) IS NOT NULL
           OR c.id = (SELECT confined_to FROM accounts WHERE id = :viewer))
      AND (:after_id::uuid IS NULL
           OR (b.sort_day, b.id) < (coalesce(:after_key::date, '-infinity'), :after_id))
    ORDER BY b.sort_day DESC, b.id DESC LIMIT :limit
)
{{battle_view}}
ORDER BY b.sort_day DESC, b.id DESC;

-- name: battle_history_page
SELECT h.version, h.version AS _sort_key, h.action, h.status, h.player_id AS player, p.name,
       h.reason, h.created_at, {{sides_view}} AS sides
FROM battle_history h JOIN players p ON p.id = h.player_id,
     LATERAL (SELECT h.battle_id AS id, h.report) b
WHERE h.battle_id = :id AND h.version > coalesce(:after_key::integer, 0)
ORDER BY h.version LIMIT :limit;
