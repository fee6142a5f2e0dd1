#include "core/rulesets/book_of_war/book_of_war.h"
#include "core/rulesets/book_of_war/check.h"
#include "core/rulesets/registry.h"
#include "tests/core/shorthand.h"

static const void *read_catalogue(const Ruleset *ruleset, const EmbeddedFile *file)
{
    const Error *error;
    const void *read = spec_read(arena, ruleset->catalogue_spec, file->bytes, file->length, &error);
    ck_assert_msg(read, "%s: %s", file->name, error->detail);
    return read;
}

START_TEST(each_decodes_under_the_spec_of_its_one_rule_system)
{
    ck_assert_uint_gt(catalogue_files.count, 0);
    for (size_t i = 0; i < catalogue_files.count; i++) {
        const EmbeddedFile *file = &catalogue_files.files[i];
        int owners = 0;
        for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
            owners += ruleset_has_catalogue(*ruleset, file) && read_catalogue(*ruleset, file);
        ck_assert_msg(owners == 1, "%s has %d", file->name, owners);
    }
}

/* Three of the unit, under the catalogue's general, draw not even a warning. */
static void assert_ready_to_field(BowGeneral general, BowUnit unit)
{
    general.commander_in_chief = true;
    BowGroup group = {.general = general, .units = (BowUnit[]){unit, unit, unit}, .units_count = 3};
    const ListCheck *check = bow_check(arena, &(BowList){.groups = &group, .groups_count = 1});
    ck_assert_msg(check->violations_count == 0, "%s", check->violations[0].detail);
}

START_TEST(each_book_of_war_unit_is_legal_as_it_comes)
{
    int fielded = 0;
    for (size_t i = 0; i < catalogue_files.count; i++) {
        if (!ruleset_has_catalogue(&book_of_war, &catalogue_files.files[i]))
            continue;
        const BowCatalogue *catalogue = read_catalogue(&book_of_war, &catalogue_files.files[i]);
        for (size_t general = 0; general < catalogue->generals_count; general++)
            for (size_t unit = 0; unit < catalogue->units_count; unit++, fielded++)
                assert_ready_to_field(catalogue->generals[general], catalogue->units[unit]);
    }
    ck_assert_int_gt(fielded, 0);
}

START_TEST(a_folder_must_match_the_whole_id)
{
    ck_assert(!ruleset_has_catalogue(&book_of_war, &(EmbeddedFile){"book_of_wars/a.json"}));
    ck_assert(!ruleset_has_catalogue(&book_of_war, &(EmbeddedFile){"book"}));
}

TESTS("catalogues", each_decodes_under_the_spec_of_its_one_rule_system,
      each_book_of_war_unit_is_legal_as_it_comes, a_folder_must_match_the_whole_id)
