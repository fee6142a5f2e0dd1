#include "core/rulesets/book_of_war/check.h"
#include "tests/core/shorthand.h"

#define FOOT "close_order_foot"
#define UNIT(type_, models_, base_mm_, files_)                                                     \
    {                                                                                              \
        .part.name = "Pikes", .type = (type_), .will = 3, .models = (models_),                     \
        .base_mm = (base_mm_), .files = (files_), .points = 100                                    \
    }

static BowUnit centre[] = {UNIT(FOOT, 20, 20, 5), UNIT(FOOT, 20, 20, 5), UNIT(FOOT, 16, 25, 4),
                           UNIT("skirmishers", 10, 20, 5)};
static BowUnit reserve[] = {UNIT("monsters", 4, 40, 3), UNIT("artillery", 1, 50, 1),
                            UNIT("artillery", 1, 50, 1)};
static BowGroup groups[] = {
    {.part.name = "Centre",
     .general = {.will = 4, .commander_in_chief = true, .points = 50},
     .units = centre,
     .units_count = 4},
    {.part.name = "Reserve",
     .general = {.will = 4, .points = 50},
     .units = reserve,
     .units_count = 3},
};

/* Legal as it stands. Each test runs in a process of its own, and changes what it likes. */
static BowList list = {.groups = groups, .groups_count = 2};

static const char *verdict(void)
{
    const ListCheck *check = bow_check(arena, &list);
    const char *text =
        text_format(arena, "%s %g", check->legal ? "legal" : "illegal", check->sheet.points.value);
    for (size_t i = 0; i < check->violations_count; i++) {
        const Violation *found = &check->violations[i];
        text = text_format(arena, "%s, %s %s %s", text,
                           found->severity == SEVERITY_ERROR ? "error" : "warning", found->code,
                           found->pointer);
    }
    return text;
}

static const char *advice(void)
{
    const ListCheck *check = bow_check(arena, &list);
    ck_assert_uint_eq(check->violations_count, 1);
    return check->violations[0].detail;
}

/* The code of the army's one violation of this severity, or "", with this as its first unit. */
static const char *found_in(Severity severity, const char *type, int models, int base_mm, int files)
{
    centre[0] = (BowUnit)UNIT(type, models, base_mm, files);
    const ListCheck *check = bow_check(arena, &list);
    const char *code = "";
    for (size_t i = 0; i < check->violations_count; i++) {
        if (check->violations[i].severity == severity) {
            ck_assert_str_eq(code, "");
            code = check->violations[i].code;
        }
    }
    return code;
}

static const char *formation(int models, int base_mm, int files)
{
    return found_in(SEVERITY_ERROR, FOOT, models, base_mm, files);
}

START_TEST(a_legal_army_has_no_violations)
{
    groups[0].general.commander_in_chief = false;
    groups[1].general.commander_in_chief = true;
    list.heading.points_limit = 800;
    ck_assert_str_eq(verdict(), "legal 800");
}

START_TEST(b1_an_army_needs_a_commander_in_chief)
{
    list.groups_count = 1;
    groups[0].general.commander_in_chief = false;
    ck_assert_str_eq(verdict(), "illegal 450, error commander_in_chief /groups");
    list.groups_count = 0;
    ck_assert_str_eq(verdict(), "illegal 0, error commander_in_chief /groups");
}

START_TEST(b1_an_army_has_only_one_commander_in_chief)
{
    groups[1].general.commander_in_chief = true;
    ck_assert_str_eq(verdict(), "illegal 800, error commander_in_chief /groups");
    ck_assert_str_eq(advice(), "The army has 2 commanders-in-chief. Keep one.");
}

START_TEST(b2_a_general_leads_as_many_units_as_his_will)
{
    list.groups_count = 1;
    ck_assert_str_eq(verdict(), "legal 450");
    groups[0].general.will = 3;
    ck_assert_str_eq(verdict(), "illegal 450, error group_too_large /groups/0");
    ck_assert_str_eq(advice(), "Centre: a general with Will 3 cannot lead 4 units. Move 1 to "
                               "another group, or choose a stronger general.");
}

START_TEST(b3_a_front_is_at_least_100_mm)
{
    ck_assert_str_eq(formation(20, 25, 4), "");
    ck_assert_str_eq(formation(20, 33, 4), "");
    ck_assert_str_eq(formation(20, 33, 3), "frontage");
    ck_assert_str_eq(advice(), "Pikes: a front of 99 mm is under 100 mm. Put at least 4 in front.");
}

START_TEST(b3_a_unit_too_small_for_the_front_stands_in_one_rank)
{
    ck_assert_str_eq(formation(4, 20, 4), "");
    ck_assert_str_eq(formation(4, 20, 3), "frontage");
}

START_TEST(b3_a_front_rank_holds_no_more_models_than_the_unit)
{
    ck_assert_str_eq(formation(4, 20, 5), "frontage");
}

START_TEST(b3_a_front_that_cannot_be_measured_is_illegal)
{
    ck_assert_str_eq(formation(0, 20, 5), "frontage");
    ck_assert_str_eq(formation(20, 0, 5), "frontage");
    ck_assert_str_eq(formation(20, 20, 0), "frontage");
}

START_TEST(b4_a_third_rounded_up_stand_behind)
{
    ck_assert_str_eq(formation(12, 20, 8), "");
    ck_assert_str_eq(formation(12, 20, 9), "two_ranks");
    ck_assert_str_eq(formation(10, 20, 6), "");
    ck_assert_str_eq(formation(10, 20, 7), "two_ranks");
    ck_assert_str_eq(advice(),
                     "Pikes: too few models are left for a second rank. Put at most 6 in front.");
}

