/* An engagement as the API shows it. */
#pragma once

#include "api/maps/encounter.h"
#include "core/map/battle_sheet.h"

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
