#include "core/map/picture.h"

#include "core/army/part.h"
#include "core/rulesets/tcs/fields.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

static_assert(offsetof(MapUnit, unit) == 0, "TCS_UNIT_FIELDS needs it first");

/* Of a list that only the server writes. */
#define UNBOUNDED .max_items = INT_MAX

static const Field unit_fields[] = {
    TCS_UNIT_FIELDS,
    {ID_FIELD(MapUnit, command), .sometimes = true,
     .about = "The command that orders it. With none, any of the side's players may."},
    {TEXTS_FIELD(MapUnit, parts), .max = LONGEST_PART_ID, .max_items = MAP_MOST_PARTS,
     .sometimes = true,
     .about = "The groups, units and leaders of that command's list that it stands for."},
    {BOOL_FIELD(MapUnit, preplanned), .sometimes = true, .about = "A gun that is never on call."},
    {BOOL_FIELD(MapUnit, engaged), .sometimes = true,
     .about = "It waits for a battle. Set by the server."},
    {INT_FIELD(MapUnit, strength), .max = INT_MAX, .sometimes = true,
     .about = "What its parts have left. With no parts, a percentage, once it is damaged."},
    {INT_FIELD(MapUnit, full_strength), .max = INT_MAX, .sometimes = true,
     .about = "Set by the server."},
    {INT_FIELD(MapUnit, downgrades), .max = INT_MAX, .sometimes = true,
     .about = "That its parts have taken. Set by the server."},
    {INT_FIELD(MapUnit, damage), .max = MAP_WHOLE, .sometimes = true,
     .about = "With no parts, the percentage that it has lost in this turn. Set by the server."},
    {INT_FIELD(MapUnit, fell), .max = INT_MAX, .sometimes = true,
     .about = "The turn that was open when it was destroyed. Set by the server."},
};
const Spec map_unit_spec = {SPEC_OF(MapUnit, "MapUnit", unit_fields)};

static const char *const work_names[] = {"mine", "obstruction", NULL};
static const Field work_fields[] = {
    {CHOICE_FIELD(MapWork, kind, work_names), .required = true},
    {CELL_FIELD(MapWork, at), .required = true},
    {LABEL_FIELD(MapWork, side), .sometimes = true,
     .about = "The side that placed it, if that is known. A ruling's mine needs one."},
};
const Spec map_work_spec = {SPEC_OF(MapWork, "MapWork", work_fields)};

static const Field holding_fields[] = {
    {CELL_FIELD(MapHolding, at), .required = true, .about = "The place's cell."},
    {LABEL_FIELD(MapHolding, holder), .about = "A side, or null for nobody."},
};
const Spec map_holding_spec = {SPEC_OF(MapHolding, "MapHolding", holding_fields)};

static const Field holdings_fields[] = {
    {LIST_FIELD(MapHoldings, holdings, MapHolding, &map_holding_spec), UNBOUNDED},
};
const Spec map_holdings_spec = {SPEC_OF(MapHoldings, "MapHoldings", holdings_fields)};

static const Field sighting_fields[] = {
    {LABEL_FIELD(MapSighting, side)},
    {UNIT_NUMBER_FIELD(MapSighting, number)},
    {LABEL_FIELD(MapSighting, type)},
    {CELL_FIELD(MapSighting, at)},
    {INT_FIELD(MapSighting, turn), .max = INT_MAX},
    {BOOL_FIELD(MapSighting, destroyed)},
};
static const Spec sighting_spec = {SPEC_OF(MapSighting, "StoredSighting", sighting_fields)};

static const Field picture_fields[] = {
    {LIST_FIELD(MapPicture, units, MapUnit, &map_unit_spec), UNBOUNDED},
    {LIST_FIELD(MapPicture, fallen, MapUnit, &map_unit_spec), UNBOUNDED},
    {LIST_FIELD(MapPicture, zones, TcsZone, &tcs_zone_spec), UNBOUNDED},
    {LIST_FIELD(MapPicture, works, MapWork, &map_work_spec), UNBOUNDED},
    {LIST_FIELD(MapPicture, sightings, MapSighting, &sighting_spec), UNBOUNDED},
    {OBJECT_FIELD(MapPicture, places, MapHoldings, &map_holdings_spec)},
    {LIST_FIELD(MapPicture, reports, TcsReport, &tcs_report_spec), UNBOUNDED},
};
const Spec map_picture_spec = {SPEC_OF(MapPicture, "MapPicture", picture_fields)};

