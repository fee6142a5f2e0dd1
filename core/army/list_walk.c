#include "core/army/list_walk.h"

#include "core/base/json_reader.h"

typedef struct {
    Arena *arena;
    const ListForm *form;
    ListParts parts;
} Walk;

static void walk_members(Walk *walk, const Spec *spec, json_t *owner, const char *pointer);

static void walk_part(Walk *walk, const Spec *spec, json_t *json, const char *pointer)
{
    ListParts *parts = &walk->parts;
    PartRole role = spec == walk->form->unit.spec     ? PART_UNIT
                    : spec == walk->form->leader.spec ? PART_LEADER
                                                      : PART_GROUP;
    parts->items =
        arena_grow(walk->arena, parts->items, parts->count, &parts->capacity, sizeof(ListPart));
    parts->items[parts->count++] = (ListPart){json, role, pointer};
    if (role == PART_GROUP)
        walk_members(walk, spec, json, pointer);
}

static void walk_members(Walk *walk, const Spec *spec, json_t *owner, const char *pointer)
{
    for (const Field *field = spec->fields; field < spec->fields + spec->fields_count; field++) {
        if (!field_holds_parts(field))
            continue;
        json_t *member = json_object_get(owner, field->name);
        if (json_is_object(member))
            walk_part(walk, field->spec, member,
                      text_format(walk->arena, "%s/%s", pointer, field->name));
        for (size_t i = 0; i < json_array_size(member); i++)
            walk_part(walk, field->spec, json_array_get(member, i),
                      text_format(walk->arena, "%s/%s/%zu", pointer, field->name, i));
    }
}

bool field_holds_parts(const Field *field)
{
    return field->spec && spec_field(field->spec, "id");
}

ListParts list_parts(Arena *arena, const ListForm *form, json_t *list)
{
    Walk walk = {arena, form};
    walk_members(&walk, form->spec, list, "");
    return walk.parts;
}

const char *part_text(Arena *arena, const ListPart *part, const char *key)
{
    const char *text = json_text_at(part->json, key);
    text = text ? text_trim(arena, text) : "";
    return *text ? text : NULL;
}
