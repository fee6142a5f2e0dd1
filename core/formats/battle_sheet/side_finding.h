/* Which side a cell speaks of. NULL if it fits none of them, or more than one. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

Side *side_with_player(const SheetReader *reader, const Report *report, const char *name);

/* By its players, faction, label, header or number, with or without a word such as "wins".
 * `labels` has one for each side, or is NULL. */
Side *side_meant(const SheetReader *reader, const Report *report, const char *const *labels,
                 const char *text);
