#include "core/rulesets/roster/roster.h"
#include "tests/core/rosters.h"

static const ListCheck *checked(const char *list)
{
    return roster_list.list->check(arena, decoded(&roster_list_spec, list));
}

static const Sheet *sheet_of(const char *selections)
{
    return &checked(text_format(arena, "{'forces':[{'selections':[%s]}]}", selections))->sheet;
}

static const char *costs_of(const Sheet *sheet)
{
    const char *text = "";
    for (const Cost *cost = sheet->costs; cost < sheet->costs + sheet->costs_count; cost++)
        text = text_format(arena, "%s%g %s; ", text, cost->value.value, cost->name);
    return text;
}

START_TEST(sums_every_type_cleanly_and_leaves_out_what_comes_to_nothing)
{
    const Sheet *sheet =
        sheet_of("{'costs':[{'name':'PL','value':0.1},{'name':'CP','value':2}],'selections':["
                 "{'costs':[{'name':'PL','value':0.2},{'name':'CP','value':-2}]}]},"
                 "{'costs':[{'name':'Gold','value':-5}]}");
    ck_assert_str_eq(costs_of(sheet), "0.3 PL; -5 Gold; ");
    ck_assert_double_eq(sheet->costs[0].value.value, 0.3);
}

START_TEST(points_are_the_currency_so_named_or_else_the_largest)
{
    ck_assert_double_eq(
        sheet_of("{'costs':[{'name':'Cabal Points','value':9},{'name':'Point(s)','value':4}]}")
            ->points.value,
        4);
    ck_assert_double_eq(
        sheet_of("{'costs':[{'name':'Rank','value':2},{'name':'Gold','value':70}]}")->points.value,
        70);
}

START_TEST(a_forces_cost_counts_unless_the_files_totals_leave_its_type_out)
{
    const char *forces =
        "'forces':[{'costs':[{'name':'CP','value':-3},{'name':'Mark','value':1}]}]";
    ck_assert_str_eq(costs_of(&checked(text_format(arena, "{%s}", forces))->sheet),
                     "-3 CP; 1 Mark; ");
    const ListCheck *check =
        checked(text_format(arena, "{'stated_costs':[{'name':'CP','value':-3}],%s}", forces));
    ck_assert_str_eq(costs_of(&check->sheet), "-3 CP; ");
    ck_assert_uint_eq(check->violations_count, 0);
}

START_TEST(a_unit_has_its_models_and_options_in_words)
{
    const SheetLine *line =
        &sheet_of(
             "{'name':'Eels','entry_name':'Spears','category':'Core','kind':'unit','selections':["
             "{'name':'Spears','kind':'model','selections':[{'name':'Shield'}]},"
             "{'name':'Spearman','kind':'model','count':9,'selections':[{'name':'Shield','count':9}"
             "]}]}")
             ->lines[1];
    ck_assert_str_eq(line->pointer, "/forces/0/selections/0");
    ck_assert_str_eq(line->profile, "Core, 10 models");
    ck_assert_uint_eq(line->part.options_count, 2);
    ck_assert_str_eq(line->part.options[0], "Shield");
    ck_assert_str_eq(line->part.options[1], "9× Spearman (Shield)");
}

START_TEST(a_warband_says_who_carries_what)
{
    const Sheet *sheet = sheet_of(
        "{'name':'Chief','kind':'unit','selections':["
        "{'name':'Reaver','count':3,'selections':[{'name':'Mail','count':3},{'name':'Axe','count':"
        "6}]},"
        "{'name':'Reaver','count':2,'selections':[{'name':'Bow','count':2}]},"
        "{'name':'Reaver','selections':[{'name':'Bow'}]},"
        "{'name':'Thrall','count':4,'selections':[{'name':'Horn'}]},"
        "{'name':'Thrall','count':4,'selections':[{'name':'Horn'}]},"
        "{'name':'Rider','selections':[{'name':'Pony','selections':[{'name':'Barding'}]}]}]}");
    ck_assert_str_eq(options_words(arena, &sheet->lines[1].part),
                     "3× Reaver (Mail, 2× Axe each), 3× Reaver (Bow), 4× Thrall (1× Horn), "
                     "4× Thrall (1× Horn), Rider (Pony (Barding))");
}

