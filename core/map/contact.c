#include "core/map/contact.h"

#include "core/base/numbers.h"
#include "core/map/aftermath.h"
#include "core/map/links.h"
#include "core/map/words.h"

#include <assert.h>
#include <stdlib.h>

static void enlist(MapWorld *world, MapEngagement *engagement, MapUnit *unit, TcsCell from)
{
    map_set_engaged(world, unit, true);
    ARENA_APPEND(world->arena, engagement->combatants,
                 (MapCombatant){*unit, from, .late = engagement->battle != NULL});
    engagement->changed = true;
}

/* How good a side's claim to be defending is: it stood its ground, then it is deployed, then it is
 * in a named place, then it is the fewer. */
static int defensiveness(const MapLayout *layout, const MapEngagement *engagement, const char *side)
{
    enum { IN_A_PLACE = 1 << 16, DEPLOYED = 1 << 17, STOOD = 1 << 18 };
    int marks = STOOD, units = 0;
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const MapCombatant *combatant = &engagement->combatants[i];
        const TcsUnit *unit = &combatant->counter.unit;
        if (combatant->late || !text_equal(unit->side, side))
            continue;
        units++;
        if (!tcs_same_cell(unit->at, combatant->from))
            marks &= ~STOOD;
        marks |= (unit->deployed_count ? DEPLOYED : 0) |
                 (map_place_at(layout, unit->at) ? IN_A_PLACE : 0);
    }
    return marks + MAP_MOST_UNITS_A_SIDE - units;
}

/* Sides that are level take it in turns. The battle is where the defender stands. */
static void choose_defender(const MapLayout *layout, MapEngagement *engagement)
{
    MapSides sides = map_engaged_sides(engagement, false);
    int best = -1;
    for (size_t i = 0; i < sides.count; i++) {
        const char *side = sides.names[(i + (size_t)engagement->turn) % sides.count];
        int claim = defensiveness(layout, engagement, side);
        if (claim > best)
            engagement->defender = side;
        best = max(best, claim);
    }
    engagement->at = MAP_NOWHERE;
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const TcsUnit *unit = &engagement->combatants[i].counter.unit;
        if (!engagement->combatants[i].late && text_equal(unit->side, engagement->defender) &&
            (map_is_nowhere(engagement->at) || map_place_at(layout, unit->at)))
            engagement->at = unit->at;
    }
}

static void tell_of_contact(MapWorld *world, const MapEngagement *engagement, const char *side,
                            bool is_news)
{
    const char *where = map_cell_words(world->arena, world->layout, engagement->at);
    MapSides fighting = map_engaged_sides(engagement, false);
    if (engagement->battle)
        map_tell(world, side, NOTICE_CONTACT, engagement->at,
                 is_news ? "We have come upon a battle at %s, and wait for its result."
                         : "More troops have reached the battle at %s. They wait for its result.",
                 where);
    else if (is_news)
        map_tell(world, side, NOTICE_CONTACT, engagement->at,
                 "We have met the enemy (%s) at %s, and are %s.",
                 map_sides_words(world->arena, &fighting, side), where,
                 text_equal(side, engagement->defender) ? "defending" : "attacking");
    else
        map_tell(world, side, NOTICE_CONTACT, engagement->at,
                 "More troops have joined the battle at %s.", where);
}

/* For one that is new, or has grown since `knew` were in it. Consent was given to the forces as
 * they were. */
static void announce(MapWorld *world, MapEngagement *engagement, const MapSides *knew)
{
    static_assert(offsetof(MapCombatant, counter) == 0, "it is sorted as a unit");
    assert(engagement->combatants);
    qsort(engagement->combatants, engagement->combatants_count, sizeof(MapCombatant),
          tcs_compare_units);
    if (!engagement->defender)
        choose_defender(world->layout, engagement);
    engagement->wishes_count = 0;
    MapSides sides = map_engaged_sides(engagement, true);
    for (size_t i = 0; i < sides.count; i++)
        tell_of_contact(world, engagement, sides.names[i],
                        !map_sides_include(knew, sides.names[i]));
}

