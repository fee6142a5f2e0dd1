#include "core/rulesets/book_of_war/will.h"

enum { NEAR_INCHES = 8, FAR_INCHES = 12, COMMAND_RADIUS_INCHES = 8 };

int bow_spendable_stress(const BowSituation *unit)
{
    int ignored = unit->ranks - 1;
    return unit->stress > ignored ? unit->stress - ignored : 0;
}

int bow_modified_will(Arena *arena, const BowActivation *activation, const BowSituation *unit,
                      const char *name, Explanation *explanation)
{
    double enemy = unit->enemy_distance.value;
    bool out_of_command =
        unit->commander_distance.value > COMMAND_RADIUS_INCHES && !activation->commander_in_chief;
    const struct {
        bool applies;
        int change;
        const char *cause;
    } modifiers[] = {
        {unit->stress_spent > 0, -unit->stress_spent, "stress spent"},
        {enemy > NEAR_INCHES && enemy <= FAR_INCHES, +1, "no enemy within 8\""},
        {enemy > FAR_INCHES, +2, "no enemy within 12\""},
        {unit->dread == DREAD_CLOSER, -1, "moving closer to Dread"},
        {unit->dread == DREAD_AWAY, +1, "moving away from Dread"},
        {out_of_command, -1, "being over 8\" from its general"},
        {unit->with_commander, +1, "having the general with it"},
        {activation->holding_initiative, -1, "holding the initiative"},
    };

    int will = unit->will;
    explain(arena, explanation, "%s: Will %d", name, will);
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (!modifiers[i].applies)
            continue;
        will += modifiers[i].change;
        explain(arena, explanation, "%s: %+d for %s, making %d", name, modifiers[i].change,
                modifiers[i].cause, will);
    }
    return will;
}
