#include "core/formats/battle_sheet/army_sizes.h"

#include "core/formats/cell_values.h"

enum { SAMPLED_ROWS = 200, SMALLEST_ARMY = 250, ROUND_STEP = 50 };

typedef struct {
    int count;
    int least;
    int most;
    bool ragged; /* some number is not round */
} Spread;

static bool is_bare_points(const ResultsColumn *column)
{
    return column->role.holds && column->meaning.role.holds == HOLDS_SCORE &&
           column->meaning.claim == CLAIM_WEAK;
}

/* A list for a limit of 2000 often comes to 1995. */
static bool is_round(int points)
{
    int short_by = SMALLEST_ARMY - points % SMALLEST_ARMY;
    return points % ROUND_STEP == 0 || short_by <= points / 50;
}

static void widen(Spread *spread, int points)
{
    if (!spread->count || points < spread->least)
        spread->least = points;
    if (!spread->count || points > spread->most)
        spread->most = points;
    spread->ragged |= !is_round(points);
    spread->count++;
}

static bool is_like_sizes(Spread spread)
{
    return spread.least >= SMALLEST_ARMY &&
           (!spread.ragged || (spread.count > 1 && spread.most - spread.least <= spread.most / 10));
}

static Spread spread_of(Arena *arena, const ResultsLayout *layout, const Row *row, Spread *all)
{
    Spread spread = {0};
    for (size_t i = 0; i < layout->columns_count; i++) {
        int points = 0;
        Cell cell = row_cell(row, i);
        if (is_bare_points(&layout->columns[i]) && *cell.text &&
            !cell_whole_number(arena, cell, &points)) {
            widen(&spread, points);
            widen(all, points);
        }
    }
    return spread;
}

/* One row in four may differ, since byes and totals are still among them. */
static bool holds_sizes(Arena *arena, const ResultsLayout *layout)
{
    Spread all = {0};
    int balance = 0;
    for (size_t i = 0; i < layout->rows_count && i < SAMPLED_ROWS; i++) {
        Spread spread = spread_of(arena, layout, &layout->rows[i], &all);
        if (spread.count)
            balance += is_like_sizes(spread) ? 1 : -3;
    }
    return all.count && (balance >= 0 || is_like_sizes(all));
}

void army_sizes_set_aside(Arena *arena, ResultsLayout *layout)
{
    if (!holds_sizes(arena, layout))
        return;
    for (size_t i = 0; i < layout->columns_count; i++) {
        ResultsColumn *column = &layout->columns[i];
        if (is_bare_points(column)) {
            column->role = (ColumnRole){0};
            column->like_army_sizes = true;
        }
    }
}
