#include "api/http/families.h"

#include <stdlib.h>
#include <string.h>

/* NULL unless the name is the prefix, a dot and more. */
static const char *key_of(const char *name, const char *prefix)
{
    size_t length = strlen(prefix);
    bool fits = text_starts_with(name, prefix) && name[length] == '.' && name[length + 1];
    return fits ? name + length + 1 : NULL;
}

static bool is_in_a_family(const Route *route, const char *name)
{
    for (const Family *family = route->families; family && family->prefix; family++)
        if (key_of(name, family->prefix))
            return true;
    return false;
}

bool family_take(Request *request, Pair parameter, Error **error)
{
    if (!is_in_a_family(request->route, parameter.name))
        return false;
    Arena *arena = request->arena;
    Pairs *members = &request->family_members;
    if (!members->items)
        members->items = ARENA_NEW(arena, Pair, request->http->query.count);

    const char *pointer = text_format(arena, "/%s", parameter.name);
    if (!parameter.value)
        error_add_fault(arena, error, pointer, "This is not percent-encoded UTF-8 text.");
    else if (pairs_find(*members, parameter.name))
        error_add_fault(arena, error, pointer, "This is given more than once.");
    else
        members->items[members->count++] = parameter;
    return true;
}

Pairs request_family(const Request *request, const char *prefix)
{
    const Pairs *members = &request->family_members;
    Pairs family = {ARENA_NEW(request->arena, Pair, members->count), 0};
    for (size_t i = 0; i < members->count; i++) {
        const char *key = key_of(members->items[i].name, prefix);
        if (key)
            family.items[family.count++] = (Pair){key, members->items[i].value};
    }
    return family;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Pair *)a)->name, ((const Pair *)b)->name);
}

const char *families_canonical(const Request *request)
{
    const Pairs *members = &request->family_members;
    Pair *sorted = ARENA_NEW(request->arena, Pair, members->count);
    for (size_t i = 0; i < members->count; i++)
        sorted[i] = members->items[i];
    qsort(sorted, members->count, sizeof *sorted, by_name);

    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    for (size_t i = 0; i < members->count; i++)
        jw_text(&json, sorted[i].name, sorted[i].value);
    jw_end_object(&json);
    return jw_finish(&json);
}
