#include "core/map/ruling.h"

#include "core/map/places.h"
#include "core/map/words.h"
#include "core/map/works.h"
#include "core/rulesets/tcs/set_up.h"

/* Each change returns why it cannot be made, or NULL. */
typedef struct {
    MapWorld *world;
    const char *who;
    const char *side; /* the only one that it sees, or NULL */
} Hand;

static const char no_such_side[] = "The campaign has no such side.";

static void tell(Hand hand, const char *side, TcsCell at, const char *deed, const char *thing,
                 const char *joint)
{
    MapWorld *world = hand.world;
    if (hand.who)
        map_tell(world, side, NOTICE_RULING, at, "%s %s %s %s %s.", hand.who, deed, thing, joint,
                 map_cell_words(world->arena, world->layout, at));
}

static const char *remove_unit(Hand hand, const void *change)
{
    const MapUnitName *name = change;
    if (!map_find_unit(hand.world, name->side, name->number))
        return "That side has no such unit.";
    map_withdraw(hand.world, name->side, name->number);
    MapUnit unit = map_take_unit(map_picture_of(hand.world, name->side), name->number);
    tell(hand, name->side, unit.unit.at, "removed",
         map_unit_words(hand.world->arena, hand.world->layout, &unit.unit), "from");
    return NULL;
}

static TcsZone *zone_named(const MapPicture *picture, const char *name)
{
    for (size_t i = 0; picture && i < picture->zones_count; i++)
        if (text_equal(picture->zones[i].name, name))
            return &picture->zones[i];
    return NULL;
}

static const char *remove_zone(Hand hand, const void *change)
{
    const MapZoneName *name = change;
    MapPicture *picture = map_picture_of(hand.world, name->side);
    TcsZone *zone = zone_named(picture, name->name);
    if (!zone)
        return "That side has no zone of this name.";
    tell(hand, name->side, zone->base, "removed",
         text_format(hand.world->arena, "the zone “%s”", name->name), "from");
    *zone = picture->zones[--picture->zones_count];
    picture->changed = true;
    return NULL;
}

static const char *clear_cell(Hand hand, const void *change)
{
    TcsCell cell = *(const TcsCell *)change;
    MapWorld *world = hand.world;
    size_t known[TCS_MOST_SIDES] = {0};
    for (size_t i = 0; i < world->pictures_count; i++)
        known[i] = world->pictures[i].works_count;
    map_lift_works(world, cell, hand.side);

    tell(hand, NULL, cell, "cleared", "any mines and obstruction", "from");
    for (size_t i = 0; i < world->pictures_count; i++)
        if (world->pictures[i].works_count < known[i])
            tell(hand, world->pictures[i].side, cell, "cleared", "any mines and obstruction",
                 "from");
    return NULL;
}

static const char *put_unit(Hand hand, MapUnit unit)
{
    MapPicture *picture = map_picture_of(hand.world, unit.unit.side);
    if (!picture)
        return no_such_side;
    const MapUnit *before = map_unit_numbered(picture, unit.unit.number);
    if (!before && picture->units_count == MAP_MOST_UNITS_A_SIDE)
        return "A side has at most 2,000 units.";
    if (!unit.parts_count && unit.strength > MAP_WHOLE)
        return "Its strength is a percentage, so 100 at most.";

    bool stays = before && tcs_same_cell(before->unit.at, unit.unit.at);
    const char *deed = stays ? "changed" : before ? "moved" : "placed";
    if (!stays)
        map_withdraw(hand.world, picture->side, unit.unit.number);
    unit.engaged = stays && before->engaged;
    unit.unit.path_count = unit.engaged ? 0 : unit.unit.path_count;
    unit.fell = unit.downgrades = unit.damage = 0;
    unit.full_strength = unit.strength && !unit.parts_count ? MAP_WHOLE : 0;
    if (unit.unit.deployed_count && !unit.unit.rally_given) {
        unit.unit.rally = unit.unit.at;
        unit.unit.rally_given = true;
    }
    MapUnit *carrier = map_carrier_of(picture, unit.unit.number);
    if (carrier && !tcs_same_cell(carrier->unit.at, unit.unit.at))
        carrier->unit.carrying_given = false;
    MapUnit *cargo =
        unit.unit.carrying_given ? map_unit_numbered(picture, unit.unit.carrying) : NULL;
    if (cargo) {
        map_move_unit(picture, cargo, unit.unit.at);
        map_withdraw(hand.world, picture->side, unit.unit.carrying);
    }
    tell(hand, picture->side, unit.unit.at, deed,
         map_unit_words(hand.world->arena, hand.world->layout, &unit.unit),
         before && !stays ? "to" : "at");
    map_put_unit(hand.world->arena, picture, unit);
    return NULL;
}

