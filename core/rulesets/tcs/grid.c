#include "core/rulesets/tcs/grid.h"

#include "core/base/numbers.h"

#include <stdlib.h>

enum { FAR_SIGHT = 2, DEPLOYMENT_REACH = 2 };

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

int tcs_compare_cells(const void *a, const void *b)
{
    uint32_t left = tcs_cell_key(*(const TcsCell *)a);
    uint32_t right = tcs_cell_key(*(const TcsCell *)b);
    return (left > right) - (left < right);
}

bool tcs_cells_include(const TcsCell *cells, size_t count, TcsCell cell)
{
    for (size_t i = 0; i < count; i++)
        if (tcs_same_cell(cells[i], cell))
            return true;
    return false;
}

int tcs_distance(TcsGrid grid, TcsCell a, TcsCell b)
{
    int north = b.first - a.first;
    int west = b.second - a.second;
    int on_squares = max(abs(north), abs(west));
    return grid == TCS_HEX ? max(on_squares, abs(north - west)) : on_squares;
}

bool tcs_controls(TcsGrid grid, bool sees_far, TcsCell centre, TcsCell cell)
{
    bool corner = grid == TCS_SQUARE && abs(cell.first - centre.first) == FAR_SIGHT &&
                  abs(cell.second - centre.second) == FAR_SIGHT;
    return !corner && tcs_distance(grid, centre, cell) <= (sees_far ? FAR_SIGHT : 1);
}

TcsControlZone tcs_control_zone(TcsGrid grid, bool sees_far)
{
    TcsControlZone zone = {0};
    for (int north = -FAR_SIGHT; north <= FAR_SIGHT; north++)
        for (int west = -FAR_SIGHT; west <= FAR_SIGHT; west++)
            if (tcs_controls(grid, sees_far, (TcsCell){0, 0}, (TcsCell){north, west}))
                zone.offsets[zone.count++] = (TcsCell){north, west};
    return zone;
}

/* How many different cells can be reached from `own` through neighbours, counting itself. */
static size_t count_joined(TcsGrid grid, TcsCell own, const TcsCell *cells, size_t count)
{
    TcsCell joined[TCS_MOST_DEPLOYED] = {own};
    size_t found = 1;
    for (size_t from = 0; from < found; from++)
        for (size_t i = 0; i < count; i++)
            if (tcs_distance(grid, joined[from], cells[i]) == 1 &&
                !tcs_cells_include(joined, found, cells[i]))
                joined[found++] = cells[i];
    return found;
}

bool tcs_is_deployment(TcsGrid grid, TcsCell own, const TcsCell *cells, size_t count)
{
    if (count > TCS_MOST_DEPLOYED || !tcs_cells_include(cells, count, own))
        return false;
    for (size_t i = 0; i < count; i++)
        if (tcs_is_safe_zone(cells[i]) ||
            tcs_distance(TCS_SQUARE, own, cells[i]) > DEPLOYMENT_REACH)
            return false;
    return count_joined(grid, own, cells, count) == count;
}

TcsCell tcs_step_toward(TcsGrid grid, TcsCell from, TcsCell waypoint)
{
    int north = waypoint.first - from.first;
    int west = waypoint.second - from.second;
    if (grid == TCS_HEX && sign(north) * sign(west) < 0) {
        if (abs(north) >= abs(west))
            west = 0;
        else
            north = 0;
    }
    return (TcsCell){from.first + sign(north), from.second + sign(west)};
}
