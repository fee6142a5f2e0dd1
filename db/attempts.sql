-- name: attempt_count
INSERT INTO attempts AS a (subject_hash, count, expires_at)
VALUES (sha256(convert_to(:subject, 'UTF8')), 1, now() + make_interval(mins => :minutes))
ON CONFLICT (subject_hash) DO UPDATE
SET count = CASE WHEN a.expires_at > now() THEN a.count + 1 ELSE 1 END,
    expires_at = CASE WHEN a.expires_at > now() THEN a.expires_at ELSE excluded.expires_at END;

-- name: attempt_wait
SELECT ceil(extract(epoch FROM expires_at - now())) AS seconds
FROM attempts
WHERE subject_hash = sha256(convert_to(:subject, 'UTF8')) AND count >= :most AND expires_at > now();

-- name: attempt_forget
DELETE FROM attempts WHERE subject_hash = sha256(convert_to(:subject, 'UTF8'));
