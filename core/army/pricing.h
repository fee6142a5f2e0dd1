/* Makes a list agree with its catalogue. */
#pragma once

#include "core/army/catalogue.h"
#include "core/army/list_walk.h"

/* Writes the catalogue's numbers and points into each piece that names an entry. One whose entry
 * or option has been withdrawn is left as it was, with a violation in `check`. */
void price_parts(Arena *arena, const ListForm *form, const Catalogue *catalogue, ListParts parts,
                 ListCheck *check);

/* The trait that is the entry's size, such as "models", or NULL if it has none. */
const char *entry_size_trait(const PieceForm *form, const Entry *entry);
