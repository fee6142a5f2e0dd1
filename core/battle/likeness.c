#include "core/battle/likeness.h"

static bool has_side(const Report *report, const Side *side)
{
    const Side *twin = report_side_of(report, side->participants[0].player);
    if (!twin || twin->result != side->result ||
        twin->participants_count != side->participants_count)
        return false;
    for (size_t place = 1; place < side->participants_count; place++)
        if (report_side_of(report, side->participants[place].player) != twin)
            return false;
    return !twin->score.given || !side->score.given || twin->score.value == side->score.value;
}

bool reports_agree(const Report *one, const Report *other)
{
    for (size_t i = 0; i < one->sides_count; i++)
        if (!has_side(other, &one->sides[i]))
            return false;
    return one->sides_count == other->sides_count;
}

bool likeness_answer(const Battle *battle, const Report *report, Actor actor, BattleAction *action)
{
    if (!report_has_results(report))
        return false;
    if (!report_has_results(&battle->report))
        *action = ACTION_CORRECT;
    else
        *action = reports_agree(report, &battle->report) ? ACTION_CONFIRM : ACTION_DISPUTE;
    return !battle_forbids(battle, actor, *action);
}
