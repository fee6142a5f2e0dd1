#include "tests/core/tools.h"

static json_t *move(const char *arm, const char *mode, const char *scale)
{
    return call_tool(
        "macduff", "move",
        text_format(arena, "{'arm':'%s','mode':'%s','options':{'scale':'%s'}}", arm, mode, scale));
}

/* Inches/yards at full speed, in march column, charging and deploying. */
static const char *moves_of(const char *arm, const char *scale)
{
    const char *const modes[] = {"full", "march_column", "charge", "deploy"};
    const char *row = "";
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        json_t *reply = move(arm, modes[i], scale);
        row = json_object_get(reply, "code")
                  ? text_format(arena, "%s %s", row, at(reply, "/code"))
                  : text_format(arena, "%s %s/%s", row, at(reply, "/inches"), at(reply, "/yards"));
    }
    return text_trim(arena, row);
}

START_TEST(each_arm_moves_as_the_table_says)
{
    ck_assert_str_eq(moves_of("infantry", "standard"), "12/300 12/300 12/300 6/150");
    ck_assert_str_eq(moves_of("cavalry", "standard"), "18/450 18/450 24/600 9/225");
    ck_assert_str_eq(moves_of("foot_artillery", "standard"), "12/300 12/300 'cannot_charge' 6/150");
    ck_assert_str_eq(moves_of("horse_artillery", "standard"),
                     "18/450 18/450 'cannot_charge' 9/225");
}

START_TEST(with_10_mm_figures_every_move_follows_the_infantrys_600_yards)
{
    ck_assert_str_eq(moves_of("infantry", "10mm"), "6/600 6/600 6/600 3/300");
    ck_assert_str_eq(moves_of("cavalry", "10mm"), "9/900 9/900 12/1200 4.5/450");
    ck_assert_str_eq(moves_of("horse_artillery", "10mm"), "9/900 9/900 'cannot_charge' 4.5/450");
}

START_TEST(only_deploying_goes_in_any_direction)
{
    ck_assert_str_eq(at(move("cavalry", "deploy", "standard"), "/any_direction"), "true");
    ck_assert_str_eq(at(move("cavalry", "full", "standard"), "/any_direction"), "false");
    ck_assert_str_eq(at(move("cavalry", "march_column", "standard"), "/any_direction"), "false");
    ck_assert_str_eq(at(move("cavalry", "charge", "standard"), "/any_direction"), "false");
}

START_TEST(a_move_is_full_and_at_the_standard_scale_unless_told)
{
    ck_assert_str_eq(at(call_tool("macduff", "move", "{'arm':'cavalry'}"), "/inches"), "18");
}

START_TEST(a_move_explains_itself)
{
    ck_assert_str_eq(at(move("cavalry", "deploy", "standard"), "/explanation"),
                     "['A full move on foot: 300 yards.',"
                     "'Half as far again on horseback: 450 yards.',"
                     "'Halved for deploying, which may change formation: 225 yards.',"
                     "'At 25 yards to the inch: 9 inches, in any direction.']");
}

TESTS("macduff move", each_arm_moves_as_the_table_says,
      with_10_mm_figures_every_move_follows_the_infantrys_600_yards,
      only_deploying_goes_in_any_direction, a_move_is_full_and_at_the_standard_scale_unless_told,
      a_move_explains_itself)
