/* The entries of a club's log, as sentences. */
#pragma once

#include "core/base/arena.h"

#include <stdbool.h>

/* People are given by name. What an action has no use for is NULL. */
typedef struct {
    const char *action;
    const char *actor;
    const char *player; /* NULL too if it is the actor */
    const char *other;
    const char *battle; /* its sides, as "Anna against Boris" */
    const char *round;
    const char *detail;
    bool on_map; /* its campaign is a map's, and no league */
} Deed;

/* Whether the action has a sentence of its own. Any other is told as "a ruling". */
bool deed_is_known(const char *action);

const char *deed_sentence(Arena *arena, const Deed *deed);

/* "14 March 2026". */
const char *date_in_words(Arena *arena, const char *date);
