/* Putting the armies on the table. */
#pragma once

#include "core/referee/game.h"

/* The sides that have brought a list in the battle's own system. */
SideSet sides_listed(const Seat *seat, const Ledger *ledger);

/* Why the battle can have only a simple log, as a sentence, or NULL. */
const char *why_no_referee(Arena *arena, const Seat *seat, const Ledger *ledger);

/* Checks the terms, tells of them, and gives them to the game with each default written in. */
const Error *game_take_terms(Arena *arena, Game *game, const Seat *seat, Terms terms,
                             Telling *told);

/* Lays a fresh table under the game's terms. After a refusal the game is of no more use. */
const Error *game_set_up(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger,
                         Telling *told);

/* Where the rules ask who attacks and the terms do not say, it is whoever does on the map. */
void terms_take_attacker(Arena *arena, Terms *terms, const Seat *seat, const Ledger *ledger);
