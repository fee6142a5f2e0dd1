#include "core/rulesets/book_of_war/referee/battle.h"

#include "core/base/numbers.h"
#include "core/rulesets/book_of_war/breaking.h"
#include "core/rulesets/book_of_war/check.h"

#include <limits.h>

/* Each unit is offered every enemy as a target, so the offers grow as the square of this. */
enum { MOST_UNITS_A_SIDE = 100 };

static const char *const step_names[] = {"initiative", "precedence", "activation", "stress",
                                         "order_roll", "orders",     NULL};
static const char *const band_names[] = {"over_12", "over_8", "within_8", NULL};
static const char *const dread_names[] = {"none", "closer", "away", NULL};
const char *const bow_nerve_names[] = {"by_losses", "steady", "broken", NULL};

static const Field position_fields[] = {
    {UNIT_FIELD(BowPosition, unit)},
    {CHOICE_FIELD(BowPosition, enemy, band_names), .required = true,
     .about = "Inches to the nearest."},
    {BOOL_FIELD(BowPosition, far_from_general), .about = "Over 8 inches."},
    {CHOICE_FIELD(BowPosition, dread, dread_names),
     .about = "How it moves, with a Dread unit within 8 inches."},
};
const Spec bow_position_spec = {SPEC_OF(BowPosition, "BookOfWarPosition", position_fields)};

static const Field troops_fields[] = {
    {TEXT_FIELD(BowTroops, type), .max = INT_MAX},
    {INT_FIELD(BowTroops, will), .max = BOW_MOST_WILL},
    {INT_FIELD(BowTroops, base_mm), .max = INT_MAX},
    {INT_FIELD(BowTroops, files), .max = BOW_MOST_FILES},
    {INT_FIELD(BowTroops, points), .max = MOST_POINTS},
    {BOOL_FIELD(BowTroops, dread)},
    {BOOL_FIELD(BowTroops, mindless)},
    {BOOL_FIELD(BowTroops, impetuous)},
    {OBJECT_FIELD(BowTroops, position, BowPosition, &bow_position_spec)},
    {INT_FIELD(BowTroops, stress), .max = BOW_MOST_STRESS},
    {INT_FIELD(BowTroops, stress_spent), .max = BOW_MOST_STRESS},
    {INT_FIELD(BowTroops, modified_will), .min = INT_MIN, .max = INT_MAX},
    {INT_FIELD(BowTroops, shots), .max = BOW_MOST_ORDERS},
    {BOOL_FIELD(BowTroops, routed)},
    {INT_FIELD(BowTroops, attacks), .max = BOW_MOST_ATTACKS},
    {INT_FIELD(BowTroops, hits_on), .max = D6},
    {PLACE_FIELD(BowTroops, target)},
    {BOOL_FIELD(BowTroops, hits_kill)},
};
static const Spec troops_spec = {SPEC_OF(BowTroops, "BookOfWarTroops", troops_fields)};

static const Field command_fields[] = {
    {TEXT_FIELD(BowCommand, general_name), .max = INT_MAX},
    {BOOL_FIELD(BowCommand, commander_in_chief)},
    {PLACE_FIELD(BowCommand, general_with)},
    {BOOL_FIELD(BowCommand, acted)},
    {BOOL_FIELD(BowCommand, broken)},
    {CHOICE_FIELD(BowCommand, nerve, bow_nerve_names)},
};
static const Spec command_spec = {SPEC_OF(BowCommand, "BookOfWarGroupState", command_fields)};

static const Field army_fields[] = {
    {INT_FIELD(BowArmy, will), .max = BOW_MOST_WILL},
    {BOOL_FIELD(BowArmy, broken)},
    {BOOL_FIELD(BowArmy, fights_on)},
};
static const Spec army_spec = {SPEC_OF(BowArmy, "BookOfWarArmyState", army_fields)};

static const Field battle_fields[] = {
    {CHOICE_FIELD(BowBattle, step, step_names)},
    {INT_FIELD(BowBattle, first), .max = 1},
    {INT_FIELD(BowBattle, active), .max = 1},
    {BOOL_FIELD(BowBattle, holding)},
    {PLACE_FIELD(BowBattle, group)},
    {INTS_FIELD(BowBattle, roll), .min = 1, .max = D6, .max_items = BOW_MOST_ACTING + 1},
    {LIST_FIELD(BowBattle, armies, BowArmy, &army_spec), .max_items = BOW_SIDES},
    {LIST_FIELD(BowBattle, groups, BowCommand, &command_spec), .max_items = MOST_TABLE_UNITS},
    {LIST_FIELD(BowBattle, units, BowTroops, &troops_spec), .max_items = MOST_TABLE_UNITS},
};
const Spec bow_battle_spec = {SPEC_OF(BowBattle, "BookOfWarBattle", battle_fields)};

static BowTroops troops_of(const BowUnit *unit, int place)
{
    return (BowTroops){
        .type = unit->type,
        .will = unit->will,
        .base_mm = unit->base_mm,
        .files = unit->files,
        .points = unit->points,
        .dread = unit->dread,
        .mindless = unit->mindless,
        .impetuous = unit->impetuous,
        .position = {place},
        .attacks = unit->attacks,
        .hits_on = unit->hits_on,
        .target = NOBODY,
        .hits_kill = true,
    };
}

