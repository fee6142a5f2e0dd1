#include "core/rulesets/field_of_battle/army.h"
#include "tests/core/tools.h"

#define LINE "{'dice': '10/6', 'points': 20}"

static json_t *check(const char *list)
{
    return call_tool("field-of-battle", "check", text_format(arena, "{'list': {%s}}", list));
}

static json_t *army_of(const char *units, const char *more)
{
    return check(text_format(arena,
                             "'commander': {'name': 'Yorck', 'points': 5},"
                             " 'divisions': [{'units': [%s]}]%s",
                             units, more));
}

static const char *verdict(json_t *reply)
{
    const char *text = at(reply, "/legal");
    for (size_t i = 0; i < json_array_size(json_object_get(reply, "violations")); i++)
        text = text_format(arena, "%s, %s %s", text,
                           at(reply, text_format(arena, "/violations/%zu/code", i)),
                           at(reply, text_format(arena, "/violations/%zu/pointer", i)));
    return text;
}

START_TEST(f1_an_army_is_a_commander_and_divisions_of_units)
{
    ck_assert_str_eq(verdict(army_of(LINE, "")), "true");
    ck_assert_str_eq(verdict(check("")),
                     "false, 'commander' '/commander', 'no_divisions' '/divisions'");
    ck_assert_str_eq(verdict(army_of("", "")), "false, 'empty_division' '/divisions/0'");
}

START_TEST(f1_a_unit_needs_two_dice_from_the_ladder)
{
    ck_assert_str_eq(verdict(army_of("{'combat': 'd10', 'defence': 'd4'}", "")), "true");
    ck_assert_str_eq(verdict(army_of("{'combat': 'd10'}", "")),
                     "false, 'dice' '/divisions/0/units/0'");
    ck_assert_str_eq(verdict(army_of("{'dice': '10/5'}", "")),
                     "false, 'dice' '/divisions/0/units/0/dice'");
    ck_assert_str_eq(
        verdict(check("'commander': {'leadership': 'd7'}, 'divisions': [{'units': [" LINE "]}]")),
        "false, 'dice' '/commander/leadership'");
}

START_TEST(f2_each_arm_is_destroyed_at_its_own_loss)
{
    ck_assert_int_eq(fob_stands_to_lose(&(FobUnit){.type = FOB_INFANTRY}), 5);
    ck_assert_int_eq(fob_stands_to_lose(&(FobUnit){.type = FOB_CAVALRY}), 4);
    ck_assert_int_eq(fob_stands_to_lose(&(FobUnit){.type = FOB_ARTILLERY}), 3);
    ck_assert_str_eq(verdict(army_of("{'dice': '8/6', 'stands_lost': 4},"
                                     "{'dice': '8/6', 'stands_lost': 4, 'type': 'cavalry'}",
                                     "")),
                     "true, 'destroyed' '/divisions/0/units/1'");
}

START_TEST(f3_morale_is_a_point_a_living_unit_unless_it_is_given)
{
    const char *units = LINE "," LINE ", {'dice': '8/6', 'stands_lost': 5}";
    ck_assert_str_eq(fact(army_of(units, ""), "/sheet", "morale_points"), "2");
    ck_assert_str_eq(fact(army_of(units, ", 'morale_points': 0"), "/sheet", "morale_points"), "0");
}

START_TEST(f3_a_stand_costs_the_units_number_of_morale_points)
{
    const FobList *list =
        decoded(&fob_list_spec, "{'divisions': [{'units': [{}, {'morale_per_stand': 2}]}]}");
    const FobUnit *units = list->divisions[0].units;
    ck_assert_int_eq(fob_morale_after_loss(5, &units[0], 2), 3);
    ck_assert_int_eq(fob_morale_after_loss(5, &units[1], 2), 1);
    ck_assert_int_eq(fob_morale_after_loss(5, &units[1], 3), 0);
}

START_TEST(the_commander_and_units_fit_the_points_limit)
{
    ck_assert_str_eq(at(army_of(LINE, ""), "/points"), "25");
    ck_assert_str_eq(verdict(army_of(LINE, ", 'points_limit': 25")), "true");
    ck_assert_str_eq(verdict(army_of(LINE, ", 'points_limit': 24")),
                     "false, 'over_points' '/points_limit'");
}

START_TEST(f11_a_quarter_of_the_divisions_may_start_off_table)
{
    static const char *const most[] = {"0", "0", "0", "1", "1", "1", "1", "2"};
    for (size_t i = 0; i < COUNT_OF(most); i++) {
        json_t *reply = check(text_format(arena, "'divisions': [%s{}]", repeated("{},", i)));
        ck_assert_str_eq(fact(reply, "/sheet", "most_off_table"), most[i]);
    }
}

START_TEST(the_sheet_writes_dice_as_players_do)
{
    json_t *reply =
        army_of("{'type': 'cavalry', 'combat': 'd10', 'defence': 'd4', 'stands_lost': 1}", "");
    ck_assert_str_eq(at(reply, "/sheet/lines/2/profile"), "'cavalry 10/4, 1 stand lost'");
    ck_assert_str_eq(fact(reply, "/sheet/lines/2", "stands_to_lose"), "3");
}

TESTS("field of battle army", f11_a_quarter_of_the_divisions_may_start_off_table,
      the_sheet_writes_dice_as_players_do, f1_an_army_is_a_commander_and_divisions_of_units,
      f1_a_unit_needs_two_dice_from_the_ladder, f2_each_arm_is_destroyed_at_its_own_loss,
      f3_morale_is_a_point_a_living_unit_unless_it_is_given,
      f3_a_stand_costs_the_units_number_of_morale_points,
      the_commander_and_units_fit_the_points_limit)
