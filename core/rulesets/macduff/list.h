/* A MacDuff army list: formations of units and batteries. */
#pragma once

#include "core/army/part.h"
#include "core/rulesets/macduff/troops.h"

typedef struct {
    Part part;
    MacArm arm;
    int figures;
    int guns;
    MacWeapon weapon;
    bool weapon_given;
    int points;
} MacUnit;

typedef struct {
    Part part;
    MacUnit *units;
    size_t units_count;
} MacFormation;

typedef struct {
    ListHeading heading;
    MacFormation *formations;
    size_t formations_count;
} MacList;

extern const Spec mac_list_spec;
extern const Spec mac_unit_spec;
