/* A MacDuff army list: formations of units and batteries. */
#pragma once

#include "core/base/spec.h"
#include "core/rulesets/macduff/troops.h"

typedef struct {
    const char *id;
    const char *name;
    MacArm arm;
    int figures;
    int guns;
    MacWeapon weapon;
    bool weapon_given;
    int points;
} MacUnit;

typedef struct {
    const char *id;
    const char *name;
    MacUnit *units;
    size_t units_count;
} MacFormation;

typedef struct {
    const char *faction;
    int points_limit; /* 0 for none */
    MacFormation *formations;
    size_t formations_count;
} MacList;

extern const Spec mac_list_spec;
