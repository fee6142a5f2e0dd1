#include "core/map/aftermath.h"

#include "core/map/intelligence.h"
#include "core/map/places.h"
#include "core/map/retreat.h"
#include "core/map/words.h"

#include <string.h>

MapSides map_verdict(const MapEngagement *engagement, const MapResult *results, size_t count)
{
    MapSides winners = {0}, level = {0};
    for (size_t i = 0; i < count; i++) {
        if (results[i].voluntary_retreat || results[i].result == RESULT_LOSS)
            continue;
        MapSides *sides = results[i].result == RESULT_WIN ? &winners : &level;
        sides->names[sides->count++] = results[i].side;
    }
    if (winners.count)
        return winners;
    return map_sides_include(&level, engagement->defender) ? (MapSides){{engagement->defender}, 1}
           : level.count == 1                              ? level
                                                           : (MapSides){0};
}

bool map_verdict_stands(const MapEngagement *engagement, const MapSides *kept)
{
    for (size_t i = 0; i < kept->count; i++)
        if (!map_kept_the_field(engagement, kept->names[i]))
            return false;
    return kept->count == engagement->kept_count;
}

static TcsCell nearest_enemy(TcsGrid grid, const MapEngagement *engagement, const TcsUnit *unit)
{
    const TcsUnit *nearest = NULL;
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const TcsUnit *other = &engagement->combatants[i].counter.unit;
        if (!text_equal(other->side, unit->side) &&
            (!nearest ||
             tcs_distance(grid, unit->at, other->at) < tcs_distance(grid, unit->at, nearest->at)))
            nearest = other;
    }
    return nearest ? nearest->at : unit->at;
}

static void fall_back(MapWorld *world, MapEngagement *engagement, const MapSides *beaten)
{
    TcsBoard board = map_board(world);
    TcsSurvey survey = tcs_survey_new(&board);
    tcs_survey(&survey, &board);
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        MapCombatant *combatant = &engagement->combatants[i];
        MapUnit *unit = map_unit_in(world, combatant);
        if (!unit || !map_sides_include(beaten, unit->unit.side))
            continue;
        const char *side = unit->unit.side;
        const char *name = map_unit_words(world->arena, world->layout, &unit->unit);
        TcsCell to = map_retreat(world->layout, &board, &survey, combatant,
                                 nearest_enemy(board.grid, engagement, &unit->unit));
        if (map_is_nowhere(to)) {
            map_tell(world, side, NOTICE_FALL_BACK, unit->unit.at,
                     "%s is cut off, and cannot fall back.", name);
            continue;
        }
        combatant->fell_back_to = to;
        map_move_unit(map_picture_of(world, side), unit, to);
        map_tell(world, side, NOTICE_FALL_BACK, to, "%s falls back to %s.", name,
                 map_cell_words(world->arena, world->layout, to));
    }
}

/* Whether the place's holder had troops of this engagement in it, and has none there now. */
static bool is_given_up(const MapEngagement *engagement, const MapPlace *place, const char *holder)
{
    bool held = false;
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const MapCombatant *combatant = &engagement->combatants[i];
        if (!text_equal(combatant->counter.unit.side, holder) ||
            !map_stands_in(&combatant->counter.unit, place->at))
            continue;
        if (!combatant->destroyed && !combatant->withdrawn &&
            map_is_nowhere(combatant->fell_back_to))
            return false;
        held = true;
    }
    return held;
}

static void take_places(MapWorld *world, MapEngagement *engagement, const char *victor)
{
    for (size_t i = 0; i < world->layout->places_count; i++) {
        const MapPlace *place = &world->layout->places[i];
        const char *holder = map_holder(&world->truth.places, place);
        if (text_equal(holder, victor) || !is_given_up(engagement, place, holder))
            continue;
        map_set_holder(world->arena, &engagement->taken, place->at, holder);
        map_hand_over_place(world, place, victor);
    }
}

static void tell_of_outcome(MapWorld *world, const MapEngagement *engagement, const MapSides *kept)
{
    static const char *const how[] = {
        [ENGAGEMENT_FOUGHT] = "has been fought",
        [ENGAGEMENT_AWARDED] = "was settled without a fight",
        [ENGAGEMENT_DICED] = "was diced for",
        [ENGAGEMENT_RELEASED] = "is off",
    };
    const char *upshot = !kept         ? "Its units are free to move"
                         : kept->count ? text_format(world->arena, "%s kept the field",
                                                     map_sides_words(world->arena, kept, NULL))
                                       : "Nobody kept the field";
    MapSides sides = map_engaged_sides(engagement, true);
    for (size_t i = 0; i < sides.count; i++)
        map_tell(world, sides.names[i], NOTICE_BATTLE, engagement->at, "The battle at %s %s. %s.",
                 map_cell_words(world->arena, world->layout, engagement->at),
                 how[engagement->status], upshot);
}

/* Those who fought see what was destroyed, and learn if it was not after all. */
static void set_destroyed(MapWorld *world, const MapEngagement *engagement, MapCombatant *combatant,
                          bool destroyed)
{
    if (combatant->destroyed == destroyed)
        return;
    combatant->destroyed = destroyed;
    const TcsUnit *unit = &combatant->counter.unit;
    MapSighting fate = {unit->side, unit->number,     unit->type,
                        unit->at,   engagement->turn, destroyed};
    MapSides fought = map_engaged_sides(engagement, false);
    for (size_t i = 0; i < fought.count; i++)
        if (!text_equal(fought.names[i], unit->side))
            map_note_fate(world->arena, map_picture_of(world, fought.names[i]), fate);
}