/* Loaded transports go last, so that each finds its cargo wherever that comes in the list. */
static const char *put_unless_loaded(Hand hand, const void *change)
{
    const MapUnit *unit = change;
    return unit->unit.carrying_given ? NULL : put_unit(hand, *unit);
}

static const char *put_if_loaded(Hand hand, const void *change)
{
    const MapUnit *unit = change;
    return unit->unit.carrying_given ? put_unit(hand, *unit) : NULL;
}

static const char *put_zone(Hand hand, const void *change)
{
    const TcsZone *zone = change;
    MapPicture *picture = map_picture_of(hand.world, zone->side);
    if (!picture)
        return no_such_side;
    TcsZone *before = zone_named(picture, zone->name);
    if (before)
        *before = *zone;
    else
        ARENA_APPEND(hand.world->arena, picture->zones, *zone);
    picture->changed = true;
    tell(hand, zone->side, zone->base, "set up",
         text_format(hand.world->arena, "the zone “%s”", zone->name), "at");
    return NULL;
}

static const char *put_work(Hand hand, const void *change)
{
    const MapWork *work = change;
    MapWorld *world = hand.world;
    MapPicture *picture = map_picture_of(world, work->side);
    bool mine = work->kind == WORK_MINE;
    if (!picture && (mine || work->side))
        return work->side ? no_such_side : "Say which side's mine it is.";
    if (tcs_is_safe_zone(work->at))
        return "Nothing can be built in the safe zone.";
    if (!map_lay_work(world, *work))
        return "A map holds at most 16,000 mines and 16,000 obstructions.";
    tell(hand, work->side, work->at, "placed", mine ? "a mine" : "an obstruction", "at");
    return NULL;
}

static const char *give_place(Hand hand, const void *change)
{
    const MapHolding *holding = change;
    const MapPlace *place = map_place_at(hand.world->layout, holding->at);
    if (!place)
        return "There is no named place in this cell.";
    if (holding->holder && !map_picture_of(hand.world, holding->holder))
        return no_such_side;
    tell(hand, NULL, place->at, "gave", holding->holder ? holding->holder : "nobody",
         "possession of");
    map_hand_over_place(hand.world, place, holding->holder);
    return NULL;
}

const Error *map_check_world(const MapWorld *world)
{
    TcsState state = map_state(world);
    TcsTypeSet types = map_types(world->layout);
    TcsBoard board;
    TcsFlaw flaw = tcs_lay_out(world->arena, &types, &state, &board);
    if (!flaw.list)
        return NULL;
    if (!text_equal(flaw.list, "units"))
        return error_new(world->arena, ERROR_INVALID, "invalid_state", "%s", flaw.detail);
    const TcsUnit *unit = &state.units[flaw.index];
    return error_new(world->arena, ERROR_INVALID, "invalid_state", "Unit %d of %s: %s",
                     unit->number, unit->side, flaw.detail);
}

// clang-format off
#define EACH(member, make) {#member, ruling->member, ruling->member##_count, sizeof *ruling->member, make}
// clang-format on

const Error *map_rule(MapWorld *world, const MapRuling *ruling, const char *who, const char *side)
{
    const struct {
        const char *name;
        const void *items;
        size_t count;
        size_t size;
        const char *(*make)(Hand hand, const void *change);
    } lists[] = {
        EACH(remove, remove_unit),      EACH(remove_zones, remove_zone), EACH(clear, clear_cell),
        EACH(units, put_unless_loaded), EACH(units, put_if_loaded),      EACH(zones, put_zone),
        EACH(works, put_work),          EACH(places, give_place),
    };
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            const char *why_not = lists[list].make(
                (Hand){world, who, side}, (const char *)lists[list].items + i * lists[list].size);
            if (why_not)
                return error_in_field(world->arena,
                                      text_format(world->arena, "/%s/%zu", lists[list].name, i),
                                      why_not);
        }
    }
    const Error *flaw = map_check_world(world);
    if (!flaw)
        map_review_engagements(world);
    return flaw;
}
