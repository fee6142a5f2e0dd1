#include "core/rulesets/explanation.h"
#include "core/rulesets/field_of_battle/list.h"
#include "core/rulesets/field_of_battle/morale.h"
#include "core/rulesets/field_of_battle/tools.h"

typedef struct {
    int turn;
    int morale_points;
    bool already_paid;
    int failed_by;
    bool failed_by_given;
    const char *leadership;
    Throw dice;
} Request;

typedef struct {
    int *roll;
    size_t roll_count;
    int failed_by;
    FobMoraleOutcome outcome;
    bool extra_downgrade;
} Result;

typedef struct {
    FobMoraleCheck check;
    FobMoraleOdds odds;
    bool odds_given;
    Result result;
    bool result_given;
    Explanation explanation;
} Reply;

static const Field request_fields[] = {
    {INT_FIELD(Request, turn), .min = 1, .max = 1000, .fallback = 1},
    {INT_FIELD(Request, morale_points), .max = FOB_MOST_MORALE_POINTS,
     .about = "The Army Morale Points that are left."},
    {BOOL_FIELD(Request, already_paid),
     .about = "The army has rolled by choice before in this battle, and so has its downgrade."},
    {INT_FIELD(Request, failed_by), GIVEN(Request, failed_by), .max = 100,
     .about = "The margin of a roll that the players made. 0 is a pass."},
    {TEXT_FIELD(Request, leadership), .max = FOB_LONGEST_DICE_TEXT,
     .about = "The commander's die, such as `d10`. The odds need it, and so does a roll."},
    THROW_FIELDS(Request, "In place of `failed_by`: the leadership die's face, then the d12's."),
};
const Spec fob_morale_request_spec = {SPEC_OF(Request, "FieldOfBattleMorale", request_fields)};

static const Field odds_fields[] = {
    {OBJECT_FIELD(FobMoraleOdds, holds, Chance, &chance_spec)},
    {OBJECT_FIELD(FobMoraleOdds, partial_retreat, Chance, &chance_spec)},
    {OBJECT_FIELD(FobMoraleOdds, full_retreat, Chance, &chance_spec)},
};
static const Spec odds_spec = {SPEC_OF(FobMoraleOdds, "FieldOfBattleMoraleOdds", odds_fields),
                               .reply = true};

static const char *const outcome_names[] = {"holds", "partial_retreat", "full_retreat", NULL};

static const Field result_fields[] = {
    {INTS_FIELD(Result, roll), .sometimes = true},
    {INT_FIELD(Result, failed_by)},
    {CHOICE_FIELD(Result, outcome, outcome_names)},
    {BOOL_FIELD(Result, extra_downgrade),
     .about = "This roll costs every division one more downgrade after the battle."},
};
static const Spec result_spec = {SPEC_OF(Result, "FieldOfBattleMoraleResult", result_fields),
                                 .reply = true};

static const Field reply_fields[] = {
    {CHOICE_FIELD(Reply, check, fob_morale_check_names)},
    {OBJECT_FIELD(Reply, odds, FobMoraleOdds, &odds_spec), GIVEN(Reply, odds), .sometimes = true},
    {OBJECT_FIELD(Reply, result, Result, &result_spec), GIVEN(Reply, result), .sometimes = true},
    {EXPLANATION_FIELD(Reply)},
};
const Spec fob_morale_reply_spec = {SPEC_OF(Reply, "FieldOfBattleMoraleReply", reply_fields),
                                    .reply = true};

static void explain_check(Arena *arena, const Request *request, Reply *reply)
{
    Explanation *lines = &reply->explanation;
    if (reply->check == FOB_COMPULSORY)
        explain(arena, lines, "No morale points are left: the army must roll on the card");
    else if (reply->check == FOB_FORBIDDEN)
        explain(arena, lines, "Turn %d: the army may not roll by choice until turn %d",
                request->turn, FOB_FIRST_TURN_TO_LEAVE);
    else
        explain(arena, lines, "Turn %d, with %d morale point%s: the army may roll on the card",
                request->turn, request->morale_points, text_plural(request->morale_points));

    if (fob_costs_downgrade(reply->check, request->already_paid))
        explain(arena, lines, "Pass or fail, rolling costs every division an extra downgrade");
    else if (reply->check == FOB_VOLUNTARY)
        explain(arena, lines, "The extra downgrade is owed once a battle, and is already counted");
}

/* Sets the result's `failed_by`, and its `roll` if there is one. */
static const Error *find_margin(Arena *arena, const Roller *roller, const Request *request,
                                FobDie leadership, Result *result)
{
    if (!throw_is_made(&request->dice)) {
        result->failed_by = request->failed_by;
        return NULL;
    }
    if (request->failed_by_given)
        return error_in_field(arena, "/failed_by", "Give the margin or the dice, but not both.");
    if (leadership == FOB_NO_DIE)
        return error_in_field(arena, "/leadership", "A roll needs the commander's leadership die.");
    const Error *error =
        fob_throw_opposed(arena, &request->dice, roller, leadership, FOB_D12, &result->roll);
    if (error)
        return error;
    result->roll_count = FOB_OPPOSED_DICE;
    result->failed_by = fob_failed_by(leadership, result->roll[0], result->roll[1]);
    return NULL;
}

static const Error *resolve(Arena *arena, const Roller *roller, const Request *request,
                            FobDie leadership, Reply *reply)
{
    if (reply->check == FOB_FORBIDDEN)
        return error_at(
            arena, ERROR_INVALID, "too_early", "/turn",
            text_format(arena,
                        "An army with morale points left cannot roll to leave before turn %d.",
                        FOB_FIRST_TURN_TO_LEAVE));
    Result *result = &reply->result;
    const Error *error = find_margin(arena, roller, request, leadership, result);
    if (error)
        return error;
    result->outcome = fob_morale_outcome(result->failed_by);
    result->extra_downgrade = fob_costs_downgrade(reply->check, request->already_paid);
    return NULL;
}

const Error *fob_run_morale(Arena *arena, const Roller *roller, const void *input,
                            const void **output)
{
    const Request *request = input;
    Error *error = NULL;
    FobDie leadership = fob_read_die(arena, request->leadership, "/leadership", &error);
    if (error)
        return error;

    Reply *reply = ARENA_NEW(arena, Reply, 1);
    reply->check = fob_morale_check(request->turn, request->morale_points);
    explain_check(arena, request, reply);
    reply->odds_given = leadership != FOB_NO_DIE;
    if (reply->odds_given) {
        reply->odds = fob_morale_odds(arena, leadership);
        explain(arena, &reply->explanation, "Leadership %s against a d12, and a tie passes",
                fob_die_name(arena, leadership));
    }
    reply->result_given = request->failed_by_given || throw_is_made(&request->dice);
    *output = reply;
    return reply->result_given ? resolve(arena, roller, request, leadership, reply) : NULL;
}
