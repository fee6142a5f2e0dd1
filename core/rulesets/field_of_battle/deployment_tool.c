#include "core/rulesets/field_of_battle/deployment.h"
#include "core/rulesets/field_of_battle/list.h"
#include "core/rulesets/field_of_battle/tools.h"

enum { MOST_INCHES = 10000 };

typedef struct {
    FobZone zone;
    FobShare at_rear;
    FobShare off_table;
    bool legal;
    Violation *violations;
    size_t violations_count;
} Reply;

static const Field table_fields[] = {
    {NUMBER_FIELD(FobTable, length), .required = true, .min = 1, .max = MOST_INCHES,
     .about = "In inches, along the baseline."},
    {NUMBER_FIELD(FobTable, depth), .max = MOST_INCHES, .about = "No rule depends on it."},
};
static const Spec table_spec = {SPEC_OF(FobTable, "FieldOfBattleTable", table_fields)};

static const Field unit_fields[] = {
    {TEXT_FIELD(FobPlacedUnit, name), .max = 200},
    {NUMBER_FIELD(FobPlacedUnit, x), .min = -MOST_INCHES, .max = MOST_INCHES,
     .about = "Inches from the left edge."},
    {NUMBER_FIELD(FobPlacedUnit, y), .min = -MOST_INCHES, .max = MOST_INCHES,
     .about = "Inches from the army's own baseline."},
    {BOOL_FIELD(FobPlacedUnit, unplaced),
     .about = "It is still to be put down, so for now it only counts in the army's total."},
};
static const Spec unit_spec = {SPEC_OF(FobPlacedUnit, "FieldOfBattlePlacedUnit", unit_fields)};

static const Field division_fields[] = {
    {TEXT_FIELD(FobPlacedDivision, name), .max = 200},
    {BOOL_FIELD(FobPlacedDivision, off_table), .about = "Its units then need no position."},
    {LIST_FIELD(FobPlacedDivision, units, FobPlacedUnit, &unit_spec), .max_items = FOB_MOST_UNITS},
};
static const Spec division_spec = {
    SPEC_OF(FobPlacedDivision, "FieldOfBattlePlacedDivision", division_fields)};

static const Field request_fields[] = {
    {OBJECT_FIELD(FobDeployment, table, FobTable, &table_spec), .required = true},
    {CHOICE_FIELD(FobDeployment, role, fob_role_names), .required = true},
    {LIST_FIELD(FobDeployment, divisions, FobPlacedDivision, &division_spec),
     .max_items = FOB_MOST_DIVISIONS},
};
const Spec fob_deployment_request_spec = {
    SPEC_OF(FobDeployment, "FieldOfBattleDeployment", request_fields)};

static const Field share_fields[] = {
    {INT_FIELD(FobShare, count)},
    {INT_FIELD(FobShare, total)},
    {INT_FIELD(FobShare, most), .about = "The highest count that is allowed."},
};
static const Spec share_spec = {SPEC_OF(FobShare, "FieldOfBattleShare", share_fields),
                                .reply = true};

static const Field reply_fields[] = {
    {OBJECT_FIELD(Reply, zone, FobZone, &fob_zone_spec)},
    {OBJECT_FIELD(Reply, at_rear, FobShare, &share_spec), .about = "In units."},
    {OBJECT_FIELD(Reply, off_table, FobShare, &share_spec), .about = "In divisions."},
    {BOOL_FIELD(Reply, legal)},
    {LIST_FIELD(Reply, violations, Violation, &violation_spec)},
};
const Spec fob_deployment_reply_spec = {
    SPEC_OF(Reply, "FieldOfBattleDeploymentReply", reply_fields), .reply = true};

const Error *fob_run_deployment(Arena *arena, const Roller *roller, const void *input,
                                const void **output)
{
    (void)roller;
    const FobDeployment *deployment = input;
    const ListCheck *check = fob_check_deployment(arena, deployment);
    Reply *reply = ARENA_NEW(arena, Reply, 1);
    *reply = (Reply){
        .zone = fob_zone(deployment->role, deployment->table.length.value),
        .at_rear = fob_units_at_rear(deployment),
        .off_table = fob_divisions_off_table(deployment),
        .legal = check->legal,
        .violations = check->violations,
        .violations_count = check->violations_count,
    };
    *output = reply;
    return NULL;
}
