#include "core/rulesets/roster/list.h"

const char *const selection_kind_names[] = {"", "unit", "model", "upgrade", NULL};

static const Field cost_fields[] = {
    {TEXT_FIELD(Cost, name), .max = LONGEST_PART_NAME, .about = "Left out, it is `pts`."},
    {NUMBER_FIELD(Cost, value), .required = true, .min = -MOST_COST, .max = MOST_COST},
};
static const Spec cost_spec = {SPEC_OF(Cost, "RosterCost", cost_fields)};

static const Field text_fields[] = {
    {TEXT_FIELD(NamedText, name), .max = LONGEST_PART_NAME},
    {PROSE_FIELD(NamedText, text), .max = LONGEST_ROSTER_TEXT,
     .about = "As the file has it. New Recruit writes **bold**, *italic* and ^^small capitals^^."},
};
static const Spec text_spec = {SPEC_OF(NamedText, "RosterText", text_fields)};

static const Field profile_fields[] = {
    {TEXT_FIELD(RosterProfile, name), .max = LONGEST_PART_NAME},
    {TEXT_FIELD(RosterProfile, type), .max = LONGEST_PART_NAME, .about = "Such as `Weapon`."},
    {LIST_FIELD(RosterProfile, characteristics, NamedText, &text_spec),
     .max_items = MOST_CHARACTERISTICS},
};
static const Spec profile_spec = {SPEC_OF(RosterProfile, "RosterProfile", profile_fields)};

// clang-format off
#define NODE_FIELDS \
    {INNER_FIELD_(RosterNode, part, entry_name, FIELD_TEXT), .max = LONGEST_PART_NAME, \
     .about = "What the game calls it, if `name` is the player's own."}, \
    {LIST_FIELD(RosterNode, costs, Cost, &cost_spec), .max_items = MOST_COST_TYPES, \
     .about = "Its own, for all of its count, without those of what it holds."}, \
    {INTS_FIELD(RosterNode, profiles), .max = MOST_ROSTER_DETAILS - 1, \
     .max_items = MOST_ROSTER_DETAILS, .about = "Places in the list's `profiles`, from 0."}, \
    {INTS_FIELD(RosterNode, rules), .max = MOST_ROSTER_DETAILS - 1, \
     .max_items = MOST_ROSTER_DETAILS, .about = "Places in the list's `rules`, from 0."}

#define SELECTION_FIELDS \
    NODE_FIELDS, \
    {CHOICE_FIELD(RosterNode, kind, selection_kind_names)}, \
    {INT_FIELD(RosterNode, count), .max = MOST_COUNT, \
     .about = "How many in all, not for each of what holds it. 0, or left out, is one."}, \
    {TEXT_FIELD(RosterNode, category), .max = LONGEST_PART_NAME, .about = "Such as `Troops`."}, \
    {TEXTS_FIELD(RosterNode, keywords), .max = LONGEST_PART_NAME, \
     .max_items = MOST_ROSTER_KEYWORDS, .about = "Its other categories."}, \
    {LIST_FIELD(RosterNode, selections, RosterNode, &option_spec), .max_items = MOST_ROSTER_NODES}
// clang-format on

static const Spec option_spec;
static const Field option_fields[] = {
    {INNER_FIELD_(RosterNode, part, name, FIELD_TEXT), .max = LONGEST_PART_NAME},
    {INNER_FIELD_(RosterNode, part, notes, FIELD_PROSE), .max = LONGEST_PART_NOTES},
    SELECTION_FIELDS,
};
static const Spec option_spec = {SPEC_OF(RosterNode, "RosterOption", option_fields)};

static const Field unit_fields[] = {GROUP_FIELDS(RosterNode), SELECTION_FIELDS};
const Spec roster_unit_spec = {SPEC_OF(RosterNode, "RosterUnit", unit_fields)};

static const Spec force_spec;
static const Field force_fields[] = {
    GROUP_FIELDS(RosterNode),
    NODE_FIELDS,
    {TEXT_FIELD(RosterNode, catalogue), .max = LONGEST_PART_NAME},
    {LIST_FIELD(RosterNode, selections, RosterNode, &roster_unit_spec),
     .max_items = MOST_ROSTER_NODES, .about = "Its units, and settings such as a battle size."},
    {LIST_FIELD(RosterNode, forces, RosterNode, &force_spec), .max_items = MOST_ROSTER_NODES},
};
static const Spec force_spec = {SPEC_OF(RosterNode, "RosterForce", force_fields)};

static const Field list_fields[] = {
    {TEXT_FIELD(RosterList, game), .max = LONGEST_ROSTER_GAME},
    {PROSE_FIELD(RosterList, notes), .max = LONGEST_LIST_NOTES},
    {LIST_FIELD(RosterList, stated_costs, Cost, &cost_spec), .max_items = MOST_COST_TYPES,
     .about = "The totals that the file gave. The army's are summed afresh."},
    {LIST_FIELD(RosterList, cost_limits, Cost, &cost_spec), .max_items = MOST_COST_TYPES},
    {LIST_FIELD(RosterList, forces, RosterNode, &force_spec), .max_items = MOST_ROSTER_NODES},
    {LIST_FIELD(RosterList, profiles, RosterProfile, &profile_spec),
     .max_items = MOST_ROSTER_DETAILS},
    {LIST_FIELD(RosterList, rules, NamedText, &text_spec), .max_items = MOST_ROSTER_DETAILS},
};
const Spec roster_list_spec = {SPEC_OF(RosterList, "RosterList", list_fields)};
