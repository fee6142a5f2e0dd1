#include "core/rulesets/book_of_war/list.h"

#include <assert.h>
#include <limits.h>

enum { MOST_GROUPS = 200, MOST_UNITS = 100, MOST_POINTS = 100000 };

static_assert((long long)MOST_GROUPS * (MOST_UNITS + 1) * MOST_POINTS <= INT_MAX,
              "an army's points fit an int");

static const char about_id[] = "Your own label for it, kept as it is.";

static const Field unit_fields[] = {
    {TEXT_FIELD(BowUnit, id), .max = 64, .about = about_id},
    {TEXT_FIELD(BowUnit, name), .max = 200},
    {TEXT_FIELD(BowUnit, type), .max = 60,
     .about = "Any name. `skirmishers`, `monsters` and `artillery` have rules of their own."},
    {INT_FIELD(BowUnit, will), .min = 1, .max = BOW_MOST_WILL},
    {INT_FIELD(BowUnit, models), .min = 1, .max = 1000},
    {INT_FIELD(BowUnit, base_mm), .max = 1000, .about = "The width of one model's base."},
    {INT_FIELD(BowUnit, files), .max = 1000, .about = "Models in the front rank."},
    {INT_FIELD(BowUnit, points), .max = MOST_POINTS},
};
static const Spec unit_spec = {SPEC_OF(BowUnit, "BookOfWarUnit", unit_fields)};

static const Field general_fields[] = {
    {TEXT_FIELD(BowGeneral, name), .max = 200},
    {INT_FIELD(BowGeneral, will), .min = 1, .max = BOW_MOST_WILL},
    {BOOL_FIELD(BowGeneral, commander_in_chief)},
    {INT_FIELD(BowGeneral, points), .max = MOST_POINTS},
};
static const Spec general_spec = {SPEC_OF(BowGeneral, "BookOfWarGeneral", general_fields)};

static const Field group_fields[] = {
    {TEXT_FIELD(BowGroup, id), .max = 64, .about = about_id},
    {TEXT_FIELD(BowGroup, name), .max = 200},
    {OBJECT_FIELD(BowGroup, general, BowGeneral, &general_spec)},
    {LIST_FIELD(BowGroup, units, BowUnit, &unit_spec), .max_items = MOST_UNITS},
};
static const Spec group_spec = {SPEC_OF(BowGroup, "BookOfWarGroup", group_fields)};

static const Field list_fields[] = {
    {TEXT_FIELD(BowList, faction), .max = 100},
    {INT_FIELD(BowList, points_limit), .max = 10000000, .about = "0, or left out, for no limit."},
    {LIST_FIELD(BowList, groups, BowGroup, &group_spec), .max_items = MOST_GROUPS},
};
const Spec bow_list_spec = {SPEC_OF(BowList, "BookOfWarList", list_fields)};

static const Field catalogue_fields[] = {
    {TEXT_FIELD(BowCatalogue, faction), .required = true, .max = 100},
    {PROSE_FIELD(BowCatalogue, about), .required = true, .max = 1000},
    {LIST_FIELD(BowCatalogue, generals, BowGeneral, &general_spec), .required = true,
     .max_items = 500},
    {LIST_FIELD(BowCatalogue, units, BowUnit, &unit_spec), .required = true, .max_items = 500},
};
const Spec bow_catalogue_spec = {SPEC_OF(BowCatalogue, "BookOfWarCatalogue", catalogue_fields)};
