/* The last step for each battle: its game, its result if only scores give one, and its checks. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Leaves in the sheet only the battles that can be stored. */
void battles_finish(SheetReader *reader);
