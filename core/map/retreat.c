#include "core/map/retreat.h"

#include "core/rulesets/tcs/movement.h"

enum { SPAN = 2 * MAP_LONGEST_RETREAT + 1 };

typedef struct {
    const MapLayout *layout;
    const TcsBoard *board;
    const TcsSurvey *survey;
    unsigned side;
    TcsCell start;
    bool reached[SPAN][SPAN];
    TcsCell cells[SPAN * SPAN]; /* in order of the steps that they take */
    size_t count;
} Flight;

static bool can_step(const Flight *flight, TcsCell from, TcsCell to)
{
    return (unsigned)to.first <= TCS_LAST_COORDINATE &&
           (unsigned)to.second <= TCS_LAST_COORDINATE && !tcs_is_safe_zone(to) &&
           tcs_distance(flight->board->grid, from, to) == 1 &&
           (map_is_on_a_sheet(flight->layout, to) || !map_is_on_a_sheet(flight->layout, from)) &&
           !tcs_is_blocked(flight->board, from, to) &&
           !tcs_is_barred(flight->board, flight->survey, flight->side, from, to);
}

static bool *reached(Flight *flight, TcsCell cell)
{
    return &flight->reached[cell.first - flight->start.first + MAP_LONGEST_RETREAT]
                           [cell.second - flight->start.second + MAP_LONGEST_RETREAT];
}

static void step_from(Flight *flight, TcsCell from)
{
    for (int north = -1; north <= 1; north++) {
        for (int west = -1; west <= 1; west++) {
            TcsCell to = {from.first + north, from.second + west};
            if (!*reached(flight, to) && can_step(flight, from, to)) {
                *reached(flight, to) = true;
                flight->cells[flight->count++] = to;
            }
        }
    }
}

/* As the crow flies, squared. */
static int64_t range(TcsGrid grid, TcsCell a, TcsCell b)
{
    int64_t north = b.first - a.first, west = b.second - a.second;
    return north * north + west * west - (grid == TCS_HEX ? north * west : 0);
}

static bool is_better(TcsGrid grid, const MapCombatant *beaten, TcsCell enemy, TcsCell a, TcsCell b)
{
    bool marched =
        !tcs_same_cell(beaten->from, beaten->counter.unit.at) && !tcs_is_safe_zone(beaten->from);
    int64_t nearer_home = marched ? range(grid, b, beaten->from) - range(grid, a, beaten->from) : 0;
    if (nearer_home)
        return nearer_home > 0;
    int further = tcs_distance(grid, a, enemy) - tcs_distance(grid, b, enemy);
    TcsCell start = beaten->counter.unit.at;
    return further ? further > 0 : range(grid, a, start) < range(grid, b, start);
}

TcsCell map_retreat(const MapLayout *layout, const TcsBoard *board, const TcsSurvey *survey,
                    const MapCombatant *beaten, TcsCell enemy)
{
    const TcsUnit *unit = &beaten->counter.unit;
    Flight flight = {
        layout,    board, survey, tcs_side_named(board, unit->side), unit->at, .cells = {unit->at},
        .count = 1};
    *reached(&flight, unit->at) = true;
    TcsCell best = MAP_NOWHERE;
    size_t first = 0;
    for (int steps = 0; steps < MAP_LONGEST_RETREAT && map_is_nowhere(best); steps++) {
        for (size_t end = flight.count; first < end; first++)
            step_from(&flight, flight.cells[first]);
        for (size_t i = first; i < flight.count; i++)
            if (!tcs_watcher_of(board, survey, flight.side, flight.cells[i], false) &&
                (map_is_nowhere(best) ||
                 is_better(board->grid, beaten, enemy, flight.cells[i], best)))
                best = flight.cells[i];
    }
    return best;
}
