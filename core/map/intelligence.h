/* What a side makes of its reports. */
#pragma once

#include "core/map/picture.h"
#include "core/rulesets/tcs/board.h"

typedef enum { ECHELON_BRIGADE, ECHELON_BATTALION, ECHELON_COMPANY } MapEchelon;

/* T5. An enemy formation that has been met, or that the numbers of those met imply. */
typedef struct {
    const char *side;
    int number;
    MapEchelon echelon;          /* it belongs to the nearest one above it of a higher echelon */
    const char *role;            /* that its number gives it by convention, or NULL */
    const MapSighting *sighting; /* NULL if it is only implied */
} MapEnemy;

/* Adds the picture's reports, which are of `turn`, to its sightings and works. Of the board it
 * reads only the impassable cells. */
void map_digest_reports(Arena *arena, const TcsBoard *board, MapPicture *picture, int turn);

/* Records whether an enemy was destroyed. The rest of `fate` is for one that was never sighted. */
void map_note_fate(Arena *arena, MapPicture *picture, MapSighting fate);

/* Each side's tree, from the top down. */
MapEnemy *map_order_of_battle(Arena *arena, const MapPicture *picture, size_t *count);
