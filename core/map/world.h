/* The whole of a map campaign in its open turn, as only an umpire sees it. */
#pragma once

#include "core/map/engagement.h"
#include "core/rulesets/tcs/board.h"

/* A unit, by its side and number. */
typedef struct {
    const char *side;
    int number;
} MapUnitName;

/* What no side's picture holds for certain. */
typedef struct {
    TcsMine *mines;
    size_t mines_count;
    size_t mines_capacity;
    TcsCell *obstructions;
    size_t obstructions_count;
    size_t obstructions_capacity;
    MapHoldings places;
} MapTruth;

typedef enum {
    NOTICE_CONTACT,
    NOTICE_BATTLE,
    NOTICE_FALL_BACK,
    NOTICE_PLACE,
    NOTICE_LOSS,
    NOTICE_GUNS,
    NOTICE_ORDERS,
    NOTICE_RULING,
} MapNoticeKind;
extern const char *const map_notice_names[];

/* A line for one side's diary. It says only what that side may know. */
typedef struct {
    const char *side; /* NULL for the umpire alone */
    MapNoticeKind kind;
    const char *says;
    TcsCell at; /* or MAP_NOWHERE */
} MapNotice;

typedef struct {
    Arena *arena;
    const MapLayout *layout;
    int turn;
    MapPicture pictures[TCS_MOST_SIDES]; /* in order of side */
    size_t pictures_count;
    MapTruth truth;
    MapEngagement *engagements; /* oldest first: those that wait, or were settled in this turn */
    size_t engagements_count;
    size_t engagements_capacity;
    MapNotice *notices; /* since it was loaded */
    size_t notices_count;
    size_t notices_capacity;
} MapWorld;

extern const Spec map_truth_spec;

/* NULL if there is no such side. */
MapPicture *map_picture_of(MapWorld *world, const char *side);

MapSides map_world_sides(const MapWorld *world);

/* NULL unless that unit is on the map. */
MapUnit *map_find_unit(MapWorld *world, const char *side, int number);

/* T23. A unit is engaged just when it is in an engagement that waits, and is in one at most. This
 * is NULL for a combatant that has been withdrawn, or is off the map. */
MapUnit *map_unit_in(MapWorld *world, const MapCombatant *combatant);

/* One that is engaged has no path. */
void map_set_engaged(MapWorld *world, MapUnit *unit, bool engaged);

/* Frees the unit from its engagement, and from any settled one that might be taken back. */
void map_withdraw(MapWorld *world, const char *side, int number);

PRINTF_LIKE(5, 6)
void map_tell(MapWorld *world, const char *side, MapNoticeKind kind, TcsCell at, const char *format,
              ...);

/* Its units are those of each picture in turn. */
TcsState map_state(const MapWorld *world);

/* Its counters are the state's units, in their order. Only sound states are stored, but one that
 * has been damaged abandons the arena's work, and so spares the server's other campaigns. */
TcsBoard map_board_of(Arena *arena, const MapLayout *layout, const TcsState *state);
TcsBoard map_board(const MapWorld *world);

/* T6. Takes the unit off the map, and tells its side. */
void map_destroy(MapWorld *world, MapPicture *picture, int number);
