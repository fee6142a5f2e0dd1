#include "core/rulesets/field_of_battle/morale.h"

const char *const fob_morale_check_names[] = {"forbidden", "voluntary", "compulsory", NULL};

FobMoraleCheck fob_morale_check(int turn, int morale_points)
{
    if (morale_points <= 0)
        return FOB_COMPULSORY;
    return turn >= FOB_FIRST_TURN_TO_LEAVE ? FOB_VOLUNTARY : FOB_FORBIDDEN;
}

int fob_failed_by(FobDie leadership, int leadership_face, int d12_face)
{
    int shortfall = d12_face - fob_score(leadership, leadership_face);
    return shortfall > 0 ? shortfall : 0;
}

FobMoraleOutcome fob_morale_outcome(int failed_by)
{
    if (failed_by == 0)
        return FOB_HOLDS;
    return failed_by < FOB_FULL_RETREAT_MARGIN ? FOB_PARTIAL_RETREAT : FOB_FULL_RETREAT;
}

static unsigned long ways_to_fail_by_at_least(FobDie leadership, int margin)
{
    unsigned long ways = 0;
    for (int face = 1; face <= fob_sides(leadership); face++) {
        int d12_faces = fob_sides(FOB_D12) - (fob_score(leadership, face) + margin) + 1;
        if (d12_faces > 0)
            ways += (unsigned long)d12_faces;
    }
    return ways;
}

FobMoraleOdds fob_morale_odds(Arena *arena, FobDie leadership)
{
    unsigned long all = (unsigned long)fob_sides(leadership) * fob_sides(FOB_D12);
    unsigned long failures = ways_to_fail_by_at_least(leadership, 1);
    unsigned long routs = ways_to_fail_by_at_least(leadership, FOB_FULL_RETREAT_MARGIN);
    return (FobMoraleOdds){
        .holds = chance_of(arena, all - failures, all),
        .partial_retreat = chance_of(arena, failures - routs, all),
        .full_retreat = chance_of(arena, routs, all),
    };
}

bool fob_costs_downgrade(FobMoraleCheck check, bool already_paid)
{
    return check == FOB_VOLUNTARY && !already_paid;
}
