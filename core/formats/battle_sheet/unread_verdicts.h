/* A column that is not read may be the one that says who won. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* The first such column, unless a mapping has settled the matter. Otherwise NULL. */
const ResultsColumn *unread_verdict_find(const SheetReader *reader);

/* The one fault for all the battles that scores would otherwise have decided. */
void unread_verdict_ask(SheetReader *reader);
