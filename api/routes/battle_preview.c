#include "api/campaigns/battle_fixture.h"
#include "api/campaigns/bearings.h"
#include "api/maps/upkeep.h"
#include "api/routes/battle_changes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "db/battles.h"
#include "db/rehearsal.h"

typedef struct {
    unsigned action; /* counted from ACTION_CORRECT, since a new report has no preview */
    Report battle;
    bool battle_given;
} Proposal;

static const Field proposal_fields[] = {
    {CHOICE_FIELD(Proposal, action, battle_action_names + ACTION_CORRECT), .required = true},
    {OBJECT_FIELD(Proposal, battle, Report, &report_spec), GIVEN(Proposal, battle),
     .about = "For a correction. Its faults are named as in one, with no /battle before them."},
};
static const Spec proposal_spec = {SPEC_OF(Proposal, "BattleProposal", proposal_fields)};

typedef struct {
    BattleStatus status;
    FigureChange *changes;
    size_t changes_count;
    Misfit *misfits;
    size_t misfits_count;
} Preview;

static const Field preview_fields[] = {
    {CHOICE_FIELD(Preview, status, battle_status_names), .about = "The battle's, straight after."},
    {LIST_FIELD(Preview, changes, FigureChange, &figure_change_spec),
     .about = "If it would be left `reported`, these are what follows once it is confirmed."},
    {LIST_FIELD(Preview, misfits, Misfit, &misfit_spec), .about = "Those that it would add."},
};
static const Spec preview_spec = {SPEC_OF(Preview, "BattlePreview", preview_fields), .reply = true};

static BattleAction action_of(const Proposal *proposal)
{
    return ACTION_CORRECT + proposal->action;
}

/* Makes the change, and confirms the battle if that leaves it waiting. */
static const Error *rehearse(Request *request, const Battle *battle, const Proposal *proposal,
                             BattleStatus *status)
{
    BattleAction action = action_of(proposal);
    const Error *error = action == ACTION_CORRECT
                             ? apply_correction(request, battle, &proposal->battle)
                             : apply_ruling(request, battle, action, &(Ruling){0});
    if (error)
        return error;
    Battle changed = battle_load(request->db, request->subject.id);
    *status = battle_status(&changed);
    if (*status == STATUS_REPORTED) {
        battle_record(request->db, request->subject.id, NULL, silent_confirmation);
        map_follow(request->db, changed.report.campaign);
    }
    return NULL;
}

static Reply preview_change(Request *request)
{
    Arena *arena = request->arena;
    const Proposal *proposal = request->body;
    bool corrects = action_of(proposal) == ACTION_CORRECT;
    if (corrects != proposal->battle_given)
        return refuse(error_in_field(arena, "/battle",
                                     "A correction needs this, and nothing else takes it."));

    Battle battle = battle_load(request->db, request->subject.id);
    Report proposed = corrects ? proposal->battle : battle.report;
    report_take_fixtures_campaign(request, &proposed);
    Preview preview = {0};
    rehearsal_begin(request->db);
    const Error *error = rehearse(request, &battle, proposal, &preview.status);
    if (error)
        return refuse(error);
    Bearings after = bearings_of(request, &battle.report, &proposed);
    rehearsal_undo(request->db);
    Bearings before = bearings_of(request, &battle.report, &proposed);

    preview.changes =
        figures_compare(arena, &before.figures, &after.figures, &preview.changes_count);
    misfits_remove(&after.misfits, &before.misfits);
    preview.misfits = after.misfits.items;
    preview.misfits_count = after.misfits.count;
    return reply_json(spec_encode(arena, &preview_spec, &preview));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/battles/{battle}/preview", "previewBattleChange", "See what a change would do",
     "For whoever may make it. It is made and undone, so this is refused just as that would be.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &proposal_spec,
     .body_limit = REPORT_BODY_LIMIT, .reply = &preview_spec, .heavy = true,
     .handle = preview_change},
};
// clang-format on

const RouteGroup battle_preview_routes =
    ROUTE_GROUP("Previews", "What a correction does to tables, ratings, forces and the map.", rows);
