#include "db/storage.h"
#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"

typedef struct {
    int own_limit_mb;
} Allowance;

static const Field allowance_fields[] = {
    {INT_FIELD(Allowance, own_limit_mb), .min = 1, .max = MOST_STORAGE_MB,
     .about = "Null, or left out, for the site's limit."},
};
static const Spec allowance_spec = {SPEC_OF(Allowance, "StorageInput", allowance_fields)};

static const Field storage_fields[] = {
    {SHOWN("used", FIELD_NUMBER), .about = "In bytes."},
    {SHOWN("limit", FIELD_NUMBER), .about = "In bytes."},
    {SHOWN("own_limit_mb", FIELD_INT), .nullable = true,
     .about = "What the admin has given this account in place of the site's limit."},
};
static const Spec storage_spec = {REPLY_SPEC("Storage", storage_fields)};

static Reply get_own_storage(Request *request)
{
    return reply_with(storage_get(request->db, request->caller.viewer.account));
}

static Reply get_storage(Request *request)
{
    return reply_with(storage_get(request->db, request->subject.id));
}

static Reply set_storage_limit(Request *request)
{
    const Allowance *allowance = request->body;
    storage_set_limit(request->db, request->subject.id, allowance->own_limit_mb);
    return get_storage(request);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/account/storage", "getOwnStorage", "See how much storage you have used",
     "Whatever you add counts, until it is deleted. A write that would pass the limit gets 403, "
     "with the code `storage_full`.",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .reply = &storage_spec, .handle = get_own_storage},
    {"GET", API "/users/{user}/storage", "getStorage", "See how much storage an account has used",
     .access = ACCESS_ADMIN, .db = DB_READ, .reply = &storage_spec, .handle = get_storage},
    {"PUT", API "/users/{user}/storage", "setStorageLimit", "Give an account a limit of its own",
     "A limit below what it has used deletes nothing.",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .body = &allowance_spec, .reply = &storage_spec,
     .handle = set_storage_limit},
};
// clang-format on

const RouteGroup storage_routes =
    ROUTE_GROUP("Storage", "How much each account may add to the database.", rows);
