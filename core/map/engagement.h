/* T23. A contact that is to be fought: the map's kind of fixture. */
#pragma once

#include "core/map/picture.h"

typedef enum {
    ENGAGEMENT_WAITING,
    ENGAGEMENT_FOUGHT,
    ENGAGEMENT_AWARDED,
    ENGAGEMENT_DICED,
    ENGAGEMENT_RELEASED,
    ENGAGEMENT_ABSORBED, /* by another, and so to be deleted */
} MapEngagementStatus;
extern const char *const map_engagement_status_names[];

typedef struct {
    MapUnit counter; /* as it went into battle */
    TcsCell from;    /* where it began that turn */
    bool late;       /* it came once the battle was under way: it waits, but does not fight */
    bool withdrawn;  /* by hand, so that nothing done to the engagement touches its unit again */
    bool fell_first; /* to damage, with no battle begun. It has its place until the turn ends. */

    /* Once it is settled. */
    bool destroyed;
    TcsCell fell_back_to; /* MAP_NOWHERE if it did not */
} MapCombatant;

/* A side's consent to settling it without a battle, or to its waiting until another day. */
typedef struct {
    const char *side;
    MapEngagementStatus wish;
    const char *due_on; /* with ENGAGEMENT_WAITING; NULL for no last day */
} MapWish;

/* T16. A gun that has been called. */
typedef struct {
    const char *side;
    int number;
    const char *type;
} MapCall;

/* Some sides, by name. */
typedef struct {
    const char *names[TCS_MOST_SIDES];
    size_t count;
} MapSides;

typedef struct {
    TcsCell at;
    const char *defender;
    MapCombatant *combatants; /* in order of side and number */
    size_t combatants_count;
    size_t combatants_capacity;
    MapWish *wishes;
    size_t wishes_count;
    size_t wishes_capacity;
    MapCall *calls;
    size_t calls_count;
    size_t calls_capacity;

    /* Once it is settled: who kept the field, and the places that they took, as those were. */
    const char **kept;
    size_t kept_count;
    MapHoldings taken;
    const char *conflict; /* what its sides were last told of a correction that came too late */

    /* Not in its document. */
    const char *id; /* NULL until it is stored */
    int turn;       /* that ended in this contact */
    MapEngagementStatus status;
    const char *battle;
    const char *dismissed; /* a battle that it had when it was loaded, and is to be rid of */
    int settled_in;        /* the turn that was then open */
    const char *due_on;
    bool changed;
} MapEngagement;

extern const Spec map_engagement_document_spec, map_wish_spec;

/* In order of name: those that fight, or with `late_too` all that wait for it. */
MapSides map_engaged_sides(const MapEngagement *engagement, bool late_too);

bool map_sides_include(const MapSides *sides, const char *side);
bool map_kept_the_field(const MapEngagement *engagement, const char *side);
MapSides map_keeping_sides(const MapEngagement *engagement);

bool map_has_wish(const MapEngagement *engagement, MapWish wish);
/* Returns whether the side had one. */
bool map_drop_wish(MapEngagement *engagement, const char *side);

/* Replaces its side's wish, and returns whether every side that fights now has the same one. */
bool map_wish(Arena *arena, MapEngagement *engagement, MapWish wish);

/* T16. Whether the gun could support a battle that it is not in. */
bool map_is_on_call(const MapLayout *layout, const MapPicture *picture, const MapUnit *gun);
bool map_has_called(const MapEngagement *engagement, const char *side, int gun);
