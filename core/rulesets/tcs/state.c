#include "core/rulesets/tcs/state.h"

#include <string.h>

/* An order may name too many cells, so that it is the rule that refuses it. */
enum { LONGEST_LABEL = 60, MOST_CELLS_NAMED = 100, USUAL_ZONE_REACH = 10 };

#define CELL_FIELD(Type, member) PAIR_FIELD(Type, member), .max = TCS_LAST_COORDINATE
#define CELLS_FIELD(Type, member) PAIRS_FIELD(Type, member), .max = TCS_LAST_COORDINATE
#define LABEL_FIELD(Type, member) TEXT_FIELD(Type, member), .max = LONGEST_LABEL
#define UNIT_NUMBER_FIELD(Type, member) INT_FIELD(Type, member), .max = TCS_LAST_NUMBER

static const char *const grids[] = {"square", "hex", NULL};
static const char *const shapes[] = {"area", "line", NULL};
static const char *const order_kinds[] = {
    "move",     "hold", "fire",     "pick_up", "drop", "deploy",      "rally",
    "assemble", "mine", "obstruct", "clear",   "zone", "remove_zone", NULL,
};
static const char *const report_kinds[] = {
    "contact", "zone", "spotter", "zone_lost", "shelled", "mine", "blocked", "air", NULL,
};

static const Field options_fields[] = {
    {BOOL_FIELD(TcsOptions, classic_zones),
     .about = "On hexes, control zones and line zones keep their square shapes."},
    {BOOL_FIELD(TcsOptions, free_rally),
     .about = "A rally point may be anywhere, not only in the unit's deployed cells."},
    {INT_FIELD(TcsOptions, zone_reach), .max = TCS_LAST_COORDINATE, .fallback = USUAL_ZONE_REACH,
     .about = "How far a new zone's spot may be from its base, on each axis."},
};
const Spec tcs_options_spec = {SPEC_OF(TcsOptions, "TcsOptions", options_fields)};

static const Field unit_fields[] = {
    {LABEL_FIELD(TcsUnit, side), .required = true},
    {UNIT_NUMBER_FIELD(TcsUnit, number), .required = true, .about = "Unique on its side. Not 999."},
    {LABEL_FIELD(TcsUnit, type), .required = true, .about = "Such as `infantry` or `scout`."},
    {TEXT_FIELD(TcsUnit, name), .max = 200, .sometimes = true},
    {CELL_FIELD(TcsUnit, at), .about = "[north, west]. [0, 0] is the safe zone."},
    {CELLS_FIELD(TcsUnit, path), .max_items = TCS_MOST_WAYPOINTS,
     .about = "The waypoints that it has yet to reach."},
    {CELL_FIELD(TcsUnit, target), .sometimes = true, .about = "The cell that it shells."},
    {UNIT_NUMBER_FIELD(TcsUnit, carrying), GIVEN(TcsUnit, carrying), .sometimes = true,
     .about = "The number of its cargo."},
    {CELLS_FIELD(TcsUnit, deployed), .max_items = TCS_MOST_DEPLOYED, .sometimes = true},
    {CELL_FIELD(TcsUnit, rally), GIVEN(TcsUnit, rally), .sometimes = true,
     .about = "Where a deployed unit will assemble. Its own cell if left out."},
};
static const Spec unit_spec = {SPEC_OF(TcsUnit, "TcsUnit", unit_fields)};

static const Field zone_fields[] = {
    {LABEL_FIELD(TcsZone, side), .required = true},
    {LABEL_FIELD(TcsZone, name), .required = true},
    {CHOICE_FIELD(TcsZone, shape, shapes)},
    {CELL_FIELD(TcsZone, base)},
    {CELL_FIELD(TcsZone, spot)},
};
static const Spec zone_spec = {SPEC_OF(TcsZone, "TcsZone", zone_fields)};

