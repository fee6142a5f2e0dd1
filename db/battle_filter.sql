-- The filters that searches, exports and statistics share. They speak of a battle `b`, and of one
-- of its participants, `me`.

-- Joins `author`, the step that filed the report of battle `b`, and `theirs`, its author's place.
-- fragment: join_report_author
JOIN battle_history author ON (author.battle_id, author.version) = (b.id, (
    SELECT max(version) FROM battle_history
    WHERE battle_id = b.id AND action IN ('report', 'correct')))
LEFT JOIN battle_participants theirs
    ON (theirs.battle_id, theirs.report) = (b.id, b.report)
   AND author.player_id IN (theirs.player_id, theirs.stands_in_for)

-- fragment: battle_is_in_no_closed_league
NOT EXISTS (SELECT FROM campaigns WHERE id = b.campaign_id AND closed_at IS NOT NULL)

-- Whether battle `b` needs something of the viewer: an answer to an opponent's report, a second
-- look at a disputed one, or as organiser, a ruling that no player can give or has given in time.
-- fragment: waits_for_viewer
b.status IN ('reported', 'disputed') AND {{battle_is_in_no_closed_league}} AND {{battle_is_known}}
AND EXISTS (
    SELECT FROM players me
    {{join_report_author}}
    LEFT JOIN battle_participants mine
        ON (mine.battle_id, mine.report) = (b.id, b.report)
       AND me.id IN (mine.player_id, mine.stands_in_for),
    LATERAL (SELECT me.role = 'organiser'
                    AND (mine.side IS NULL AND NOT {{partial_to_a_side}}
                         OR {{nobody_else_organises}}) AS rules) standing
    WHERE me.club_id = b.club_id AND me.account_id = :viewer AND me.active
      AND CASE
          WHEN b.status = 'disputed' THEN me.id = author.player_id OR standing.rules
          WHEN standing.rules AND {{silence_confirms_at}} < now() THEN true
          WHEN me.id = author.player_id THEN false
          WHEN mine.side IS NOT NULL AND mine.side IS DISTINCT FROM theirs.side THEN true
          ELSE me.role = 'organiser' AND NOT EXISTS (
              SELECT FROM battle_participants p
              JOIN players other ON other.id IN (p.player_id, p.stands_in_for)
              WHERE (p.battle_id, p.report) = (b.id, b.report)
                AND p.side IS DISTINCT FROM theirs.side
                AND other.account_id IS NOT NULL AND (other.active OR mine.side IS NOT NULL))
          END)

-- The sample club shows only when it is named, or to its own players.
-- fragment: club_shows_unnamed
(NOT c.demo OR c.id = (SELECT confined_to FROM accounts WHERE id = :viewer))

-- fragment: battle_is_visible
[[club: EXISTS (SELECT FROM clubs c WHERE c.id = :club AND {{club_is_visible}})]]
[[!club: b.club_id IN (
    SELECT c.id FROM clubs c
    WHERE {{club_is_visible}}
    [[!campaign,player,opponent,army: AND {{club_shows_unnamed}}]])]]

-- fragment: battle_fits
[[status: b.status = :status]] [[!status: b.status <> 'void']]
AND {{battle_is_known}}
[[club: AND b.club_id = :club]]
[[campaign: AND b.campaign_id = :campaign]]
[[import: AND b.import_id = :import]]
[[game_key: AND b.game_key = :game_key]]
[[scenario_key: AND b.scenario_key = :scenario_key]]
[[first_day: AND b.sort_day >= :first_day]]
[[last_day: AND b.sort_day BETWEEN '0001-01-01' AND :last_day]]
[[words: AND b.words @@ :words::tsquery]]
[[waiting: AND {{waits_for_viewer}}]]

-- fragment: other_participants
SELECT FROM battle_participants p WHERE (p.battle_id, p.report) = (me.battle_id, me.report)

-- Of the participant `p`, who is on another side than `me`.
-- fragment: opponent_fits
p.side <> me.side
[[opponent: AND p.player_id = :opponent]]
[[opponent_faction_key: AND p.faction_key = :opponent_faction_key]]

-- A list is secret until its battle has a result, so till then no unit of it is found.
-- fragment: participant_fits
true
[[player: AND me.player_id = :player]]
[[result: AND me.result = :result]]
[[army: AND me.army_id = :army]]
[[army,unit_key,min_points,max_points: AND {{list_is_seen_whole}}]]
[[faction_key:
    [[!player: AND me.faction_key = :faction_key]]
    [[player: AND EXISTS (
        {{other_participants}} AND p.side = me.side AND p.faction_key = :faction_key)]] ]]
