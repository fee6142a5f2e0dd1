/* Rewording the text in a JSON document, with its keys, ids and codes left alone. */
#pragma once

#include "core/base/arena.h"

/* Lists, catalogues, events' details and a league's rules are decoded at each read, so must stay
 * within their limits. No name or note in the first three has a limit under this. */
enum { LEAST_LIMIT = 100 };

/* Returns what the text of the member `key` becomes, or NULL to leave it. */
typedef const char *(*Reword)(const void *context, const char *key, const char *text);

/* Any other member may be an id or one of a set of choices, which a name could happen to match. */
bool holds_free_text(const char *key);

/* NULL if nothing changed. */
const char *document_reworded(Arena *arena, const char *json, Reword reword, const void *context);