static const Error *field_list(Play *play, const Fielded *fielded)
{
    BowBattle *battle = play->state;
    const BowList *list = fielded->list;
    int unit = fielded->first_unit;
    for (size_t i = 0; i < list->groups_count; i++) {
        const BowGroup *group = &list->groups[i];
        const BowGeneral *general = &group->general;
        size_t place = (size_t)fielded->first_group + i;
        if (group->units_count > BOW_MOST_ACTING)
            return forbid(play, "group_too_large", NULL,
                          "Split %s: the referee takes groups of up to %d units.",
                          play->table->groups[place].name, BOW_MOST_ACTING);
        const char *name = general->part.name ? general->part.name : general->part.entry_name;
        battle->groups[place] =
            (BowCommand){name ? name : "The general", general->commander_in_chief, NOBODY};
        for (size_t member = 0; member < group->units_count; member++, unit++) {
            battle->units[unit] = troops_of(&group->units[member], unit);
            if (!battle->units[unit].will && play->table->units[unit].began)
                return forbid(play, "no_will", NULL, "%s has no Will. Give it one in its list.",
                              play->table->units[unit].name);
        }
    }
    return NULL;
}

/* B8. Allies go by their best commander-in-chief, and an army with none by its best general. */
static int initiative_will(const Setup *setup, int side)
{
    int of_chiefs = 0, of_all = 0;
    for (size_t i = 0; i < setup->lists_count; i++) {
        const BowList *list = setup->lists[i].list;
        for (size_t group = 0; setup->lists[i].side == side && group < list->groups_count;
             group++) {
            const BowGeneral *general = &list->groups[group].general;
            of_all = max(of_all, general->will);
            of_chiefs = max(of_chiefs, general->commander_in_chief ? general->will : 0);
        }
    }
    return of_chiefs ? of_chiefs : of_all;
}

static const Error *forbids_army(const Play *play, int side)
{
    const BowBattle *battle = play->state;
    const BowOptions *options = play->options;
    int units = 0, points = 0;
    for (size_t i = 0; i < battle->units_count; i++) {
        if (play->table->units[i].side == side && play->table->units[i].began) {
            units++;
            points += battle->units[i].points;
        }
    }
    if (!battle->armies[side].will)
        return forbid(play, "no_will", NULL,
                      "Each army needs a commander-in-chief with a Will. Give one in its list.");
    if (units > MOST_UNITS_A_SIDE)
        return forbid(play, "too_many_units", NULL,
                      "The referee takes %d units a side. Keep a simple log instead.",
                      MOST_UNITS_A_SIDE);
    if (options->break_by == BREAK_BY_POINTS && !points)
        return forbid(play, "no_points", "options/break_by",
                      "One army's units have no points. Break by units or by models instead.");
    return NULL;
}

const Error *bow_set_up(Play *play, const Setup *setup)
{
    const Tabletop *table = play->table;
    BowBattle *battle = play->state = ARENA_NEW(play->arena, BowBattle, 1);
    *battle = (BowBattle){
        .group = NOBODY,
        .armies = ARENA_NEW(play->arena, BowArmy, BOW_SIDES),
        .armies_count = BOW_SIDES,
        .groups = ARENA_NEW(play->arena, BowCommand, table->groups_count),
        .groups_count = table->groups_count,
        .units = ARENA_NEW(play->arena, BowTroops, table->units_count),
        .units_count = table->units_count,
    };
    const Error *error = NULL;
    for (size_t i = 0; !error && i < setup->lists_count; i++)
        error = field_list(play, &setup->lists[i]);
    for (int side = 0; !error && side < BOW_SIDES; side++) {
        battle->armies[side].will = initiative_will(setup, side);
        error = forbids_army(play, side);
    }
    return error;
}

BowMembers bow_members(const Play *play, int group)
{
    BowMembers members = {0};
    for (size_t i = 0; i < play->table->units_count; i++)
        if (play->table->units[i].group == group && play->table->units[i].fate == UNIT_FIGHTING)
            members.units[members.count++] = (int)i;
    return members;
}

BowUnit bow_formation(const Play *play, int unit)
{
    const BowTroops *troops = &((const BowBattle *)play->state)->units[unit];
    return (BowUnit){.type = troops->type,
                     .models = play->table->units[unit].left,
                     .base_mm = troops->base_mm,
                     .files = troops->files};
}

int bow_ranks_left(const Play *play, int unit)
{
    BowUnit formation = bow_formation(play, unit);
    return bow_ranks(&formation);
}

int bow_stress_to_spend(const Play *play, int unit)
{
    const BowBattle *battle = play->state;
    return bow_spendable_stress(
        &(BowSituation){.ranks = bow_ranks_left(play, unit), .stress = battle->units[unit].stress});
}

const Error *bow_forbid_group(const Play *play, int group, int side)
{
    if ((size_t)group >= play->table->groups_count)
        return forbid(play, "no_such_group", "group", "This battle has no such group.");
    if (side != NOBODY && play->table->groups[group].side != side)
        return forbid(play, "wrong_side", "group", "%s is the enemy's.",
                      play->table->groups[group].name);
    return NULL;
}

const Error *bow_forbid_member(const Play *play, const char *field, int unit, int group,
                               bool *named)
{
    const Error *error = forbid_unit(play, field, unit, NOBODY);
    if (error)
        return error;
    const char *name = play->table->units[unit].name;
    if (play->table->units[unit].group != group)
        return forbid(play, "wrong_group", field, "%s is not in %s.", name,
                      play->table->groups[group].name);
    if (named[unit])
        return forbid(play, "named_twice", field, "%s is named twice.", name);
    named[unit] = true;
    return NULL;
}
