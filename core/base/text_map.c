#include "core/base/text_map.h"

#include <search.h>
#include <string.h>

/* The C library's balanced tree. Unlike a hash table, no choice of keys makes it slow. */
struct TextMap {
    Arena *arena;
    void *root;
};

typedef struct {
    const char *key;
    void *value;
} Entry;

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->key, ((const Entry *)b)->key);
}

static void leave_to_arena(void *entry)
{
    (void)entry;
}

static void release(void *map)
{
    tdestroy(((TextMap *)map)->root, leave_to_arena);
}

TextMap *text_map_new(Arena *arena)
{
    TextMap *map = ARENA_NEW(arena, TextMap, 1);
    map->arena = arena;
    arena_defer(arena, release, map);
    return map;
}

static Entry *find(const TextMap *map, const char *key)
{
    Entry *const *node = tfind(&(Entry){key}, &map->root, by_key);
    return node ? *node : NULL;
}

void *text_map_get(const TextMap *map, const char *key)
{
    const Entry *entry = find(map, key);
    return entry ? entry->value : NULL;
}

void **text_map_slot(TextMap *map, const char *key)
{
    Entry *entry = find(map, key);
    if (entry)
        return &entry->value;
    entry = ARENA_NEW(map->arena, Entry, 1);
    entry->key = key;
    if (!tsearch(entry, &map->root, by_key))
        arena_exhausted(map->arena);
    return &entry->value;
}
