#include "core/army/part_ids.h"

#include "core/base/json_reader.h"

/* For each role, whether it has parts and none of them has an id. */
typedef struct {
    bool of[PART_GROUP + 1];
} Heirs;

static Heirs find_heirs(Arena *arena, ListParts parts)
{
    Heirs heirs = {0};
    for (size_t i = 0; i < parts.count; i++)
        heirs.of[parts.items[i].role] = true;
    for (size_t i = 0; i < parts.count; i++)
        if (part_text(arena, &parts.items[i], "id"))
            heirs.of[parts.items[i].role] = false;
    return heirs;
}

bool parts_can_inherit(Arena *arena, ListParts parts)
{
    Heirs heirs = find_heirs(arena, parts);
    return heirs.of[PART_UNIT] || heirs.of[PART_LEADER] || heirs.of[PART_GROUP];
}

/* Equal for the third unit called Pikes in one list and the third in another. */
static const char *namesake_key(Arena *arena, json_t *seen, const ListPart *part)
{
    const char *name = part_text(arena, part, "name");
    const char *key = text_format(arena, "%u %s", part->role, name ? name : "");
    double before = json_number_value(json_object_get(seen, key));
    json_put_number(arena, seen, key, before + 1);
    return text_format(arena, "%.0f %s", before, key);
}

static void inherit(Arena *arena, ListParts parts, ListParts earlier)
{
    json_t *ids = json_new_object(arena);
    json_t *seen = json_new_object(arena);
    for (size_t i = 0; i < earlier.count; i++)
        json_put(arena, ids, namesake_key(arena, seen, &earlier.items[i]),
                 json_object_get(earlier.items[i].json, "id"));

    Heirs heirs = find_heirs(arena, parts);
    seen = json_new_object(arena);
    for (const ListPart *part = parts.items; part < parts.items + parts.count; part++)
        if (heirs.of[part->role])
            json_put(arena, part->json, "id",
                     json_object_get(ids, namesake_key(arena, seen, part)));
}

void parts_give_ids(Arena *arena, ListParts parts, ListParts earlier, const char *stem)
{
    if (parts.count && earlier.count)
        inherit(arena, parts, earlier);
    json_t *taken = json_new_object(arena);
    for (size_t i = 0; i < parts.count; i++) {
        const char *id = part_text(arena, &parts.items[i], "id");
        if (!id || json_object_get(taken, id)) {
            id = text_format(arena, "%s%zu", stem, i);
            json_put_text(arena, parts.items[i].json, "id", id);
        }
        json_put(arena, taken, id, json_true());
    }
}