/* Where the number is among the units, or else where it belongs. */
static size_t place_of(const MapPicture *picture, int number)
{
    size_t place = 0;
    for (size_t end = picture->units_count; place < end;) {
        size_t middle = place + (end - place) / 2;
        if (picture->units[middle].unit.number < number)
            place = middle + 1;
        else
            end = middle;
    }
    return place;
}

MapUnit *map_unit_numbered(const MapPicture *picture, int number)
{
    size_t place = place_of(picture, number);
    return place < picture->units_count && picture->units[place].unit.number == number
               ? &picture->units[place]
               : NULL;
}

MapUnit *map_fallen_numbered(const MapPicture *picture, int number)
{
    for (size_t i = 0; i < picture->fallen_count; i++)
        if (picture->fallen[i].unit.number == number)
            return &picture->fallen[i];
    return NULL;
}

bool map_stands_in(const TcsUnit *unit, TcsCell cell)
{
    return tcs_same_cell(unit->at, cell) ||
           tcs_cells_include(unit->deployed, unit->deployed_count, cell);
}

MapUnit *map_carrier_of(const MapPicture *picture, int number)
{
    for (size_t i = 0; i < picture->units_count; i++)
        if (picture->units[i].unit.carrying_given && picture->units[i].unit.carrying == number)
            return &picture->units[i];
    return NULL;
}

void map_put_unit(Arena *arena, MapPicture *picture, MapUnit unit)
{
    size_t place = place_of(picture, unit.unit.number);
    if (!map_unit_numbered(picture, unit.unit.number)) {
        ARENA_APPEND(arena, picture->units, unit);
        memmove(picture->units + place + 1, picture->units + place,
                (picture->units_count - 1 - place) * sizeof unit);
    }
    picture->units[place] = unit;
    picture->changed = true;

    size_t kept = 0;
    for (size_t i = 0; i < picture->fallen_count; i++)
        if (picture->fallen[i].unit.number != unit.unit.number)
            picture->fallen[kept++] = picture->fallen[i];
    picture->fallen_count = kept;
}

MapUnit map_take_unit(MapPicture *picture, int number)
{
    MapUnit *carrier = map_carrier_of(picture, number);
    if (carrier)
        carrier->unit.carrying_given = false;
    size_t place = place_of(picture, number);
    MapUnit taken = picture->units[place];
    taken.unit.carrying_given = false;
    memmove(picture->units + place, picture->units + place + 1,
            (--picture->units_count - place) * sizeof taken);
    picture->changed = true;
    return taken;
}

void map_move_unit(MapPicture *picture, MapUnit *unit, TcsCell to)
{
    unit->unit.at = to;
    unit->unit.path_count = unit->unit.deployed_count = 0;
    unit->unit.rally_given = false;
    MapUnit *cargo =
        unit->unit.carrying_given ? map_unit_numbered(picture, unit->unit.carrying) : NULL;
    if (cargo)
        cargo->unit.at = to;
    picture->changed = true;
}

void map_note_work(Arena *arena, MapPicture *picture, MapWork work)
{
    picture->changed = true;
    for (size_t i = 0; i < picture->works_count; i++) {
        MapWork *known = &picture->works[i];
        if (known->kind == work.kind && tcs_same_cell(known->at, work.at)) {
            known->side = work.side ? work.side : known->side;
            return;
        }
    }
    ARENA_APPEND(arena, picture->works, work);
}

void map_forget_works(MapPicture *picture, TcsCell at)
{
    size_t kept = 0;
    for (size_t i = 0; i < picture->works_count; i++)
        if (!tcs_same_cell(picture->works[i].at, at))
            picture->works[kept++] = picture->works[i];
    picture->changed |= kept < picture->works_count;
    picture->works_count = kept;
}

static MapHolding *holding_at(const MapHoldings *holdings, TcsCell at)
{
    for (size_t i = 0; i < holdings->holdings_count; i++)
        if (tcs_same_cell(holdings->holdings[i].at, at))
            return &holdings->holdings[i];
    return NULL;
}

const char *map_holder(const MapHoldings *holdings, const MapPlace *place)
{
    const MapHolding *holding = holding_at(holdings, place->at);
    return holding ? holding->holder : place->holder;
}

void map_set_holder(Arena *arena, MapHoldings *holdings, TcsCell at, const char *holder)
{
    MapHolding *holding = holding_at(holdings, at);
    if (holding)
        holding->holder = holder;
    else
        ARENA_APPEND(arena, holdings->holdings, (MapHolding){at, holder});
}
