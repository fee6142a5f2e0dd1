/* "Points" may head what the players scored, or what their armies cost. */
#pragma once

#include "core/formats/battle_sheet/layout.h"

/* Takes back the guess that such columns are scores, if their cells look like costs. */
void army_sizes_set_aside(Arena *arena, ResultsLayout *layout);
