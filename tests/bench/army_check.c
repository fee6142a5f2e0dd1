#include "core/army/judged_army.h"
#include "core/army/starters.h"
#include "tests/bench/bench.h"

#include <stdlib.h>
#include <string.h>

enum { UNITS_IN_A_GROUP = 5 };

/* As the server has them: the request's body, and the catalogue's row. */
typedef struct {
    const char *body;
    const char *catalogue;
} Texts;

static void *read_or_abort(Arena *arena, const Spec *spec, const char *text)
{
    const Error *error;
    void *value = spec_read(arena, spec, text, strlen(text), &error);
    if (!value)
        abort();
    return value;
}

static void write_group(JsonWriter *json, const Catalogue *catalogue, size_t *next_entry)
{
    jw_object(json, NULL);
    jw_raw(json, "general", "{\"entry\":\"lord-marshal\"}");
    jw_array(json, "units");
    for (int units = 0; units < UNITS_IN_A_GROUP;) {
        const Entry *entry = &catalogue->entries[(*next_entry)++ % catalogue->entries_count];
        if (entry->role != PART_UNIT)
            continue;
        jw_object(json, NULL);
        jw_text(json, "entry", entry->key);
        jw_end_object(json);
        units++;
    }
    jw_end_array(json);
    jw_end_object(json);
}

/* The list is priced and given ids first, since that is how the editor sends it. */
static const void *army_of(Arena *arena, int units)
{
    const Error *error;
    const EmbeddedFile *file =
        embedded_find(&catalogue_files, "book_of_war/catalogues/free_cities.json");
    const Catalogue *catalogue = &starter_read(arena, file, &error)->catalogue;
    JsonWriter json = jw_reopen(arena, "{\"name\":\"Host\",\"ruleset\":\"book-of-war\"}");
    jw_object(&json, "list");
    jw_array(&json, "groups");
    size_t next_entry = 0;
    for (int group = 0; group < units / UNITS_IN_A_GROUP; group++)
        write_group(&json, catalogue, &next_entry);
    jw_end_array(&json);
    jw_end_object(&json);
    jw_end_object(&json);

    const Army *army = read_or_abort(arena, &army_spec, jw_finish(&json));
    const ListCheck *check;
    if (army_muster(arena, army, &(Muster){catalogue, "abcdefgh"}, &check))
        abort();
    Texts *texts = ARENA_NEW(arena, Texts, 1);
    *texts = (Texts){spec_canonical(arena, &army_spec, army),
                     spec_canonical(arena, &catalogue_spec, catalogue)};
    return texts;
}

static const void *sixty_units(Arena *arena)
{
    return army_of(arena, 60);
}

static const void *six_hundred_units(Arena *arena)
{
    return army_of(arena, 600);
}

static void check_army(Arena *arena, const void *input)
{
    const Texts *texts = input;
    const Army *army = read_or_abort(arena, &army_spec, texts->body);
    const Catalogue *catalogue = read_or_abort(arena, &catalogue_spec, texts->catalogue);
    const ListCheck *check;
    if (army_muster(arena, army, &(Muster){catalogue}, &check))
        abort();
    JudgedArmy judged = army_judged(army, catalogue, check);
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    army_write_judgement(&json, &judged);
    jw_tree(&json, "list", army->list);
    jw_raw(&json, "sheet", spec_encode(arena, &sheet_spec, judged.sheet));
    jw_end_object(&json);
}

BENCHMARKS({"Checking a 60-unit list, from JSON to JSON", sixty_units, check_army, .target_ms = 2},
           {"Ten times the units", six_hundred_units, check_army, .target_ratio = 15})
