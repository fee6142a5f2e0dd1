-- Every column of a club's free text is in both club_texts_find and club_texts_reword. What the
-- referee writes is in log_texts.sql.

-- fragment: clubs_battles
(SELECT id FROM battles WHERE club_id = :club)

-- fragment: clubs_campaigns
(SELECT id FROM campaigns WHERE club_id = :club)

-- fragment: clubs_catalogues
(SELECT id FROM catalogues WHERE club_id = :club)

-- fragment: clubs_frozen_lists
FROM campaign_lists WHERE campaign_id IN {{clubs_campaigns}}

-- The revisions of armies that the club's records show.
-- fragment: clubs_lists
(SELECT army_id, army_revision FROM battle_participants WHERE club_id = :club AND army_id IS NOT NULL
 UNION SELECT army_id, army_revision {{clubs_frozen_lists}})

-- The detail of any other entry is a code or a number.
-- fragment: log_detail_is_free_text
action IN ('change_team', 'downgrade', 'reinforce', 'undo_order')

-- A stored reply belongs to an account, so this is as near as can be told.
-- fragment: reply_is_the_clubs
account_id IN (SELECT account_id FROM players WHERE club_id = :club)
AND (body NOT LIKE '%"club":"%' OR strpos(body, :club::uuid::text) > 0)

-- name: club_texts_allow_time
SELECT set_config('statement_timeout', '2min', true),
       set_config('idle_in_transaction_session_timeout', '2min', true);

-- Of the revision `r`. The player's own have no date, since they may be older than their name here.
-- fragment: list_written_at
CASE WHEN NOT EXISTS (SELECT FROM armies JOIN players USING (account_id)
                      WHERE armies.id = r.army_id AND players.id = :player) THEN r.created_at END

-- The database cannot fold text as the core does, so it rules out only what is plain ASCII.
-- fragment: text_may_hold_the_name
(lower(text COLLATE "C") ~ :clues OR octet_length(text) > length(text))

