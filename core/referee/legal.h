/* All that one person may add to a log now. */
#pragma once

#include "core/referee/game.h"

Offers legal_events(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger);
