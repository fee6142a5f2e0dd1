#include "core/rulesets/tcs/list.h"

/* Above what T5 can number, so that one too many is a fault in the list and not a refusal. */
enum { MOST_BRIGADES = 100, MOST_BATTALIONS = 20, MOST_COMPANIES = 50 };

static const char *const duty_names[] = {"line", "support", "special", NULL};

static const Field unit_fields[] = {
    PIECE_FIELDS(TcsCompany),
    {TEXT_FIELD(TcsCompany, type), .max = 60, .about = "Such as `infantry` or `scout`."},
    {INT_FIELD(TcsCompany, points), .max = MOST_POINTS},
};
const Spec tcs_company_spec = {SPEC_OF(TcsCompany, "TcsCompany", unit_fields)};

static const Field battalion_fields[] = {
    GROUP_FIELDS(TcsBattalion),
    {CHOICE_FIELD(TcsBattalion, duty, duty_names),
     .about = "In brigade 23, the line battalions are 231 to 238, support is 230 and special units "
              "239."},
    {LIST_FIELD(TcsBattalion, units, TcsCompany, &tcs_company_spec), .max_items = MOST_COMPANIES},
};
static const Spec battalion_spec = {SPEC_OF(TcsBattalion, "TcsBattalion", battalion_fields)};

static const Field brigade_fields[] = {
    GROUP_FIELDS(TcsBrigade),
    {INT_FIELD(TcsBrigade, number), .min = 1, .max = TCS_LAST_BRIGADE,
     .about = "By default, one more than the brigade before."},
    {LIST_FIELD(TcsBrigade, battalions, TcsBattalion, &battalion_spec),
     .max_items = MOST_BATTALIONS},
};
static const Spec brigade_spec = {SPEC_OF(TcsBrigade, "TcsBrigade", brigade_fields)};

static const Field list_fields[] = {
    HEADING_FIELDS(TcsList),
    {LIST_FIELD(TcsList, brigades, TcsBrigade, &brigade_spec), .max_items = MOST_BRIGADES},
};
const Spec tcs_list_spec = {SPEC_OF(TcsList, "TcsList", list_fields)};
