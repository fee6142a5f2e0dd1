#include "core/rulesets/tcs/write_up.h"

#include <stdlib.h>
#include <string.h>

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

TcsCell *tcs_list_cells(const TcsTable *set, size_t *count)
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

TcsState tcs_write_up(const TcsBoard *board)
{
    TcsState state = {board->grid, board->options};
    state.units = list_units(board, &state.units_count);
    state.zones = list_zones(board, &state.zones_count);
    state.mines = list_mines(board, &state.mines_count);
    state.obstructions = tcs_list_cells(&board->obstructions, &state.obstructions_count);
    return state;
}
