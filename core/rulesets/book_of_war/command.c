#include "core/rulesets/book_of_war/command.h"

#include "core/rulesets/book_of_war/list.h"
#include "core/rulesets/book_of_war/orders.h"
#include "core/rulesets/book_of_war/will.h"

enum { MOST_INCHES = 10000 };

typedef struct {
    BowSituation *units;
    size_t units_count;
    bool commander_in_chief;
    bool general_alone;
    bool holding_initiative;
    Throw dice;
} Command;

typedef struct {
    Chance *orders;
    size_t orders_count;
    Chance *group_orders;
    size_t group_orders_count;
    Number expected_orders;
} CommandOdds;

typedef struct {
    int *serves;
    size_t serves_count;
    int unit;
    bool unit_given;
} OrderDie;

typedef struct {
    int *roll;
    size_t roll_count;
    int orders;
    int group_orders;
    OrderDie *dice;
    size_t dice_count;
} CommandResult;

typedef struct {
    int dice;
    int *will;
    size_t will_count;
    CommandOdds odds;
    CommandResult result;
    bool result_given;
    Explanation explanation;
} CommandReply;

static const char *const dread_names[] = {"", "closer", "away", NULL};

static const Field unit_fields[] = {
    {TEXT_FIELD(BowSituation, name), .max = 200},
    {TEXT_FIELD(BowSituation, type), .max = 60,
     .about = "Units of two types cannot share a group order, `skirmishers` aside."},
    {INT_FIELD(BowSituation, will), .max = BOW_MOST_WILL},
    {INT_FIELD(BowSituation, ranks), .min = 1, .max = 1000, .fallback = 1},
    {INT_FIELD(BowSituation, stress), .max = BOW_MOST_STRESS},
    {INT_FIELD(BowSituation, stress_spent), .max = BOW_MOST_STRESS, .about = "By the opponent."},
    {NUMBER_FIELD(BowSituation, enemy_distance), .max = MOST_INCHES, .about = "To the nearest."},
    {NUMBER_FIELD(BowSituation, commander_distance), .max = MOST_INCHES},
    {BOOL_FIELD(BowSituation, with_commander)},
    {CHOICE_FIELD(BowSituation, dread, dread_names),
     .about = "How it moves, with a Dread unit within 8 inches."},
};
static const Spec unit_spec = {SPEC_OF(BowSituation, "BookOfWarSituation", unit_fields)};

static const Field command_fields[] = {
    {LIST_FIELD(Command, units, BowSituation, &unit_spec), .required = true, .min_items = 1,
     .max_items = BOW_MOST_ACTING},
    {BOOL_FIELD(Command, commander_in_chief)},
    {BOOL_FIELD(Command, general_alone), .about = "The general is with no unit, and adds a die."},
    {BOOL_FIELD(Command, holding_initiative)},
    THROW_FIELDS(Command, "A d6 for each unit, and one for a general alone."),
};
const Spec bow_command_spec = {SPEC_OF(Command, "BookOfWarCommand", command_fields)};

static const Field odds_fields[] = {
    {LIST_FIELD(CommandOdds, orders, Chance, &chance_spec), .about = "From none, a blunder."},
    {LIST_FIELD(CommandOdds, group_orders, Chance, &chance_spec)},
    {NUMBER_FIELD(CommandOdds, expected_orders)},
};
static const Spec odds_spec = {SPEC_OF(CommandOdds, "BookOfWarCommandOdds", odds_fields),
                               .reply = true};

static const Field die_fields[] = {
    {INTS_FIELD(OrderDie, serves), .about = "The units that it could serve, counting from 0."},
    {INT_FIELD(OrderDie, unit), GIVEN(OrderDie, unit), .nullable = true,
     .about = "The one to give it to, for the most orders."},
};
static const Spec die_spec = {SPEC_OF(OrderDie, "BookOfWarOrderDie", die_fields), .reply = true};

static const Field result_fields[] = {
    {INTS_FIELD(CommandResult, roll)},
    {INT_FIELD(CommandResult, orders)},
    {INT_FIELD(CommandResult, group_orders)},
    {LIST_FIELD(CommandResult, dice, OrderDie, &die_spec), .about = "In the order of `roll`."},
};
static const Spec result_spec = {SPEC_OF(CommandResult, "BookOfWarCommandResult", result_fields),
                                 .reply = true};

