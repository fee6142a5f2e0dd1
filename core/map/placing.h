/* Where a side's own players may put things before the start. */
#pragma once

#include "core/map/ruling.h"

/* Why they may not make this ruling, or NULL. It rests only on the side's own picture. */
const Error *map_check_placing(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                               const MapRuling *ruling);
