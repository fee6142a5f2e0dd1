/* A Field of Battle army list. */
#pragma once

#include "core/rulesets/field_of_battle/ladder.h"

enum {
    FOB_MOST_DIVISIONS = 100,
    FOB_MOST_UNITS = 100, /* in a division */
    FOB_MOST_STANDS_LOST = 20,
    FOB_MOST_MORALE_POINTS = 10000,
};

typedef enum { FOB_INFANTRY, FOB_CAVALRY, FOB_ARTILLERY } FobUnitType;

typedef struct {
    const char *id;
    const char *name;
    FobUnitType type;
    FobWrittenDice written;
    int stands_lost;
    int morale_per_stand;
    int points;
} FobUnit;

typedef struct {
    const char *id;
    const char *name;
    FobUnit *units;
    size_t units_count;
} FobDivision;

typedef struct {
    const char *name;
    const char *leadership;
    int points;
} FobCommander;

typedef struct {
    const char *faction;
    int points_limit; /* 0 for none */
    int morale_points;
    bool morale_points_given;
    FobCommander commander;
    FobDivision *divisions;
    size_t divisions_count;
} FobList;

extern const Spec fob_list_spec;
