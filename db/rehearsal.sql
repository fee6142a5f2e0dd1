-- name: rehearsal_begin
SAVEPOINT rehearsal;

-- name: rehearsal_undo
ROLLBACK TO rehearsal;
