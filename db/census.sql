-- Counting a million battles would take too long, so past a point the planner's estimate serves.
-- name: census_take
WITH counted AS (
    SELECT count(*) AS battles FROM (
        SELECT FROM battles WHERE club_id IS DISTINCT FROM (SELECT id FROM clubs WHERE demo)
        LIMIT :most_counted::integer + 1) first
)
SELECT (SELECT count(*) FROM accounts WHERE confined_to IS NULL) AS accounts,
       (SELECT count(*) FROM clubs WHERE NOT demo) AS clubs,
       CASE WHEN battles <= :most_counted THEN battles
            ELSE greatest(battles, (SELECT reltuples::bigint FROM pg_class
                                    WHERE oid = 'battles'::regclass)) END AS battles,
       battles > :most_counted AS battles_estimated
FROM counted;

-- name: census_database
SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
       pg_database_size(current_database()) AS bytes,
       (SELECT count(*) FROM pg_stat_activity WHERE datname IS NOT NULL) AS connections,
       current_setting('max_connections')::integer
           - current_setting('superuser_reserved_connections')::integer AS most_connections;

-- fragment: accounts_with_storage
storage_limits s JOIN accounts a ON a.id = s.account_id AND a.confined_to IS NULL

-- fragment: nearly_full
(s.used >= 0.9 * s.allowed)

-- name: census_largest_accounts
SELECT a.id, a.username, s.used, s.allowed AS limit, {{nearly_full}} AS nearly_full
FROM {{accounts_with_storage}}
ORDER BY nearly_full DESC, s.used DESC, a.id LIMIT :most;

-- name: census_nearly_full
SELECT count(*) AS accounts FROM {{accounts_with_storage}} WHERE {{nearly_full}};
