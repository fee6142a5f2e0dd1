/* Why a file gives no army. */
#pragma once

#include "core/base/error.h"

/* `what` ends the sentence "This file is ...". */
const Error *not_a_roster(Arena *arena, const char *what);

/* For a document whose outermost element is this, and not "roster". */
const Error *wrong_document(Arena *arena, const char *root);

/* The refusal of game data, if that is what a document with this outermost element is, or NULL. */
const Error *game_data(Arena *arena, const char *root);

extern const Error roster_too_large;
extern const Error roster_too_deep;
