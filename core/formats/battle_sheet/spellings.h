/* Folded texts, worked out once for each spelling. The texts given must last as the arena does. */
#pragma once

#include "core/base/text_map.h"

typedef struct {
    Arena *arena;
    TextMap keys;
    TextMap words;
    TextMap games;
} Spellings;

Spellings *spellings_new(Arena *arena);

/* As text_key, text_words and game_key. */
const char *spelling_key(Spellings *spellings, const char *text);
const char *spelling_words(Spellings *spellings, const char *text);
const char *spelling_game_key(Spellings *spellings, const char *text);

/* Whether `phrase` is in a list such as "win|won|major victory". */
bool phrase_among(const char *phrase, const char *list);

bool is_ascii(const char *text);
bool is_digits(const char *text);
