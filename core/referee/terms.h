/* The house rules and scenario that a game is played under. */
#pragma once

#include "core/referee/game.h"

/* Checks the terms, tells of them, and gives them to the game with each default written in. */
const Error *game_take_terms(Arena *arena, Game *game, const Seat *seat, Terms terms,
                             Telling *told);

/* Where the rules ask who attacks and the terms do not say, it is whoever does on the map. */
void terms_take_attacker(Arena *arena, Terms *terms, const Seat *seat, const Ledger *ledger);

/* Decodes `*document`, which may be NULL, and replaces it with one that leaves nothing out. */
void *terms_complete(Arena *arena, const Spec *spec, json_t **document, const char *pointer,
                     Error **error);

const char *house_rule_words(Arena *arena, const json_t *value);
