#include "core/rulesets/tcs/look.h"

#include "core/rulesets/tcs/reports.h"

TcsLookout tcs_lookout_new(TcsBoard *board)
{
    TcsTable targets = tcs_table_new(board->arena, 0);
    for (size_t i = 0; i < board->counters_count; i++) {
        const TcsCounter *gun = &board->counters[i];
        if (!tcs_is_safe_zone(gun->unit.target))
            *tcs_table_at(&targets, tcs_cell_key(gun->unit.target)) |= tcs_only(gun->side);
    }
    return (TcsLookout){board, tcs_survey_new(board), tcs_zone_search_new(board), targets};
}

static void look_at_unit(TcsLookout *lookout, const TcsCounter *counter, const TcsPlace *place)
{
    TcsBoard *board = lookout->board;
    TcsSides enemies = tcs_enemies_of(counter->side);
    TcsSubject subject = {counter};
    if (place->seen_by & enemies)
        tcs_report(board, place->seen_by & enemies, TCS_REPORT_CONTACT, subject, place->cell);

    /* The rest depends only on where the unit is. */
    if (!counter->moved)
        return;
    if (counter->type->air)
        tcs_report(board, enemies, TCS_REPORT_AIR, subject, place->cell);
    else if (tcs_table_get(&lookout->targets, tcs_cell_key(place->cell)) & enemies)
        tcs_report(board, tcs_only(counter->side), TCS_REPORT_SHELLED, subject, place->cell);
}

static void look_at_base(TcsLookout *lookout, unsigned side, size_t index)
{
    TcsBoard *board = lookout->board;
    TcsWatch *watch = board->sides[side].watches[index];
    if (watch->lost)
        return;
    const TcsPlace *base = tcs_place_at(&lookout->survey, watch->zone.base);
    TcsSides spotters = base->seen_far_by & tcs_enemies_of(side);
    if (spotters)
        tcs_report(board, spotters, TCS_REPORT_SPOTTER, (TcsSubject){0}, base->cell);
    if (base->ground_units & tcs_enemies_of(side)) {
        tcs_report(board, tcs_only(side), TCS_REPORT_ZONE_LOST, (TcsSubject){.watch = index},
                   base->cell);
        watch->lost = true;
    }
}

void tcs_look(TcsLookout *lookout)
{
    const TcsBoard *board = lookout->board;
    tcs_survey(&lookout->survey, board);
    for (size_t i = 0; i < lookout->survey.places_count; i++) {
        const TcsPlace *place = &lookout->survey.places[i];
        for (const TcsOccupant *occupant = place->occupants; occupant; occupant = occupant->next)
            look_at_unit(lookout, occupant->counter, place);
    }

    /* Zones come before their bases, since one that is overrun still reports at this look. */
    tcs_search_zones(lookout->zones);
    for (unsigned side = 0; side < board->sides_count; side++)
        for (size_t i = 0; i < board->sides[side].watches_count; i++)
            look_at_base(lookout, side, i);
}
