#include "core/rulesets/book_of_war/referee/breaks.h"

BowLosses bow_group_losses(const Play *play, int group)
{
    const BowBattle *battle = play->state;
    const BowOptions *options = play->options;
    BowLosses losses = {0};
    for (size_t i = 0; i < battle->units_count; i++) {
        const TableUnit *unit = &play->table->units[i];
        if (unit->group != group || !unit->began)
            continue;
        int left = unit->fate == UNIT_FIGHTING || battle->units[i].routed ? unit->left : 0;
        bow_count_unit(&losses,
                       &(BowCasualties){unit->began, unit->began - left, battle->units[i].points},
                       options->break_by);
    }
    return losses;
}

BowLosses bow_army_losses(const Play *play, int side)
{
    const BowBattle *battle = play->state;
    BowLosses losses = {0};
    for (int group = 0; (size_t)group < battle->groups_count; group++)
        if (play->table->groups[group].side == side)
            bow_count_group(&losses, bow_group_losses(play, group), battle->groups[group].broken);
    return losses;
}

static void settle_group(Play *play, int place)
{
    BowBattle *battle = play->state;
    BowCommand *group = &battle->groups[place];
    const TableGroup *named = &play->table->groups[place];
    bool broken = group->nerve == NERVE_BY_LOSSES ? bow_breaks(bow_group_losses(play, place))
                                                  : group->nerve == NERVE_BROKEN;
    if (broken != group->broken)
        tell_notable(play, "%s's %s %s.", play->names[named->side], named->name,
                     broken ? "broke" : "was no longer broken");
    bool still_broken = broken && group->broken;
    group->broken = broken;

    for (size_t i = 0; i < battle->units_count; i++) {
        TableUnit *unit = &play->table->units[i];
        BowTroops *troops = &battle->units[i];
        if (unit->group != place)
            continue;
        if (still_broken && unit->fate == UNIT_FIGHTING) /* a ruling has put it back */
            tell(play, "%s fled again, since %s was still broken.", unit->name, named->name);
        bool stands = unit->fate == UNIT_FIGHTING || (troops->routed && unit->left);
        troops->routed = stands && broken;
        if (stands)
            unit->fate = broken ? UNIT_FLED : UNIT_FIGHTING;
        if (unit->fate != UNIT_FIGHTING && group->general_with == (int)i)
            group->general_with = NOBODY;
    }
}

void bow_settle_breaks(Play *play)
{
    BowBattle *battle = play->state;
    BowArmy *armies = battle->armies;
    for (int group = 0; (size_t)group < battle->groups_count; group++)
        settle_group(play, group);
    for (int side = 0; side < BOW_SIDES; side++) {
        bool broken = !side_strength(play->table, side) ||
                      (!armies[side].fights_on && bow_breaks(bow_army_losses(play, side)));
        if (broken != armies[side].broken)
            tell_notable(play, "%s's army %s.", play->names[side],
                         broken ? "broke" : "was no longer broken");
        armies[side].broken = broken;
    }
    tabletop_decide(play->table, armies[0].broken, armies[1].broken);
}
