/* Deployment, F9 to F11 in docs/field-of-battle.md. Distances are in inches. */
#pragma once

#include "core/army/list_check.h"
#include "core/rulesets/ruleset.h"

typedef enum { FOB_ATTACKER, FOB_DEFENDER } FobRole;
extern const char *const fob_role_names[];

typedef struct {
    Number length;
    Number depth;
} FobTable;

typedef struct {
    const char *name;
    Number x; /* from the left edge */
    Number y; /* from the army's own baseline */
    bool unplaced;
} FobPlacedUnit;

typedef struct {
    const char *name;
    bool off_table;
    FobPlacedUnit *units;
    size_t units_count;
} FobPlacedDivision;

typedef struct {
    FobTable table;
    FobRole role;
    FobPlacedDivision *divisions;
    size_t divisions_count;
} FobDeployment;

typedef DeploymentZone FobZone;

/* So many of a total, and the most that are allowed. */
typedef struct {
    int count;
    int total;
    int most;
} FobShare;

extern const Spec fob_zone_spec;

/* F9 */
FobZone fob_zone(FobRole role, double table_length);

/* F10 and F11 */
int fob_most_off_table(int divisions);
FobShare fob_units_at_rear(const FobDeployment *deployment);
FobShare fob_divisions_off_table(const FobDeployment *deployment);

const ListCheck *fob_check_deployment(Arena *arena, const FobDeployment *deployment);
