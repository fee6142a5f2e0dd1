#include "core/rulesets/tcs/fields.h"

#include <string.h>

enum { USUAL_ZONE_REACH = 10 };

const char *const tcs_grid_names[] = {"square", "hex", NULL};
const char *const tcs_shape_names[] = {"area", "line", NULL};
const char *const tcs_order_names[] = {
    "move",     "hold", "fire",     "pick_up", "drop", "deploy",      "rally",
    "assemble", "mine", "obstruct", "clear",   "zone", "remove_zone", NULL,
};
static const char *const tcs_report_names[] = {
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

static const Field unit_fields[] = {TCS_UNIT_FIELDS};
static const Spec tcs_unit_spec = {SPEC_OF(TcsUnit, "TcsUnit", unit_fields)};

static const Field zone_fields[] = {
    {LABEL_FIELD(TcsZone, side), .required = true},
    {LABEL_FIELD(TcsZone, name), .required = true},
    {CHOICE_FIELD(TcsZone, shape, tcs_shape_names)},
    {CELL_FIELD(TcsZone, base)},
    {CELL_FIELD(TcsZone, spot)},
};
const Spec tcs_zone_spec = {SPEC_OF(TcsZone, "TcsZone", zone_fields)};

static const Field mine_fields[] = {
    {LABEL_FIELD(TcsMine, side), .required = true},
    {CELL_FIELD(TcsMine, at)},
};
const Spec tcs_mine_spec = {SPEC_OF(TcsMine, "TcsMine", mine_fields)};

static const Field state_fields[] = {
    {CHOICE_FIELD(TcsState, grid, tcs_grid_names)},
    {OBJECT_FIELD(TcsState, options, TcsOptions, &tcs_options_spec)},
    {LIST_FIELD(TcsState, units, TcsUnit, &tcs_unit_spec), .max_items = TCS_MOST_UNITS,
     .about = "Of at most 8 sides."},
    {LIST_FIELD(TcsState, zones, TcsZone, &tcs_zone_spec),
     .max_items = (size_t)TCS_MOST_SIDES * TCS_MOST_ZONES_A_SIDE, .about = "At most 1,000 a side."},
    {LIST_FIELD(TcsState, mines, TcsMine, &tcs_mine_spec), .max_items = TCS_MOST_WORKS},
    {CELLS_FIELD(TcsState, obstructions), .max_items = TCS_MOST_WORKS},
    {CELLS_FIELD(TcsState, impassable), .max_items = TCS_MOST_WORKS, .sometimes = true,
     .about = "Obstructions that nobody can clear or deploy onto."},
};
const Spec tcs_state_spec = {SPEC_OF(TcsState, "TcsState", state_fields)};

static const Field order_fields[] = {
    {LABEL_FIELD(TcsOrder, side), .required = true},
    TCS_ORDER_FIELDS,
};
const Spec tcs_order_spec = {SPEC_OF(TcsOrder, "TcsOrder", order_fields)};

static const Field report_fields[] = {
    {CHOICE_FIELD(TcsReport, kind, tcs_report_names)},
    {LABEL_FIELD(TcsReport, zone), .sometimes = true, .about = "The name of our zone."},
    {LABEL_FIELD(TcsReport, side), .sometimes = true, .about = "The enemy unit's."},
    {UNIT_NUMBER_FIELD(TcsReport, number), GIVEN(TcsReport, number), .sometimes = true,
     .about = "The enemy unit's."},
    {LABEL_FIELD(TcsReport, type), .sometimes = true, .about = "The enemy unit's."},
    {UNIT_NUMBER_FIELD(TcsReport, unit), GIVEN(TcsReport, unit), .sometimes = true,
     .about = "The number of our unit."},
    {CELL_FIELD(TcsReport, at), GIVEN(TcsReport, at), .sometimes = true},
    {TEXT_FIELD(TcsReport, says), .sometimes = true,
     .about = "The report as a sentence, if the `turn` tool was asked for it `in_words`."},
};
const Spec tcs_report_spec = {SPEC_OF(TcsReport, "TcsReport", report_fields), .reply = true};

int tcs_compare_units(const void *a, const void *b)
{
    const TcsUnit *left = a;
    const TcsUnit *right = b;
    int by_side = strcmp(left->side, right->side);
    return by_side ? by_side : left->number - right->number;
}
