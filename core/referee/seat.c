#include "core/referee/seat.h"

#include "core/rulesets/registry.h"

_Static_assert((int)MOST_SIDES <= (int)MOST_TABLE_SIDES, "a SideSet holds every side of a report");

static bool is_of_guests(const Side *side)
{
    for (size_t place = 0; place < side->participants_count; place++)
        if (side->participants[place].has_account)
            return false;
    return true;
}

Seat seat_at(const Report *report, BattleStatus status, const char *const *names, Actor actor)
{
    const Side *home = report_side_for(report, actor.player);
    Seat seat = {
        .names = names,
        .sides_count = report->sides_count,
        .ruleset = ruleset_find(report->game),
        .status = status,
        .writes = home || actor.organiser,
        .home = home ? (int)(home - report->sides) : NOBODY,
    };
    for (int side = 0; seat.writes && (size_t)side < report->sides_count; side++)
        if (side == seat.home || is_of_guests(&report->sides[side]))
            seat.own |= side_set(side);
    return seat;
}

SideSet seat_all_sides(const Seat *seat)
{
    return seat->sides_count < MOST_TABLE_SIDES ? side_set((int)seat->sides_count) - 1 : UINT64_MAX;
}
