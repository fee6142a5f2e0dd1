#include "tests/core/armies.h"

static const char *list_of(const char *units)
{
    return text_format(arena, "{'groups':[{'id':'g','units':[%s]}]}", units);
}

/* The ids that the units are saved with. `earlier` is the last revision's units, or NULL. */
static const char *ids_of(const char *units, const char *earlier)
{
    Muster muster = {.id_stem = "new", .earlier_list = earlier ? quoted(list_of(earlier)) : NULL};
    const Sheet *sheet = mustered("plain", list_of(units), muster).sheet;
    Buffer ids = {.arena = arena};
    for (size_t i = 1; i < sheet->lines_count; i++)
        buffer_add_text(&ids, text_format(arena, " %s", sheet->lines[i].part.id));
    return text_trim(arena, buffer_text(&ids));
}

START_TEST(ids_are_kept_and_only_those_missing_are_given)
{
    ck_assert_str_eq(ids_of("{'id':'b'},{},{'id':' '},{'id':null},{'id':'a'}", NULL),
                     "b new2 new3 new4 a");
}

START_TEST(the_second_holder_of_an_id_gets_another)
{
    ck_assert_str_eq(ids_of("{'id':'a'},{'id':' a '},{'id':'g'}", NULL), "a new2 new3");
}

START_TEST(groups_and_leaders_get_them_too)
{
    JudgedArmy judged = mustered("book-of-war", "{'groups':[{'general':{},'units':[{}]}]}",
                                 (Muster){.id_stem = "n"});
    ck_assert_str_eq(at(judged.army.list, "/groups/0"),
                     "{'general':{'id':'n1'},'units':[{'id':'n2'}],'id':'n0'}");
}

START_TEST(a_list_that_is_only_checked_gets_none)
{
    ck_assert_str_eq(at(plain_army("{}").army.list, "/groups/0/units/0"), "{}");
}

static const char earlier[] =
    "{'id':'p1','name':'Pikes'},{'id':'b','name':'Bows'},{'id':'p2','name':'Pikes'}";

START_TEST(units_sent_with_no_ids_take_those_of_their_namesakes_in_order)
{
    ck_assert_str_eq(
        ids_of("{'name':'Bows'},{'name':'Pikes'},{'name':'Pikes'},{'name':'Pikes'}", earlier),
        "b p1 p2 new4");
}

START_TEST(a_program_that_sends_ids_means_a_unit_without_one_to_be_new)
{
    ck_assert_str_eq(ids_of("{'id':'b','name':'Bows'},{'name':'Pikes'}", earlier), "b new2");
}

TESTS("part ids", ids_are_kept_and_only_those_missing_are_given,
      the_second_holder_of_an_id_gets_another, groups_and_leaders_get_them_too,
      a_list_that_is_only_checked_gets_none,
      units_sent_with_no_ids_take_those_of_their_namesakes_in_order,
      a_program_that_sends_ids_means_a_unit_without_one_to_be_new)
