/* A hash table from numbers to numbers, in which a key that was never set has the value zero. */
#pragma once

#include "core/base/arena.h"

#include <stdint.h>

typedef struct {
    uint64_t tag; /* the key plus one, so that zeroed memory is empty */
    uint64_t value;
} TcsSlot;

typedef struct {
    Arena *arena;
    TcsSlot *slots;
    size_t capacity; /* a power of two */
    size_t count;
} TcsTable;

/* It grows past `expected` keys if it must. */
TcsTable tcs_table_new(Arena *arena, size_t expected);
void tcs_table_empty(TcsTable *table);

uint64_t tcs_table_get(const TcsTable *table, uint64_t key);

/* Where the key's value is kept, until the next call. */
uint64_t *tcs_table_at(TcsTable *table, uint64_t key);

/* Steps through the keys in an order that differs from run to run. Start `*cursor` at 0. */
bool tcs_table_next(const TcsTable *table, size_t *cursor, uint64_t *key, uint64_t *value);
