/* The ids by which a unit is known from one revision of a list to the next. */
#pragma once

#include "core/army/list_walk.h"

/* Gives an id to each part that lacks one, or repeats another's. A new id is `stem` and a number.
 *
 * A program that knows nothing of ids sends none. Its parts take the ids of their namesakes in
 * `earlier`, in order, so that saving a list again does not make strangers of its units. */
void parts_give_ids(Arena *arena, ListParts parts, ListParts earlier, const char *stem);

/* Whether parts_give_ids would have any use for the earlier parts. */
bool parts_can_inherit(Arena *arena, ListParts parts);