[[opponent,opponent_faction_key: AND EXISTS ({{other_participants}} AND {{opponent_fits}})]]
[[unit_key: AND me.result IS NOT NULL AND EXISTS (
    SELECT FROM army_units u
    WHERE (u.army_id, u.revision) = (me.army_id, me.army_revision)
      AND :unit_key::text IN (u.name_key, u.kind_key))]]
[[min_points,max_points: AND EXISTS (
    SELECT FROM army_revisions a
    WHERE (a.army_id, a.revision) = (me.army_id, me.army_revision)
    [[min_points: AND a.points >= :min_points]]
    [[max_points: AND a.points <= :max_points]])]]

-- OFFSET 0 keeps a subquery as it is written: a lookup for each battle, never a hash of them all.
-- fragment: battle_and_a_participant_fit
{{battle_fits}}
[[player,result,army,faction_key,opponent,opponent_faction_key,unit_key,min_points,max_points:
    AND EXISTS (SELECT FROM battle_participants me
                WHERE (me.battle_id, me.report) = (b.id, b.report) AND {{participant_fits}}
                OFFSET 0)]]

-- fragment: walked_club
[[club_by_club: searched.id]] [[!club_by_club: :club]]

-- The id and day of each battle that fits, newest first.
--
-- It walks one index in order, and stops when it has enough, so a page costs the same in any size of
-- club. The `lead_` parameters, or else the narrowest filter on the battle, choose the index. The
-- other filters hide in a CASE: the planner would take them to be independent, expect next to no
-- rows, and sort every match.
-- fragment: found_battles
[[lead_player,lead_army,lead_faction:
    SELECT DISTINCT k.sort_day, k.battle_id AS id
    FROM battle_participants k
    WHERE k.status IS NOT NULL
    [[lead_player: AND k.player_id = :lead_player]]
    [[lead_army: AND k.army_id = :lead_army]]
    [[lead_faction: AND k.club_id = {{walked_club}} AND k.faction_key = :lead_faction]]
    [[first_day: AND k.sort_day >= :first_day]]
    [[last_day: AND k.sort_day <= :last_day]]
    [[after_id: AND (k.sort_day, k.battle_id) < (coalesce(:after_key::date, '-infinity'), :after_id)]]
    AND CASE WHEN EXISTS (
        SELECT FROM battles b
        WHERE b.id = k.battle_id
          AND CASE WHEN {{battle_is_visible}} AND {{battle_and_a_participant_fit}} THEN true END
        OFFSET 0) THEN true END]]
[[!lead_player,lead_army,lead_faction:
    SELECT b.sort_day, b.id
    FROM battles b
    WHERE [[club_by_club: true]] [[!club_by_club: {{battle_is_visible}}]]
    [[campaign: AND b.campaign_id = :campaign]]
    [[import: AND b.import_id = :import]]
    [[!campaign,import: [[club,club_by_club: AND b.club_id = {{walked_club}}
        [[scenario_key: AND b.scenario_key = :scenario_key]]
        [[!scenario_key: [[game_key: AND b.game_key = :game_key]] ]] ]] ]]
    [[words: AND b.words @@ :words::tsquery]]
    [[first_day: AND b.sort_day >= :first_day]]
    [[last_day: AND b.sort_day <= :last_day]]
    [[after_id: AND (b.sort_day, b.id) < (coalesce(:after_key::date, '-infinity'), :after_id)]]
    [[waiting: AND b.status IN ('reported', 'disputed')]]
    AND CASE WHEN {{battle_and_a_participant_fit}} THEN true END]]
ORDER BY 1 DESC, 2 DESC

-- Where a search that names no club can find anything.
-- fragment: searched_clubs
SELECT c.id FROM clubs c
WHERE {{club_is_visible}} AND {{club_shows_unnamed}}
  AND (:waiting::text IS NULL OR {{club_is_the_viewers}})

-- In a subquery, so that every page of one shape can share a plan. Words get a plan of their own.
-- fragment: page_limit
LIMIT [[words: :limit::integer]] [[!words: (SELECT :limit::integer)]]

-- With `club_by_club`, it takes a page from each of the searched clubs, and merges them.
-- fragment: page_of_found_battles
[[!club_by_club: {{found_battles}}]]
[[club_by_club:
    SELECT newest.*
    FROM ({{searched_clubs}}) searched, LATERAL ({{found_battles}} {{page_limit}}) newest
    ORDER BY 1 DESC, 2 DESC]]
{{page_limit}}
