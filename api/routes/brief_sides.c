#include "api/routes/brief_sides.h"

#include "core/battle/report.h"

static const Field side_fields[] = {
    {SHOWN("names", FIELD_TEXT), .list = true},
    {SHOWN("result", FIELD_CHOICE), .choices = result_names, .nullable = true},
    {SHOWN("score", FIELD_NUMBER), .nullable = true},
};
const Spec brief_side_spec = {REPLY_SPEC("BriefSide", side_fields)};
