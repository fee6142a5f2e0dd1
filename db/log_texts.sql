-- What each of the club's logs could have quoted: the members of its lists and of its details.
-- name: log_texts_sources
WITH logs AS (
    SELECT battle_id FROM battle_logs WHERE battle_id IN {{clubs_battles}}
), documents (battle_id, document, at) AS (
    SELECT battle_id, r.list, {{list_written_at}}
    FROM (SELECT battle_id, army_id, army_revision AS revision
          FROM logs JOIN battle_participants USING (battle_id)
          UNION SELECT battle_id, army_id, army_revision
          FROM logs JOIN battle_log_lists USING (battle_id)) played
    JOIN army_revisions r USING (army_id, revision)
    UNION ALL SELECT battle_id, details, created_at FROM logs JOIN battle_events USING (battle_id)
), members AS (
    SELECT battle_id, pair ->> 'key' AS key, pair ->> 'value' AS text, at
    FROM (SELECT *, document::text AS text FROM documents) d,
         jsonb_path_query(document::jsonb, 'strict $.** ? (@.type() == "object").keyvalue()
                                            ? (@.value.type() == "string")') pair
    WHERE {{text_may_hold_the_name}}
)
SELECT battle_id, key, text, extract(epoch FROM CASE WHEN every(at IS NOT NULL) THEN min(at) END) AS at
FROM members WHERE {{text_may_hold_the_name}}
GROUP BY battle_id, key, text ORDER BY battle_id;

-- name: log_texts_find
WITH written (texts, is_json) AS (
    SELECT ARRAY[says, says_in_secret], false FROM battle_events WHERE battle_id = :id
    UNION ALL SELECT ARRAY[upshot::text], true FROM battle_events
              WHERE battle_id = :id AND EXISTS (
                  SELECT FROM jsonb_path_query(upshot::jsonb, 'strict $.**.condition') condition,
                              LATERAL (SELECT condition #>> '{}' AS text) t
                  WHERE {{text_may_hold_the_name}})
    UNION ALL SELECT ARRAY[game::text, state::text], true FROM battle_logs WHERE battle_id = :id
)
SELECT DISTINCT text, is_json FROM written, unnest(texts) text WHERE {{text_may_hold_the_name}};

-- `texts` maps each old text to its new one.
-- name: log_texts_reword
WITH event AS (
    UPDATE battle_events
    SET says = reworded(:texts::jsonb, says), says_in_secret = reworded(:texts, says_in_secret),
        upshot = reworded(:texts, upshot::text)::json
    WHERE battle_id = :id AND :texts ?| ARRAY[says, says_in_secret, upshot::text]
)
UPDATE battle_logs
SET game = reworded(:texts, game::text)::json, state = reworded(:texts, state::text)::json
WHERE battle_id = :id;
