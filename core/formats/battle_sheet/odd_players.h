/* What stands in a player's cell and may not be one player. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Whether the battle has a name such as TBC, for which it is then skipped or at fault. */
bool refuse_placeholders(SheetReader *reader, const Report *report);

/* Warns of the first name such as "Ann & Bob" whose parts are all players in the sheet. */
void warn_of_joined_names(SheetReader *reader);
