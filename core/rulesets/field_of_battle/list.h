/* A Field of Battle army list. */
#pragma once

#include "core/army/part.h"
#include "core/rulesets/field_of_battle/ladder.h"

enum {
    FOB_MOST_DIVISIONS = 100,
    FOB_MOST_UNITS = 100, /* in a division */
    FOB_MOST_STANDS_LOST = 20,
    FOB_MOST_MORALE_POINTS = 10000,
};

typedef enum { FOB_INFANTRY, FOB_CAVALRY, FOB_ARTILLERY } FobUnitType;

typedef struct {
    Part part;
    FobUnitType type;
    FobWrittenDice written;
    int stands_lost;
    int morale_per_stand;
    int points;
} FobUnit;

typedef struct {
    Part part;
    FobUnit *units;
    size_t units_count;
} FobDivision;

typedef struct {
    Part part;
    const char *leadership;
    int points;
} FobCommander;

typedef struct {
    ListHeading heading;
    int morale_points;
    bool morale_points_given;
    FobCommander commander;
    FobDivision *divisions;
    size_t divisions_count;
} FobList;

extern const char *const fob_type_names[];
extern const Spec fob_list_spec;
extern const Spec fob_unit_spec;
extern const Spec fob_commander_spec;
