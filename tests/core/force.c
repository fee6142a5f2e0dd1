#include "core/campaign/force.h"
#include "core/rulesets/registry.h"
#include "tests/core/armies.h"

#define CORPS                                                                                      \
    "{'commander':{'id':'c','name':'Ney'},'divisions':["                                           \
    "{'id':'1','units':[{'id':'foot','dice':'12+1/6'},{'id':'horse','type':'cavalry',"             \
    "'dice':'8/6','stands_lost':1}]},"                                                             \
    "{'id':'2','units':[{'id':'guns','name':'Guns','type':'artillery','dice':'10/4'}]}]}"

enum { MOST_DEEDS = 40 };

static const Settings settings = {.loss_downgrades = 1};

static ForceFacts facts_of(const char *ruleset, const char *list)
{
    return (ForceFacts){.command = "command",
                        .name = "Ann",
                        .form = ruleset_for_list(ruleset)->list,
                        .list = mustered(ruleset, list, (Muster){0}).sheet,
                        .engagements = ARENA_NEW(arena, Engagement, MOST_DEEDS),
                        .orders = ARENA_NEW(arena, ForceOrder, MOST_DEEDS)};
}

static Engagement *fight(ForceFacts *facts, Result result, Loss loss)
{
    Loss *kept = ARENA_NEW(arena, Loss, 1);
    *kept = loss;
    Engagement *engagement = &facts->engagements[facts->engagements_count++];
    *engagement = (Engagement){.battle = text_format(arena, "%02zu", facts->engagements_count),
                               .result = result,
                               .list = facts->list,
                               .losses = kept,
                               .losses_count = loss.unit != NULL};
    return engagement;
}

/* It follows the last battle. */
static void order(ForceFacts *facts, ForceOrderKind kind, const char *unit, int amount)
{
    const char *id = text_format(arena, "%zu", facts->orders_count);
    facts->orders[facts->orders_count++] = (ForceOrder){
        id, kind, unit, amount, .battle = text_format(arena, "%02zu", facts->engagements_count)};
}

static const char *state_of(const ForceFacts *facts, const char *unit)
{
    Force force = force_replay(arena, &settings, facts, NULL);
    const char *words = force_unit_words(arena, &force, force_unit(&force, unit));
    for (size_t i = 0; i < force.misfits.count; i++)
        words = text_format(arena, "%s; %s", words, force.misfits.items[i].kind);
    return words;
}

static int owed(const ForceFacts *facts)
{
    return force_replay(arena, &settings, facts, NULL).owed;
}

START_TEST(f2_counts_the_stands_that_the_list_had_lost)
{
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    fight(&facts, RESULT_WIN, (Loss){"horse", 2});
    ck_assert_str_eq(state_of(&facts, "horse"), "1 of 3 stands, dice 8/6");
    fight(&facts, RESULT_WIN, (Loss){"horse", 1});
    ck_assert_str_eq(state_of(&facts, "horse"), "Destroyed");
}

START_TEST(f14_adds_a_downgrade_whoever_wins)
{
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    fight(&facts, RESULT_WIN, (Loss){0})->voluntary_retreat = true;
    ck_assert_int_eq(owed(&facts), 2);
    fight(&facts, RESULT_LOSS, (Loss){0})->voluntary_retreat = true;
    ck_assert_int_eq(owed(&facts), 6);
}

START_TEST(f16_lowers_each_die_to_no_less_than_d4)
{
    static const char *const dice[] = {"12/4", "10/4", "8/4", "6/4", "4/4", "4/4"};
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    for (size_t i = 0; i < COUNT_OF(dice); i++) {
        fight(&facts, RESULT_LOSS, (Loss){0});
        order(&facts, FORCE_DOWNGRADE, "foot", 0);
        ck_assert_str_eq(state_of(&facts, "foot"),
                         text_format(arena, "5 of 5 stands, dice %s", dice[i]));
    }
}

START_TEST(a_division_with_no_unit_left_owes_nothing)
{
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    fight(&facts, RESULT_LOSS, (Loss){0});
    fight(&facts, RESULT_LOSS, (Loss){"guns", .destroyed = true});
    ck_assert_int_eq(owed(&facts), 2);
    order(&facts, FORCE_RAISE, "guns", 0);
    ck_assert_int_eq(owed(&facts), 2);
}

