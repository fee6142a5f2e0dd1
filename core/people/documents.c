#include "core/people/documents.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/base/text.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Reword reword;
    const void *context;
} Rewording;

/* The only lists whose items are free text. Others hold choices. */
static bool holds_sentences(const char *key)
{
    return text_equal(key, "says") || text_equal(key, "says_in_secret");
}

bool holds_free_text(const char *key)
{
    static const char *const last_words[] = {
        "name", "title", "scenario", "story",  "reason", "description", "detail",     "notes",
        "text", "body",  "faction",  "honour", "team",   "condition",   "conditions", NULL};
    const char *last_gap = strrchr(key, '_');
    return text_index(last_gap ? last_gap + 1 : key, last_words) >= 0 ||
           text_equal(key, "house_rules") || text_equal(key, "zone") || holds_sentences(key);
}

static bool reword_text(const Rewording *rewording, const char *key, json_t *value)
{
    const char *text = json_string_value(value);
    text = text ? rewording->reword(rewording->context, key, text) : NULL;
    if (text)
        json_change_text(rewording->arena, value, text);
    return text != NULL;
}

static bool has_name(json_t *zones, size_t among, const char *name)
{
    for (size_t i = 0; i < among; i++)
        if (text_equal(json_text_at(json_array_get(zones, i), "name"), name))
            return true;
    return false;
}

/* A map's zone is known by its name, and two names can have become the same. */
static void name_zones_apart(Arena *arena, json_t *zones)
{
    size_t count = json_array_size(zones), number = 0;
    for (size_t i = 0; i < count; i++) {
        json_t *zone = json_array_get(zones, i);
        const char *name = json_text_at(zone, "name");
        if (!name || !has_name(zones, i, name))
            continue;
        do
            name = text_format(arena, "Zone %zu", ++number);
        while (has_name(zones, count, name));
        json_put_text(arena, zone, "name", name);
    }
}

static bool reword_tree(const Rewording *rewording, const char *key, json_t *tree)
{
    bool changed = reword_text(rewording, key, tree);
    for (size_t i = 0; i < json_array_size(tree); i++)
        changed |= reword_tree(rewording, holds_sentences(key) ? key : "", json_array_get(tree, i));
    for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at))
        changed |= reword_tree(rewording, json_object_iter_key(at), json_object_iter_value(at));
    if (changed && text_equal(key, "zones"))
        name_zones_apart(rewording->arena, tree);
    return changed;
}

typedef struct {
    Rewording rewording;
    Arena *arena; /* for the result */
    const char *json;
    const char *result;
} Document;

static void reword_document(Arena *scratch, void *context)
{
    Document *document = context;
    document->rewording.arena = scratch;
    json_t *tree;
    if (json_read(scratch, document->json, strlen(document->json), &tree) ||
        !reword_tree(&document->rewording, "", tree))
        return;
    JsonWriter out = jw_start(scratch);
    jw_tree(&out, NULL, tree);
    document->result = text_copy(document->arena, jw_finish(&out), out.out.length);
}

/* A club can have thousands of documents, and a tree is many times the size of its text. */
const char *document_reworded(Arena *arena, const char *json, Reword reword, const void *context)
{
    Document document = {{.reword = reword, .context = context}, arena, json};
    arena_with_scratch(arena, reword_document, &document);
    return document.result;
}
