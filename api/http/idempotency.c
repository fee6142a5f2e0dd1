#include "api/http/idempotency.h"

#include "api/http/login.h"
#include "api/secret.h"
#include "db/replays.h"

#include <string.h>

enum { LONGEST_KEY = 255 };

static const Error key_reused =
    ERROR_OF(ERROR_INVALID, "idempotency_key_reused",
             "This Idempotency-Key has been used with a different body. Nothing was made.");

/* A password is left out of the stored request, so a repeated sign-up's is checked as a login's. */
static const Error *check_same_request(Request *request, const Replay *replay)
{
    if (!replay->same_request)
        return &key_reused;
    if (!request->route->hashes_password || request->route->access == ACCESS_PASSWORD)
        return NULL;
    const char *account;
    const Error *error = login_by_body(request, &account);
    return error && error->kind == ERROR_UNAUTHENTICATED ? &key_reused : error;
}

Reply idempotent_create(Request *request)
{
    Arena *arena = request->arena;
    const Route *route = request->route;
    const char *key = http_header(request->http, "Idempotency-Key");
    if (!key)
        return route->handle(request);
    if (!*key || strlen(key) > LONGEST_KEY)
        return refuse(error_in_parameter(arena, "Idempotency-Key", "Use 1 to 255 bytes."));

    const char *account = request->caller.viewer.account;
    const char *path = path_fill(arena, route->path, request->parameters, NULL);
    const char *key_hash =
        secret_hash(arena, text_format(arena, "%s %s %s", account ? account : "", path, key));
    const char *body_hash = secret_hash(arena, request->canonical_body);

    Replay replay = replay_claim(request->db, key_hash, account, body_hash);
    if (replay.record.json) {
        const Error *error = check_same_request(request, &replay);
        return error ? refuse(error) : reply_with(replay.record);
    }
    Reply reply = route->handle(request);
    if (!reply.error)
        replay_store(request->db, key_hash, reply.record);
    return reply;
}
