#include "api/army_saving.h"
#include "api/routes/army_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "db/army_sharing.h"

typedef struct {
    const char *sitting;
} SaveQuery;

static const Field save_fields[] = {
    {TEXT_FIELD(SaveQuery, sitting), .max = 64,
     .about = "For autosave: any label of your own. For five minutes, a save takes the place of "
              "the one before if that had the same label."},
};
static const Spec save_spec = {SPEC_OF(SaveQuery, "SaveQuery", save_fields)};

static const Field summary_fields[] = {
    ARMY_SUMMARY_FIELDS,
    {SHOWN("visibility", FIELD_CHOICE), .choices = army_visibility_names},
};
static const Spec summary_spec = {REPLY_SPEC("ArmySummary", summary_fields)};

static const Field check_fields[] = {
    {SHOWN("legal", FIELD_BOOL), .nullable = true},
    {SHOWN("points", FIELD_NUMBER)},
    {SHOWN("violations", FIELD_OBJECT), .spec = &violation_spec, .list = true},
    {SHOWN("list", FIELD_DOCUMENT), .about = "With the catalogue's numbers."},
    ARMY_READING_FIELDS,
};
static const Spec check_spec = {REPLY_SPEC("ArmyCheck", check_fields)};

static Reply check_army(Request *request)
{
    JudgedArmy judged;
    const Error *error =
        army_judge(request->db, request->caller.viewer.account, request->body, &judged);
    if (error)
        return refuse(error);
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    army_write_judgement(&json, &judged);
    jw_tree(&json, "list", judged.army.list);
    army_write_reading(&json, &judged);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

static Reply create_army(Request *request)
{
    const char *id;
    const Error *error =
        army_save_new(request->db, request->caller.viewer.account, request->body, &id);
    return error ? refuse(error) : reply_newest_army(request, id, true);
}

static Reply update_army(Request *request)
{
    const SaveQuery *query = request->query;
    const char *id = request->subject.id;
    const Error *error =
        army_save(request->db, request->subject.account, id, request->body, query->sitting);
    return error ? refuse(error) : reply_newest_army(request, id, true);
}

static Reply list_armies(Request *request)
{
    const char *account = request->caller.viewer.account;
    return reply_page(request, army_page(request->db, account, &request->page));
}

static Reply get_army(Request *request)
{
    const Subject *army = &request->subject;
    return reply_newest_army(request, army->id,
                             text_equal(army->account, request->caller.viewer.account));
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
     .body_limit = ARMY_BODY_LIMIT, .reply = &army_reply_spec, .creates = API "/armies/{army}",
     .elastic = true, .handle = create_army},
    {"GET", API "/armies", "listArmies", "List your armies, newest first",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .reply = &summary_spec, .list_by = FIELD_ID,
     .handle = list_armies},
    {"POST", API "/armies/check", "checkArmy", "Price and check an army, without saving it",
     "Unlike a rule system's `check` tool, it applies the army's catalogue.",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .metered = true, .body = &army_spec,
     .body_limit = ARMY_BODY_LIMIT, .reply = &check_spec, .elastic = true, .handle = check_army},
    {"GET", API "/armies/{army}", "getArmy", "Read an army",
     .access = ACCESS_SHARED, .db = DB_READ, .reply = &army_reply_spec,
     .elastic = true, .handle = get_army},
    {"PUT", API "/armies/{army}", "updateArmy", "Save a new revision of an army",
     "Leaving out `catalogue` keeps the one that the army has.",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .query = &save_spec,
     .body = &army_spec, .body_limit = ARMY_BODY_LIMIT, .reply = &army_reply_spec,
     .elastic = true, .handle = update_army},
    {"DELETE", API "/armies/{army}", "deleteArmy", "Delete an army",
     "Battles keep the lists that they were played with.",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .handle = delete_army},
};
// clang-format on

const RouteGroup army_routes =
    ROUTE_GROUP("Armies", "An army is private to its owner until it is shared.", rows);
