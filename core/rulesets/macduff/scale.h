/* The ground scale, M2 in docs/macduff.md. Choosing it is the game's one house rule. */
#pragma once

#include "core/base/spec.h"

typedef enum { MAC_SCALE_STANDARD, MAC_SCALE_10MM } MacScale;

typedef struct {
    MacScale scale;
} MacOptions;

extern const Spec mac_options_spec;

int mac_yards_per_inch(MacScale scale);

/* How far `yards` of ground are on the table. */
double mac_inches(MacScale scale, int yards);
