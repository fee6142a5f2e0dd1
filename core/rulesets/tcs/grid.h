/* The geometry of the map, T1 to T3. Nothing here is as large as the map. */
#pragma once

#include "core/base/spec.h"

#include <stdint.h>

enum { TCS_LAST_COORDINATE = 65535, TCS_MOST_DEPLOYED = 5, TCS_MOST_CONTROLLED = 21 };

/* `first` is north and `second` is west. */
typedef IntPair TcsCell;

typedef enum { TCS_SQUARE, TCS_HEX } TcsGrid;

static inline bool tcs_same_cell(TcsCell a, TcsCell b)
{
    return a.first == b.first && a.second == b.second;
}

static inline bool tcs_is_safe_zone(TcsCell cell)
{
    return cell.first == 0 && cell.second == 0;
}

/* A cell as one number. They sort by north and then west. */
static inline uint32_t tcs_cell_key(TcsCell cell)
{
    return (uint32_t)cell.first << 16 | (uint32_t)cell.second;
}

static inline TcsCell tcs_key_cell(uint32_t key)
{
    return (TcsCell){(int)(key >> 16), (int)(key & 0xffff)};
}

/* For qsort. */
int tcs_compare_cells(const void *a, const void *b);

bool tcs_cells_include(const TcsCell *cells, size_t count, TcsCell cell);

/* T2. The number of steps between two cells. */
int tcs_distance(TcsGrid grid, TcsCell a, TcsCell b);

/* T8. Whether `cell` is in the control zone around `centre`. */
bool tcs_controls(TcsGrid grid, bool sees_far, TcsCell centre, TcsCell cell);

/* T8. The control zone around a cell, as offsets from it. */
typedef struct {
    TcsCell offsets[TCS_MOST_CONTROLLED];
    size_t count;
} TcsControlZone;

TcsControlZone tcs_control_zone(TcsGrid grid, bool sees_far);

/* T12. Whether a unit at `own` may spread over these cells. */
bool tcs_is_deployment(TcsGrid grid, TcsCell own, const TcsCell *cells, size_t count);

/* T18. The next cell on the way to a waypoint. */
TcsCell tcs_step_toward(TcsGrid grid, TcsCell from, TcsCell waypoint);