START_TEST(b4_asks_only_for_the_models_that_b3_can_spare)
{
    ck_assert_str_eq(formation(5, 20, 5), "");
    ck_assert_str_eq(formation(6, 20, 5), "");
    ck_assert_str_eq(formation(6, 20, 6), "two_ranks");
}

START_TEST(b3_and_b4_point_at_each_unit)
{
    BowUnit units[] = {UNIT(FOOT, 20, 30, 3), UNIT(FOOT, 10, 20, 10), UNIT(FOOT, 10, 20, 7),
                       UNIT(FOOT, 10, 20, 6), UNIT(FOOT, 8, 20, 5),   UNIT(FOOT, 4, 20, 4)};
    list.groups_count = 1;
    groups[0].general.will = 6;
    groups[0].units = units;
    groups[0].units_count = COUNT_OF(units);
    ck_assert_str_eq(verdict(), "illegal 650, error frontage /groups/0/units/0, "
                                "error two_ranks /groups/0/units/1, "
                                "error two_ranks /groups/0/units/2, "
                                "warning unit_size /groups/0/units/5");
}

/* The two rules in their own words, with no division to get wrong. */
static const char *by_the_book(int models, int base_mm, int files)
{
    int behind = models - files;
    if (behind < 0 || (files * base_mm < 100 && behind > 0))
        return "frontage";
    bool could_spare_another = (files - 1) * base_mm >= 100;
    return 3 * behind < models && could_spare_another ? "two_ranks" : "";
}

START_TEST(b3_and_b4_agree_with_their_wording_for_any_unit)
{
    for (int trial = 0; trial < 5000; trial++) {
        int models = seeded_between(1, trial % 10 ? 30 : 999);
        int base_mm = seeded_between(1, 120);
        int files = seeded_between(1, models + 1);
        const char *found = formation(models, base_mm, files);
        ck_assert_msg(text_equal(found, by_the_book(models, base_mm, files)),
                      "%d models on %d mm, %d wide: \"%s\"", models, base_mm, files, found);
    }
}

START_TEST(b5_warns_outside_8_to_24_models)
{
    ck_assert_str_eq(found_in(SEVERITY_WARNING, FOOT, 7, 20, 5), "unit_size");
    ck_assert_str_eq(found_in(SEVERITY_WARNING, FOOT, 8, 20, 5), "");
    ck_assert_str_eq(found_in(SEVERITY_WARNING, FOOT, 24, 20, 5), "");
    ck_assert_str_eq(found_in(SEVERITY_WARNING, FOOT, 25, 20, 5), "unit_size");
    ck_assert_str_eq(verdict(), "legal 800, warning unit_size /groups/0/units/0");
}

START_TEST(monsters_are_exempt_only_from_b5)
{
    ck_assert_str_eq(found_in(SEVERITY_WARNING, "monsters", 3, 40, 3), "");
    ck_assert_str_eq(found_in(SEVERITY_ERROR, "monsters", 3, 40, 2), "frontage");
    ck_assert_str_eq(found_in(SEVERITY_ERROR, "monsters", 4, 40, 4), "two_ranks");
}

START_TEST(artillery_is_exempt_from_b3_to_b5)
{
    reserve[1] = (BowUnit)UNIT("artillery", 3, 20, 1);
    reserve[2] = (BowUnit)UNIT("artillery", 30, 20, 30);
    ck_assert_str_eq(verdict(), "legal 800");
}

START_TEST(b6_warns_of_a_group_of_two_or_fewer)
{
    groups[1].units_count = 0;
    ck_assert_str_eq(verdict(), "legal 500, warning fragile_group /groups/1");
    list.groups_count = 1;
    groups[0].general.will = 3;
    groups[0].units_count = 3;
    ck_assert_str_eq(verdict(), "legal 350");
    groups[0].units_count = 2;
    ck_assert_str_eq(verdict(), "legal 250, warning fragile_group /groups/0");
}

START_TEST(b7_generals_and_units_stay_within_the_limit)
{
    list.groups_count = 1;
    list.heading.points_limit = 450;
    ck_assert_str_eq(verdict(), "legal 450");
    list.heading.points_limit = 449;
    ck_assert_str_eq(verdict(), "illegal 450, error over_points /points_limit");
    ck_assert_str_eq(advice(), "The army is 1 point over its limit of 449.");
}

START_TEST(b7_a_list_with_no_limit_may_cost_anything)
{
    centre[0].points = 100000;
    ck_assert_str_eq(verdict(), "legal 100700");
}

TESTS("book of war list", a_legal_army_has_no_violations, b1_an_army_needs_a_commander_in_chief,
      b1_an_army_has_only_one_commander_in_chief, b2_a_general_leads_as_many_units_as_his_will,
      b3_a_front_is_at_least_100_mm, b3_a_unit_too_small_for_the_front_stands_in_one_rank,
      b3_a_front_rank_holds_no_more_models_than_the_unit,
      b3_a_front_that_cannot_be_measured_is_illegal, b4_a_third_rounded_up_stand_behind,
      b4_asks_only_for_the_models_that_b3_can_spare, b3_and_b4_point_at_each_unit,
      b3_and_b4_agree_with_their_wording_for_any_unit, b5_warns_outside_8_to_24_models,
      monsters_are_exempt_only_from_b5, artillery_is_exempt_from_b3_to_b5,
      b6_warns_of_a_group_of_two_or_fewer, b7_generals_and_units_stay_within_the_limit,
      b7_a_list_with_no_limit_may_cost_anything)
