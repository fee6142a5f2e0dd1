#include "core/rulesets/book_of_war/list.h"

enum { MOST_GROUPS = 200, MOST_UNITS = 100 };

static const Field unit_fields[] = {
    PIECE_FIELDS(BowUnit),
    {TEXT_FIELD(BowUnit, type), .max = 60,
     .about = "Any name. `skirmishers`, `monsters` and `artillery` have rules of their own."},
    {INT_FIELD(BowUnit, will), .min = 1, .max = BOW_MOST_WILL},
    {INT_FIELD(BowUnit, models), .min = 1, .max = 1000},
    {INT_FIELD(BowUnit, base_mm), .max = 1000, .about = "The width of one model's base."},
    {INT_FIELD(BowUnit, files), .max = 1000, .about = "Models in the front rank."},
    {INT_FIELD(BowUnit, attacks), .max = 100, .about = "The dice that it attacks with."},
    {INT_FIELD(BowUnit, hits_on), .max = 6, .about = "The score that each of them needs."},
    {BOOL_FIELD(BowUnit, dread)},
    {BOOL_FIELD(BowUnit, mindless)},
    {BOOL_FIELD(BowUnit, impetuous)},
    {INT_FIELD(BowUnit, points), .max = MOST_POINTS},
};
const Spec bow_unit_spec = {SPEC_OF(BowUnit, "BookOfWarUnit", unit_fields)};

static const Field general_fields[] = {
    PIECE_FIELDS(BowGeneral),
    {INT_FIELD(BowGeneral, will), .min = 1, .max = BOW_MOST_WILL},
    {BOOL_FIELD(BowGeneral, commander_in_chief)},
    {INT_FIELD(BowGeneral, points), .max = MOST_POINTS},
};
const Spec bow_general_spec = {SPEC_OF(BowGeneral, "BookOfWarGeneral", general_fields)};

static const Field group_fields[] = {
    GROUP_FIELDS(BowGroup),
    {OBJECT_FIELD(BowGroup, general, BowGeneral, &bow_general_spec)},
    {LIST_FIELD(BowGroup, units, BowUnit, &bow_unit_spec), .max_items = MOST_UNITS},
};
static const Spec group_spec = {SPEC_OF(BowGroup, "BookOfWarGroup", group_fields)};

static const Field list_fields[] = {
    HEADING_FIELDS(BowList),
    {LIST_FIELD(BowList, groups, BowGroup, &group_spec), .max_items = MOST_GROUPS},
};
const Spec bow_list_spec = {SPEC_OF(BowList, "BookOfWarList", list_fields)};
