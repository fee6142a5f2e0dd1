/* What everyone knows of a map campaign: its ground, its types of unit and its terms. */
#pragma once

#include "core/rulesets/tcs/state.h"
#include "core/rulesets/tcs/table.h"
#include "core/rulesets/tcs/types.h"

enum {
    MAP_MOST_SHEETS = 20,
    MAP_MOST_PAINTED = 250000,
    MAP_MOST_PLACES = 500,
    MAP_MOST_AREAS = 100,
    MAP_MOST_TYPES = 100,
    MAP_MOST_UNITS_A_SIDE = TCS_MOST_UNITS / TCS_MOST_SIDES,
    MAP_LAST_TURN = 1000,
};

/* Where an uploaded map lies, on the plane of docs/api.md. */
typedef struct {
    const char *image;
    Number left;
    Number bottom;
    Number width;
    Number height;
} MapBackdrop;

typedef struct {
    const char *name;
    TcsCell corner; /* its least cell */
    int rows;
    int columns;
    MapBackdrop picture;
    bool picture_given;
} MapSheet;

/* Cells side by side, with a letter for the terrain of each. */
typedef struct {
    TcsCell at;
    const char *cells;
} MapStrip;

typedef enum { WAY_ROAD, WAY_RIVER, WAY_RAIL } MapWayKind;

typedef struct {
    MapWayKind kind;
    TcsCell *cells;
    size_t cells_count;
} MapWay;

typedef struct {
    const char *name;
    TcsCell at;
    int points;
    const char *holder; /* at the start */
} MapPlace;

/* A block of the cells where a side's players may place before the start. */
typedef struct {
    const char *side;
    TcsCell corner; /* its least cell */
    int rows;
    int columns;
} MapArea;

/* T22. What one side may place. */
typedef struct {
    int units;
    int zones;
    int mines;
    int obstructions;
} MapLimits;

typedef enum { VICTORY_BY_POINTS, VICTORY_BY_PLACES } MapMeasure;

typedef struct {
    MapMeasure by;
    int target; /* these two are 0 for none */
    int last_turn;
} MapVictory;

typedef struct {
    int turn_days;
    bool at_deadline;
    bool when_ready;
} MapPace;

typedef struct {
    TcsGrid grid;
    TcsOptions options;
    MapSheet *sheets;
    size_t sheets_count;
    MapStrip *terrain;
    size_t terrain_count;
    TcsCell *impassable;
    size_t impassable_count;
    MapWay *ways;
    size_t ways_count;
    MapPlace *places;
    size_t places_count;
    MapArea *set_up;
    size_t set_up_count;
    TcsPeriod period;
    TcsType *types;
    size_t types_count;
    MapLimits limits;
    MapVictory victory;
    MapPace pace;
} MapLayout;

extern const Spec map_layout_spec, map_place_spec, map_victory_spec, map_pace_spec;

/* The defaults that the spec cannot give. */
void map_layout_fill_in(Arena *arena, MapLayout *layout);

/* Fills them in, and adds a fault for whatever cannot stand. */
void map_layout_complete(Arena *arena, MapLayout *layout, Error **error);

/* Takes away its set-up areas, and the places that it starts with. */
void map_layout_forget_side(MapLayout *layout, const char *side);

static inline TcsTypeSet map_types(const MapLayout *layout)
{
    return (TcsTypeSet){layout->types, layout->types_count};
}

/* NULL if the layout has no such type. */
const TcsType *map_type(const MapLayout *layout, const char *name);

/* Whether the unit could stand under the layout as it now is. Its cargo is not looked at. */
bool map_allows(Arena *arena, const MapLayout *layout, const TcsUnit *unit);

/* A state with the layout's grid, options and impassable ground, and nothing on it. */
TcsState map_bare_state(Arena *arena, const MapLayout *layout);

/* NULL if there is none. */
const MapPlace *map_place_at(const MapLayout *layout, TcsCell cell);

bool map_is_on_a_sheet(const MapLayout *layout, TcsCell cell);

/* Whether one of the cells is beyond the sheets. With no sheets none is, and nor is the safe zone.
 */
bool map_any_is_off(const MapLayout *layout, const TcsCell *cells, size_t count);

/* A side that has no area has the whole map. */
bool map_is_in_set_up_area(const MapLayout *layout, const char *side, TcsCell cell);
