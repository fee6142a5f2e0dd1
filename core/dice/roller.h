/* Where dice come from: a player's real ones, or a source that the caller supplies. */
#pragma once

#include "core/base/spec.h"

/* Random in the server, and scripted in tests. */
typedef struct {
    int (*roll)(void *context, int sides); /* from 1 to `sides` */
    void *context;
} Roller;

/* The part of a tool's request that gives dice, or asks for them. With neither, nothing is rolled.
 */
typedef struct {
    int *roll; /* NULL if none was given, which is not the same as an empty one */
    size_t roll_count;
    bool roll_for_me;
} Throw;

enum { D6 = 6, MOST_DICE = 600 };

/* The fields of a request that has a Throw named `dice`. */
// clang-format off
#define THROW_FIELDS(Type, about_roll) \
    {.name = "roll", .kind = FIELD_INT, .offset = offsetof(Type, dice.roll), .list = true, \
     .count_offset = offsetof(Type, dice.roll_count), .max = 100, \
     .max_items = MOST_DICE, .about = (about_roll)}, \
    {.name = "roll_for_me", .kind = FIELD_BOOL, .offset = offsetof(Type, dice.roll_for_me), \
     .about = "Has the server roll, if there is no `roll`."}
// clang-format on

bool throw_is_made(const Throw *dice);

/* Gives the faces of `count` dice, where die i has sides[i] sides. Refuses a roll of another
 * length, or a face that its die does not have, as `wrong_dice`. */
const Error *throw_faces(Arena *arena, const Throw *dice, const Roller *roller, const int *sides,
                         size_t count, int **faces);

/* The same, for dice that are all d6. */
const Error *throw_d6(Arena *arena, const Throw *dice, const Roller *roller, size_t count,
                      int **faces);
