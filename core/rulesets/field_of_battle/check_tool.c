#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/tools.h"

typedef struct {
    FobList list;
} Request;

typedef struct {
    bool legal;
    int points;
    int morale_points;
    Violation *violations;
    size_t violations_count;
} Reply;

static const Field request_fields[] = {
    {OBJECT_FIELD(Request, list, FobList, &fob_list_spec), .required = true},
};
const Spec fob_check_request_spec = {SPEC_OF(Request, "FieldOfBattleCheck", request_fields)};

static const Field reply_fields[] = {
    {BOOL_FIELD(Reply, legal), .about = "No violation is an error."},
    {INT_FIELD(Reply, points)},
    {INT_FIELD(Reply, morale_points), .about = "The Army Morale Points it starts a battle with."},
    {LIST_FIELD(Reply, violations, Violation, &violation_spec)},
};
const Spec fob_check_reply_spec = {SPEC_OF(Reply, "FieldOfBattleCheckReply", reply_fields),
                                   .reply = true};

const Error *fob_run_check(Arena *arena, const Roller *roller, const void *input,
                           const void **output)
{
    (void)roller;
    const Request *request = input;
    const ListCheck *check = fob_check(arena, &request->list);
    Reply *reply = ARENA_NEW(arena, Reply, 1);
    *reply = (Reply){
        .legal = check->legal,
        .points = check->points,
        .morale_points = fob_starting_morale(&request->list),
        .violations = check->violations,
        .violations_count = check->violations_count,
    };
    *output = reply;
    return NULL;
}