/* The least counter of those linked to the engagement's, having linked all of those. SIZE_MAX if it
 * waits no longer, or has none left on the map. */
static size_t link_combatants(const TcsBoard *board, MapLinks *links,
                              const MapEngagement *engagement)
{
    size_t first = SIZE_MAX;
    for (size_t i = 0; engagement->status == ENGAGEMENT_WAITING && i < engagement->combatants_count;
         i++) {
        const TcsUnit *unit = &engagement->combatants[i].counter.unit;
        const TcsCounter *counter =
            tcs_counter_numbered(board, tcs_side_named(board, unit->side), unit->number);
        if (!counter || engagement->combatants[i].withdrawn)
            continue;
        size_t index = (size_t)(counter - board->counters);
        first = first == SIZE_MAX ? index : first;
        map_link(links, first, index);
    }
    return first == SIZE_MAX ? first : map_link_root(links, first);
}

static void absorb(Arena *arena, MapEngagement *host, MapEngagement *other)
{
    for (size_t i = 0; i < other->combatants_count; i++)
        ARENA_APPEND(arena, host->combatants, other->combatants[i]);
    for (size_t i = 0; i < other->calls_count; i++)
        ARENA_APPEND(arena, host->calls, other->calls[i]);
    other->status = ENGAGEMENT_ABSORBED;
    host->changed = other->changed = true;
}

/* For each root, one more than the index of the engagement that its newcomers join: the oldest with
 * no battle yet, which absorbs the others like it, or else the oldest. */
static size_t *find_hosts(MapWorld *world, const TcsBoard *board, MapLinks *links)
{
    size_t *hosts = ARENA_NEW(world->arena, size_t, board->counters_count);
    for (size_t i = 0; i < world->engagements_count; i++)
        link_combatants(board, links, &world->engagements[i]);
    for (size_t i = 0; i < world->engagements_count; i++) {
        MapEngagement *engagement = &world->engagements[i];
        size_t root = link_combatants(board, links, engagement);
        if (root == SIZE_MAX)
            continue;
        MapEngagement *host = hosts[root] ? &world->engagements[hosts[root] - 1] : NULL;
        if (!host || (host->battle && !engagement->battle))
            hosts[root] = i + 1;
        else if (!engagement->battle)
            absorb(world->arena, host, engagement);
    }
    return hosts;
}

void map_find_contacts(MapWorld *world, const TcsBoard *board, const TcsUnit *before)
{
    size_t old = world->engagements_count;
    size_t *sizes = ARENA_NEW(world->arena, size_t, old);
    MapSides *knew = ARENA_NEW(world->arena, MapSides, old);
    for (size_t i = 0; i < old; i++) {
        sizes[i] = world->engagements[i].combatants_count;
        knew[i] = map_engaged_sides(&world->engagements[i], true);
    }

    MapLinks links = map_links(board);
    size_t *hosts = find_hosts(world, board, &links);
    for (size_t i = 0; i < board->counters_count; i++) {
        MapUnit *unit =
            links.in_contact[i] ? map_find_unit(world, before[i].side, before[i].number) : NULL;
        if (!unit || unit->engaged)
            continue;
        size_t *host = &hosts[map_link_root(&links, i)];
        if (!*host) {
            ARENA_APPEND(world->arena, world->engagements, (MapEngagement){.turn = world->turn});
            *host = world->engagements_count;
        }
        enlist(world, &world->engagements[*host - 1], unit, before[i].at);
    }
    for (size_t i = 0; i < world->engagements_count; i++)
        if (i >= old || world->engagements[i].combatants_count > sizes[i])
            announce(world, &world->engagements[i], i < old ? &knew[i] : &(MapSides){0});
}

