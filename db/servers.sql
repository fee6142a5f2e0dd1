-- However a server ends, its connections close. The time covers a machine that has vanished.
-- fragment: server_runs
(servers.seen_at > now() - interval '2 minutes'
 AND servers.backend IN (SELECT pid FROM pg_stat_activity WHERE datname = current_database()))

-- name: server_arrive
SELECT new_id() AS id, now()::text AS started_at, count(*) > 0 AS has_company,
       coalesce(min(watched_since), now())::text AS watched_since
FROM servers WHERE {{server_runs}};

-- name: server_renew
INSERT INTO servers (id, host, address, public_url, version, started_at, watched_since, seen_at, backend)
VALUES (:id, :host, :address, :public_url, :version, :started_at, :watched_since, now(), pg_backend_pid())
ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, backend = excluded.backend;

-- name: server_list
SELECT host, address, public_url, version, started_at, id = :asker AS answering
FROM servers WHERE id = :asker OR {{server_runs}} ORDER BY started_at, id;

-- name: server_count_differences
SELECT count(DISTINCT public_url) AS public_urls, count(DISTINCT version) AS versions,
       count(*) AS servers
FROM servers WHERE {{server_runs}};