static const Field reply_fields[] = {
    {INT_FIELD(CommandReply, dice)},
    {INTS_FIELD(CommandReply, will), .about = "Each unit's, with its modifiers."},
    {OBJECT_FIELD(CommandReply, odds, CommandOdds, &odds_spec)},
    {OBJECT_FIELD(CommandReply, result, CommandResult, &result_spec), GIVEN(CommandReply, result),
     .sometimes = true},
    {EXPLANATION_FIELD(CommandReply)},
};
const Spec bow_command_reply_spec = {SPEC_OF(CommandReply, "BookOfWarCommandReply", reply_fields),
                                     .reply = true};

static const Error *find_will(Arena *arena, const Command *command, CommandReply *reply)
{
    const BowActivation activation = {command->commander_in_chief, command->holding_initiative};
    reply->will_count = command->units_count;
    reply->will = ARENA_NEW(arena, int, reply->will_count);
    for (size_t i = 0; i < command->units_count; i++) {
        const BowSituation *unit = &command->units[i];
        const char *name = unit->name ? unit->name : text_format(arena, "Unit %zu", i + 1);
        if (unit->stress_spent > bow_spendable_stress(unit))
            return error_at(arena, ERROR_INVALID, "stress_ignored",
                            text_format(arena, "/units/%zu/stress_spent", i),
                            text_format(arena,
                                        "%s has %d stress and %d rank%s, so only %d can be spent.",
                                        name, unit->stress, unit->ranks, text_plural(unit->ranks),
                                        bow_spendable_stress(unit)));
        reply->will[i] = bow_modified_will(arena, &activation, unit, name, &reply->explanation);
    }
    return NULL;
}

static bool of_one_type(const Command *command)
{
    const char *shared = NULL;
    for (size_t i = 0; i < command->units_count; i++)
        if (!bow_type_joins(&shared, command->units[i].type))
            return false;
    return true;
}

static CommandOdds odds_of(Arena *arena, const BowPool *pool)
{
    Tally orders = bow_orders_tally(arena, pool);
    CommandOdds odds = {.expected_orders = tally_mean(orders)};
    odds.orders = tally_distribution(arena, orders, &odds.orders_count);
    odds.group_orders =
        tally_distribution(arena, bow_group_orders_tally(arena, pool), &odds.group_orders_count);
    return odds;
}

static CommandResult result_of(Arena *arena, const BowPool *pool, int *roll)
{
    int *unit_of_die = ARENA_NEW(arena, int, pool->dice);
    OrderDie *dice = ARENA_NEW(arena, OrderDie, pool->dice);
    int orders = bow_assign_dice(arena, pool, roll, unit_of_die);
    for (size_t i = 0; i < pool->dice; i++) {
        OrderDie *die = &dice[i];
        *die = (OrderDie){ARENA_NEW(arena, int, pool->units), 0, unit_of_die[i],
                          unit_of_die[i] != BOW_UNUSED};
        for (size_t unit = 0; unit < pool->units; unit++)
            if (pool->will[unit] >= roll[i])
                die->serves[die->serves_count++] = (int)unit;
    }
    return (CommandResult){roll, pool->dice, orders, bow_group_orders(pool, roll),
                           dice, pool->dice};
}

const Error *bow_command_run(Arena *arena, const Roller *roller, const void *input,
                             const void **output)
{
    const Command *command = input;
    CommandReply *reply = ARENA_NEW(arena, CommandReply, 1);
    *output = reply;
    const Error *error = find_will(arena, command, reply);
    if (error)
        return error;

    size_t units = command->units_count;
    const BowPool pool = {reply->will, units, units + command->general_alone, of_one_type(command)};
    explain(arena, &reply->explanation, "A die for each unit%s: %zu",
            command->general_alone ? ", and one for the general alone" : "", pool.dice);
    if (!pool.of_one_type)
        explain(arena, &reply->explanation, "The units differ in type: no order is for them all");
    reply->dice = (int)pool.dice;
    reply->odds = odds_of(arena, &pool);

    reply->result_given = throw_is_made(&command->dice);
    if (!reply->result_given)
        return NULL;
    int *roll;
    error = throw_d6(arena, &command->dice, roller, pool.dice, &roll);
    if (!error)
        reply->result = result_of(arena, &pool, roll);
    return error;
}
