#include "core/formats/army_file.h"

#include "core/base/json_reader.h"
#include "core/formats/roster/roster.h"
#include "core/formats/sniff.h"

#include <assert.h>
#include <string.h>

#define FORMAT "adjutant-armies"
enum { FORMAT_VERSION = 1 };

/* These bound jansson's tree. An export of 10 MiB has about half as many. */
enum { MOST_CONTAINERS = 300000, MOST_VALUES = 1000000 };

JsonWriter army_file_start(Arena *arena)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "format", FORMAT);
    jw_number(&json, "version", FORMAT_VERSION);
    jw_array(&json, "armies");
    return json;
}

void army_file_add(JsonWriter *json, const JudgedArmy *judged)
{
    const Army *army = &judged->army;
    jw_object(json, NULL);
    jw_text(json, "name", army->name);
    jw_text(json, "ruleset", army->ruleset);
    if (army->catalogue) {
        jw_text(json, "catalogue", army->catalogue);
        jw_number(json, "catalogue_version", army->catalogue_version);
        jw_text(json, "catalogue_name", judged->catalogue_name);
    }
    jw_text(json, "verdict", verdict_words(json->out.arena, judged));
    army_write_judgement(json, judged);
    jw_tree(json, "list", army->list);
    jw_end_object(json);
}

const char *army_file_finish(JsonWriter *json)
{
    jw_end_array(json);
    jw_end_object(json);
    return jw_finish(json);
}

static const Error *unreadable(Arena *arena, const char *why)
{
    return error_new(arena, ERROR_INVALID, "unreadable_file", "%s", why);
}

/* A file's verdicts are not believed, so all but an Army's own fields are passed over. */
static void read_army(Arena *arena, json_t *written, const char *pointer, Army *army, Error **error)
{
    json_t *own = json_new_object(arena);
    for (size_t i = 0; i < army_spec.fields_count; i++) {
        const char *name = army_spec.fields[i].name;
        json_put(arena, own, name, json_object_get(written, name));
    }
    *army = *(Army *)spec_decode(arena, &army_spec, own, pointer, error);
}

/* An export, or one army as the API takes or gives it. */
static const Error *read_own(Arena *arena, json_t *tree, ArmyFile *file)
{
    json_t *armies = json_object_get(tree, "armies");
    bool exported = text_equal(json_text_at(tree, "format"), FORMAT);
    if (exported && json_number_value(json_object_get(tree, "version")) > FORMAT_VERSION)
        return unreadable(arena, "This file is from a newer release of Adjutant than this one.");
    file->count = exported ? json_array_size(armies) : 1;
    if (!file->count || file->count > MOST_ARMIES_IN_A_FILE)
        return unreadable(arena,
                          text_format(arena, "This file holds %zu armies, and must hold 1 to %d.",
                                      file->count, MOST_ARMIES_IN_A_FILE));
    Error *error = NULL;
    file->armies = ARENA_NEW(arena, Army, file->count);
    for (size_t i = 0; i < file->count; i++)
        read_army(arena, exported ? json_array_get(armies, i) : tree,
                  exported ? text_format(arena, "/armies/%zu", i) : "", &file->armies[i], &error);
    return error;
}

static const Error *read_roster(Arena *arena, Bytes bytes, ArmyFile *file)
{
    RosterFile roster;
    const Error *error = roster_read(arena, bytes.bytes, bytes.length, &roster);
    if (error)
        return error;
    Army *army = ARENA_NEW(arena, Army, 1);
    *army = (Army){roster.name, "roster"};
    json_read(arena, roster.list, strlen(roster.list), &army->list);
    assert(army->list);
    *file = (ArmyFile){army, 1, roster.warnings, roster.warnings_count};
    return NULL;
}

/* This spares nearly every roster a second parse. */
static bool looks_like_ours(Bytes text)
{
    static const char key[] = "\"ruleset\"";
    static const char format[] = "\"" FORMAT "\"";
    size_t start = 0;
    while (start < text.length && strchr(" \t\r\n", text.bytes[start]))
        start++;
    return start < text.length && text.bytes[start] == '{' &&
           (memmem(text.bytes, text.length, key, sizeof key - 1) ||
            memmem(text.bytes, text.length, format, sizeof format - 1));
}

const Error *army_file_read(Arena *arena, const char *bytes, size_t length, ArmyFile *file)
{
    *file = (ArmyFile){0};
    Bytes content = {bytes, length};
    if (sniff(content) != FILE_TEXT)
        return read_roster(arena, content, file);
    content = encoding_to_utf8(arena, content);
    if (!looks_like_ours(content))
        return read_roster(arena, content, file);
    JsonSize size = json_measure(content.bytes, content.length);
    if (size.containers > MOST_CONTAINERS || size.values > MOST_VALUES)
        return error_new(
            arena, ERROR_TOO_LARGE, "too_large",
            "This file holds too much to import at once. Export the armies one by one.");
    json_t *tree;
    const Error *error = json_read(arena, content.bytes, content.length, &tree);
    if (error)
        return unreadable(arena, error->detail);
    return json_object_get(tree, "roster") ? read_roster(arena, content, file)
                                           : read_own(arena, tree, file);
}
