#include "core/rulesets/macduff/referee/state.h"

#include "core/rulesets/macduff/clock.h"

#include <limits.h>

const char *const mac_colour_names[] = {"red", "black", NULL};
static const char *const phase_names[] = {"ordering", "drawing", "choosing", "acting", NULL};
static const char *const moved_names[] = {"", "half", "far", NULL};
static const char *const contact_names[] = {"", "charging", "locked", "renewing", NULL};

static const Field scenario_fields[] = {
    {INT_FIELD(MacScenario, hour), .max = 23, .fallback = 9, .about = "At which turn 1 begins."},
    {INT_FIELD(MacScenario, minute), .max = 59},
};
const Spec mac_scenario_spec = {SPEC_OF(MacScenario, "MacDuffScenario", scenario_fields)};

static const Field deeds_fields[] = {
    {CHOICE_FIELD(MacDeeds, moved, moved_names), .sometimes = true},
    {BOOL_FIELD(MacDeeds, fired), .sometimes = true},
    {BOOL_FIELD(MacDeeds, fought), .sometimes = true},
    {BOOL_FIELD(MacDeeds, rallied), .sometimes = true},
    {BOOL_FIELD(MacDeeds, reacted), .sometimes = true},
};
static const Spec deeds_spec = {SPEC_OF(MacDeeds, "MacDuffDeeds", deeds_fields)};

static const Field aim_fields[] = {
    {PLACE_FIELD(MacAim, target)},
    {INT_FIELD(MacAim, range), .max = INT_MAX},
    {BOOL_FIELD(MacAim, cover)},
};
static const Spec aim_spec = {SPEC_OF(MacAim, "MacDuffAim", aim_fields)};

static const Field troops_fields[] = {
    {CHOICE_FIELD(MacTroops, arm, mac_arm_names)},
    {BOOL_FIELD(MacTroops, shoots)},
    {CHOICE_FIELD(MacTroops, weapon, mac_weapon_names)},
    {OBJECT_FIELD(MacTroops, deeds, MacDeeds, &deeds_spec)},
    {PLACE_FIELD(MacTroops, provoker)},
    {CHOICE_FIELD(MacTroops, contact, contact_names), .sometimes = true},
    {PLACE_FIELD(MacTroops, foe)},
    {OBJECT_FIELD(MacTroops, last_aim, MacAim, &aim_spec)},
};
static const Spec troops_spec = {SPEC_OF(MacTroops, "MacDuffTroops", troops_fields)};

static const Field brigade_fields[] = {
    {BOOL_FIELD(MacBrigade, acted)},
    {OBJECT_FIELD(MacBrigade, order, MacOrder, &mac_order_spec)},
};
static const Spec brigade_spec = {SPEC_OF(MacBrigade, "MacDuffBrigade", brigade_fields)};

static const Field state_fields[] = {
    {OBJECT_FIELD(MacState, scenario, MacScenario, &mac_scenario_spec)},
    {CHOICE_FIELD(MacState, phase, phase_names)},
    {INT_FIELD(MacState, ordered), .max = INT_MAX},
    {BOOL_FIELD(MacState, real_cards)},
    {PLACE_FIELD(MacState, side)},
    {PLACE_FIELD(MacState, active)},
    {BOOL_FIELD(MacState, stirred)},
    {LIST_FIELD(MacState, brigades, MacBrigade, &brigade_spec), .max_items = MOST_TABLE_UNITS},
    {LIST_FIELD(MacState, troops, MacTroops, &troops_spec), .max_items = MOST_TABLE_UNITS},
};
const Spec mac_state_spec = {SPEC_OF(MacState, "MacDuffState", state_fields)};

MacScale mac_scale(const Play *play)
{
    return ((const MacOptions *)play->options)->scale;
}

const char *mac_time_of(const Play *play, int turn)
{
    MacScenario scenario = mac_state(play)->scenario;
    const char *start = text_format(play->arena, "%02d:%02d", scenario.hour, scenario.minute);
    MacTime time = {0};
    mac_clock(play->arena, &(MacTurn){turn, start}, &time);
    return time.day == 1 ? time.begins
                         : text_format(play->arena, "%s, day %d", time.begins, time.day);
}

const char *mac_distance_words(const Play *play, int yards)
{
    return text_format(play->arena, "%g\" (%d yards)", mac_inches(mac_scale(play), yards), yards);
}

bool mac_group_stands(const Play *play, int group)
{
    for (int unit = 0; (size_t)unit < play->table->units_count; unit++)
        if (play->table->units[unit].group == group && mac_is_fighting(play, unit))
            return true;
    return false;
}

bool mac_has_card(const Play *play, int group)
{
    return !mac_state(play)->brigades[group].acted && mac_group_stands(play, group);
}

int mac_cards_left(const Play *play, int side)
{
    int cards = 0;
    for (int group = 0; (size_t)group < play->table->groups_count; group++)
        cards += play->table->groups[group].side == side && mac_has_card(play, group);
    return cards;
}

const Error *mac_forbid_group(const Play *play, const char *field, int group, int side)
{
    if ((size_t)group >= play->table->groups_count)
        return forbid(play, "no_such_formation", field, "This battle has no such formation.");
    const TableGroup *named = &play->table->groups[group];
    if (side != NOBODY && named->side != side)
        return forbid(play, "wrong_side", field, "%s is not a formation of %s's.", named->name,
                      play->names[side]);
    if (!mac_group_stands(play, group))
        return forbid(play, "formation_gone", field, "%s has no unit in the battle.", named->name);
    return NULL;
}

bool mac_is_shaken(const Play *play, int unit)
{
    const TableUnit *troops = &play->table->units[unit];
    return mac_losses_to_shake((MacStrength){troops->began, troops->left}) == 0;
}

void mac_suffer(Play *play, int unit, int losses)
{
    bool was_shaken = mac_is_shaken(play, unit);
    take_losses(play, unit, losses);
    if (!was_shaken && mac_is_fighting(play, unit) && mac_is_shaken(play, unit))
        tell_notable(play, "That left %s shaken.", mac_name(play, unit));
}

static bool involves(const Play *play, int attacker, int unit)
{
    const MacTroops *troops = mac_troops(play, attacker);
    return troops->contact != MAC_APART && (attacker == unit || troops->foe == unit);
}

bool mac_is_engaged(const Play *play, int unit)
{
    for (int attacker = 0; (size_t)attacker < play->table->units_count; attacker++)
        if (involves(play, attacker, unit))
            return true;
    return false;
}

bool mac_is_locked(const Play *play, int unit)
{
    for (int attacker = 0; (size_t)attacker < play->table->units_count; attacker++)
        if (involves(play, attacker, unit) && mac_troops(play, attacker)->contact != MAC_CHARGING)
            return true;
    return false;
}

void mac_disengage(Play *play, int unit)
{
    for (int attacker = 0; (size_t)attacker < play->table->units_count; attacker++)
        if (involves(play, attacker, unit))
            mac_troops(play, attacker)->contact = MAC_APART;
}

bool mac_melee_is_due(const Play *play, int attacker)
{
    MacContact contact = mac_troops(play, attacker)->contact;
    return contact == MAC_CHARGING || contact == MAC_RENEWING;
}

int mac_next_melee(const Play *play)
{
    for (int attacker = 0; (size_t)attacker < play->table->units_count; attacker++)
        if (mac_melee_is_due(play, attacker))
            return attacker;
    return NOBODY;
}
