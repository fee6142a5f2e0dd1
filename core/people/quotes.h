/* The referee's own sentences hold a name only where they quote one, such as a unit's. So only
 * the quotations change, and forgetting Will leaves every test of Will as it was. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    const char *was;
    const char *becomes; /* NULL if it stays, and so shelters any shorter one within it */
} Quote;

typedef struct {
    const Quote *items;
    size_t count;
} Quotes;

/* Each is NULL if nothing changed. A stand-in for a side's name never does. */
const char *requote(Arena *arena, Quotes quotes, const char *text);
const char *requote_document(Arena *arena, Quotes quotes, const char *json);