static const char *why_not_fight(MapWorld *world, MapUnitName name)
{
    const MapUnit *unit = map_find_unit(world, name.side, name.number);
    if (!unit)
        return "That side has no such unit.";
    if (unit->engaged)
        return "This unit is engaged already.";
    if (tcs_is_safe_zone(unit->unit.at) ||
        map_carrier_of(map_picture_of(world, name.side), name.number))
        return "A unit cannot fight while it is carried, or in the safe zone.";
    return NULL;
}

const Error *map_call_fight(MapWorld *world, const MapUnitName *units, size_t count)
{
    MapEngagement engagement = {.turn = max(world->turn - 1, 1)};
    for (size_t i = 0; i < count; i++) {
        const char *why_not = why_not_fight(world, units[i]);
        if (why_not)
            return error_at(world->arena, ERROR_INVALID, "cannot_fight",
                            text_format(world->arena, "/units/%zu", i), why_not);
        map_withdraw(world, units[i].side, units[i].number);
        MapUnit *unit = map_find_unit(world, units[i].side, units[i].number);
        enlist(world, &engagement, unit, unit->unit.at);
    }
    if (map_engaged_sides(&engagement, false).count < 2)
        return error_at(world->arena, ERROR_INVALID, "cannot_fight", "/units",
                        "A fight needs units of at least two sides.");
    announce(world, &engagement, &(MapSides){0});
    ARENA_APPEND(world->arena, world->engagements, engagement);
    return NULL;
}

static bool are_the_same_troops(const MapUnit *a, const MapUnit *b)
{
    bool same = a->parts_count == b->parts_count && a->strength == b->strength &&
                text_same(a->command, b->command);
    for (size_t i = 0; same && i < a->parts_count; i++)
        same = text_equal(a->parts[i], b->parts[i]);
    return same;
}

/* Its losses can still be taken back. */
static bool has_just_fallen(MapWorld *world, const MapCombatant *combatant)
{
    const TcsUnit *joined = &combatant->counter.unit;
    const MapUnit *fallen =
        map_fallen_numbered(map_picture_of(world, joined->side), joined->number);
    return !combatant->withdrawn && fallen && fallen->fell == world->turn;
}

/* With no battle under way, it is fought by just the units that are there, as they now are. Those
 * that have just fallen look on as latecomers do, so that undoing damage is no way out of it. */
static void regroup(MapWorld *world, MapEngagement *engagement)
{
    MapEngagement left = {0};
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        MapCombatant *was = &engagement->combatants[i];
        const MapUnit *unit = map_unit_in(world, was);
        engagement->changed |= was->late || !unit || !are_the_same_troops(unit, &was->counter);
        if (unit) {
            ARENA_APPEND(world->arena, left.combatants, (MapCombatant){*unit, was->from});
        } else if (has_just_fallen(world, was)) {
            was->fell_first = was->destroyed = true;
            ARENA_APPEND(world->arena, left.combatants, *was);
            left.combatants[left.combatants_count - 1].late = true;
        }
    }
    MapSides sides = map_engaged_sides(&left, false);
    if (sides.count < 2) {
        map_settle(world, engagement, ENGAGEMENT_RELEASED, NULL);
        return;
    }
    engagement->combatants = left.combatants;
    engagement->combatants_count = left.combatants_count;
    engagement->combatants_capacity = left.combatants_capacity;
    if (!map_sides_include(&sides, engagement->defender))
        choose_defender(world->layout, engagement);
}

void map_review_engagements(MapWorld *world)
{
    for (size_t i = 0; i < world->engagements_count; i++) {
        MapEngagement *engagement = &world->engagements[i];
        if (engagement->status != ENGAGEMENT_WAITING)
            continue;
        for (size_t k = 0; k < engagement->combatants_count; k++) {
            MapUnit *unit = map_unit_in(world, &engagement->combatants[k]);
            if (unit)
                map_set_engaged(world, unit, true);
        }
        if (!engagement->battle)
            regroup(world, engagement);
    }
}
