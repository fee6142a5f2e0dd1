#include "core/rulesets/book_of_war/referee/order_roll.h"

#include "core/rulesets/book_of_war/referee/sequence.h"

#include <string.h>

Play bow_rehearsal(const Play *play)
{
    const BowBattle *battle = play->state;
    BowBattle *copy = ARENA_NEW(play->arena, BowBattle, 1);
    *copy = *battle;
    copy->groups = ARENA_COPY(play->arena, battle->groups, battle->groups_count);
    copy->units = ARENA_COPY(play->arena, battle->units, battle->units_count);
    Play rehearsal = *play;
    rehearsal.state = copy;
    return rehearsal;
}

static int will_of(const Play *play, int unit, Explanation *explanation)
{
    /* Any distance in a band does as well as the true one. */
    static const double inches[] = {[ENEMY_OVER_12] = 13, [ENEMY_OVER_8] = 9, [ENEMY_WITHIN_8] = 0};
    const BowBattle *battle = play->state;
    const BowCommand *group = &battle->groups[battle->group];
    const BowTroops *troops = &battle->units[unit];
    const BowSituation situation = {
        .will = troops->will,
        .stress_spent = troops->stress_spent,
        .enemy_distance = {true, inches[troops->position.enemy]},
        .commander_distance = {true, troops->position.far_from_general ? inches[ENEMY_OVER_8] : 0},
        .with_commander = group->general_with == unit,
        .dread = troops->position.dread,
    };
    return bow_modified_will(play->arena,
                             &(BowActivation){group->commander_in_chief, battle->holding},
                             &situation, play->table->units[unit].name, explanation);
}

static BowPool pool_of(const Play *play, Explanation *explanation)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group);
    int *will = ARENA_NEW(play->arena, int, members.count);
    for (size_t i = 0; i < members.count; i++)
        will[i] = will_of(play, members.units[i], explanation);
    bool alone = battle->groups[battle->group].general_with == NOBODY;
    explain(play->arena, explanation, "A die for each unit%s: %zu",
            alone ? ", and one for the general alone" : "", members.count + alone);
    return (BowPool){will, members.count, members.count + alone};
}

void bow_explain_order_roll(const Play *play, Stakes *stakes)
{
    BowPool pool = pool_of(play, &stakes->explanation);
    Tally orders = bow_orders_tally(play->arena, &pool);
    explain(play->arena, &stakes->explanation,
            "That gives %.2f orders on average, and a blunder's chance is %s",
            tally_mean(orders).value, tally_exactly(play->arena, orders, 0).exact);
}

const Error *bow_check_order_roll(const Play *play)
{
    return bow_forbid_step(play, STEP_ORDER_ROLL);
}

void bow_order_roll_stakes(const Play *play, Stakes *stakes)
{
    BowPool pool = pool_of(play, &stakes->explanation);
    stakes_add_dice(play->arena, stakes, pool.dice, D6, NULL);
    stakes_count(play->arena, stakes, bow_orders_tally(play->arena, &pool), "order");
    stakes->prospects[0].label = "Blunder";
}

size_t bow_judge_order_roll(const Play *play)
{
    BowPool pool = pool_of(play, &(Explanation){0});
    return (size_t)bow_assign_dice(play->arena, &pool, play->faces,
                                   ARENA_NEW(play->arena, int, pool.dice));
}

void bow_apply_order_roll(Play *play)
{
    BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group);
    for (size_t i = 0; i < members.count; i++)
        battle->units[members.units[i]].modified_will =
            will_of(play, members.units[i], &(Explanation){0});
    battle->roll_count = play->faces_count;
    battle->roll = ARENA_COPY(play->arena, play->faces, play->faces_count);
    battle->step = STEP_ORDERS;
    const char *group = play->table->groups[battle->group].name;
    if (play->outcome)
        tell(play, "%s rolled %zu order%s.", group, play->outcome,
             text_plural((long)play->outcome));
    else
        tell_notable(play, "%s's %s blundered, and had no orders.", play->names[play->side], group);
}

typedef struct {
    int unit;
    int stress;
} Spent;

typedef struct {
    Spent *units;
    size_t units_count;
} Spending;

