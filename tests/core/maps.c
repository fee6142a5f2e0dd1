#include "tests/core/maps.h"

#include "core/map/ruling.h"
#include "core/map/turn.h"

#include <string.h>

MapWorld *world;

MapLayout *layout_of(const char *members)
{
    MapLayout *layout = decoded(&map_layout_spec, text_format(arena, "{%s}", members));
    Error *error = NULL;
    map_layout_complete(arena, layout, &error);
    ck_assert_ptr_null(error);
    return layout;
}

void lay_out(const char *layout, const char *units)
{
    world = ARENA_NEW(arena, MapWorld, 1);
    *world = (MapWorld){
        arena, layout_of(layout), 1, {{.side = "blue"}, {.side = "green"}, {.side = "red"}}, 3};
    ck_assert_str_eq(rule(text_format(arena, "'units':[%s]", units)), "");
    world->notices_count = 0;
}

const char *rule(const char *members)
{
    const MapRuling *ruling = decoded(&map_ruling_spec, text_format(arena, "{%s}", members));
    const Error *error = map_rule(world, ruling, "The umpire", NULL);
    return !error ? "" : error->faults ? faults_of(error) : error->detail;
}

MapOrders orders_of(const char *orders)
{
    return *(MapOrders *)decoded(&map_orders_spec, text_format(arena, "{'orders':[%s]}", orders));
}

void resolve(const char *blue, const char *red)
{
    const MapOrders orders[] = {orders_of(blue), {0}, orders_of(red)};
    ck_assert_ptr_null(map_resolve(world, orders));
    store();
}

static void *read_back(const Spec *spec, const void *value)
{
    const char *json = spec_encode(arena, spec, value);
    const Error *error;
    void *copy = spec_read_bulky(arena, spec, json, strlen(json), &error);
    ck_assert_msg(copy, "%s", faults_of(error));
    ck_assert(text_equal(spec_encode(arena, spec, copy), json));
    return copy;
}

void store(void)
{
    for (size_t i = 0; i < world->pictures_count; i++) {
        MapPicture *copy = read_back(&map_picture_spec, &world->pictures[i]);
        copy->side = world->pictures[i].side;
        world->pictures[i] = *copy;
    }
    world->truth = *(MapTruth *)read_back(&map_truth_spec, &world->truth);
    size_t open = 0;
    for (size_t i = 0; i < world->engagements_count; i++) {
        MapEngagement was = world->engagements[i];
        if (was.status != ENGAGEMENT_WAITING && was.settled_in != world->turn)
            continue;
        MapEngagement *copy = &world->engagements[open++];
        *copy = *(MapEngagement *)read_back(&map_engagement_document_spec, &was);
        copy->id = "stored";
        copy->turn = was.turn;
        copy->status = was.status;
        copy->battle = was.battle;
        copy->settled_in = was.settled_in;
    }
    world->engagements_count = open;
}

void win(size_t engagement, const char *victor)
{
    ck_assert_uint_lt(engagement, world->engagements_count);
    map_follow_verdict(world, &world->engagements[engagement], &(MapSides){{victor}, 1});
    store();
}

const char *unit_is(const char *side, int number)
{
    const MapUnit *unit = map_find_unit(world, side, number);
    return unit ? text_format(arena, "%dN %dW%s", unit->unit.at.first, unit->unit.at.second,
                              unit->engaged ? " engaged" : "")
                : "gone";
}

const char *engagements(void)
{
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < world->engagements_count; i++) {
        const MapEngagement *engagement = &world->engagements[i];
        for (size_t k = 0;
             engagement->status == ENGAGEMENT_WAITING && k < engagement->combatants_count; k++) {
            const MapCombatant *combatant = &engagement->combatants[k];
            const TcsUnit *unit = &combatant->counter.unit;
            buffer_add_text(&words, k ? ", " : words.length ? "; " : "");
            buffer_add_text(&words,
                            text_format(arena, "%s%s %d%s", unit->side,
                                        text_equal(unit->side, engagement->defender) ? "*" : "",
                                        unit->number, combatant->late ? " late" : ""));
        }
    }
    return buffer_text(&words);
}

const char *told(const char *side)
{
    Buffer words = {.arena = arena};
    size_t others = 0;
    for (size_t i = 0; i < world->notices_count; i++) {
        if (text_equal(world->notices[i].side, side))
            buffer_add_text(&words, text_format(arena, " %s", world->notices[i].says));
        else
            world->notices[others++] = world->notices[i];
    }
    world->notices_count = others;
    return text_trim(arena, buffer_text(&words));
}

MapPicture *picture(const char *side)
{
    return map_picture_of(world, side);
}

json_t *encoded(const Spec *spec, const void *value)
{
    return parsed(spec_encode(arena, spec, value));
}