-- Each text, with when it was first written. One that can be edited dates from when its row was made.
-- name: club_texts_find
WITH lists AS (
    SELECT r.*, {{list_written_at}} AS at
    FROM army_revisions r WHERE (army_id, revision) IN {{clubs_lists}}
), plain (texts, at) AS (
    SELECT ARRAY[name], id_time(id) FROM clubs WHERE id = :club
    UNION ALL SELECT ARRAY[name], id_time(id) FROM tokens WHERE club_id = :club
    UNION ALL SELECT ARRAY[text], created_at FROM club_posts WHERE club_id = :club
    UNION ALL SELECT ARRAY[name, description], id_time(id) FROM campaigns WHERE club_id = :club
    UNION ALL SELECT ARRAY[title], id_time(campaign_id)
              FROM rounds WHERE campaign_id IN {{clubs_campaigns}}
    UNION ALL SELECT ARRAY[team], created_at FROM entrants WHERE campaign_id IN {{clubs_campaigns}}
    UNION ALL SELECT ARRAY[entry ->> 'team'], (entry ->> 'created_at')::timestamptz
              FROM merged_entries WHERE campaign_id IN {{clubs_campaigns}}
    UNION ALL SELECT ARRAY[reason], id_time(list_id)
              FROM list_waivers WHERE list_id IN (SELECT id {{clubs_frozen_lists}})
    UNION ALL SELECT ARRAY[reason], id_time(id)
              FROM force_orders WHERE campaign_id IN {{clubs_campaigns}}
    UNION ALL SELECT ARRAY[reason], created_at
              FROM battle_history WHERE battle_id IN {{clubs_battles}}
    UNION ALL SELECT ARRAY[reason, CASE WHEN {{log_detail_is_free_text}} THEN detail END], created_at
              FROM club_log WHERE club_id = :club
    UNION ALL SELECT ARRAY[text], created_at FROM battle_events WHERE battle_id IN {{clubs_battles}}
    UNION ALL SELECT ARRAY[says, reason], created_at
              FROM map_notices WHERE campaign_id IN {{clubs_campaigns}}
    UNION ALL SELECT ARRAY[file_name], created_at FROM imports WHERE club_id = :club
    UNION ALL SELECT ARRAY[name], created_at
              FROM catalogue_versions WHERE catalogue_id IN {{clubs_catalogues}}
    UNION ALL SELECT ARRAY[name, faction], at FROM lists
    UNION ALL SELECT ARRAY[part #>> '{}'], at
              FROM lists, jsonb_path_query(list::jsonb, 'strict $.**.name') part
    UNION ALL SELECT ARRAY[kind], at FROM lists JOIN army_units USING (army_id, revision)
), reported (texts, battle_id, report) AS (
    SELECT ARRAY[title, scenario, story], battle_id, report
    FROM battle_reports WHERE battle_id IN {{clubs_battles}}
    UNION ALL SELECT ARRAY[faction], battle_id, report
              FROM battle_participants WHERE battle_id IN {{clubs_battles}}
    UNION ALL SELECT ARRAY[honour], battle_id, report
              FROM battle_losses WHERE battle_id IN {{clubs_battles}}
), documents (texts, at) AS (
    SELECT ARRAY[warnings::text], created_at FROM imports WHERE club_id = :club
    UNION ALL SELECT ARRAY[document::text], created_at
              FROM catalogue_versions WHERE catalogue_id IN {{clubs_catalogues}}
    UNION ALL SELECT ARRAY[list::text, violations::text], at FROM lists
    UNION ALL SELECT ARRAY[details::text], created_at
              FROM battle_events WHERE battle_id IN {{clubs_battles}}
    UNION ALL SELECT ARRAY[body], NULL FROM idempotent_replies WHERE {{reply_is_the_clubs}}
), mapped (texts, campaign_id) AS (
    SELECT ARRAY[layout ->> 'sheets', layout ->> 'places'], campaign_id FROM maps
    UNION ALL SELECT ARRAY[opening::text, amended::text], campaign_id FROM map_turns
    UNION ALL SELECT ARRAY[opening::text, amended::text], campaign_id FROM map_pictures
    UNION ALL SELECT ARRAY[document::text], campaign_id FROM map_orders
    UNION ALL SELECT ARRAY[document::text], campaign_id FROM map_engagements
), written (texts, at, battle_id, report, is_json, form) AS (
    SELECT texts, at, NULL::uuid, NULL::integer, false, NULL FROM plain
    UNION ALL SELECT texts, NULL, battle_id, report, false, NULL FROM reported
    UNION ALL SELECT texts, at, NULL, NULL, true, NULL FROM documents
    UNION ALL SELECT texts, id_time(campaign_id), NULL, NULL, true, 'map'
              FROM mapped WHERE campaign_id IN {{clubs_campaigns}}
    UNION ALL SELECT ARRAY[house_rules, victory_conditions], id_time(id), NULL, NULL, false, 'rules'
              FROM campaigns WHERE club_id = :club
)
SELECT text, is_json, bool_or(form = 'rules') AS is_rules, bool_or(form = 'map') AS is_map,
       extract(epoch FROM min(coalesce(at, (
           SELECT min(created_at) FROM battle_history h
           WHERE (h.battle_id, h.report) = (w.battle_id, w.report))))) AS at
FROM written w, unnest(texts) text
WHERE {{text_may_hold_the_name}}
GROUP BY text, is_json;

-- `texts` maps each old text to its new one, `keys` to the key of that, and `rekeyed` each old key
-- to its new one. It returns the battles whose own rows repeat what was changed.
-- name: club_texts_reword
WITH club AS (
    UPDATE clubs SET name = :texts::jsonb ->> name, name_key = :keys::jsonb ->> name,
                     version = version + 1
    WHERE id = :club AND :texts ? name
), token AS (
    UPDATE tokens SET name = :texts ->> name WHERE club_id = :club AND :texts ? name
), post AS (
    UPDATE club_posts SET text = :texts ->> text WHERE club_id = :club AND :texts ? text
), campaign AS (
    UPDATE campaigns
    SET name = reworded(:texts, name), description = reworded(:texts, description),
        house_rules = reworded(:texts, house_rules),
        victory_conditions = reworded(:texts, victory_conditions), version = version + 1
    WHERE club_id = :club AND :texts ?| ARRAY[name, description, house_rules, victory_conditions]
), round AS (
    UPDATE rounds SET title = :texts ->> title
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ? title
), entrant AS (
    UPDATE entrants SET team = :texts ->> team, team_key = :keys ->> team
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ? team
), entry_set_aside AS (
    UPDATE merged_entries
    SET entry = entry || jsonb_build_object('team', :texts ->> (entry ->> 'team'),
                                            'team_key', :keys ->> (entry ->> 'team'))
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ? (entry ->> 'team')
), waiver AS (
    UPDATE list_waivers SET reason = :texts ->> reason
    WHERE list_id IN (SELECT id {{clubs_frozen_lists}}) AND :texts ? reason
), force_order AS (
    UPDATE force_orders SET reason = :texts ->> reason
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ? reason
), report AS (
    UPDATE battle_reports
    SET title = reworded(:texts, title), scenario = reworded(:texts, scenario),
        story = reworded(:texts, story)
    WHERE battle_id IN {{clubs_battles}} AND :texts ?| ARRAY[title, scenario, story]
    RETURNING battle_id, report, title, scenario, story
), participant AS (
    UPDATE battle_participants SET faction = :texts ->> faction, faction_key = :keys ->> faction
    WHERE battle_id IN {{clubs_battles}} AND :texts ? faction
), loss AS (
    UPDATE battle_losses SET honour = :texts ->> honour
    WHERE battle_id IN {{clubs_battles}} AND :texts ? honour
), step AS (
    UPDATE battle_history SET reason = :texts ->> reason
    WHERE battle_id IN {{clubs_battles}} AND :texts ? reason
), event AS (
    UPDATE battle_events
    SET text = reworded(:texts, text), details = reworded(:texts, details::text)::json
    WHERE battle_id IN {{clubs_battles}} AND :texts ?| ARRAY[text, details::text]
), log_entry AS (
    UPDATE club_log
    SET reason = reworded(:texts, reason),
        detail = CASE WHEN {{log_detail_is_free_text}} THEN reworded(:texts, detail) ELSE detail END
    WHERE club_id = :club AND :texts ?| ARRAY[reason, detail]
), map AS (
    UPDATE maps
    SET layout = (layout::jsonb || jsonb_strip_nulls(jsonb_build_object(
                      'sheets', (:texts ->> (layout ->> 'sheets'))::jsonb,
                      'places', (:texts ->> (layout ->> 'places'))::jsonb)))::json
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ?| ARRAY[layout ->> 'sheets', layout ->> 'places']
), map_turn AS (
    UPDATE map_turns
    SET opening = reworded(:texts, opening::text)::json, amended = reworded(:texts, amended::text)::json
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ?| ARRAY[opening::text, amended::text]
), map_picture AS (
    UPDATE map_pictures
    SET opening = reworded(:texts, opening::text)::json, amended = reworded(:texts, amended::text)::json
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ?| ARRAY[opening::text, amended::text]
), map_order AS (
    UPDATE map_orders SET document = (:texts ->> document::text)::json
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ? document::text
), map_engagement AS (
    UPDATE map_engagements SET document = (:texts ->> document::text)::json
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ? document::text
), map_notice AS (
    UPDATE map_notices SET says = reworded(:texts, says), reason = reworded(:texts, reason)
    WHERE campaign_id IN {{clubs_campaigns}} AND :texts ?| ARRAY[says, reason]
), import AS (
    UPDATE imports
    SET file_name = reworded(:texts, file_name), warnings = reworded(:texts, warnings::text)::json
    WHERE club_id = :club AND :texts ?| ARRAY[file_name, warnings::text]
), catalogue AS (
    UPDATE catalogue_versions
    SET name = reworded(:texts, name), name_key = coalesce(:keys ->> name, name_key),
        document = reworded(:texts, document::text)::json
    WHERE catalogue_id IN {{clubs_catalogues}} AND :texts ?| ARRAY[name, document::text]
), army AS (
    UPDATE army_revisions
    SET name = reworded(:texts, name), faction = reworded(:texts, faction),
        list = reworded(:texts, list::text)::json,
        violations = reworded(:texts, violations::text)::json
    WHERE (army_id, revision) IN {{clubs_lists}}
      AND :texts ?| ARRAY[name, faction, list::text, violations::text]
), unit AS (
    UPDATE army_units
    SET name_key = reworded(:rekeyed::jsonb, name_key), kind = reworded(:texts, kind),
        kind_key = coalesce(:keys ->> kind, kind_key)
    WHERE (army_id, revision) IN {{clubs_lists}} AND (:rekeyed ? name_key OR :texts ? kind)
), reply AS (
    UPDATE idempotent_replies SET body = :texts ->> body
    WHERE {{reply_is_the_clubs}} AND :texts ? body
)
SELECT b.id, r.title, r.scenario, r.story
FROM report r JOIN battles b ON (b.id, b.report) = (r.battle_id, r.report);

-- name: club_texts_reindex
UPDATE battles
SET scenario_key = :scenario_key, words = array_to_tsvector(string_to_array(:words, ' '))
WHERE id = :id;
