/* Names that may be two spellings of one person. They are pointed out, and never merged. */
#pragma once

#include "core/formats/battle_sheet/battle_sheet.h"

enum { MOST_SIMILAR_NAMES = 100 };

typedef struct {
    const char *name; /* in the file, and new to the club */
    int line;         /* where it first appears */
    const char *like; /* one of the club's players, or an earlier name in the file */
    bool like_is_known;
} SimilarName;

typedef struct {
    SimilarName *items; /* in order of line, and one at most for a name */
    size_t count;
} SimilarNames;

/* Finds differences of accent, punctuation and word order, single slips of the keyboard, and
 * short forms such as Bob S for Bob Smith. `known` holds the names of the club's players. */
SimilarNames similar_names(Arena *arena, const BattleSheet *sheet, const char *const *known,
                           size_t known_count);
