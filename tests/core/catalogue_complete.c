#include "tests/core/armies.h"

/* The pointers of the faults, with a space between them. */
static const char *faults_in(const char *ruleset, const char *members)
{
    Catalogue *catalogue = decoded(
        &catalogue_spec, text_format(arena, "{'name':'A','ruleset':'%s',%s}", ruleset, members));
    const Error *error = catalogue_complete(arena, catalogue);
    Buffer all = {.arena = arena};
    for (const Fault *fault = error ? error->faults : NULL; fault; fault = fault->next)
        buffer_add_text(&all, text_format(arena, " %s", fault->pointer));
    return text_trim(arena, buffer_text(&all));
}

static const char *faults_of_entry(const char *ruleset, const char *members)
{
    return faults_in(ruleset, text_format(arena, "'entries':[{'name':'A',%s}]", members));
}

START_TEST(only_a_game_whose_lists_are_built_has_catalogues)
{
    ck_assert_str_eq(faults_in("chess", "'entries':[]"), "/ruleset");
    ck_assert_str_eq(faults_in("roster", "'entries':[]"), "/ruleset");
}

START_TEST(a_profile_is_held_to_its_games_form)
{
    ck_assert_str_eq(faults_of_entry("book-of-war", "'profile':{'will':21,'wings':2}"),
                     "/entries/0/profile/will /entries/0/profile/wings");
    ck_assert_str_eq(faults_of_entry("field-of-battle", "'profile':{'dice':'7/3'}"),
                     "/entries/0/profile/dice");
    ck_assert_str_eq(faults_of_entry("tcs", "'profile':{'type':'dragon'}"),
                     "/entries/0/profile/type");
}

START_TEST(a_profile_sets_only_traits)
{
    ck_assert_str_eq(faults_of_entry("book-of-war", "'profile':{'id':'x','points':5}"),
                     "/entries/0/profile/id /entries/0/profile/points");
}

START_TEST(an_option_cannot_change_what_the_player_chooses)
{
    ck_assert_str_eq(
        faults_of_entry("book-of-war", "'options':[{'name':'B','profile':{'will':4,'models':9}}]"),
        "/entries/0/options/0/profile/models");
}

START_TEST(a_game_with_no_leaders_takes_none)
{
    ck_assert_str_eq(faults_of_entry("macduff", "'role':'leader'"), "/entries/0/role");
}

START_TEST(a_range_of_sizes_holds_the_usual_one)
{
    ck_assert_str_eq(faults_of_entry("macduff", "'profile':{'figures':8},'smallest':8,'largest':8"),
                     "");
    ck_assert_str_eq(faults_of_entry("macduff", "'profile':{'figures':8},'smallest':9"),
                     "/entries/0/smallest");
    ck_assert_str_eq(faults_of_entry("macduff", "'profile':{'figures':8},'largest':7"),
                     "/entries/0/largest");
    ck_assert_str_eq(faults_of_entry("macduff", "'largest':7"), "/entries/0/largest");
}

START_TEST(a_limit_must_be_possible)
{
    ck_assert_str_eq(
        faults_of_entry("plain", "'limit':{'least':1,'most':0,'least_percent':9,'most_percent':8}"),
        "/entries/0/limit/least /entries/0/limit/least_percent");
}

START_TEST(a_limit_needs_something_in_its_category)
{
    ck_assert_str_eq(faults_in("plain", "'limits':[{'category':'Horse'}]"), "/limits/0/category");
}

START_TEST(keys_and_options_are_not_repeated)
{
    ck_assert_str_eq(
        faults_in("plain", "'entries':[{'name':'A','key':'a'},{'name':'B','key':'a'}]"),
        "/entries/1/key");
    ck_assert_str_eq(faults_of_entry("plain", "'options':[{'name':'B'},{'name':'B'}]"),
                     "/entries/0/options/1/name");
}

START_TEST(a_new_key_comes_from_the_name_and_takes_no_other_entrys)
{
    const Catalogue *catalogue = catalogue_of(
        "plain", "'entries':[{'name':'Old Guard'},{'name':'?'},{'name':'B','key':'old-guard'}]");
    ck_assert_str_eq(catalogue->entries[0].key, "old-guard-2");
    ck_assert_str_eq(catalogue->entries[1].key, "entry");
}

START_TEST(the_summary_is_the_servers)
{
    const Catalogue *catalogue = catalogue_of(
        "macduff",
        "'entries':[{'name':'A','summary':'Best','profile':{'arm':'cavalry','figures':8}}]");
    ck_assert_str_eq(catalogue->entries[0].summary, "cavalry, 8 figures");
}

TESTS("completing a catalogue", only_a_game_whose_lists_are_built_has_catalogues,
      a_profile_is_held_to_its_games_form, a_profile_sets_only_traits,
      an_option_cannot_change_what_the_player_chooses, a_game_with_no_leaders_takes_none,
      a_range_of_sizes_holds_the_usual_one, a_limit_must_be_possible,
      a_limit_needs_something_in_its_category, keys_and_options_are_not_repeated,
      a_new_key_comes_from_the_name_and_takes_no_other_entrys, the_summary_is_the_servers)
