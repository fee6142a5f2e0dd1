/* What makes a battle in one file the same as a battle in another. */
#pragma once

#include "core/battle/report.h"

/* Remembers the keys of the names that it has met, so make one for a whole file. */
typedef struct Fingerprinter Fingerprinter;
Fingerprinter *fingerprinter_new(Arena *arena);

/* The date, game, title, scenario and sides of a report whose players are names, as a text that
 * does not depend on letter case, spacing, or the order of sides and allies. It lasts until the
 * next call. Hashes of it are stored, so its form must never change. */
const char *battle_fingerprint(Fingerprinter *fingerprinter, const Report *report);
