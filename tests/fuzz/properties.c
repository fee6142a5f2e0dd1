#include "tests/fuzz/properties.h"

#include "core/army/changes.h"
#include "core/formats/army_file.h"
#include "core/formats/army_text.h"
#include "core/formats/catalogue_sheet.h"
#include "core/rulesets/registry.h"
#include "tests/core/tools.h"

#include <string.h>

void assert_readable(const char *text)
{
    ck_assert_msg(text && *text, "Nothing was said.");
    ck_assert_msg(text_is_utf8(text, strlen(text)), "This is not UTF-8: %s", text);
}

void assert_faults_readable(const Fault *faults)
{
    int count = 0;
    for (const Fault *fault = faults; fault; fault = fault->next, count++) {
        assert_readable(fault->detail);
        if (fault->pointer && *fault->pointer) {
            assert_readable(fault->pointer);
            ck_assert_msg(*fault->pointer == '/', "%s is no pointer.", fault->pointer);
        }
        if (fault->parameter && *fault->parameter)
            assert_readable(fault->parameter);
    }
    ck_assert_int_le(count, MOST_FAULTS);
}

void assert_explained(const Error *error)
{
    ck_assert(error->kind >= ERROR_MALFORMED && error->kind <= ERROR_INVALID);
    assert_readable(error->code);
    assert_readable(error->detail);
    assert_faults_readable(error->faults);
}

static void assert_same_text(const char *got, const char *expected)
{
    ck_assert_msg(text_equal(got, expected), "%s\nis not\n%s", got, expected);
}

void assert_stores(const Spec *spec, const void *value)
{
    const char *json = spec_encode(arena, spec, value);
    const Error *error;
    const void *again = spec_read(arena, spec, json, strlen(json), &error);
    ck_assert_msg(again, "%s\n%s", json, faults_of(error));
    assert_same_text(spec_encode(arena, spec, again), json);
}

static const char *exported(const JudgedArmy *judged)
{
    JsonWriter json = army_file_start(arena);
    army_file_add(&json, judged);
    return army_file_finish(&json);
}

static void assert_shows(const JudgedArmy *judged)
{
    Buffer text = {.arena = arena};
    army_write_text(&text, judged);
    army_write_markdown(&text, judged);
    assert_readable(buffer_text(&text));
    parsed(spec_encode(arena, &sheet_spec, judged->sheet));
}

void assert_army_travels(Army army, const Catalogue *catalogue)
{
    const ListCheck *check;
    const Error *error = army_muster(arena, &army, &(Muster){catalogue, "first"}, &check);
    if (error) {
        assert_explained(error);
        return;
    }
    JudgedArmy sent = army_judged(&army, catalogue, check);
    assert_shows(&sent);

    const char *file = exported(&sent);
    ArmyFile read;
    error = army_file_read(arena, file, strlen(file), &read);
    if (!error)
        error = army_muster(arena, read.armies, &(Muster){catalogue, "second"}, &check);
    ck_assert_msg(!error, "%s\n%s", file, error ? refusal_json(error) : "");
    JudgedArmy back = army_judged(read.armies, catalogue, check);
    /* As trees, since pricing may move a unit's members, whose order means nothing. */
    const char *again = exported(&back);
    ck_assert_msg(json_equal(parsed(again), parsed(file)), "%s\nis not\n%s", again, file);
    ck_assert_uint_eq(army_compare(arena, &sent, &back)->changes_count, 0);
}

void assert_catalogue_travels(const Catalogue *catalogue)
{
    assert_stores(&catalogue_spec, catalogue);
    Bytes csv = catalogue_to_csv(arena, catalogue);
    CatalogueReading back;
    const Error *error =
        catalogue_from_spreadsheet(arena, ruleset_for_list(catalogue->ruleset), csv, &back);
    ck_assert_msg(!error, "%s\n%s", csv.bytes, error ? refusal_json(error) : "");
    ck_assert_uint_eq(back.catalogue.entries_count, catalogue->entries_count);
    ck_assert_uint_eq(back.catalogue.limits_count, catalogue->limits_count);
}
