#include "core/rulesets/tcs/turn.h"

#include "core/rulesets/tcs/look.h"
#include "core/rulesets/tcs/movement.h"
#include "core/rulesets/tcs/orders.h"
#include "core/rulesets/tcs/reports.h"
#include "core/rulesets/tcs/set_up.h"

#include <stdlib.h>
#include <string.h>

static const Error *too_large(Arena *arena, const char *detail)
{
    return error_at(arena, ERROR_INVALID, "turn_too_large", "/state", detail);
}

/* Once an impulse moves nobody, no later one can, and another look would see nothing new. */
static const Error *play_impulses(TcsBoard *board)
{
    TcsLookout lookout = tcs_lookout_new(board);
    tcs_drop_reached_waypoints(board);
    tcs_look(&lookout);
    for (board->impulse = 1; tcs_step(board, &lookout.survey); board->impulse++) {
        tcs_look(&lookout);
        tcs_halt(board, &lookout.survey);
    }
    if (tcs_too_many_reports(board))
        return too_large(board->arena, "A turn makes at most 250,000 reports. Use fewer zones, or "
                                       "ones that overlap less.");
    if (board->zone_tests > TCS_MOST_ZONE_TESTS)
        return too_large(board->arena, "Too many zones run close to too many units. Use fewer "
                                       "zones, or shorter ones.");
    return NULL;
}

static int compare_zones(const void *a, const void *b)
{
    const TcsZone *left = a;
    const TcsZone *right = b;
    int by_side = strcmp(left->side, right->side);
    return by_side ? by_side : strcmp(left->name, right->name);
}

static int compare_mines(const void *a, const void *b)
{
    const TcsMine *left = a;
    const TcsMine *right = b;
    int by_side = strcmp(left->side, right->side);
    return by_side ? by_side : tcs_compare_cells(&left->at, &right->at);
}

static int compare_dispatches(const void *a, const void *b)
{
    return strcmp(((const TcsDispatch *)a)->side, ((const TcsDispatch *)b)->side);
}

static TcsUnit *list_units(const TcsBoard *board, size_t *count)
{
    TcsUnit *units = ARENA_NEW(board->arena, TcsUnit, board->counters_count);
    for (*count = 0; *count < board->counters_count; ++*count)
        units[*count] = board->counters[*count].unit;
    qsort(units, *count, sizeof *units, tcs_compare_units);
    return units;
}

static TcsZone *list_zones(const TcsBoard *board, size_t *count)
{
    size_t most = 0;
    for (unsigned side = 0; side < board->sides_count; side++)
        most += board->sides[side].watches_count;
    TcsZone *zones = ARENA_NEW(board->arena, TcsZone, most);
    *count = 0;
    for (unsigned side = 0; side < board->sides_count; side++)
        for (size_t i = 0; i < board->sides[side].watches_count; i++)
            if (!board->sides[side].watches[i]->lost)
                zones[(*count)++] = board->sides[side].watches[i]->zone;
    qsort(zones, *count, sizeof *zones, compare_zones);
    return zones;
}

static TcsMine *list_mines(const TcsBoard *board, size_t *count)
{
    TcsMine *mines = ARENA_NEW(board->arena, TcsMine, board->mines.count * board->sides_count);
    uint64_t cell;
    uint64_t sides;
    *count = 0;
    for (size_t cursor = 0; tcs_table_next(&board->mines, &cursor, &cell, &sides);)
        for (unsigned side = 0; side < board->sides_count; side++)
            if (sides & tcs_only(side))
                mines[(*count)++] =
                    (TcsMine){board->sides[side].name, tcs_key_cell((uint32_t)cell)};
    qsort(mines, *count, sizeof *mines, compare_mines);
    return mines;
}

static TcsCell *list_cells(const TcsTable *set, size_t *count)
{
    TcsCell *cells = ARENA_NEW(set->arena, TcsCell, set->count);
    uint64_t cell;
    uint64_t present;
    *count = 0;
    for (size_t cursor = 0; tcs_table_next(set, &cursor, &cell, &present);)
        if (present)
            cells[(*count)++] = tcs_key_cell((uint32_t)cell);
    qsort(cells, *count, sizeof *cells, tcs_compare_cells);
    return cells;
}

/* The state must be fit for the next turn's request, so it keeps to the same limits. */
static const Error *write_state(const TcsBoard *board, TcsState *state)
{
    *state = (TcsState){board->grid, board->options};
    state->units = list_units(board, &state->units_count);
    state->zones = list_zones(board, &state->zones_count);
    state->mines = list_mines(board, &state->mines_count);
    state->obstructions = list_cells(&board->obstructions, &state->obstructions_count);
    state->impassable = list_cells(&board->impassable, &state->impassable_count);
    if (state->mines_count > TCS_MOST_WORKS || state->obstructions_count > TCS_MOST_WORKS)
        return too_large(board->arena, "A map holds at most 16,000 mines and 16,000 obstructions.");
    return NULL;
}

const Error *tcs_resolve(Arena *arena, const TcsTypeSet *types, const TcsTurn *turn,
                         TcsOutcome *outcome)
{
    TcsBoard board;
    const Error *error = tcs_set_up(arena, types, &turn->state, &board);
    if (!error)
        error = tcs_carry_out(&board, turn->orders, turn->orders_count);
    if (!error)
        error = play_impulses(&board);
    if (!error)
        error = write_state(&board, &outcome->state);
    if (error)
        return error;

    tcs_write_dispatches(&board, outcome->dispatches);
    outcome->dispatches_count = board.sides_count;
    qsort(outcome->dispatches, board.sides_count, sizeof(TcsDispatch), compare_dispatches);
    return NULL;
}
