#include "core/army/changes.h"
#include "tests/core/armies.h"

#define PIKES "{'id':'p','name':'Pikes','points':10}"
#define BOWS "{'id':'b','name':'Bows','points':1}"

static const char *changes_between(JudgedArmy before, JudgedArmy after)
{
    static const char *const kinds[] = {"added", "removed", "moved", "changed"};
    const Comparison *comparison = army_compare(arena, &before, &after);
    Buffer all = {.arena = arena};
    for (size_t i = 0; i < comparison->changes_count; i++) {
        const Change *change = &comparison->changes[i];
        buffer_add_text(&all, text_format(arena, "%s %s: %s\n", kinds[change->kind], change->name,
                                          change->detail));
    }
    return buffer_text(&all);
}

static JudgedArmy plain(const char *list)
{
    return mustered("plain", list, (Muster){0});
}

START_TEST(an_army_does_not_differ_from_itself)
{
    ck_assert_str_eq(changes_between(plain_army(PIKES "," BOWS), plain_army(PIKES "," BOWS)), "");
}

START_TEST(a_unit_that_comes_or_goes_moves_no_other)
{
    ck_assert_str_eq(changes_between(plain_army(PIKES), plain_army(BOWS "," PIKES)),
                     "added Bows: Added to Group 1, 1 point\n");
    ck_assert_str_eq(changes_between(plain_army(PIKES "," BOWS), plain_army(BOWS)),
                     "removed Pikes: Removed from Group 1, 10 points\n");
}

START_TEST(a_unit_is_known_by_its_id_whatever_else_changes)
{
    const char *after =
        "{'id':'p','name':'Spears','points':12.5,'stats':'M4','options':['Flag'],'notes':'New'}";
    ck_assert_str_eq(changes_between(plain_army(PIKES), plain_army(after)),
                     "changed Spears: Name: Pikes → Spears\n"
                     "changed Spears: Points: 10 → 12.5\n"
                     "changed Spears: Profile: none → M4\n"
                     "changed Spears: Options: none → Flag\n"
                     "changed Spears: Notes: none → New\n");
}

START_TEST(a_swap_is_one_move)
{
    ck_assert_str_eq(changes_between(plain_army(PIKES "," BOWS), plain_army(BOWS "," PIKES)),
                     "moved Pikes: Now after Bows\n");
}

START_TEST(a_move_between_groups_names_them_both)
{
    ck_assert_str_eq(
        changes_between(
            plain("{'groups':[{'id':'l','name':'Left','units':[" PIKES
                  "]},{'id':'r','name':'Right'}]}"),
            plain("{'groups':[{'id':'l','name':'Left'},{'id':'r','name':'Right','units':[" PIKES
                  "]}]}")),
        "moved Pikes: Moved from Left to Right\n");
}

START_TEST(the_heading_is_compared_too)
{
    ck_assert_str_eq(changes_between(plain("{'faction':'Fen'}"), plain("{'points_limit':5}")),
                     "changed The army: Faction: Fen → none\n"
                     "changed The army: Points limit: 0 → 5\n");
}

START_TEST(only_a_violation_that_is_new_is_listed)
{
    JudgedArmy before =
        mustered("book-of-war", "{'groups':[{'general':{'points':9}}]}", (Muster){0});
    JudgedArmy after = mustered(
        "book-of-war", "{'points_limit':8,'groups':[{'general':{'points':9}}]}", (Muster){0});
    const Comparison *comparison = army_compare(arena, &before, &after);
    ck_assert_uint_eq(comparison->new_violations_count, 1);
    ck_assert_str_eq(comparison->new_violations[0].code, "over_points");
    ck_assert_str_eq(comparison->verdict_before, "Not legal: 1 fault");
    ck_assert_str_eq(comparison->verdict_after, "Not legal: 2 faults");
}

TESTS("changes", an_army_does_not_differ_from_itself, a_unit_that_comes_or_goes_moves_no_other,
      a_unit_is_known_by_its_id_whatever_else_changes, a_swap_is_one_move,
      a_move_between_groups_names_them_both, the_heading_is_compared_too,
      only_a_violation_that_is_new_is_listed)
