#include "core/people/quotes.h"
#include "core/people/documents.h"
#include "core/referee/log.h"
#include "core/rulesets/registry.h"
#include "tests/core/shorthand.h"

static const Quote items[] = {{"Zeb", "X"}, {"Zeb's Own", "Y"}, {"Zeb Stone", NULL}, {"1", "Z"}};
static const Quotes quotes = {items, COUNT_OF(items)};

START_TEST(changes_the_longest_whole_quotation)
{
    ck_assert_str_eq(requote(arena, quotes, "Zeb's Own fled.\nZeb held."), "Y fled.\nX held.");
    ck_assert_pstr_eq(requote(arena, quotes, "Zebras, McZeb, zeb and Zeb Stone lost 12."), NULL);
}

START_TEST(leaves_a_stand_in)
{
    const char *const *names = name_stand_ins(arena, 2);
    ck_assert_str_eq(requote(arena, quotes, text_format(arena, "%s's 1 fled.", names[1])),
                     text_format(arena, "%s's Z fled.", names[1]));
}

START_TEST(leaves_a_documents_keys_and_codes)
{
    const char *json = "{\"rules\":\"Zeb\",\"Zeb\":[\"Zeb\",{\"condition\":\"Facing Zeb\"}]}";
    ck_assert_str_eq(requote_document(arena, quotes, json),
                     "{\"rules\":\"Zeb\",\"Zeb\":[\"Zeb\",{\"condition\":\"Facing X\"}]}");
}

static void assert_forgettable(const Spec *spec)
{
    for (const Field *field = spec->fields; field < spec->fields + spec->fields_count; field++) {
        bool is_text = field->kind == FIELD_TEXT || field->kind == FIELD_PROSE;
        if (field->spec)
            assert_forgettable(field->spec);
        else if (is_text && !text_equal(field->name, "type"))
            ck_assert_msg(holds_free_text(field->name) && !field->list && field->max >= LEAST_LIMIT,
                          "forgetting would overlook or overfill %s.%s", spec->name, field->name);
    }
}

static void visit_details(void *context, const char *system, const char *type, const Spec *spec)
{
    (void)context, (void)system, (void)type;
    assert_forgettable(spec);
}

START_TEST(reaches_all_the_text_that_a_referee_keeps)
{
    log_visit_details(visit_details, NULL);
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++)
        if ((*ruleset)->referee)
            assert_forgettable((*ruleset)->referee->state);
}

TESTS("quotes", changes_the_longest_whole_quotation, leaves_a_stand_in,
      leaves_a_documents_keys_and_codes, reaches_all_the_text_that_a_referee_keeps)
