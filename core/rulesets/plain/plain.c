#include "core/rulesets/plain/plain.h"

enum { MOST_GROUPS = 200, MOST_UNITS = 200, MOST_MODELS = 10000, MOST_COPIES = 10000 };

typedef struct {
    Part part;
    const char *stats;
    int models;
    int count;
    Number points;
} PlainUnit;

typedef struct {
    Part part;
    PlainUnit *units;
    size_t units_count;
} PlainGroup;

typedef struct {
    ListHeading heading;
    const char *game;
    PlainGroup *groups;
    size_t groups_count;
} PlainList;

static const Field unit_fields[] = {
    PIECE_FIELDS(PlainUnit),
    {TEXT_FIELD(PlainUnit, stats), .max = 500, .about = "Its numbers, as the game writes them."},
    {INT_FIELD(PlainUnit, models), .max = MOST_MODELS, .about = "In each unit."},
    {INT_FIELD(PlainUnit, count), .min = 1, .max = MOST_COPIES, .fallback = 1,
     .about = "How many such units there are."},
    {NUMBER_FIELD(PlainUnit, points), .min = -MOST_POINTS, .max = MOST_POINTS,
     .about = "The cost of one."},
};
static const Spec unit_spec = {SPEC_OF(PlainUnit, "PlainUnit", unit_fields)};

static const Field group_fields[] = {
    GROUP_FIELDS(PlainGroup),
    {LIST_FIELD(PlainGroup, units, PlainUnit, &unit_spec), .max_items = MOST_UNITS},
};
static const Spec group_spec = {SPEC_OF(PlainGroup, "PlainGroup", group_fields)};

static const Field list_fields[] = {
    HEADING_FIELDS(PlainList),
    {TEXT_FIELD(PlainList, game), .max = 100},
    {LIST_FIELD(PlainList, groups, PlainGroup, &group_spec), .max_items = MOST_GROUPS},
};
static const Spec list_spec = {SPEC_OF(PlainList, "PlainList", list_fields)};

static SheetLine unit_line(Arena *arena, const void *piece)
{
    const PlainUnit *unit = piece;
    SheetLine line =
        sheet_line(PART_UNIT, unit->part, "Unnamed unit", unit->count * unit->points.value);
    line.count = unit->count;
    if (unit->models)
        sheet_count(&line, unit->count * unit->models, "model");
    else if (unit->count > 1)
        sheet_count(&line, unit->count, "unit");
    if (unit->count > 1)
        sheet_describe(arena, &line, "%d at %.15g each", unit->count, unit->points.value);
    if (unit->models)
        sheet_describe(arena, &line, "%d model%s", unit->models, text_plural(unit->models));
    if (unit->stats)
        sheet_describe(arena, &line, "%s", unit->stats);
    return line;
}

static ListCheck *check_list(Arena *arena, const void *decoded)
{
    const PlainList *list = decoded;
    ListCheck *check = list_check_new(arena);
    Sheet *sheet = &check->sheet;
    sheet->heading = list->heading;
    sheet->game = list->game;
    for (size_t i = 0; i < list->groups_count; i++) {
        const PlainGroup *group = &list->groups[i];
        const char *at = text_format(arena, "/groups/%zu", i);
        const char *unnamed = text_format(arena, "Group %zu", i + 1);
        sheet_place(arena, sheet, 0, at, sheet_line(PART_GROUP, group->part, unnamed, 0));
        for (size_t place = 0; place < group->units_count; place++)
            sheet_place(arena, sheet, 1, text_format(arena, "%s/units/%zu", at, place),
                        unit_line(arena, &group->units[place]));
    }
    list_check_limit(arena, check);
    return check;
}

static const Trait unit_traits[] = {{"stats", TRAIT_FIXED}, {"models", TRAIT_SIZE}, {0}};

static const ListForm form = {
    .spec = &list_spec,
    .unit = {&unit_spec, unit_traits, unit_line},
    .check = check_list,
    .rules_unknown = true,
};

const Ruleset plain_list = {.id = "plain", .name = "Any other game", .version = 1, .list = &form};
