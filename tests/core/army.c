#include "core/army/army.h"
#include "tests/core/shorthand.h"

static const Error *check_army(const char *ruleset, const char *list, const ListCheck **check)
{
    const char *json = text_format(arena, "{'name':'A','ruleset':'%s','list':%s}", ruleset, list);
    return army_muster(arena, decoded(&army_spec, json), &(Muster){0}, check);
}

START_TEST(breaking_a_rule_is_a_verdict_and_no_error)
{
    const ListCheck *check;
    ck_assert_ptr_null(check_army("book-of-war", "{}", &check));
    ck_assert_str_eq(spec_encode(arena, &list_check_spec, check),
                     quoted("{'legal':false,'points':0,'violations':[{'code':'commander_in_chief',"
                            "'severity':'error','pointer':'/groups','detail':"
                            "'The army has no commander-in-chief. Give one general the command.'"
                            "}],'sheet':{'facts':[],'lines':[]}}"));
}

START_TEST(an_unknown_rule_system_is_named)
{
    const ListCheck *check;
    ck_assert_str_eq(
        faults_of(check_army("chess", "{}", &check)),
        "/ruleset No rule system here has the id \"chess\". For another game, use plain.");
}

START_TEST(a_fault_in_the_list_is_pointed_at_from_the_top_of_the_body)
{
    const ListCheck *check;
    ck_assert_str_eq(
        faults_of(check_army("book-of-war", "{'groups':[{'units':[{'models':0}]}]}", &check)),
        "/list/groups/0/units/0/models This must be a whole number from 1 to 1000.");
}

TESTS("army", breaking_a_rule_is_a_verdict_and_no_error, an_unknown_rule_system_is_named,
      a_fault_in_the_list_is_pointed_at_from_the_top_of_the_body)
