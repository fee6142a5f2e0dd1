/* An engagement as the API shows it, and what the caller may do to it. */
#pragma once

#include "api/maps/station.h"
#include "core/map/battle_sheet.h"

#define ENGAGEMENT_PATH CAMPAIGN_PATH "/engagements/{engagement}"

typedef enum {
    CAN_REPORT,
    CAN_CALL_GUNS,
    CAN_POSTPONE,
    CAN_CONCEDE,
    CAN_PROPOSE, /* dicing for it, or releasing it */
    CAN_RULE,    /* the same at once, or awarding it */
    CAN_REOPEN,
    CAN_NO_MORE,
} EngagementAction;

typedef struct {
    const char *id;
    int turn;
    TcsCell at;
    const char *where;
    const char **sides;
    size_t sides_count;
    const char *defender;
    MapEngagementStatus status;
    const char *battle;
    const char *due_on;
    int settled_in;
    bool settled_in_given;
    const char **kept;
    size_t kept_count;
    MapWish *wishes;
    size_t wishes_count;

    SheetForce *forces;
    size_t forces_count;
    EngagementAction *actions;
    size_t actions_count;
} ShownEngagement;

extern const Spec previewed_engagement_spec, engagement_spec, engagement_sheet_spec;

enum { USUAL_TABLE_LENGTH = 144 };

/* With no forces or actions. */
ShownEngagement show_engagement(Arena *arena, const Map *map, const MapEngagement *engagement);

Record engagement_sheet(Db *db, const Station *station, MapWorld *world,
                        const MapEngagement *engagement, int table_length);

/* The path's {engagement}, as the caller comes to it. */
typedef struct {
    Station station;
    MapWorld *world;
    MapEngagement *engagement; /* the world's own, unless it was settled in an earlier turn */
} Encounter;

const Error *approach_engagement(Request *request, Encounter *at);

const Error *engagement_forbids(const Station *station, const MapEngagement *engagement,
                                EngagementAction action);
