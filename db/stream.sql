-- name: stream_take_place
SELECT FROM generate_series(1, :most) place
WHERE pg_try_advisory_xact_lock(hashtext(:reader), place) LIMIT 1;
