#include "core/map/layout.h"
#include "core/rulesets/tcs/fields.h"

enum { WHOLE_RANGE = TCS_LAST_COORDINATE + 1, PLANE = 4 * WHOLE_RANGE };
enum { MOST_STRIPS = 50000, LONGEST_STRIP = 2000, MOST_WAYS = 1000, LONGEST_WAY = 2000 };
enum { MOST_WORKS_A_SIDE = TCS_MOST_WORKS / TCS_MOST_SIDES };

static const char *const way_names[] = {"road", "river", "rail", NULL};
static const char *const measure_names[] = {"points", "places", NULL};

#define PLANE_FIELD(member, least)                                                                 \
    NUMBER_FIELD(MapBackdrop, member), .required = true, .min = (least), .max = PLANE

static const Field backdrop_fields[] = {
    {ID_FIELD(MapBackdrop, image), .required = true, .about = "One of the campaign's images."},
    {PLANE_FIELD(left, -PLANE), .about = "On a plane where neighbouring centres are 1 apart."},
    {PLANE_FIELD(bottom, -PLANE)},
    {PLANE_FIELD(width, 1)},
    {PLANE_FIELD(height, 1)},
};
static const Spec backdrop_spec = {SPEC_OF(MapBackdrop, "MapBackdrop", backdrop_fields)};

static const Field sheet_fields[] = {
    {LABEL_FIELD(MapSheet, name), .required = true},
    {CELL_FIELD(MapSheet, corner), .required = true, .about = "Its least cell."},
    {INT_FIELD(MapSheet, rows), .required = true, .min = 1, .max = WHOLE_RANGE},
    {INT_FIELD(MapSheet, columns), .required = true, .min = 1, .max = WHOLE_RANGE},
    {OBJECT_FIELD(MapSheet, picture, MapBackdrop, &backdrop_spec), GIVEN(MapSheet, picture),
     .sometimes = true},
};
static const Spec sheet_spec = {SPEC_OF(MapSheet, "MapSheet", sheet_fields)};

static const Field strip_fields[] = {
    {CELL_FIELD(MapStrip, at), .required = true, .about = "Its first cell. It runs west."},
    {TEXT_FIELD(MapStrip, cells), .required = true, .max = LONGEST_STRIP,
     .about = "A letter for each: `.` open, `w` wood, `h` hills, `m` marsh, `t` town, `f` "
              "farmland, and the impassable `l` water and `x` mountains."},
};
static const Spec strip_spec = {SPEC_OF(MapStrip, "MapStrip", strip_fields)};

static const Field way_fields[] = {
    {CHOICE_FIELD(MapWay, kind, way_names), .required = true},
    {CELLS_FIELD(MapWay, cells), .required = true, .min_items = 2, .max_items = LONGEST_WAY},
};
static const Spec way_spec = {SPEC_OF(MapWay, "MapWay", way_fields)};

static const Field place_fields[] = {
    {LABEL_FIELD(MapPlace, name), .required = true},
    {CELL_FIELD(MapPlace, at), .required = true},
    {INT_FIELD(MapPlace, points), .max = 10000},
    {LABEL_FIELD(MapPlace, holder), .nullable = true, .about = "The side that starts with it."},
};
const Spec map_place_spec = {SPEC_OF(MapPlace, "MapPlace", place_fields)};

static const Field area_fields[] = {
    {LABEL_FIELD(MapArea, side), .required = true},
    {CELL_FIELD(MapArea, corner), .required = true, .about = "Its least cell."},
    {INT_FIELD(MapArea, rows), .required = true, .min = 1, .max = WHOLE_RANGE},
    {INT_FIELD(MapArea, columns), .required = true, .min = 1, .max = WHOLE_RANGE},
};
static const Spec area_spec = {SPEC_OF(MapArea, "MapArea", area_fields)};

static const Field limit_fields[] = {
    {INT_FIELD(MapLimits, units), .max = MAP_MOST_UNITS_A_SIDE, .fallback = 200},
    {INT_FIELD(MapLimits, zones), .max = TCS_MOST_ZONES_A_SIDE, .fallback = 100},
    {INT_FIELD(MapLimits, mines), .max = MOST_WORKS_A_SIDE, .fallback = 20},
    {INT_FIELD(MapLimits, obstructions), .max = MOST_WORKS_A_SIDE, .fallback = 20},
};
static const Spec limits_spec = {SPEC_OF(MapLimits, "MapLimits", limit_fields)};

static const Field victory_fields[] = {
    {CHOICE_FIELD(MapVictory, by, measure_names),
     .about = "What the places that a side holds are worth, or how many they are."},
    {INT_FIELD(MapVictory, target), .max = 10000000,
     .about = "A side that reaches this wins at once. 0 for none."},
    {INT_FIELD(MapVictory, last_turn), .max = MAP_LAST_TURN,
     .about = "It ends once this turn's battles are settled. 0 for none."},
};
const Spec map_victory_spec = {SPEC_OF(MapVictory, "MapVictory", victory_fields)};

static const Field pace_fields[] = {
    {INT_FIELD(MapPace, turn_days), .min = 1, .max = 365, .fallback = 7,
     .about = "Between deadlines, once a turn has been given one."},
    {BOOL_FIELD(MapPace, at_deadline), .fallback = true, .about = "The deadline resolves a turn."},
    {BOOL_FIELD(MapPace, when_ready), .fallback = true,
     .about = "So does the last side to say that it is ready."},
};
const Spec map_pace_spec = {SPEC_OF(MapPace, "MapPace", pace_fields)};

static const Field layout_fields[] = {
    {CHOICE_FIELD(MapLayout, grid, tcs_grid_names)},
    {OBJECT_FIELD(MapLayout, options, TcsOptions, &tcs_options_spec)},
    {LIST_FIELD(MapLayout, sheets, MapSheet, &sheet_spec), .max_items = MAP_MOST_SHEETS},
    {LIST_FIELD(MapLayout, terrain, MapStrip, &strip_spec), .max_items = MOST_STRIPS,
     .about = "At most 250,000 cells in all. A later strip covers an earlier one."},
    {CELLS_FIELD(MapLayout, impassable), .max_items = TCS_MOST_WORKS,
     .about = "Besides the terrain that is."},
    {LIST_FIELD(MapLayout, ways, MapWay, &way_spec), .max_items = MOST_WAYS,
     .about = "They are drawn, and do not change movement."},
    {LIST_FIELD(MapLayout, places, MapPlace, &map_place_spec), .max_items = MAP_MOST_PLACES},
    {LIST_FIELD(MapLayout, set_up, MapArea, &area_spec), .max_items = MAP_MOST_AREAS,
     .about = "Where each side's players may place before the start, besides the safe zone. A side "
              "may have several. With none, it may place anywhere."},
    {CHOICE_FIELD(MapLayout, period, tcs_period_names)},
    {LIST_FIELD(MapLayout, types, TcsType, &tcs_type_spec), .max_items = MAP_MOST_TYPES,
     .about = "By default, those of the period."},
    {OBJECT_FIELD(MapLayout, limits, MapLimits, &limits_spec),
     .about = "What each side may place for itself. They do not bind the umpire."},
    {OBJECT_FIELD(MapLayout, victory, MapVictory, &map_victory_spec)},
    {OBJECT_FIELD(MapLayout, pace, MapPace, &map_pace_spec)},
};
const Spec map_layout_spec = {SPEC_OF(MapLayout, "MapLayout", layout_fields)};
