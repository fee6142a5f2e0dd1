#include "tests/core/armies.h"

#define UNIT "/formations/0/units/0"

static const char entries[] =
    "'entries':["
    "{'name':'Line','points':60,'points_each':3,'smallest':12,'largest':24,"
    " 'profile':{'figures':20,'weapon':'musket'},'options':["
    "  {'name':'Rifles','points':2,'each':true,'choice':'Arms','profile':{'weapon':'rifle'}},"
    "  {'name':'Bayonets','points':5,'choice':'Arms'},"
    "  {'name':'Band','points':7},{'name':'Mutinous','points':-100}]},"
    "{'name':'Guard','points':90,'profile':{'figures':16,'weapon':'musket'}}]";

static JudgedArmy under(const char *members, const char *unit)
{
    return mustered("macduff", text_format(arena, "{'formations':[{'units':[%s]}]}", unit),
                    (Muster){members ? catalogue_of("macduff", members) : NULL});
}

static JudgedArmy with(const char *unit)
{
    return under(entries, unit);
}

static void assert_priced(const char *unit, const char *points, const char *violations)
{
    JudgedArmy judged = with(unit);
    ck_assert_str_eq(at(judged.army.list, UNIT "/points"), points);
    ck_assert_str_eq(text_format(arena, "%g", judged.sheet->points.value), points);
    ck_assert_str_eq(violations_of(judged), violations);
}

START_TEST(the_catalogue_overrules_the_players_points_and_numbers)
{
    const char *sent = "{'entry':'guard','points':1,'figures':40,'weapon':'rifle','arm':'cavalry'}";
    ck_assert_str_eq(at(with(sent).army.list, UNIT),
                     "{'entry':'guard','points':90,'figures':16,'weapon':'musket',"
                     "'name':'Guard','entry_name':'Guard'}");
}

START_TEST(a_flag_that_the_entry_lacks_cannot_be_claimed)
{
    const Catalogue *catalogue = catalogue_of("book-of-war", "'entries':[{'name':'Pikes'}]");
    JudgedArmy judged =
        mustered("book-of-war", "{'groups':[{'units':[{'entry':'pikes','dread':true}]}]}",
                 (Muster){catalogue});
    ck_assert_str_eq(at(judged.army.list, "/groups/0/units/0/dread"), "missing");
}

START_TEST(a_flag_from_an_option_outlasts_a_second_pricing)
{
    const Catalogue *catalogue =
        catalogue_of("book-of-war", "'entries':[{'name':'Pikes','options':["
                                    "{'name':'Grim','profile':{'dread':true}}]}]");
    const char *sent =
        "{'groups':[{'units':[{'entry':'pikes','options':['Grim'],'dread':false}]}]}";
    Army army = mustered("book-of-war", sent, (Muster){catalogue}).army;
    json_t *first = parsed(quoted(at(army.list, "")));
    const ListCheck *check;
    ck_assert_ptr_null(army_muster(arena, &army, &(Muster){catalogue}, &check));
    ck_assert_str_eq(at(army.list, "/groups/0/units/0/dread"), "true");
    ck_assert(json_equal(army.list, first));
}

START_TEST(each_model_more_or_fewer_is_paid_for)
{
    assert_priced("{'entry':'line'}", "60", "");
    assert_priced("{'entry':'line','figures':12}", "36", "");
    assert_priced("{'entry':'line','figures':24}", "72", "");
}

START_TEST(a_size_out_of_range_is_a_fault_and_is_still_paid_for)
{
    assert_priced("{'entry':'line','figures':11}", "33", "catalogue_size " UNIT);
    assert_priced("{'entry':'line','figures':25}", "75", "catalogue_size " UNIT);
}

START_TEST(an_option_is_paid_for_once_or_for_each_model)
{
    assert_priced("{'entry':'line','options':['Band']}", "67", "");
    assert_priced("{'entry':'line','figures':12,'options':['Rifles','Band']}", "67", "");
}

START_TEST(an_option_changes_the_profile_only_while_it_is_taken)
{
    ck_assert_str_eq(at(with("{'entry':'line','options':['Rifles']}").army.list, UNIT "/weapon"),
                     "'rifle'");
    ck_assert_str_eq(at(with("{'entry':'line','weapon':'rifle'}").army.list, UNIT "/weapon"),
                     "'musket'");
}

START_TEST(two_of_one_choice_clash_and_so_does_one_option_twice)
{
    assert_priced("{'entry':'line','options':['Rifles','Bayonets']}", "105", "option_clash " UNIT);
    assert_priced("{'entry':'line','options':['Band','Band']}", "74", "option_clash " UNIT);
}

START_TEST(no_discount_takes_a_unit_below_nothing)
{
    assert_priced("{'entry':'line','options':['Mutinous']}", "0", "");
}

