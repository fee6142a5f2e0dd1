#include "core/rulesets/field_of_battle/list.h"
#include "core/rulesets/field_of_battle/melee.h"
#include "core/rulesets/field_of_battle/tools.h"

typedef struct {
    FobWrittenDice written;
    bool cavalry;
    bool column;
    bool disordered;
    int stands_lost;
    int modifier;
} Unit;

typedef struct {
    Unit attacker;
    Unit defender;
    FobOptions options;
    Throw dice;
} Request;

typedef struct {
    int *roll;
    size_t roll_count;
    int attacker_score;
    int defender_score;
    FobWinner winner;
    int margin;
} Result;

typedef struct {
    const char *attacker_die;
    const char *defender_die;
    FobMeleeOdds odds;
    Result result;
    bool result_given;
    Explanation explanation;
} Reply;

static const Field unit_fields[] = {
    FOB_DICE_FIELDS(Unit),
    {BOOL_FIELD(Unit, cavalry)},
    {BOOL_FIELD(Unit, column)},
    {BOOL_FIELD(Unit, disordered)},
    {INT_FIELD(Unit, stands_lost), .max = FOB_MOST_STANDS_LOST},
    {INT_FIELD(Unit, modifier), .min = -FOB_MOST_MODIFIER, .max = FOB_MOST_MODIFIER,
     .about = "Any other ups, or downs if it is negative."},
};
static const Spec unit_spec = {SPEC_OF(Unit, "FieldOfBattleFighter", unit_fields)};

static const Field request_fields[] = {
    {OBJECT_FIELD(Request, attacker, Unit, &unit_spec), .required = true,
     .about = "The unit that starts the melee."},
    {OBJECT_FIELD(Request, defender, Unit, &unit_spec), .required = true},
    {OBJECT_FIELD(Request, options, FobOptions, &fob_options_spec)},
    THROW_FIELDS(Request, "The attacker's face, then the defender's, before any bonus."),
};
const Spec fob_melee_request_spec = {SPEC_OF(Request, "FieldOfBattleMelee", request_fields)};

static const Field odds_fields[] = {
    {OBJECT_FIELD(FobMeleeOdds, attacker, Chance, &chance_spec)},
    {OBJECT_FIELD(FobMeleeOdds, tie, Chance, &chance_spec)},
    {OBJECT_FIELD(FobMeleeOdds, defender, Chance, &chance_spec)},
};
const Spec fob_melee_odds_spec = {SPEC_OF(FobMeleeOdds, "FieldOfBattleMeleeOdds", odds_fields),
                                  .reply = true};

static const char *const winner_names[] = {"tie", "attacker", "defender", NULL};

static const Field result_fields[] = {
    {INTS_FIELD(Result, roll)},          {INT_FIELD(Result, attacker_score)},
    {INT_FIELD(Result, defender_score)}, {CHOICE_FIELD(Result, winner, winner_names)},
    {INT_FIELD(Result, margin)},
};
static const Spec result_spec = {SPEC_OF(Result, "FieldOfBattleMeleeResult", result_fields),
                                 .reply = true};

static const Field reply_fields[] = {
    {TEXT_FIELD(Reply, attacker_die)},
    {TEXT_FIELD(Reply, defender_die)},
    {OBJECT_FIELD(Reply, odds, FobMeleeOdds, &fob_melee_odds_spec)},
    {OBJECT_FIELD(Reply, result, Result, &result_spec), GIVEN(Reply, result), .sometimes = true},
    {EXPLANATION_FIELD(Reply)},
};
const Spec fob_melee_reply_spec = {SPEC_OF(Reply, "FieldOfBattleMeleeReply", reply_fields),
                                   .reply = true};

static FobFighter read_fighter(Arena *arena, const Unit *unit, const char *pointer, Error **error)
{
    return (FobFighter){
        .dice = fob_read_dice(arena, &unit->written, pointer, error),
        .cavalry = unit->cavalry,
        .column = unit->column,
        .disordered = unit->disordered,
        .stands_lost = unit->stands_lost,
        .modifier = unit->modifier,
    };
}

static void require_starting_die(Arena *arena, FobDice dice, bool from_defence, const char *pointer,
                                 Error **error)
{
    const char *name = from_defence ? "defence" : "combat";
    if ((from_defence ? dice.defence : dice.combat) == FOB_NO_DIE)
        error_add_fault(arena, error, text_format(arena, "%s/%s", pointer, name),
                        "This melee starts from the %s die, so give it.", name);
}

static const Error *read_melee(Arena *arena, const Request *request, FobMelee *melee)
{
    Error *error = NULL;
    melee->attacker = read_fighter(arena, &request->attacker, "/attacker", &error);
    melee->defender = read_fighter(arena, &request->defender, "/defender", &error);
    melee->options = request->options;
    if (error)
        return error;
    bool from_defence = fob_starts_from_defence(melee);
    require_starting_die(arena, melee->attacker.dice, from_defence, "/attacker", &error);
    require_starting_die(arena, melee->defender.dice, from_defence, "/defender", &error);
    return error;
}

static const Error *roll(Arena *arena, const Roller *roller, const Request *request, FobMatch match,
                         Result *result)
{
    int *faces;
    const Error *error =
        fob_throw_opposed(arena, &request->dice, roller, match.attacker, match.defender, &faces);
    if (error)
        return error;
    FobMeleeResult fought = fob_melee_result(match, faces[0], faces[1], &request->options);
    *result = (Result){
        .roll = faces,
        .roll_count = FOB_OPPOSED_DICE,
        .attacker_score = fought.attacker_score,
        .defender_score = fought.defender_score,
        .winner = fought.winner,
        .margin = fought.margin,
    };
    return NULL;
}

const Error *fob_run_melee(Arena *arena, const Roller *roller, const void *input,
                           const void **output)
{
    const Request *request = input;
    FobMelee melee;
    const Error *error = read_melee(arena, request, &melee);
    if (error)
        return error;

    Reply *reply = ARENA_NEW(arena, Reply, 1);
    FobMatch match = fob_melee_dice(arena, &melee, &reply->explanation);
    reply->attacker_die = fob_die_name(arena, match.attacker);
    reply->defender_die = fob_die_name(arena, match.defender);
    reply->odds = fob_melee_odds(arena, match, &melee.options);
    reply->result_given = throw_is_made(&request->dice);
    *output = reply;
    return reply->result_given ? roll(arena, roller, request, match, &reply->result) : NULL;
}
