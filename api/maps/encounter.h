/* How the caller comes to an engagement, and what they may do to it. */
#pragma once

#include "api/maps/station.h"
#include "core/map/world.h"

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

/* The path's {engagement}, as the caller comes to it. */
typedef struct {
    Station station;
    MapWorld *world;
    MapEngagement *engagement; /* the world's own, unless it was settled in an earlier turn */
} Encounter;

const Error *approach_engagement(Request *request, Encounter *at);

const Error *engagement_forbids(const Station *station, const MapEngagement *engagement,
                                EngagementAction action);