START_TEST(a_withdrawn_entry_is_kept_as_it_was_with_a_fault)
{
    const char *unit = "{'entry':'gone','name':'Gone','figures':8,'weapon':'rifle','points':45}";
    ck_assert_str_eq(at(with(unit).army.list, UNIT), unit);
    assert_priced(unit, "45", "unknown_entry " UNIT);
    ck_assert_int_eq(with(unit).verdict, VERDICT_ILLEGAL);
}

START_TEST(a_withdrawn_option_is_kept_with_a_fault)
{
    const char *unit = "{'entry':'line','options':['Mascot','Band']}";
    ck_assert_str_eq(at(with(unit).army.list, UNIT "/options"), "['Mascot','Band']");
    assert_priced(unit, "67", "unknown_option " UNIT);
}

START_TEST(a_blank_option_is_refused)
{
    Army *army =
        decoded(&army_spec,
                "{'name':'A','ruleset':'plain','list':{'groups':[{'units':[{'options':[' ']}]}]}}");
    const ListCheck *check;
    ck_assert_str_eq(faults_of(army_muster(arena, army, &(Muster){0}, &check)),
                     "/list/groups/0/units/0/options/0 This cannot be blank.");
}

START_TEST(a_name_follows_the_catalogue_unless_the_player_changed_it)
{
    ck_assert_str_eq(
        at(with("{'entry':'line','name':'Foot','entry_name':'Foot'}").army.list, UNIT "/name"),
        "'Line'");
    ck_assert_str_eq(
        at(with("{'entry':'line','name':'Buffs','entry_name':'Foot'}").army.list, UNIT "/name"),
        "'Buffs'");
}

START_TEST(a_unit_of_the_players_own_is_a_warning_unless_the_catalogue_forbids_it)
{
    const char *own = "{'figures':8,'weapon':'rifle','points':5}";
    assert_priced(own, "5", "own_unit " UNIT);
    ck_assert_int_eq(with(own).verdict, VERDICT_LEGAL);
    ck_assert_int_eq(under("'only_these':true", own).verdict, VERDICT_ILLEGAL);
}

START_TEST(a_leaders_entry_makes_no_unit)
{
    const Catalogue *catalogue =
        catalogue_of("field-of-battle", "'entries':[{'name':'Duke','role':'leader'}]");
    JudgedArmy judged = mustered(
        "field-of-battle",
        "{'commander':{'entry':'duke'},'divisions':[{'units':[{'entry':'duke','dice':'10/4'}]}]}",
        (Muster){catalogue});
    ck_assert_str_eq(violations_of(judged), "unknown_entry /divisions/0/units/0");
}

START_TEST(an_entry_with_no_catalogue_is_said_to_be_unchecked)
{
    ck_assert_str_eq(violations_of(under(NULL, "{'entry':'line','figures':8,'weapon':'rifle'}")),
                     "no_catalogue");
}

START_TEST(a_plain_entry_is_priced_by_its_models_and_multiplied_by_its_count)
{
    const Catalogue *catalogue =
        catalogue_of("plain", "'entries':[{'name':'Orcs','points':100,'points_each':8,'largest':20,"
                              "'profile':{'models':10}}]");
    JudgedArmy judged =
        mustered("plain", "{'groups':[{'units':[{'entry':'orcs','models':15,'count':2}]}]}",
                 (Muster){catalogue});
    ck_assert_double_eq(judged.sheet->points.value, 280);
    ck_assert_str_eq(catalogue->entries[0].summary, "10 models");
}

START_TEST(a_verdict_owns_up_to_units_from_outside_the_catalogue)
{
    JudgedArmy judged = with("{'entry':'line'},{'figures':16,'weapon':'musket','points':1}");
    ck_assert_str_eq(verdict_words(arena, &judged), "Legal, with 1 not from its catalogue");
}

TESTS("pricing", the_catalogue_overrules_the_players_points_and_numbers,
      a_flag_that_the_entry_lacks_cannot_be_claimed,
      a_flag_from_an_option_outlasts_a_second_pricing, each_model_more_or_fewer_is_paid_for,
      a_size_out_of_range_is_a_fault_and_is_still_paid_for,
      an_option_is_paid_for_once_or_for_each_model,
      an_option_changes_the_profile_only_while_it_is_taken,
      two_of_one_choice_clash_and_so_does_one_option_twice, no_discount_takes_a_unit_below_nothing,
      a_withdrawn_entry_is_kept_as_it_was_with_a_fault, a_withdrawn_option_is_kept_with_a_fault,
      a_blank_option_is_refused, a_name_follows_the_catalogue_unless_the_player_changed_it,
      a_unit_of_the_players_own_is_a_warning_unless_the_catalogue_forbids_it,
      a_leaders_entry_makes_no_unit, an_entry_with_no_catalogue_is_said_to_be_unchecked,
      a_plain_entry_is_priced_by_its_models_and_multiplied_by_its_count,
      a_verdict_owns_up_to_units_from_outside_the_catalogue)
