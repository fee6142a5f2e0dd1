/* A Book of War army list. */
#pragma once

#include "core/army/part.h"

enum { BOW_MOST_WILL = 20 };

typedef struct {
    Part part;
    const char *type;
    int will;
    int models;
    int base_mm;
    int files;
    int attacks; /* B17 */
    int hits_on;
    bool dread;
    bool mindless;
    bool impetuous;
    int points;
} BowUnit;

typedef struct {
    Part part;
    int will;
    bool commander_in_chief;
    int points;
} BowGeneral;

typedef struct {
    Part part;
    BowGeneral general;
    BowUnit *units;
    size_t units_count;
} BowGroup;

typedef struct {
    ListHeading heading;
    BowGroup *groups;
    size_t groups_count;
} BowList;

extern const Spec bow_list_spec;
extern const Spec bow_unit_spec;
extern const Spec bow_general_spec;
