#include "core/base/text_map.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

typedef struct TextMapSlot {
    const char *key;
    const void *value;
} Slot;

/* FNV-1a, seeded by the table's address so that a file cannot be written to collide. */
static size_t hash_of(const TextMap *map, const char *key)
{
    uint64_t hash = 0xcbf29ce484222325U ^ (uintptr_t)map->slots;
    for (; *key; key++)
        hash = (hash ^ (unsigned char)*key) * 0x100000001b3U;
    return (size_t)(hash ^ hash >> 32);
}

static Slot *slot_for(const TextMap *map, const char *key)
{
    for (size_t at = hash_of(map, key);; at++) {
        Slot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->key || strcmp(slot->key, key) == 0)
            return slot;
    }
}

static void grow(TextMap *map)
{
    TextMap old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    map->slots = ARENA_NEW(map->arena, Slot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *slot_for(map, old.slots[i].key) = old.slots[i];
}

void *text_map_get(const TextMap *map, const char *key)
{
    return map->count ? (void *)slot_for(map, key)->value : NULL;
}

void text_map_put(TextMap *map, const char *key, const void *value)
{
    if (4 * map->count >= 3 * map->capacity)
        grow(map);
    Slot *slot = slot_for(map, key);
    if (!slot->key) {
        slot->key = key;
        map->count++;
    }
    slot->value = value;
}
