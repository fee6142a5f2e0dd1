/* All that one side knows in one turn. Its orders are judged, and its view is built, from this and
 * the layout alone, so neither can depend on a secret. */
#pragma once

#include "core/map/layout.h"

enum { MAP_MOST_PARTS = 100, MAP_WHOLE = 100 };

/* So that a picture can always be read back within a request's memory. */
enum { MAP_MOST_REPORTS_A_SIDE = 100000 };

/* For a cell that may be missing. No cell of the map has the safe zone's coordinates. */
#define MAP_NOWHERE ((TcsCell){0})

static inline bool map_is_nowhere(TcsCell cell)
{
    return tcs_same_cell(cell, MAP_NOWHERE);
}

/* A counter: a TCS unit, which may stand for a formation of a command's list. */
typedef struct {
    TcsUnit unit;
    const char *command; /* NULL if any of the side's players may order it */
    const char **parts;  /* ids in that command's list */
    size_t parts_count;
    bool preplanned; /* T16 */
    bool engaged;    /* T23 */

    /* With parts, a copy of what the force has left. With none, so many of MAP_WHOLE, once it has
     * been damaged. */
    int strength;
    int full_strength;
    int downgrades;
    int damage; /* with no parts, what was entered in the open turn, and so can be taken back */
    int fell;   /* the turn that was open when it was destroyed */
} MapUnit;

typedef enum { WORK_MINE, WORK_OBSTRUCTION } MapWorkKind;

/* As it is believed to be. An enemy may have cleared it unseen. */
typedef struct {
    MapWorkKind kind;
    TcsCell at;
    const char *side; /* that placed it, if that is known */
} MapWork;

/* Of a place whose holder is no longer the layout's. */
typedef struct {
    TcsCell at;
    const char *holder;
} MapHolding;

typedef struct {
    MapHolding *holdings;
    size_t holdings_count;
    size_t holdings_capacity;
} MapHoldings;

/* Where an enemy unit was last seen. */
typedef struct {
    const char *side;
    int number;
    const char *type;
    TcsCell at;
    int turn;
    bool destroyed; /* in a battle that this side fought */
} MapSighting;

typedef struct {
    MapUnit *units; /* in order of number */
    size_t units_count;
    size_t units_capacity;
    MapUnit *fallen; /* T6 */
    size_t fallen_count;
    size_t fallen_capacity;
    TcsZone *zones;
    size_t zones_count;
    size_t zones_capacity;
    MapWork *works;
    size_t works_count;
    size_t works_capacity;
    MapSighting *sightings; /* in order of side and number */
    size_t sightings_count;
    size_t sightings_capacity;
    MapHoldings places;
    TcsReport *reports; /* from the turn before */
    size_t reports_count;

    /* Not in its document. */
    const char *side;
    bool changed;
} MapPicture;

extern const Spec map_unit_spec, map_work_spec, map_holding_spec, map_holdings_spec,
    map_picture_spec;

/* NULL if the side has none of that number on the map. Good until a unit is put or taken. */
MapUnit *map_unit_numbered(const MapPicture *picture, int number);

/* The same, among the fallen. */
MapUnit *map_fallen_numbered(const MapPicture *picture, int number);

/* Whether the cell is its own, or one that it is deployed over. */
bool map_stands_in(const TcsUnit *unit, TcsCell cell);

/* The transport that carries the unit, or NULL. */
MapUnit *map_carrier_of(const MapPicture *picture, int number);

/* Replaces any unit of its number, even a fallen one. */
void map_put_unit(Arena *arena, MapPicture *picture, MapUnit unit);

/* Its cargo stays where it was, and its transport is left empty. */
MapUnit map_take_unit(MapPicture *picture, int number);

/* Gathers the unit in that cell, with its cargo and no path. */
void map_move_unit(MapPicture *picture, MapUnit *unit, TcsCell to);

/* One that the side knew of already becomes its own, if this is. */
void map_note_work(Arena *arena, MapPicture *picture, MapWork work);
void map_forget_works(MapPicture *picture, TcsCell at);

/* NULL for nobody. */
const char *map_holder(const MapHoldings *holdings, const MapPlace *place);
void map_set_holder(Arena *arena, MapHoldings *holdings, TcsCell at, const char *holder);
