#include "core/army/excerpt.h"

#include "core/army/list_walk.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/rulesets/registry.h"

#include <string.h>

typedef struct {
    JsonWriter json;
    const char *const *ids;
    size_t count;
} Cutting;

static bool is_named(const Cutting *cutting, json_t *part)
{
    const char *id = json_text_at(part, "id");
    for (size_t i = 0; id && i < cutting->count; i++)
        if (text_equal(cutting->ids[i], id))
            return true;
    return false;
}

/* `member` is a part, or a list of them. */
static bool has_any_kept(const Cutting *cutting, const Spec *spec, json_t *member)
{
    for (size_t i = 0; i < json_array_size(member); i++)
        if (has_any_kept(cutting, spec, json_array_get(member, i)))
            return true;
    if (!json_is_object(member))
        return false;
    for (const Field *field = spec->fields; field < spec->fields + spec->fields_count; field++)
        if (field_holds_parts(field) &&
            has_any_kept(cutting, field->spec, json_object_get(member, field->name)))
            return true;
    return is_named(cutting, member);
}

static void write_kept(Cutting *cutting, const char *key, const Spec *spec, json_t *member);

static void write_owner(Cutting *cutting, const char *key, const Spec *spec, json_t *owner,
                        bool is_list)
{
    jw_object(&cutting->json, key);
    for (const Field *field = spec->fields; field < spec->fields + spec->fields_count; field++) {
        json_t *member = json_object_get(owner, field->name);
        if (field_holds_parts(field))
            write_kept(cutting, field->name, field->spec, member);
        else if (member && (field->required || !(is_list || text_equal(field->name, "notes"))))
            jw_tree(&cutting->json, field->name, member);
    }
    jw_end_object(&cutting->json);
}

static void write_kept(Cutting *cutting, const char *key, const Spec *spec, json_t *member)
{
    if (json_is_array(member)) {
        jw_array(&cutting->json, key);
        for (size_t i = 0; i < json_array_size(member); i++)
            write_kept(cutting, NULL, spec, json_array_get(member, i));
        jw_end_array(&cutting->json);
    } else if (is_named(cutting, member)) {
        jw_tree(&cutting->json, key, member);
    } else if (has_any_kept(cutting, spec, member)) {
        write_owner(cutting, key, spec, member, false);
    }
}

Army army_excerpt(Arena *arena, const Army *army, const char *const *ids, size_t count)
{
    Cutting cutting = {jw_start(arena), ids, count};
    write_owner(&cutting, NULL, ruleset_for_list(army->ruleset)->list->spec, army->list, true);
    const char *list = jw_finish(&cutting.json);
    Army excerpt = {army->name, army->ruleset};
    json_read(arena, list, strlen(list), &excerpt.list);
    return excerpt;
}
