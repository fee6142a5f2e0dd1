#include "api/army_saving.h"
#include "api/routes/army_shapes.h"
#include "api/routes/table.h"
#include "core/army/changes.h"

#include <limits.h>

typedef struct {
    int from;
    int to;
} Span;

typedef struct {
    int revision;
} Restoration;

typedef struct {
    int version;
} Upgrade;

static const Field span_fields[] = {
    {INT_FIELD(Span, from), .min = 1, .max = INT_MAX, .about = "By default, the one before `to`."},
    {INT_FIELD(Span, to), .min = 1, .max = INT_MAX, .about = "By default, the newest."},
};
static const Spec span_spec = {SPEC_OF(Span, "RevisionSpan", span_fields)};

static const Field restoration_fields[] = {
    {INT_FIELD(Restoration, revision), .required = true, .min = 1, .max = INT_MAX},
};
static const Spec restoration_spec = {SPEC_OF(Restoration, "Restoration", restoration_fields)};

static const Field upgrade_fields[] = {
    {INT_FIELD(Upgrade, version), .min = 1, .max = INT_MAX,
     .about = "Of the army's catalogue. The newest by default."},
};
static const Spec upgrade_spec = {SPEC_OF(Upgrade, "Upgrade", upgrade_fields)};

static const Field revision_fields[] = {
    ARMY_SUMMARY_FIELDS,
    {SHOWN("played", FIELD_BOOL), .about = "A battle has kept it."},
};
static const Spec revision_spec = {REPLY_SPEC("ArmyRevision", revision_fields)};

static const Error has_no_catalogue =
    ERROR_OF(ERROR_CONFLICT, "no_catalogue", "This army has no catalogue to upgrade.");

static Reply list_revisions(Request *request)
{
    return reply_page(request,
                      army_revision_page(request->db, request->subject.id, &request->page));
}

static Reply get_revision(Request *request)
{
    int revision = number_in_path(request, "revision", INT_MAX);
    return revision ? reply_army(request, request->subject.id, revision) : refuse(&not_found);
}

static Reply reply_comparison(Arena *arena, const JudgedArmy *before, const JudgedArmy *after)
{
    return reply_json(spec_encode(arena, &comparison_spec, army_compare(arena, before, after)));
}

static Reply compare_revisions(Request *request)
{
    const Span *span = request->query;
    const char *id = request->subject.id;
    const SavedArmy *to = army_load(request->db, id, span->to);
    if (!to)
        return refuse(&not_found);
    int first = span->from ? span->from : army_revision_before(request->db, id, to->revision);
    const SavedArmy *from = first ? army_load(request->db, id, first) : to;
    return from ? reply_comparison(request->arena, &from->judged, &to->judged) : refuse(&not_found);
}

static Reply save_again(Request *request, Army army)
{
    const Subject *subject = &request->subject;
    const Error *error = army_save_as_is(request->db, subject->account, subject->id, &army);
    return error ? refuse(error) : reply_newest_army(request, subject->id, true);
}

static Reply restore_revision(Request *request)
{
    const Restoration *restoration = request->body;
    const SavedArmy *old = army_load(request->db, request->subject.id, restoration->revision);
    if (!old)
        return refuse(error_at(request->arena, ERROR_INVALID, "no_revision", "/revision",
                               "The army has no such revision."));
    return save_again(request, old->judged.army);
}

static Army at_version(const SavedArmy *saved, const Upgrade *upgrade)
{
    Army army = saved->judged.army;
    army.catalogue_version = upgrade->version;
    return army;
}

/* The old sheet has been read out of the list by now, so the list can be priced in place. */
static Reply preview_upgrade(Request *request)
{
    const SavedArmy *saved = army_load(request->db, request->subject.id, 0);
    Army army = at_version(saved, request->query);
    if (!army.catalogue)
        return refuse(&has_no_catalogue);
    JudgedArmy upgraded;
    const Error *error = army_judge(request->db, request->subject.account, &army, &upgraded);
    return error ? refuse(error) : reply_comparison(request->arena, &saved->judged, &upgraded);
}

static Reply upgrade_army(Request *request)
{
    Army army = at_version(army_load(request->db, request->subject.id, 0), request->body);
    return army.catalogue ? save_again(request, army) : refuse(&has_no_catalogue);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/armies/{army}/revisions", "listRevisions", "List an army's revisions, newest first",
     .access = ACCESS_OWNER, .db = DB_READ, .reply = &revision_spec, .list_by = FIELD_INT,
     .handle = list_revisions},
    {"GET", API "/armies/{army}/revisions/{revision}", "getRevision", "Read one revision",
     .access = ACCESS_OWNER, .db = DB_READ, .reply = &army_reply_spec,
     .elastic = true, .handle = get_revision},
    {"GET", API "/armies/{army}/changes", "compareRevisions", "Compare two revisions",
     .access = ACCESS_OWNER, .db = DB_READ, .query = &span_spec, .reply = &comparison_spec,
     .elastic = true, .handle = compare_revisions},
    {"POST", API "/armies/{army}/restore", "restoreRevision", "Make an old revision the newest",
     "It is saved as a new revision, so nothing is lost.",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .body = &restoration_spec,
     .reply = &army_reply_spec, .elastic = true, .handle = restore_revision},
    {"GET", API "/armies/{army}/upgrade", "previewUpgrade",
     "See what another version of its catalogue would change",
     .access = ACCESS_OWNER, .db = DB_READ, .query = &upgrade_spec, .reply = &comparison_spec,
     .elastic = true, .handle = preview_upgrade},
    {"POST", API "/armies/{army}/upgrade", "upgradeArmy", "Move to another version of its catalogue",
     "A unit that the catalogue no longer has stays in the list, with a violation.",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .body = &upgrade_spec,
     .reply = &army_reply_spec, .elastic = true, .handle = upgrade_army},
};
// clang-format on

const RouteGroup army_revision_routes =
    ROUTE_GROUP("Army revisions", "A unit has the same `id` in every revision.", rows);
