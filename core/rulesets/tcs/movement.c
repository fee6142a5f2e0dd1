#include "core/rulesets/tcs/movement.h"

#include "core/rulesets/tcs/reports.h"

static void drop_reached_waypoints(TcsUnit *unit)
{
    while (unit->path_count && tcs_same_cell(unit->path[0], unit->at)) {
        unit->path++;
        unit->path_count--;
    }
}

void tcs_drop_reached_waypoints(TcsBoard *board)
{
    for (size_t i = 0; i < board->counters_count; i++)
        drop_reached_waypoints(&board->counters[i].unit);
}

static bool is_obstructed(const TcsBoard *board, TcsCell cell)
{
    return tcs_table_get(&board->obstructions, tcs_cell_key(cell)) ||
           tcs_table_get(&board->impassable, tcs_cell_key(cell));
}

static bool is_held_against(const TcsSurvey *survey, unsigned side, TcsCell cell)
{
    return tcs_place_at(survey, cell)->holding_ground & tcs_enemies_of(side);
}

static bool is_diagonal(const TcsBoard *board, TcsCell from, TcsCell to)
{
    return board->grid == TCS_SQUARE && from.first != to.first && from.second != to.second;
}

bool tcs_is_blocked(const TcsBoard *board, TcsCell from, TcsCell to)
{
    return is_obstructed(board, to) || (is_diagonal(board, from, to) &&
                                        is_obstructed(board, (TcsCell){from.first, to.second}) &&
                                        is_obstructed(board, (TcsCell){to.first, from.second}));
}

bool tcs_is_barred(const TcsBoard *board, const TcsSurvey *survey, unsigned side, TcsCell from,
                   TcsCell to)
{
    return is_held_against(survey, side, to) ||
           (is_diagonal(board, from, to) &&
            is_held_against(survey, side, (TcsCell){from.first, to.second}) &&
            is_held_against(survey, side, (TcsCell){to.first, from.second}));
}

/* T18, for a ground unit. Reports what it runs into, and returns whether it gets through. */
static bool enter(TcsBoard *board, const TcsSurvey *survey, const TcsCounter *counter, TcsCell to)
{
    unsigned side = counter->side;
    if (tcs_is_blocked(board, counter->unit.at, to)) {
        tcs_report(board, tcs_only(side), TCS_REPORT_BLOCKED, (TcsSubject){counter}, to);
        return false;
    }
    if (tcs_is_barred(board, survey, side, counter->unit.at, to))
        return false;
    if (tcs_table_get(&board->mines, tcs_cell_key(to)))
        tcs_report(board, tcs_only(side), TCS_REPORT_MINE, (TcsSubject){counter}, to);
    return true;
}

static bool step(TcsBoard *board, const TcsSurvey *survey, TcsCounter *counter)
{
    TcsUnit *unit = &counter->unit;
    if (!unit->path_count || counter->type->speed < (int)board->impulse)
        return false;
    TcsCell to = tcs_step_toward(board->grid, unit->at, unit->path[0]);
    if (!counter->type->air && !enter(board, survey, counter, to)) {
        unit->path_count = 0;
        return false;
    }
    unit->at = to;
    if (counter->cargo)
        counter->cargo->unit.at = to;
    drop_reached_waypoints(unit);
    return true;
}

bool tcs_step(TcsBoard *board, const TcsSurvey *survey)
{
    bool anyone_moved = false;
    for (size_t i = 0; i < board->counters_count; i++) {
        TcsCounter *counter = &board->counters[i];
        counter->was = counter->unit.at;
        counter->moved = step(board, survey, counter);
        anyone_moved = anyone_moved || counter->moved;
    }
    return anyone_moved;
}

static bool was_in_contact(const TcsBoard *board, const TcsCounter *ours, const TcsCounter *enemy)
{
    if (tcs_is_safe_zone(ours->was))
        return false;
    TcsFootprint footprint = tcs_footprint_at(enemy, &enemy->was);
    for (size_t i = 0; i < footprint.count; i++)
        if (tcs_controls(board->sight, ours->type->sees_far, ours->was, footprint.cells[i]))
            return true;
    return false;
}

static bool meets_someone_new(const TcsBoard *board, const TcsSurvey *survey,
                              const TcsCounter *ours)
{
    const TcsControlZone *zone = ours->type->sees_far ? &survey->far : &survey->near;
    for (size_t i = 0; i < zone->count; i++) {
        TcsCell cell = {ours->unit.at.first + zone->offsets[i].first,
                        ours->unit.at.second + zone->offsets[i].second};
        const TcsPlace *place = tcs_place_at(survey, cell);
        if (!(place->holding_ground & tcs_enemies_of(ours->side)))
            continue;
        for (const TcsOccupant *other = place->occupants; other; other = other->next)
            if (other->counter->side != ours->side && tcs_holds_ground(other->counter->type) &&
                !was_in_contact(board, ours, other->counter))
                return true;
    }
    return false;
}

/* Equal for units that must meet the same enemies: those that made the same step together. */
static uint64_t column_key(const TcsCounter *counter)
{
    TcsCell at = counter->unit.at;
    int heading = 3 * (at.first - counter->was.first + 1) + (at.second - counter->was.second + 1);
    return (uint64_t)heading << 40 | (uint64_t)counter->type->sees_far << 36 |
           (uint64_t)counter->side << 32 | tcs_cell_key(at);
}

static bool ground_changed(const TcsBoard *board)
{
    for (size_t i = 0; i < board->counters_count; i++)
        if (board->counters[i].moved && tcs_holds_ground(board->counters[i].type))
            return true;
    return false;
}

/* A column is judged once, or two tall stacks would cost the product of their heights. */
void tcs_halt(TcsBoard *board, const TcsSurvey *survey)
{
    enum { UNJUDGED, GOES_ON, HALTS };
    if (!ground_changed(board))
        return;
    TcsTable verdicts = tcs_table_new(board->arena, board->counters_count);
    for (size_t i = 0; i < board->counters_count; i++) {
        TcsCounter *counter = &board->counters[i];
        if (!counter->unit.path_count || !tcs_holds_ground(counter->type) ||
            tcs_is_safe_zone(counter->unit.at))
            continue;
        uint64_t *verdict = tcs_table_at(&verdicts, column_key(counter));
        if (*verdict == UNJUDGED)
            *verdict = meets_someone_new(board, survey, counter) ? HALTS : GOES_ON;
        if (*verdict == HALTS)
            counter->unit.path_count = 0;
    }
}