START_TEST(f15_is_owed_by_the_divisions_that_were_there_and_outlasts_the_others_battles)
{
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    const char *divisions[] = {"1", "2"};
    for (size_t i = 0; i < COUNT_OF(divisions); i++) {
        Engagement *engagement = fight(&facts, RESULT_LOSS, (Loss){0});
        engagement->parts = &divisions[i];
        engagement->parts_count = 1;
        ck_assert_int_eq(owed(&facts), (int)i + 1);
    }
}

START_TEST(a_pick_of_a_unit_that_fell_is_owed_again)
{
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    fight(&facts, RESULT_LOSS, (Loss){"foot", 5});
    order(&facts, FORCE_DOWNGRADE, "foot", 0);
    ck_assert_str_eq(state_of(&facts, "foot"), "Destroyed; downgrade_not_owed");
    ck_assert_int_eq(owed(&facts), 2);
}

START_TEST(what_does_not_fit_is_clamped_and_listed)
{
    ForceFacts facts = facts_of("field-of-battle", CORPS);
    fight(&facts, RESULT_WIN, (Loss){"guns", 1});
    order(&facts, FORCE_REPLACEMENTS, "guns", 2);
    fight(&facts, RESULT_WIN, (Loss){"guns", 4});
    fight(&facts, RESULT_WIN, (Loss){"guns", 1});
    fight(&facts, RESULT_WIN, (Loss){"ghost", 1});
    ck_assert_str_eq(state_of(&facts, "guns"),
                     "Destroyed; reinforcement_not_needed; losses_beyond_strength; "
                     "destroyed_unit_fought; unit_not_in_force");
}

START_TEST(every_kind_of_list_has_a_strength)
{
    static const char *const cases[][3] = {
        {"book-of-war", "{'groups':[{'units':[{'id':'u','models':20}]}]}", "19 of 20 models"},
        {"macduff", "{'formations':[{'units':[{'id':'u','figures':8}]}]}", "7 of 8 figures"},
        {"plain", "{'groups':[{'units':[{'id':'u','models':3,'count':2}]}]}", "5 of 6 models"},
        {"roster", "{'forces':[{'selections':[{'id':'u','count':4}]}]}", "3 of 4 models"},
        {"tcs", "{'brigades':[{'battalions':[{'units':[{'id':'u'}]}]}]}",
         "In the field; losses_beyond_strength"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ForceFacts facts = facts_of(cases[i][0], cases[i][1]);
        fight(&facts, RESULT_LOSS, (Loss){"u", 1});
        ck_assert_str_eq(state_of(&facts, "u"), cases[i][2]);
        ck_assert_int_eq(owed(&facts), 0);
    }
}

static unsigned roll(unsigned *seed, unsigned sides)
{
    *seed = *seed * 1103515245 + 12345;
    return (*seed >> 16) % sides;
}

START_TEST(whatever_happens_a_career_adds_up_and_stays_in_bounds)
{
    static const char *const units[] = {"foot", "horse", "guns"};
    for (unsigned run = 0; run < 200; run++) {
        ForceFacts facts = facts_of("field-of-battle", CORPS);
        unsigned seed = run;
        for (int deed = 0; deed < MOST_DEEDS; deed++) {
            const char *unit = units[roll(&seed, 3)];
            int amount = 1 + (int)roll(&seed, 3);
            if (roll(&seed, 2))
                fight(&facts, RESULT_WIN + roll(&seed, 3), (Loss){unit, amount});
            else
                order(&facts, roll(&seed, 3), unit, amount);
        }
        Force force = force_replay(arena, &settings, &facts, units[run % 3]);
        const ForcePart *unit = force_unit(&force, units[run % 3]);
        int strength = unit->line->strength;
        for (size_t i = 0; i < force.career_count; i++) {
            strength += force.career[i].change;
            ck_assert_int_eq(force.career[i].strength, strength);
            ck_assert(strength >= 0 && strength <= unit->line->strength);
            ck_assert(force.career[i].destroyed == (strength == 0));
        }
        ck_assert_int_eq(unit->strength, strength);
    }
}

TESTS("force", f2_counts_the_stands_that_the_list_had_lost, f14_adds_a_downgrade_whoever_wins,
      f16_lowers_each_die_to_no_less_than_d4, a_division_with_no_unit_left_owes_nothing,
      f15_is_owed_by_the_divisions_that_were_there_and_outlasts_the_others_battles,
      a_pick_of_a_unit_that_fell_is_owed_again, what_does_not_fit_is_clamped_and_listed,
      every_kind_of_list_has_a_strength, whatever_happens_a_career_adds_up_and_stays_in_bounds)
