-- name: survey_database
WITH tables AS (
    SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE (classid, objid, deptype) = ('pg_class'::regclass, c.oid, 'e')))
SELECT current_setting('server_version_num')::integer / 10000 AS major,
       current_setting('server_encoding') AS encoding,
       current_schema() AS schema, quote_ident(current_schema()) AS quoted_schema,
       NOT EXISTS (SELECT FROM tables) AS is_empty,
       (SELECT count(*) = 2 FROM tables
        WHERE relname IN ('schema_migrations', 'battle_reports')) AS is_adjutants;

-- Every release has had this column.
-- name: survey_accounts
SELECT FROM accounts WHERE admin LIMIT 1;
