#include "core/map/intelligence.h"
#include "core/map/turn.h"
#include "core/map/view.h"
#include "tests/core/maps.h"

static const char *seen_by(const char *side, const char *pointer)
{
    MapSides sides = map_world_sides(world);
    MapView view = map_view_of_side(arena, world->layout, &sides, world->turn, picture(side));
    return at(encoded(&map_view_spec, &view), pointer);
}

START_TEST(t19_each_report_is_put_in_words)
{
    lay_out(LODI, BLUE(1, scout, "[5,4]") "," BLUE(2, armored, "[20,20],'name':'Tanks'") "," RED(
                      1, infantry, "[5,6]") "," RED(2, mortar,
                                                    "[0,0],'target':[5,4]") "," RED(3, helicopter,
                                                                                    "[40,40]"));
    rule("'zones':[{'side':'blue','name':'Bridge','base':[5,6],'spot':[5,6]},"
         "{'side':'red','name':'Watch','base':[4,4],'spot':[4,4]}],"
         "'works':[{'kind':'mine','at':[20,21],'side':'red'},{'kind':'obstruction','at':[20,22]}]");
    resolve(MOVE(2, "[20,30]"), "");
    ck_assert_str_eq(seen_by("blue", "/dispatches"),
                     "['Infantry 1 (red) seen at Lodi (5N 6W).',"
                     "'Infantry seen at Lodi (5N 6W), from our zone “Bridge”.',"
                     "'The enemy has a lookout at 4N 4W.',"
                     "'The base of our zone “Bridge” was overrun. The zone is lost.',"
                     "'Scouts 1 came under shellfire at 5N 4W.',"
                     "'Tanks (2) ran into mines at 20N 21W.',"
                     "'Tanks (2) found the way blocked at 20N 22W, and halted.',"
                     "'Enemy aircraft seen over 40N 40W.']");
    ck_assert_str_eq(seen_by("blue", "/works"),
                     "[{'kind':'mine','at':[20,21]},{'kind':'obstruction','at':[20,22]}]");
    ck_assert_str_eq(seen_by("red", "/scores/2"), "{'side':'red','places':1,'points':3}");
}

START_TEST(impassable_ground_is_not_taken_for_an_obstruction)
{
    lay_out("'impassable':[[5,6],[6,5]]",
            BLUE(1, infantry, "[5,5]") "," BLUE(2, infantry, "[5,5]"));
    resolve(MOVE(1, "[5,6]") "," MOVE(2, "[6,6]"), "");
    ck_assert_uint_eq(picture("blue")->reports_count, 2);
    ck_assert_str_eq(seen_by("blue", "/works"), "[]");
}

START_TEST(a_sighting_ages_until_the_unit_is_seen_again)
{
    lay_out("", BLUE(1, scout, "[5,4]") "," RED(1, infantry, "[5,6]"));
    resolve("", MOVE(1, "[5,8]"));
    resolve("", "");
    ck_assert_str_eq(seen_by("blue", "/sightings"),
                     "[{'side':'red','number':1,'type':'infantry','at':[5,6],'turn':1,'age':1}]");
    resolve(MOVE(1, "[5,6]"), "");
    ck_assert_str_eq(seen_by("blue", "/sightings"),
                     "[{'side':'red','number':1,'type':'infantry','at':[5,8],'turn':3,'age':0}]");
}

START_TEST(t5_numbers_imply_the_formations_above_them)
{
    MapSighting met[] = {{"green", 2311}, {"red", 7},    {"red", 231}, {"red", 2301},
                         {"red", 2310},   {"red", 2312}, {"red", 2391}};
    size_t count;
    const MapEnemy *tree = map_order_of_battle(
        arena, &(MapPicture){.sightings = met, .sightings_count = COUNT_OF(met)}, &count);
    const char *words = "";
    for (size_t i = 0; i < count; i++)
        words = text_format(arena, "%s%d%s %s|", words, tree[i].number, tree[i].sighting ? "" : "?",
                            tree[i].role ? tree[i].role : tree[i].side);
    ck_assert_str_eq(words, "23? green|231? green|2311 Has the battalion's HQ|7 red|23? red|"
                            "230? Brigade support|2301 red|231 red|2310 Transport or fuel|2312 red|"
                            "239? Special units|2391 red|");
}

START_TEST(a_turn_too_large_to_read_back_is_refused)
{
    lay_out("", "");
    for (int i = 0; i < 320; i++) {
        ARENA_APPEND(arena, picture("blue")->zones,
                     (TcsZone){"blue", text_format(arena, "%d", i), TCS_AREA, {1, 1}, {9, 9}});
        map_put_unit(arena, picture("red"), (MapUnit){{"red", i, "infantry", .at = {5, 5}}});
    }
    ck_assert_str_eq(map_resolve(world, (MapOrders[3]){0})->code, "turn_too_large");
}

TESTS("map_intelligence", t19_each_report_is_put_in_words,
      impassable_ground_is_not_taken_for_an_obstruction,
      a_sighting_ages_until_the_unit_is_seen_again, t5_numbers_imply_the_formations_above_them,
      a_turn_too_large_to_read_back_is_refused)
