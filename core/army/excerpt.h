/* The part of an army that took the field. */
#pragma once

#include "core/army/army.h"

/* Keeps the parts with these ids, all that is under them, and the groups that they are in. The
 * list's own fields go, and so do the notes of a group that is not kept whole, since they may tell
 * of the rest. The list must be one that army_muster has passed. */
Army army_excerpt(Arena *arena, const Army *army, const char *const *ids, size_t count);