static const Field spent_fields[] = {
    {UNIT_FIELD(Spent, unit)},
    {INT_FIELD(Spent, stress), .max = BOW_MOST_STRESS},
};
static const Spec spent_spec = {SPEC_OF(Spent, "BookOfWarStressSpent", spent_fields)};

static const Field spending_fields[] = {
    {LIST_FIELD(Spending, units, Spent, &spent_spec), .max_items = BOW_MOST_ACTING,
     .about = "Of the acting group. With none, no stress is spent."},
};
const Spec bow_spending_spec = {SPEC_OF(Spending, "BookOfWarSpendStressDetails", spending_fields)};

bool bow_has_stress_to_spend(const Play *play, int group)
{
    BowMembers members = bow_members(play, group);
    for (size_t i = 0; i < members.count; i++)
        if (bow_stress_to_spend(play, members.units[i]))
            return true;
    return false;
}

const Error *bow_check_spending(const Play *play)
{
    const BowBattle *battle = play->state;
    const Spending *spending = play->details;
    const Error *error = bow_forbid_step(play, STEP_STRESS);
    bool *named = ARENA_NEW(play->arena, bool, battle->units_count);
    for (size_t i = 0; !error && i < spending->units_count; i++) {
        int unit = spending->units[i].unit;
        error = bow_forbid_member(play, text_format(play->arena, "units/%zu/unit", i), unit,
                                  battle->group, named);
        if (error || spending->units[i].stress <= bow_stress_to_spend(play, unit))
            continue;
        int ranks = bow_ranks_left(play, unit);
        error = forbid(play, "stress_ignored", text_format(play->arena, "units/%zu/stress", i),
                       "%s has %d stress and %d rank%s, so only %d can be spent.",
                       play->table->units[unit].name, battle->units[unit].stress, ranks,
                       text_plural(ranks), bow_stress_to_spend(play, unit));
    }
    return error;
}

static void spend(Play *play)
{
    BowBattle *battle = play->state;
    const Spending *spending = play->details;
    for (size_t i = 0; i < spending->units_count; i++) {
        const Spent *spent = &spending->units[i];
        battle->units[spent->unit].stress -= spent->stress;
        battle->units[spent->unit].stress_spent = spent->stress;
    }
}

void bow_spending_stakes(const Play *play, Stakes *stakes)
{
    Play rehearsal = bow_rehearsal(play);
    spend(&rehearsal);
    bow_explain_order_roll(&rehearsal, stakes);
}

void bow_apply_spending(Play *play)
{
    BowBattle *battle = play->state;
    const Spending *spending = play->details;
    spend(play);
    battle->step = STEP_ORDER_ROLL;
    bool any = false;
    for (size_t i = 0; i < spending->units_count; i++) {
        const Spent *spent = &spending->units[i];
        any |= spent->stress > 0;
        if (spent->stress)
            tell(play, "%s spent %d stress against %s.", play->names[play->side], spent->stress,
                 play->table->units[spent->unit].name);
    }
    if (!any)
        tell(play, "%s spent no stress.", play->names[play->side]);
}

static void offer_spending(const Play *play, Offers *offers)
{
    const BowBattle *battle = play->state;
    BowMembers members = bow_members(play, battle->group);
    Spent all[BOW_MOST_ACTING];
    size_t count = 0;
    for (size_t i = 0; i < members.count; i++)
        if (bow_stress_to_spend(play, members.units[i]))
            all[count++] = (Spent){members.units[i], bow_stress_to_spend(play, members.units[i])};
    offer(play, offers, "spend_stress", &(Spending){all, count}, "Spend stress")->hint =
        "Each one takes 1 from the unit's Will for this roll, and is then gone.";
    for (size_t i = 0; i < count; i++)
        ask_count(offers, text_format(play->arena, "units/%zu/stress", i),
                  play->table->units[all[i].unit].name, 0, all[i].stress);
    offer(play, offers, "spend_stress", &(Spending){0}, "Spend none");
}

void bow_offer_order_roll(const Play *play, Offers *offers)
{
    const BowBattle *battle = play->state;
    if (bow_awaits(play, STEP_STRESS))
        offer_spending(play, offers);
    if (bow_awaits(play, STEP_ORDER_ROLL))
        offer(play, offers, "order_roll", NULL, "Roll orders for %s",
              play->table->groups[battle->group].name);
}