START_TEST(options_too_deep_for_brackets_are_counted_together)
{
    const Sheet *sheet =
        sheet_of(text_format(arena, "{'name':'Chief','selections':[%s%s]}",
                             repeated("{'name':'Box','selections':[", 500), repeated("]}", 500)));
    ck_assert_str_eq(sheet->lines[1].part.options[0], "Box (Box (Box (Box (Box (495× Box)))))");
}

START_TEST(a_setting_is_a_fact_about_its_force_and_still_costs)
{
    const Sheet *sheet = sheet_of(
        "{'name':'Size','kind':'upgrade','selections':[{'name':'Raid','kind':'upgrade'}]},"
        "{'name':'Lore','kind':'upgrade','category':'Configuration','costs':[{'value':5}]},"
        "{'name':'Chief','kind':'upgrade','costs':[{'value':30}]},"
        "{'name':'Shrine','kind':'unit'}");
    ck_assert_uint_eq(sheet->lines_count, 3);
    ck_assert_str_eq(sheet->lines[0].facts.items[0].text, "Size: Raid");
    ck_assert_str_eq(sheet->lines[1].part.name, "Chief");
    ck_assert_double_eq(sheet->lines[0].points.value, 35);
}

START_TEST(the_faction_is_the_particular_end_of_the_catalogues_name)
{
    const char *const rows[][2] = {
        {"Fens", "Fens"},
        {"Lowlands - Clans - Eel-men", "Eel-men"},
        {"Lowlands - Clans - Library", "Clans"},
        {repeated("Ż", 150), repeated("Ż", 100)},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *list = text_format(arena, "{'forces':[{'catalogue':'%s'}]}", rows[i][0]);
        ck_assert_str_eq(checked(list)->sheet.heading.faction, rows[i][1]);
    }
}

START_TEST(a_wrong_total_and_a_passed_limit_are_only_warnings)
{
    const ListCheck *check = checked("{'stated_costs':[{'value':90}],'cost_limits':[{'value':100}],"
                                     "'forces':[{'costs':[{'value':110}]}]}");
    ck_assert(check->legal);
    ck_assert_int_eq(check->sheet.heading.points_limit, 100);
    ck_assert_uint_eq(check->violations_count, 2);
    ck_assert_str_eq(check->violations[0].code, "total_differs");
    ck_assert_str_eq(check->violations[1].detail, "The army is 10 pts over its limit of 100.");
}

START_TEST(forces_too_deep_for_a_sheet_are_still_counted)
{
    const ListCheck *check = checked(text_format(
        arena, "{'forces':[%s%s]}",
        repeated("{'selections':[{'costs':[{'value':1}],'rules':[7]}],'forces':[", 1000),
        repeated("]}", 1000)));
    ck_assert_double_eq(check->sheet.points.value, 1000);
    ck_assert_uint_eq(check->sheet.lines_count, 2 * (size_t)MOST_FORCE_DEPTH);
    ck_assert_str_eq(check->violations[0].code, "nested_too_deeply");
}

TESTS("roster_list", sums_every_type_cleanly_and_leaves_out_what_comes_to_nothing,
      points_are_the_currency_so_named_or_else_the_largest,
      a_forces_cost_counts_unless_the_files_totals_leave_its_type_out,
      a_unit_has_its_models_and_options_in_words, a_warband_says_who_carries_what,
      options_too_deep_for_brackets_are_counted_together,
      a_setting_is_a_fact_about_its_force_and_still_costs,
      the_faction_is_the_particular_end_of_the_catalogues_name,
      a_wrong_total_and_a_passed_limit_are_only_warnings,
      forces_too_deep_for_a_sheet_are_still_counted)
