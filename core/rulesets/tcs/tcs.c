#include "core/rulesets/tcs/tcs.h"

#include "core/rulesets/tcs/check.h"
#include "core/rulesets/tcs/fields.h"
#include "core/rulesets/tcs/plan.h"
#include "core/rulesets/tcs/words.h"

#include <stdlib.h>

enum { TURN_BODY_LIMIT = 5 * 1024 * 1024, MOST_LANDMARKS = 100 };

typedef struct {
    TcsList list;
} CheckRequest;

typedef struct {
    const char *name;
    TcsCell at;
} Landmark;

typedef struct {
    TcsTurn turn;
    bool in_words;
    Landmark *places;
    size_t places_count;
} TurnRequest;

typedef struct {
    TcsState state;
    NamedList *reports;
    size_t reports_count;
} TurnReply;

static const Field check_fields[] = {
    {OBJECT_FIELD(CheckRequest, list, TcsList, &tcs_list_spec), .required = true},
};
static const Spec check_spec = {SPEC_OF(CheckRequest, "TcsCheck", check_fields)};

static const Field landmark_fields[] = {
    {LABEL_FIELD(Landmark, name), .required = true},
    {CELL_FIELD(Landmark, at), .required = true},
};
static const Spec landmark_spec = {SPEC_OF(Landmark, "TcsLandmark", landmark_fields)};

static const Field turn_fields[] = {
    {OBJECT_FIELD(TcsTurn, state, TcsState, &tcs_state_spec), .required = true},
    {LIST_FIELD(TcsTurn, orders, TcsOrder, &tcs_order_spec), .max_items = TCS_MOST_ORDERS,
     .about = "Carried out in this order, before anything moves."},
    {BOOL_FIELD(TurnRequest, in_words), .about = "For `turn`: give each report as a sentence too."},
    {LIST_FIELD(TurnRequest, places, Landmark, &landmark_spec), .max_items = MOST_LANDMARKS,
     .about = "Names for cells, which those sentences use."},
};
static const Spec turn_spec = {SPEC_OF(TurnRequest, "TcsTurn", turn_fields)};

static const Field reply_fields[] = {
    {OBJECT_FIELD(TurnReply, state, TcsState, &tcs_state_spec)},
    {NAMED_LISTS_FIELD(TurnReply, reports, &tcs_report_spec),
     .about = "What each side is told, under its name. A turn makes at most 250,000."},
};
static const Spec reply_spec = {SPEC_OF(TurnReply, "TcsOutcome", reply_fields), .reply = true};

static const Error *run_check(Arena *arena, const Roller *roller, const void *input,
                              const void **output)
{
    (void)roller;
    const CheckRequest *request = input;
    *output = tcs_check(arena, &tcs_modern_types, &request->list);
    return NULL;
}

static const char *title_of(const char *type)
{
    return type ? tcs_type_named(&tcs_modern_types, type)->title : NULL;
}

static const char *put_in_words(Arena *arena, const TurnRequest *request, const TcsState *after,
                                const char *reader, const TcsReport *report)
{
    TcsMentions mentions = {.type = title_of(report->type)};
    for (size_t i = 0; i < request->places_count && !mentions.place; i++)
        if (!tcs_compare_cells(&request->places[i].at, &report->at))
            mentions.place = request->places[i].name;
    if (report->unit_given)
        mentions.ours = bsearch(&(TcsUnit){.side = reader, .number = report->unit}, after->units,
                                after->units_count, sizeof(TcsUnit), tcs_compare_units);
    if (mentions.ours)
        mentions.our_type = title_of(mentions.ours->type);
    return tcs_report_words(arena, report, mentions);
}

static const Error *run_turn(Arena *arena, const Roller *roller, const void *input,
                             const void **output)
{
    (void)roller;
    const TurnRequest *request = input;
    TcsOutcome outcome;
    const Error *error = tcs_resolve(arena, &tcs_modern_types, &request->turn, &outcome);
    if (error)
        return error;

    TurnReply *reply = ARENA_NEW(arena, TurnReply, 1);
    *reply = (TurnReply){outcome.state, ARENA_NEW(arena, NamedList, outcome.dispatches_count),
                         outcome.dispatches_count};
    for (size_t i = 0; i < outcome.dispatches_count; i++) {
        const TcsDispatch *dispatch = &outcome.dispatches[i];
        for (size_t k = 0; request->in_words && k < dispatch->count; k++)
            dispatch->reports[k].says =
                put_in_words(arena, request, &outcome.state, dispatch->side, &dispatch->reports[k]);
        reply->reports[i] = (NamedList){dispatch->side, dispatch->reports, dispatch->count};
    }
    *output = reply;
    return NULL;
}

static const Error *run_plan(Arena *arena, const Roller *roller, const void *input,
                             const void **output)
{
    (void)roller;
    TcsPlan *plan = ARENA_NEW(arena, TcsPlan, 1);
    *output = plan;
    return tcs_plan(arena, &tcs_modern_types, input, plan);
}

static const RuleTool tools[] = {
    {"check", "Check a TCS order of battle", &check_spec, &list_check_spec, run_check},
    {"turn", "Resolve a TCS turn", &turn_spec, &reply_spec, run_turn, .heavy = true,
     .body_limit = TURN_BODY_LIMIT},
    {"plan", "Check TCS orders, and plot their routes", &turn_spec, &tcs_plan_spec, run_plan,
     .heavy = true, .body_limit = TURN_BODY_LIMIT},
};

const Ruleset tcs = {
    .id = "tcs",
    .name = "Tactical Combat Simulator",
    .about = "An umpire for hidden movement, which tells each side only what it could see.",
    .credit = "After the Tactical Combat Simulator (1989), by Michael J. Feldhake",
    .version = 1,
    .options_spec = &tcs_options_spec,
    .list = &tcs_list_form,
    .tools = tools,
    .tools_count = COUNT_OF(tools),
};
