/* What those who fight an engagement need at the table, and all that they learn of each other. */
#pragma once

#include "core/map/formation.h"
#include "core/map/roster.h"
#include "core/rulesets/ruleset.h"

/* A line of a formation's list, as it now stands. */
typedef struct {
    const char *id;
    PartRole role;
    const char *name;
    const char *state;
    bool destroyed;
    const char *counted_in;
    int strength;
    int full_strength;
} SheetPart;

typedef struct {
    int number;
    const char *type;
    const char *name;
    TcsCell at;
    const char *player;
    const char *player_name;
    int strength;
    int strength_before;
    int full_strength;
    int downgrades;
    bool late;
    bool destroyed;
    TcsCell fell_back_to;
    SheetPart *parts;
    size_t parts_count;
    size_t parts_capacity;
} SheetCounter;

typedef struct {
    int number;
    const char *type;
    const char *name;
    bool called;
} SheetGun;

typedef struct {
    const char *side;
    bool defending;
    DeploymentZone zone;
    bool zone_given;
    SheetCounter *counters;
    size_t counters_count;
    size_t counters_capacity;
    SheetGun *guns;
    size_t guns_count;
    size_t guns_capacity;
} SheetForce;

extern const Spec sheet_force_spec;

typedef struct {
    MapWorld *world;
    const MapRoster *roster;
    MapForces forces;
    const Ruleset *ruleset; /* NULL for any other game */
    int table_length;
    const char *reader; /* the side that it is for, or NULL for one who sees everything */
} SheetSources;

/* The defender's first. A side that came late to it sees only its own. */
SheetForce *map_battle_sheet(const SheetSources *from, const MapEngagement *engagement,
                             size_t *count);
