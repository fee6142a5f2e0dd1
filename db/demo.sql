-- name: demo_claim
UPDATE site SET demo_added = true WHERE NOT demo_added RETURNING true;

-- name: demo_mark
UPDATE clubs SET demo = true WHERE id = :club;

-- name: demo_account_add
INSERT INTO accounts (username, confined_to, expires_at)
VALUES (:username, :club, now() + make_interval(hours => :hours))
RETURNING id;

-- name: demo_find
SELECT c.id AS club,
       (SELECT id FROM campaigns WHERE club_id = c.id AND kind = 'league'
        ORDER BY id DESC LIMIT 1) AS league,
       host.id AS host,
       (SELECT id FROM armies WHERE account_id = host.account_id ORDER BY id LIMIT 1) AS hosts_army,
       (SELECT id FROM players WHERE club_id = c.id AND role = 'guest' ORDER BY id LIMIT 1) AS guest
FROM clubs c,
LATERAL (SELECT * FROM players WHERE club_id = c.id AND role = 'member' ORDER BY id LIMIT 1) host
WHERE demo;

-- name: demo_sweep
WITH gone AS (
    SELECT p.id FROM players p JOIN accounts a ON a.id = p.account_id WHERE a.expires_at < now()
), their_battles AS (
    DELETE FROM battles
    WHERE id IN (SELECT battle_id FROM battle_participants JOIN gone ON gone.id = player_id
                 UNION SELECT battle_id FROM battle_participants JOIN gone ON gone.id = stands_in_for)
), their_log AS (
    DELETE FROM club_log USING gone WHERE gone.id IN (actor_id, player_id, other_id)
), their_notices AS (
    UPDATE map_notices SET actor_id = NULL FROM gone WHERE gone.id = actor_id
), their_fixtures AS (
    DELETE FROM fixtures USING gone WHERE gone.id IN (first_id, second_id)
), their_places AS (
    DELETE FROM entrants USING gone WHERE gone.id = player_id
)
DELETE FROM accounts WHERE expires_at < now();

-- name: demo_delete
DELETE FROM clubs WHERE demo RETURNING id;
