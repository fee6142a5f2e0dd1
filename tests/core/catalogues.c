#include "core/army/army.h"
#include "core/army/pricing.h"
#include "core/rulesets/registry.h"
#include "tests/core/shorthand.h"
#include "tests/core/starter_catalogues.h"

#include <string.h>

enum { UNITS_IN_A_GROUP = 3 };

/* How each game's list is put together, where $ stands for a leader and * for what is inside. */
static const struct {
    const char *ruleset;
    const char *list;
    const char *first_group;
    const char *group;
} shapes[] = {
    {"book-of-war", "'groups': [*]", "{'general': {$, 'commander_in_chief': true}, 'units': [*]}",
     "{'general': {$}, 'units': [*]}"},
    {"field-of-battle", "'commander': {$}, 'divisions': [*]", "{'units': [*]}", "{'units': [*]}"},
    {"macduff", "'formations': [*]", "{'units': [*]}", "{'units': [*]}"},
    {"tcs", "'brigades': [*]", "{'battalions': [{'units': [*]}]}",
     "{'battalions': [{'units': [*]}]}"},
};

typedef struct {
    const Catalogue *catalogue;
    int points_limit;
    const Entry *leader;
    const char *units[100]; /* the members of each one's JSON */
    size_t units_count;
} Plan;

static const char *entry_member(const Entry *entry)
{
    ck_assert_ptr_nonnull(entry);
    return text_format(arena, "\"entry\": \"%s\"", entry->key);
}

static void fill_in(Buffer *json, const char *shape, const Plan *plan, const Buffer *inside)
{
    if (json->length)
        buffer_add_char(json, ',');
    for (shape = quoted(shape); *shape; shape++) {
        if (*shape == '$')
            buffer_add_text(json, entry_member(plan->leader));
        else if (*shape == '*')
            buffer_add_text(json, buffer_text(inside));
        else
            buffer_add_char(json, *shape);
    }
}

static const char *list_of(const Plan *plan)
{
    size_t game = 0;
    while (!text_equal(shapes[game].ruleset, plan->catalogue->ruleset))
        ck_assert_uint_lt(++game, COUNT_OF(shapes));
    Buffer groups = {.arena = arena};
    for (size_t first = 0; first < plan->units_count; first += UNITS_IN_A_GROUP) {
        Buffer units = {.arena = arena};
        for (size_t i = first; i < first + UNITS_IN_A_GROUP && i < plan->units_count; i++)
            buffer_add_text(&units,
                            text_format(arena, "%s{%s}", i > first ? "," : "", plan->units[i]));
        fill_in(&groups, first ? shapes[game].group : shapes[game].first_group, plan, &units);
    }
    Buffer list = {.arena = arena};
    fill_in(&list, shapes[game].list, plan, &groups);
    return text_format(
        arena, "{\"name\": \"A\", \"ruleset\": \"%s\", \"list\": {\"points_limit\": %d, %s}}",
        plan->catalogue->ruleset, plan->points_limit, buffer_text(&list));
}

static const ListCheck *check_of(const Plan *plan)
{
    const ListCheck *check;
    const Error *error =
        army_muster(arena, decoded(&army_spec, list_of(plan)), &(Muster){plan->catalogue}, &check);
    ck_assert_msg(!error, "%s", faults_of(error));
    return check;
}

static const Entry *first_leader(const Catalogue *catalogue)
{
    for (size_t i = 0; i < catalogue->entries_count; i++)
        if (catalogue->entries[i].role == PART_LEADER)
            return &catalogue->entries[i];
    return NULL;
}

/* A unit alone is a fragile group, and a gun alone has no transport. Nothing else may be amiss. */
static void assert_fieldable(const Catalogue *catalogue, const Entry *leader, const char *unit)
{
    const ListCheck *check = check_of(&(Plan){catalogue, 0, leader, {unit}, 1});
    for (size_t i = 0; i < check->violations_count; i++) {
        const Violation *violation = &check->violations[i];
        ck_assert_msg(text_equal(violation->code, "fragile_group") ||
                          text_equal(violation->code, "needs_transport"),
                      "%s, with %s: %s", catalogue->name, unit, violation->detail);
    }
}

static void assert_unit_fieldable(const Catalogue *catalogue, const Entry *entry)
{
    const Entry *leader = first_leader(catalogue);
    const char *unit = entry_member(entry);
    assert_fieldable(catalogue, leader, unit);
    for (size_t i = 0; i < entry->options_count; i++)
        assert_fieldable(catalogue, leader,
                         text_format(arena, "%s, 'options': ['%s']", unit, entry->options[i].name));

    const char *size = entry_size_trait(&ruleset_find(catalogue->ruleset)->list->unit, entry);
    for (int models = entry->smallest; models && models <= entry->largest; models++)
        assert_fieldable(catalogue, leader, text_format(arena, "%s, '%s': %d", unit, size, models));
}

START_TEST(each_rule_system_has_two_or_more)
{
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        int count = 0;
        for (const Catalogue *const *starter = starter_catalogues(); *starter; starter++)
            count += text_equal((*starter)->ruleset, (*ruleset)->id);
        ck_assert_msg(count >= 2, "%s has %d", (*ruleset)->id, count);
    }
}

START_TEST(each_says_whose_numbers_it_has)
{
    for (const Catalogue *const *starter = starter_catalogues(); *starter; starter++)
        ck_assert_ptr_nonnull(strstr((*starter)->about, "Adjutant's own, not the author's"));
}

START_TEST(everything_can_be_fielded_at_every_size_and_with_every_option)
{
    for (const Catalogue *const *starter = starter_catalogues(); *starter; starter++) {
        const Entry *last = &(*starter)->entries[(*starter)->entries_count - 1];
        for (const Entry *entry = (*starter)->entries; entry <= last; entry++) {
            if (entry->role == PART_LEADER)
                assert_fieldable(*starter, entry, entry_member(last));
            else
                assert_unit_fieldable(*starter, entry);
        }
    }
}

/* Goes twice through the catalogue, and takes each unit that leaves the army legal. */
static double points_spent(const Catalogue *catalogue, int points_limit)
{
    Plan plan = {catalogue, points_limit, first_leader(catalogue)};
    for (size_t i = 0; i < 2 * catalogue->entries_count; i++) {
        const Entry *entry = &catalogue->entries[i % catalogue->entries_count];
        plan.units[plan.units_count++] = entry_member(entry);
        if (!check_of(&plan)->legal)
            plan.units_count--;
    }
    return check_of(&plan)->sheet.points.value;
}

START_TEST(each_makes_a_small_army_and_a_full_one)
{
    for (const Catalogue *const *starter = starter_catalogues(); *starter; starter++) {
        ck_assert_msg(points_spent(*starter, 500) >= 450, "%s", (*starter)->name);
        ck_assert_msg(points_spent(*starter, 1000) >= 900, "%s", (*starter)->name);
    }
}

TESTS("catalogues", each_rule_system_has_two_or_more, each_says_whose_numbers_it_has,
      everything_can_be_fielded_at_every_size_and_with_every_option,
      each_makes_a_small_army_and_a_full_one)
