/* Who the names in a sheet are: a club's players, or guests that an import would make. */
#pragma once

#include "core/battle/report.h"

typedef struct Person {
    const char *id; /* NULL for a guest who is not made yet */
    const char *name;
    const struct Person *namesake; /* the next of the club's players with this name */
    bool called;                   /* it is on one of the roll's lists */
} Person;

/* A name that more than one of the club's players has. */
typedef struct {
    const char *name; /* as written */
    int line;
    const Person *players; /* the first; see `namesake` */
} SharedName;

typedef struct RollIndex RollIndex;

typedef struct {
    Arena *arena;
    RollIndex *index;
    Person **guests; /* in the order that they were called */
    size_t guests_count;
    SharedName *shared;
    size_t shared_count;
} Roll;

Roll *roll_new(Arena *arena, const Person *players, size_t count);

/* Reads `written` as `meant`, which is a name or a player's id. Do this before any roll_find.
 * Returns NULL, or why it cannot be done. */
const char *roll_rename(Roll *roll, const char *written, const char *meant);
bool roll_is_renamed(const Roll *roll, const char *written);

/* The same person for every spelling with one text_key. */
Person *roll_find(Roll *roll, const char *written);

/* Lists the new guests among a battle's players, whose `player`s are names. Adds a fault for a name
 * that players share, and for two names that are one person. */
void roll_call(Roll *roll, const Report *report, int line, Error **error);
