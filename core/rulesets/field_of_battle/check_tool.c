#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/tools.h"

typedef struct {
    FobList list;
} Request;

static const Field request_fields[] = {
    {OBJECT_FIELD(Request, list, FobList, &fob_list_spec), .required = true},
};
const Spec fob_check_request_spec = {SPEC_OF(Request, "FieldOfBattleCheck", request_fields)};

const Error *fob_run_check(Arena *arena, const Roller *roller, const void *input,
                           const void **output)
{
    (void)roller;
    const Request *request = input;
    *output = fob_check(arena, &request->list);
    return NULL;
}
