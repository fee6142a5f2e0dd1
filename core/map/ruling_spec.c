#include "core/battle/report.h"
#include "core/map/ruling.h"
#include "core/rulesets/tcs/fields.h"

enum { MOST_CHANGES = 2000 };

static const Field unit_name_fields[] = {
    {LABEL_FIELD(MapUnitName, side), .required = true},
    {UNIT_NUMBER_FIELD(MapUnitName, number), .required = true},
};
const Spec map_unit_name_spec = {SPEC_OF(MapUnitName, "MapUnitName", unit_name_fields)};

static const Field zone_name_fields[] = {
    {LABEL_FIELD(MapZoneName, side), .required = true},
    {LABEL_FIELD(MapZoneName, name), .required = true},
};
static const Spec zone_name_spec = {SPEC_OF(MapZoneName, "MapZoneName", zone_name_fields)};

#define CHANGES(member, Item, spec)                                                                \
    LIST_FIELD(MapRuling, member, Item, spec), .max_items = MOST_CHANGES

static const Field ruling_fields[] = {
    {PROSE_FIELD(MapRuling, reason), .max = LONGEST_REASON,
     .about = "Needed once play has begun. Each side that the ruling touches reads it."},
    {CHANGES(remove, MapUnitName, &map_unit_name_spec)},
    {CHANGES(remove_zones, MapZoneName, &zone_name_spec)},
    {CELLS_FIELD(MapRuling, clear), .max_items = MOST_CHANGES,
     .about = "Cells to be rid of their mines and obstructions."},
    {CHANGES(units, MapUnit, &map_unit_spec),
     .about = "Each is added, or replaces the side's unit of its number. Cargo goes with its "
              "transport, and a unit that is moved is no longer engaged."},
    {CHANGES(zones, TcsZone, &tcs_zone_spec)},
    {CHANGES(works, MapWork, &map_work_spec)},
    {CHANGES(places, MapHolding, &map_holding_spec)},
};
const Spec map_ruling_spec = {SPEC_OF(MapRuling, "MapRuling", ruling_fields)};