static const Field mine_fields[] = {
    {LABEL_FIELD(TcsMine, side), .required = true},
    {CELL_FIELD(TcsMine, at)},
};
static const Spec mine_spec = {SPEC_OF(TcsMine, "TcsMine", mine_fields)};

static const Field state_fields[] = {
    {CHOICE_FIELD(TcsState, grid, grids)},
    {OBJECT_FIELD(TcsState, options, TcsOptions, &tcs_options_spec)},
    {LIST_FIELD(TcsState, units, TcsUnit, &unit_spec), .max_items = TCS_MOST_UNITS,
     .about = "Of at most 8 sides."},
    {LIST_FIELD(TcsState, zones, TcsZone, &zone_spec),
     .max_items = (size_t)TCS_MOST_SIDES * TCS_MOST_ZONES_A_SIDE, .about = "At most 1,000 a side."},
    {LIST_FIELD(TcsState, mines, TcsMine, &mine_spec), .max_items = TCS_MOST_WORKS},
    {CELLS_FIELD(TcsState, obstructions), .max_items = TCS_MOST_WORKS},
    {CELLS_FIELD(TcsState, impassable), .max_items = TCS_MOST_WORKS, .sometimes = true,
     .about = "Obstructions that nobody can clear or deploy onto."},
};
const Spec tcs_state_spec = {SPEC_OF(TcsState, "TcsState", state_fields)};

static const Field order_fields[] = {
    {LABEL_FIELD(TcsOrder, side), .required = true},
    {CHOICE_FIELD(TcsOrder, order, order_kinds), .required = true},
    {UNIT_NUMBER_FIELD(TcsOrder, unit), .about = "For every order but `zone` and `remove_zone`."},
    {CELLS_FIELD(TcsOrder, path), .max_items = TCS_MOST_WAYPOINTS, .about = "For `move`."},
    {CELL_FIELD(TcsOrder, target), .about = "For `fire`. [0, 0] cancels the mission."},
    {UNIT_NUMBER_FIELD(TcsOrder, cargo), .about = "For `pick_up`."},
    {CELLS_FIELD(TcsOrder, cells), .max_items = MOST_CELLS_NAMED,
     .about = "For `deploy`, which takes at most five."},
    {CELL_FIELD(TcsOrder, at), .about = "For `rally` and `clear`."},
    {LABEL_FIELD(TcsOrder, name), .about = "For `zone` and `remove_zone`."},
    {CHOICE_FIELD(TcsOrder, shape, shapes), .about = "For `zone`."},
    {CELL_FIELD(TcsOrder, base), .about = "For `zone`."},
    {CELL_FIELD(TcsOrder, spot), .about = "For `zone`."},
};
const Spec tcs_order_spec = {SPEC_OF(TcsOrder, "TcsOrder", order_fields)};

static const Field report_fields[] = {
    {CHOICE_FIELD(TcsReport, kind, report_kinds)},
    {LABEL_FIELD(TcsReport, zone), .sometimes = true, .about = "The name of our zone."},
    {LABEL_FIELD(TcsReport, side), .sometimes = true, .about = "The enemy unit's."},
    {UNIT_NUMBER_FIELD(TcsReport, number), GIVEN(TcsReport, number), .sometimes = true,
     .about = "The enemy unit's."},
    {LABEL_FIELD(TcsReport, type), .sometimes = true, .about = "The enemy unit's."},
    {UNIT_NUMBER_FIELD(TcsReport, unit), GIVEN(TcsReport, unit), .sometimes = true,
     .about = "The number of our unit."},
    {CELL_FIELD(TcsReport, at), GIVEN(TcsReport, at), .sometimes = true},
};
const Spec tcs_report_spec = {SPEC_OF(TcsReport, "TcsReport", report_fields), .reply = true};

int tcs_compare_units(const void *a, const void *b)
{
    const TcsUnit *left = a;
    const TcsUnit *right = b;
    int by_side = strcmp(left->side, right->side);
    return by_side ? by_side : left->number - right->number;
}
