/* The table as one person sees it. It is built up from nothing, so no secret can be left in it. */
#pragma once

#include "core/referee/game.h"

extern const Spec table_view_spec;

const char *table_view(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger);
