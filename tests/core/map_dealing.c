/* Dealing each scenario's armies to any number of players. */
#include "core/map/ruling.h"
#include "core/map/scenario.h"
#include "tests/core/maps.h"

#include <string.h>

enum { MOST_PLAYERS = 7 };

static const Scenario *laid_out(size_t file)
{
    const Scenario *scenario = scenario_read(arena, &scenario_files.files[file]);
    world = ARENA_NEW(arena, MapWorld, 1);
    *world = (MapWorld){arena, &scenario->layout, 1};
    for (size_t i = 0; i < scenario->sides_count; i++)
        world->pictures[world->pictures_count++].side = scenario->sides[i].name;
    scenario_lay_out(world, scenario);
    return scenario;
}

START_TEST(each_is_found_by_its_id_and_lays_out_a_sound_world)
{
    ck_assert_uint_eq(scenario_files.count, 2);
    for (size_t file = 0; file < scenario_files.count; file++) {
        const Scenario *scenario = laid_out(file);
        ck_assert_str_eq(scenario_find(arena, scenario->id)->name, scenario->name);
        ck_assert_ptr_null(map_check_world(world));
    }
    ck_assert_ptr_null(scenario_find(arena, "waterloo"));
}

/* Every part that a command's counters stand for must be in its list. */
static void assert_within_list(const MapPicture *own, const char *command, Army army)
{
    JsonWriter json = jw_start(arena);
    jw_tree(&json, NULL, army.list);
    const char *list = jw_finish(&json);
    for (const MapUnit *unit = own->units; unit < own->units + own->units_count; unit++)
        for (size_t i = 0; text_equal(unit->command, command) && i < unit->parts_count; i++)
            ck_assert(strstr(list, text_format(arena, "\"id\":\"%s\"", unit->parts[i])));
}

static void deal_and_recall(const Scenario *scenario, const ScenarioSide *side, size_t players)
{
    MapPicture *own = picture(side->name);
    const char *undealt = spec_encode(arena, &map_picture_spec, own);
    const char *commands[MOST_PLAYERS + 1] = {0};
    size_t dealt = 0;
    ck_assert(scenario_awaits_deal(own, side));
    for (size_t i = 0; i < players; i++) {
        ScenarioHand hand = scenario_hand(scenario, side, i, players);
        ck_assert((hand.first < hand.end) == (i < side->detachments_count));
        if (hand.first == hand.end)
            continue;
        ck_assert_uint_eq(hand.first, dealt);
        dealt = hand.end;
        commands[i] = text_format(arena, "command %zu", i);
        scenario_deal_counters(arena, own, hand, commands[i]);
        assert_within_list(own, commands[i], scenario_army(arena, hand));
    }
    ck_assert_uint_eq(dealt, side->detachments_count);
    for (size_t i = 0; i < own->units_count; i++)
        ck_assert_ptr_nonnull(own->units[i].command);
    ck_assert(!scenario_awaits_deal(own, side));

    scenario_recall_counters(own, side, commands);
    ck_assert(text_equal(spec_encode(arena, &map_picture_spec, own), undealt));
}

START_TEST(every_counter_is_dealt_with_its_troops_and_can_be_recalled)
{
    for (size_t file = 0; file < scenario_files.count; file++) {
        const Scenario *scenario = laid_out(file);
        for (size_t side = 0; side < scenario->sides_count; side++)
            for (size_t players = 1; players <= MOST_PLAYERS; players++)
                deal_and_recall(scenario, &scenario->sides[side], players);
    }
}

TESTS("map_dealing", each_is_found_by_its_id_and_lays_out_a_sound_world,
      every_counter_is_dealt_with_its_troops_and_can_be_recalled)
