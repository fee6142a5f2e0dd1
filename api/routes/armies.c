#include "db/armies.h"
#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"

// clang-format off
#define SUMMARY_FIELDS \
    {SHOWN("id", FIELD_ID)}, \
    {SHOWN("revision", FIELD_INT), .about = "Goes up by one at each save."}, \
    {SHOWN("name", FIELD_TEXT)}, \
    {SHOWN("ruleset", FIELD_TEXT)}, \
    {SHOWN("faction", FIELD_TEXT), .nullable = true}, \
    {SHOWN("legal", FIELD_BOOL)}, \
    {SHOWN("points", FIELD_INT)}, \
    {SHOWN("updated_at", FIELD_INSTANT)}
// clang-format on

static const Field summary_fields[] = {SUMMARY_FIELDS};
static const Spec summary_spec = {REPLY_SPEC("ArmySummary", summary_fields)};

static const Field army_fields[] = {
    SUMMARY_FIELDS,
    {SHOWN("violations", FIELD_OBJECT), .spec = &violation_spec, .list = true},
    {SHOWN("list", FIELD_DOCUMENT), .about = "As it was sent."},
};
const Spec army_reply_spec = {REPLY_SPEC("Army", army_fields)};

static Reply create_army(Request *request)
{
    const ListCheck *check;
    const Error *error = army_muster(request->arena, request->body, &(Muster){0}, &check);
    if (error)
        return refuse(error);
    return reply_with(army_add(request->db, request->caller.viewer.account, request->body, check));
}

static Reply update_army(Request *request)
{
    const ListCheck *check;
    const Error *error = army_muster(request->arena, request->body, &(Muster){0}, &check);
    if (error)
        return refuse(error);
    return reply_with(army_revise(request->db, request->subject.id, request->body, check));
}

static Reply list_armies(Request *request)
{
    const char *account = request->caller.viewer.account;
    return reply_page(request, army_page(request->db, account, &request->page));
}

static Reply get_army(Request *request)
{
    return reply_with(army_get(request->db, request->subject.id, 0));
}

static Reply delete_army(Request *request)
{
    army_delete(request->db, request->subject.id);
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/armies", "createArmy", "Save a new army",
     "An illegal list is saved too, with its violations.",
     .access = ACCESS_ACCOUNT, .visitors = true, .db = DB_WRITE, .body = &army_spec,
     .body_limit = LIST_BODY_LIMIT, .reply = &army_reply_spec, .creates = API "/armies/{army}",
     .handle = create_army},
    {"GET", API "/armies", "listArmies", "List your armies, newest first",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .reply = &summary_spec, .list_by = FIELD_ID,
     .handle = list_armies},
    {"GET", API "/armies/{army}", "getArmy", "Read an army",
     .access = ACCESS_OWNER, .db = DB_READ, .reply = &army_reply_spec, .handle = get_army},
    {"PUT", API "/armies/{army}", "updateArmy", "Save a new revision of an army",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .body = &army_spec,
     .body_limit = LIST_BODY_LIMIT, .reply = &army_reply_spec, .handle = update_army},
    {"DELETE", API "/armies/{army}", "deleteArmy", "Delete an army",
     "Battles keep the lists that they were played with.",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .handle = delete_army},
};
// clang-format on

const RouteGroup army_routes = ROUTE_GROUP("Armies", "An army is private to its owner.", rows);
