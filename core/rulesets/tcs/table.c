#include "core/rulesets/tcs/table.h"

#include <string.h>

enum { LEAST_CAPACITY = 16 };

/* The table's address salts the hash, so that a request cannot choose cells that collide. */
static size_t home_of(const TcsTable *table, uint64_t tag)
{
    uint64_t hash = (tag ^ (uintptr_t)table->slots) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
    return (size_t)(hash >> 32) & (table->capacity - 1);
}

/* The slot that has the tag, or else the empty one where it belongs. */
static TcsSlot *slot_for(const TcsTable *table, uint64_t tag)
{
    size_t at = home_of(table, tag);
    while (table->slots[at].tag && table->slots[at].tag != tag)
        at = (at + 1) & (table->capacity - 1);
    return &table->slots[at];
}

TcsTable tcs_table_new(Arena *arena, size_t expected)
{
    size_t capacity = LEAST_CAPACITY;
    while (capacity < 2 * expected)
        capacity *= 2;
    return (TcsTable){arena, ARENA_NEW(arena, TcsSlot, capacity), capacity};
}

void tcs_table_empty(TcsTable *table)
{
    memset(table->slots, 0, table->capacity * sizeof *table->slots);
    table->count = 0;
}

static void grow(TcsTable *table)
{
    TcsTable larger = tcs_table_new(table->arena, table->capacity);
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].tag)
            *slot_for(&larger, table->slots[i].tag) = table->slots[i];
    larger.count = table->count;
    *table = larger;
}

uint64_t tcs_table_get(const TcsTable *table, uint64_t key)
{
    return slot_for(table, key + 1)->value;
}

uint64_t *tcs_table_at(TcsTable *table, uint64_t key)
{
    if (2 * table->count >= table->capacity)
        grow(table);
    TcsSlot *slot = slot_for(table, key + 1);
    table->count += !slot->tag;
    slot->tag = key + 1;
    return &slot->value;
}

bool tcs_table_next(const TcsTable *table, size_t *cursor, uint64_t *key, uint64_t *value)
{
    while (*cursor < table->capacity) {
        const TcsSlot *slot = &table->slots[(*cursor)++];
        if (slot->tag) {
            *key = slot->tag - 1;
            *value = slot->value;
            return true;
        }
    }
    return false;
}
