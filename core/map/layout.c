#include "core/map/layout.h"

#include "core/rulesets/tcs/set_up.h"
#include "core/rulesets/tcs/write_up.h"

#include <string.h>

static const char terrain_letters[] = ".whmtflx";
static const char impassable_letters[] = "lx";

typedef struct {
    Arena *arena;
    Error **error;
} Checker;

static void fault_if(Checker checker, bool wrong, const char *list, size_t index, const char *field,
                     const char *detail)
{
    if (wrong)
        error_add_fault(checker.arena, checker.error,
                        text_format(checker.arena, "/%s/%zu/%s", list, index, field), "%s", detail);
}

static void check_block(Checker checker, const char *list, size_t index, TcsCell corner, int rows,
                        int columns, const char *too_far)
{
    fault_if(checker, corner.first + rows - 1 > TCS_LAST_COORDINATE, list, index, "rows", too_far);
    fault_if(checker, corner.second + columns - 1 > TCS_LAST_COORDINATE, list, index, "columns",
             too_far);
}

static void check_sheets(Checker checker, const MapLayout *layout)
{
    static const char too_far[] = "The sheet would run past 65535.";
    for (size_t i = 0; i < layout->sheets_count; i++) {
        const MapSheet *sheet = &layout->sheets[i];
        check_block(checker, "sheets", i, sheet->corner, sheet->rows, sheet->columns, too_far);
        for (size_t k = 0; k < i; k++)
            fault_if(checker, text_equal(layout->sheets[k].name, sheet->name), "sheets", i, "name",
                     "Another sheet has this name.");
    }
}

static void check_terrain(Checker checker, const MapLayout *layout)
{
    size_t painted = 0;
    for (size_t i = 0; i < layout->terrain_count; i++) {
        const MapStrip *strip = &layout->terrain[i];
        size_t length = strlen(strip->cells);
        painted += length;
        fault_if(checker, strspn(strip->cells, terrain_letters) < length, "terrain", i, "cells",
                 "Use only a full stop and the letters w, h, m, t, f, l and x.");
        fault_if(checker, strip->at.second + (int)length - 1 > TCS_LAST_COORDINATE, "terrain", i,
                 "cells", "The strip would run past 65535.");
    }
    if (painted > MAP_MOST_PAINTED)
        error_add_fault(checker.arena, checker.error, "/terrain",
                        "Paint at most 250,000 cells; this has %zu.", painted);
}

static void check_places(Checker checker, const MapLayout *layout)
{
    for (size_t i = 0; i < layout->places_count; i++) {
        const MapPlace *place = &layout->places[i];
        fault_if(checker, tcs_is_safe_zone(place->at), "places", i, "at",
                 "0N 0W is the safe zone, which nobody can hold.");
        fault_if(checker, map_place_at(layout, place->at) != place, "places", i, "at",
                 "Another place is in this cell.");
    }
}

static void check_areas(Checker checker, const MapLayout *layout)
{
    static const char too_far[] = "The area would run past 65535.";
    for (size_t i = 0; i < layout->set_up_count; i++) {
        const MapArea *area = &layout->set_up[i];
        check_block(checker, "set_up", i, area->corner, area->rows, area->columns, too_far);
    }
}

void map_layout_fill_in(Arena *arena, MapLayout *layout)
{
    if (!layout->types_count) {
        const TcsTypeSet *usual = tcs_period_types(layout->period);
        layout->types = ARENA_COPY(arena, usual->types, usual->count);
        layout->types_count = usual->count;
    }
    for (size_t i = 0; i < layout->types_count; i++) {
        TcsType *type = &layout->types[i];
        type->title = type->title ? type->title : type->name;
        type->load = type->load ? type->load : TCS_HEAVY;
    }
}

void map_layout_complete(Arena *arena, MapLayout *layout, Error **error)
{
    Checker checker = {arena, error};
    check_sheets(checker, layout);
    check_terrain(checker, layout);
    check_places(checker, layout);
    check_areas(checker, layout);
    map_layout_fill_in(arena, layout);
    for (size_t i = 0; i < layout->types_count; i++)
        fault_if(checker, map_type(layout, layout->types[i].name) != &layout->types[i], "types", i,
                 "name", "Another type has this name.");
}

void map_layout_forget_side(MapLayout *layout, const char *side)
{
    for (size_t i = 0; i < layout->places_count; i++)
        if (text_equal(layout->places[i].holder, side))
            layout->places[i].holder = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < layout->set_up_count; i++)
        if (!text_equal(layout->set_up[i].side, side))
            layout->set_up[kept++] = layout->set_up[i];
    layout->set_up_count = kept;
}

const TcsType *map_type(const MapLayout *layout, const char *name)
{
    TcsTypeSet types = map_types(layout);
    return tcs_type_named(&types, name);
}

bool map_allows(Arena *arena, const MapLayout *layout, const TcsUnit *unit)
{
    TcsUnit alone = *unit;
    alone.carrying_given = false;
    TcsState state = {layout->grid, layout->options, &alone, 1};
    TcsTypeSet types = map_types(layout);
    TcsBoard board;
    return !tcs_set_up(arena, &types, &state, &board);
}

TcsState map_bare_state(Arena *arena, const MapLayout *layout)
{
    TcsTable impassable = tcs_table_new(arena, layout->impassable_count);
    for (size_t i = 0; i < layout->terrain_count; i++) {
        TcsCell cell = layout->terrain[i].at;
        for (const char *letter = layout->terrain[i].cells; *letter; letter++, cell.second++) {
            bool bars = strchr(impassable_letters, *letter) && !tcs_is_safe_zone(cell);
            if (bars || tcs_table_get(&impassable, tcs_cell_key(cell)))
                *tcs_table_at(&impassable, tcs_cell_key(cell)) = bars;
        }
    }
    for (size_t i = 0; i < layout->impassable_count; i++)
        *tcs_table_at(&impassable, tcs_cell_key(layout->impassable[i])) = 1;

    TcsState state = {layout->grid, layout->options};
    state.impassable = tcs_list_cells(&impassable, &state.impassable_count);
    return state;
}

const MapPlace *map_place_at(const MapLayout *layout, TcsCell cell)
{
    for (size_t i = 0; i < layout->places_count; i++)
        if (tcs_same_cell(layout->places[i].at, cell))
            return &layout->places[i];
    return NULL;
}

static bool is_in_block(TcsCell cell, TcsCell corner, int rows, int columns)
{
    int row = cell.first - corner.first;
    int column = cell.second - corner.second;
    return row >= 0 && row < rows && column >= 0 && column < columns;
}

bool map_is_on_a_sheet(const MapLayout *layout, TcsCell cell)
{
    for (size_t i = 0; i < layout->sheets_count; i++) {
        const MapSheet *sheet = &layout->sheets[i];
        if (is_in_block(cell, sheet->corner, sheet->rows, sheet->columns))
            return true;
    }
    return false;
}

bool map_any_is_off(const MapLayout *layout, const TcsCell *cells, size_t count)
{
    for (size_t i = 0; layout->sheets_count && i < count; i++)
        if (!tcs_is_safe_zone(cells[i]) && !map_is_on_a_sheet(layout, cells[i]))
            return true;
    return false;
}

bool map_is_in_set_up_area(const MapLayout *layout, const char *side, TcsCell cell)
{
    bool has_area = false;
    for (size_t i = 0; i < layout->set_up_count; i++) {
        const MapArea *area = &layout->set_up[i];
        if (!text_equal(area->side, side))
            continue;
        if (is_in_block(cell, area->corner, area->rows, area->columns))
            return true;
        has_area = true;
    }
    return !has_area;
}
