#include "core/rulesets/macduff/check.h"
#include "tests/core/tools.h"

static const char *verdict(const char *list)
{
    const ListCheck *check = mac_check(arena, decoded(&mac_list_spec, list));
    const char *text = check->legal ? "legal" : "illegal";
    for (size_t i = 0; i < check->violations_count; i++)
        text = text_format(arena, "%s, %s %s", text, check->violations[i].code,
                           check->violations[i].pointer);
    return text;
}

static const char *verdict_on_unit(const char *unit)
{
    return verdict(text_format(arena, "{'formations':[{'units':[{%s}]}]}", unit));
}

#define AT_UNIT " /formations/0/units/0"

START_TEST(an_army_of_all_arms_is_legal_and_adds_up_its_points)
{
    json_t *reply = call_tool("macduff", "check",
                              "{'list':{'points_limit':70,'formations':["
                              "{'units':[{'figures':24,'weapon':'musket','points':10},"
                              "{'figures':4,'weapon':'rifle'},{'arm':'foot_artillery','guns':2}]},"
                              "{'units':[{'arm':'cavalry','figures':3,'points':20},"
                              "{'arm':'horse_artillery','guns':1,'points':40}]}]}}");
    ck_assert_str_eq(at(reply, "/violations"), "[]");
    ck_assert_str_eq(at(reply, "/points"), "70");
}

START_TEST(an_army_has_formations_and_each_has_units)
{
    ck_assert_str_eq(verdict("{}"), "illegal, no_formations /formations");
    ck_assert_str_eq(verdict("{'formations':[{}]}"), "illegal, empty_formation /formations/0");
}

START_TEST(infantry_and_cavalry_are_counted_in_figures)
{
    ck_assert_str_eq(verdict_on_unit("'weapon':'musket'"), "illegal, figures" AT_UNIT);
    ck_assert_str_eq(verdict_on_unit("'arm':'cavalry','figures':8,'guns':1"),
                     "illegal, figures" AT_UNIT);
}

START_TEST(batteries_are_counted_in_guns)
{
    ck_assert_str_eq(verdict_on_unit("'arm':'foot_artillery'"), "illegal, guns" AT_UNIT);
    ck_assert_str_eq(verdict_on_unit("'arm':'horse_artillery','guns':1,'figures':4"),
                     "illegal, guns" AT_UNIT);
}

START_TEST(infantry_carry_muskets_or_rifles)
{
    ck_assert_str_eq(verdict_on_unit("'figures':16"), "illegal, weapon" AT_UNIT);
    ck_assert_str_eq(verdict_on_unit("'figures':16,'weapon':'shot'"), "illegal, weapon" AT_UNIT);
}

START_TEST(what_is_only_useless_is_a_warning)
{
    ck_assert_str_eq(verdict_on_unit("'figures':3,'weapon':'rifle'"),
                     "legal, too_few_to_shoot" AT_UNIT);
    ck_assert_str_eq(verdict_on_unit("'arm':'cavalry','figures':8,'weapon':'musket'"),
                     "legal, unused_weapon" AT_UNIT);
}

START_TEST(an_army_keeps_within_its_points_limit)
{
    ck_assert_str_eq(verdict("{'points_limit':9,'formations':[{'units':["
                             "{'arm':'cavalry','figures':8,'points':10}]}]}"),
                     "illegal, over_points /points_limit");
}

START_TEST(a_check_carries_the_faction)
{
    const MacList *list = decoded(&mac_list_spec, "{'faction':'Faraway'}");
    ck_assert_str_eq(mac_check(arena, list)->sheet.heading.faction, "Faraway");
}

static const char *fact_of_unit(const char *unit, const char *name)
{
    const char *request = text_format(arena, "{'list':{'formations':[{'units':[{%s}]}]}}", unit);
    return fact(call_tool("macduff", "check", request), "/sheet/lines/1", name);
}

START_TEST(the_sheet_gives_each_units_dice_and_shaken_point)
{
    ck_assert_str_eq(fact_of_unit("'figures':15,'weapon':'musket'", "dice"), "3");
    ck_assert_str_eq(fact_of_unit("'figures':15,'weapon':'musket'", "shaken_at"), "7");
    ck_assert_str_eq(fact_of_unit("'arm':'cavalry','figures':12", "dice"), "missing");
    ck_assert_str_eq(fact_of_unit("'arm':'cavalry','figures':12", "shaken_at"), "6");
    ck_assert_str_eq(fact_of_unit("'arm':'foot_artillery','guns':3", "dice"), "3");
    ck_assert_str_eq(fact_of_unit("'arm':'foot_artillery','guns':3", "canister_dice"), "6");
}

TESTS("macduff list", the_sheet_gives_each_units_dice_and_shaken_point,
      an_army_of_all_arms_is_legal_and_adds_up_its_points,
      an_army_has_formations_and_each_has_units, infantry_and_cavalry_are_counted_in_figures,
      batteries_are_counted_in_guns, infantry_carry_muskets_or_rifles,
      what_is_only_useless_is_a_warning, an_army_keeps_within_its_points_limit,
      a_check_carries_the_faction)
