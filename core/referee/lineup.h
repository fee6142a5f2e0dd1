/* Putting the armies on the table. */
#pragma once

#include "core/referee/game.h"

/* The sides that have brought a list in the battle's own system. */
SideSet sides_listed(const Seat *seat, const Ledger *ledger);

/* Why the battle can have only a simple log, as a sentence, or NULL. */
const char *why_no_referee(Arena *arena, const Seat *seat, const Ledger *ledger);

/* Lays a fresh table under the game's terms. After a refusal the game is of no more use. */
const Error *game_set_up(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                         Telling *told);
