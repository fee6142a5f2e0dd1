/* What one header says, taken alone. */
#pragma once

#include "core/formats/battle_sheet/roles.h"

/* The ways to tell two sides apart, with the most trusted first. */
typedef enum {
    NAMING_NONE,
    NAMING_NUMBERS, /* or letters */
    NAMING_OPPONENT,
    NAMING_HOME,
    NAMING_ATTACKER,
    NAMING_ORDINALS,
    NAMING_CHESS,
    NAMING_COLOURS,
    NAMING_ALLIANCES,
    NAMING_WINNER,
    NAMING_COUNT,
} SideNaming;

/* Of two headers for one role, the stronger is read: "VP" over "Points". */
typedef enum { CLAIM_NONE, CLAIM_WEAK, CLAIM_FAIR, CLAIM_STRONG } Claim;

typedef struct {
    const char *words;
    ColumnRole role;
    SideNaming naming;
    Claim claim;
} HeaderMeaning;

HeaderMeaning header_meaning(Arena *arena, const char *header);