static void count_the_fallen(MapWorld *world, MapEngagement *engagement)
{
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        MapCombatant *combatant = &engagement->combatants[i];
        const TcsUnit *unit = &combatant->counter.unit;
        set_destroyed(world, engagement, combatant,
                      map_fallen_numbered(map_picture_of(world, unit->side), unit->number));
    }
}

void map_settle(MapWorld *world, MapEngagement *engagement, MapEngagementStatus status,
                const MapSides *kept)
{
    engagement->status = status;
    engagement->settled_in = world->turn;
    engagement->wishes_count = 0;
    engagement->changed = true;
    tell_of_outcome(world, engagement, kept);
    if (kept) {
        engagement->kept = ARENA_COPY(world->arena, kept->names, kept->count);
        engagement->kept_count = kept->count;
        MapSides fought = map_engaged_sides(engagement, false), beaten = {0};
        for (size_t i = 0; i < fought.count; i++)
            if (!map_sides_include(kept, fought.names[i]))
                beaten.names[beaten.count++] = fought.names[i];
        count_the_fallen(world, engagement);
        fall_back(world, engagement, &beaten);
        if (kept->count == 1)
            take_places(world, engagement, kept->names[0]);
    }
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        MapUnit *unit = map_unit_in(world, &engagement->combatants[i]);
        if (unit)
            map_set_engaged(world, unit, false);
    }
}

/* The umpire may since have changed its type, or the grid, so that it cannot deploy as it did. */
static void put_back(MapWorld *world, MapUnit *unit, const TcsUnit *was)
{
    map_move_unit(map_picture_of(world, was->side), unit, was->at);
    TcsUnit spread = unit->unit;
    spread.deployed = was->deployed;
    spread.deployed_count = was->deployed_count;
    spread.rally = was->rally;
    spread.rally_given = was->rally_given;
    if (spread.deployed_count && map_allows(world->arena, world->layout, &spread))
        unit->unit = spread;
}

static void recall(MapWorld *world, const MapEngagement *engagement, MapCombatant *combatant)
{
    MapUnit *unit = map_unit_in(world, combatant);
    if (unit && !map_is_nowhere(combatant->fell_back_to))
        put_back(world, unit, &combatant->counter.unit);
    if (unit)
        map_set_engaged(world, unit, true);
    set_destroyed(world, engagement, combatant, false);
    combatant->fell_back_to = MAP_NOWHERE;
}

void map_unsettle(MapWorld *world, MapEngagement *engagement)
{
    MapSides sides = map_engaged_sides(engagement, true);
    for (size_t i = 0; i < sides.count; i++)
        map_tell(world, sides.names[i], NOTICE_BATTLE, engagement->at,
                 "The outcome at %s is taken back, and its units are where they were.",
                 map_cell_words(world->arena, world->layout, engagement->at));
    for (size_t i = 0; i < engagement->combatants_count; i++)
        recall(world, engagement, &engagement->combatants[i]);
    for (size_t i = 0; i < engagement->taken.holdings_count; i++) {
        const MapHolding *before = &engagement->taken.holdings[i];
        const MapPlace *place = map_place_at(world->layout, before->at);
        if (place)
            map_hand_over_place(world, place, before->holder);
    }
    engagement->taken.holdings_count = engagement->kept_count = 0;
    engagement->status = ENGAGEMENT_WAITING;
    engagement->settled_in = 0;
    engagement->changed = true;
}

/* Whether a unit that it counted as destroyed is on the map again. One that fell first went from
 * the sheet on its own side's word alone, so its enemies hear of its return. */
static bool find_survivors(MapWorld *world, MapEngagement *engagement)
{
    MapSides sides = map_engaged_sides(engagement, false);
    bool found = false;
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        MapCombatant *combatant = &engagement->combatants[i];
        if (!(combatant->destroyed || combatant->fell_first) || !map_unit_in(world, combatant))
            continue;
        const TcsUnit *unit = &combatant->counter.unit;
        for (size_t k = 0; combatant->fell_first && k < sides.count; k++)
            if (!text_equal(sides.names[k], unit->side))
                map_tell(world, sides.names[k], NOTICE_BATTLE, engagement->at,
                         "The battle at %s: %s has taken back the loss of %s %d.",
                         map_cell_words(world->arena, world->layout, engagement->at), unit->side,
                         map_type_words(world->layout, unit->type), unit->number);
        set_destroyed(world, engagement, combatant, false);
        combatant->fell_first = false;
        found = engagement->changed = true;
    }
    return found;
}

void map_follow_verdict(MapWorld *world, MapEngagement *engagement, const MapSides *kept)
{
    MapEngagementStatus was = engagement->status;
    MapSides keeping = map_keeping_sides(engagement);
    bool fought = was == ENGAGEMENT_FOUGHT;
    bool stands = kept ? fought && map_verdict_stands(engagement, kept) : !fought;
    if (!find_survivors(world, engagement) && stands)
        return;
    if (was != ENGAGEMENT_WAITING)
        map_unsettle(world, engagement);
    if (kept)
        map_settle(world, engagement, ENGAGEMENT_FOUGHT, kept);
    else if (was == ENGAGEMENT_AWARDED || was == ENGAGEMENT_DICED)
        map_settle(world, engagement, was, &keeping);
}

const char *map_rightful_holder(const MapEngagement *engagement, const MapPlace *place,
                                const MapSides *kept)
{
    const char *victor = kept && kept->count == 1 ? kept->names[0] : NULL;
    for (size_t i = 0; i < engagement->taken.holdings_count; i++) {
        const MapHolding *before = &engagement->taken.holdings[i];
        if (tcs_same_cell(before->at, place->at))
            return victor ? victor : before->holder;
    }
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const TcsUnit *unit = &engagement->combatants[i].counter.unit;
        if (map_kept_the_field(engagement, unit->side) && tcs_same_cell(unit->at, place->at))
            return victor;
    }
    return NULL;
}
