/* Which of a club's campaigns a sheet's battles count for. */
#pragma once

#include "core/formats/battle_sheet/battle_sheet.h"

typedef struct {
    const char *id;
    const char *name;
    const char *game;
} League;

typedef struct {
    const League *items; /* newest first, since a name may be used again each season */
    size_t count;
    const League *fallback; /* for battles that name none, or NULL */
} Leagues;

/* Sets each report's `campaign`. A name that no campaign of that game has gets one warning, and a
 * battle of another game than the fallback's is a fault. */
void leagues_place(Arena *arena, Leagues leagues, BattleSheet *sheet, Error **warnings,
                   Error **error);
