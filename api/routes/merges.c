#include "db/merges.h"
#include "api/campaigns/guards.h"
#include "api/maps/upkeep.h"
#include "api/people/guards.h"
#include "api/routes/player_shapes.h"
#include "api/routes/table.h"

typedef struct {
    const char *into;
    const char *reason;
} MergeForm;

static const Field merge_fields[] = {
    {ID_FIELD(MergeForm, into), .required = true, .about = "The player whose name is kept."},
    {PROSE_FIELD(MergeForm, reason), .max = LONGEST_REASON},
};
static const Spec merge_spec = {SPEC_OF(MergeForm, "MergeInput", merge_fields)};

static const Field grounds_fields[] = {{PROSE_FIELD(Grounds, reason), .max = LONGEST_REASON}};
const Spec grounds_spec = {SPEC_OF(Grounds, "Grounds", grounds_fields)};

static const Error not_merged =
    ERROR_OF(ERROR_CONFLICT, "not_merged", "This player has not been merged into another.");

/* Undoing it would leave no trace that they had, and so free them to take another. */
static const Error has_seen_a_side =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
             "This merge showed you a side's secrets, so another organiser must undo it.");

static Reply merge(Request *request)
{
    Db *db = request->db;
    const MergeForm *form = request->body;
    merge_begin(db, request->subject.club);
    Player named = player_load(db, request->subject.id);
    Player into = player_load(db, form->into);
    Error *fault = NULL;
    if (!text_equal(into.club, named.club))
        error_add_fault(request->arena, &fault, "/into", "This club has no such player.");
    else if (text_equal(into.id, named.id))
        error_add_fault(request->arena, &fault, "/into", "Choose a different player.");
    if (fault)
        return refuse(fault);

    const Player *merged = named.role == ROLE_GUEST ? &named : &into;
    const Player *survivor = merged == &named ? &into : &named;
    const Error *error = forbids_merging(db, merged, survivor);
    if (!error)
        error = forbids_taking(request, survivor);
    if (error)
        return refuse(error);
    merge_players(db, merged->id, survivor->id);
    map_follow_club(db, request->subject.club);
    log_deed(
        request, NULL,
        (LogEntry){LOG_MERGE, .player = survivor->id, .other = merged->id, .reason = form->reason});
    return reply_with(player_get(db, survivor->id));
}

static Reply unmerge(Request *request)
{
    Db *db = request->db;
    const Grounds *grounds = request->body;
    merge_begin(db, request->subject.club);
    Player merged = player_load(db, request->subject.id);
    if (!merged.merged_into)
        return refuse(&not_merged);
    Player survivor = player_load(db, merged.merged_into);
    const Error *error = forbids_changing(request->arena, &survivor);
    if (!error && text_equal(survivor.id, request->subject.actor.player) &&
        merge_gave_a_side(db, merged.id))
        error = &has_seen_a_side;
    if (error)
        return refuse(error);
    merge_undo(db, merged.id, survivor.id);
    map_follow_club(db, request->subject.club);
    log_deed(request, NULL,
             (LogEntry){LOG_UNMERGE, .player = survivor.id, .other = merged.id,
                        .reason = grounds->reason});
    return reply_with(player_get(db, merged.id));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/players/{player}/merge", "mergePlayer", "Merge a player into another",
     "Their battles, fixtures and entries become the other's. If only one of the two has an "
     "account, that one survives, whichever is named first. The reply is the survivor.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &merge_spec, .reply = &player_spec,
     .elastic = true, .handle = merge},
    {"POST", API "/players/{player}/unmerge", "unmergePlayer", "Undo a merge or a granted claim",
     "The player who was merged away gets back what was theirs. What was added since stays with "
     "the survivor.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &grounds_spec, .reply = &player_spec,
     .elastic = true, .handle = unmerge},
};
// clang-format on

const RouteGroup merge_routes = ROUTE_GROUP("Merges", "Two spellings of one player.", rows);
