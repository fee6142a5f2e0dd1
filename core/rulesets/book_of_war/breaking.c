#include "core/rulesets/book_of_war/breaking.h"

#include "core/rulesets/explanation.h"

#include <assert.h>
#include <limits.h>

enum { MOST_GROUPS = 200, MOST_UNITS = 100, MOST_SIZE = MOST_UNITS * MOST_POINTS };

static_assert((long long)MOST_GROUPS * MOST_SIZE < INT_MAX, "an army's size fits an int");

typedef struct {
    int size;
    int lost;
    BowCasualties *units;
    size_t units_count;
} GroupLosses;

typedef struct {
    GroupLosses *groups;
    size_t groups_count;
    BowOptions options;
} ArmyLosses;

typedef struct {
    bool *groups_broken;
    size_t groups_broken_count;
    int size;
    int counted_lost;
    int breaks_at;
    bool army_broken;
    Explanation explanation;
} BreakReply;

static const char *const measure_names[] = {"units", "models", "points", NULL};

static const Field options_fields[] = {
    {CHOICE_FIELD(BowOptions, break_by, measure_names), .about = "What losses are measured in."},
};
const Spec bow_options_spec = {SPEC_OF(BowOptions, "BookOfWarOptions", options_fields)};

static const Field unit_fields[] = {
    {INT_FIELD(BowCasualties, models), .required = true, .min = 1, .max = 1000},
    {INT_FIELD(BowCasualties, lost), .max = 1000,
     .about = "Models. With them all, the unit is lost."},
    {INT_FIELD(BowCasualties, points), .max = MOST_POINTS},
};
static const Spec unit_spec = {SPEC_OF(BowCasualties, "BookOfWarCasualties", unit_fields)};

static const Field group_fields[] = {
    {INT_FIELD(GroupLosses, size), .max = MOST_SIZE, .about = "In any one measure."},
    {INT_FIELD(GroupLosses, lost), .max = MOST_SIZE},
    {LIST_FIELD(GroupLosses, units, BowCasualties, &unit_spec), .max_items = MOST_UNITS,
     .about = "In place of `size` and `lost`, to be measured as `break_by` says."},
};
static const Spec group_spec = {SPEC_OF(GroupLosses, "BookOfWarGroupLosses", group_fields)};

static const Field army_fields[] = {
    {LIST_FIELD(ArmyLosses, groups, GroupLosses, &group_spec), .max_items = MOST_GROUPS},
    {OBJECT_FIELD(ArmyLosses, options, BowOptions, &bow_options_spec)},
};
const Spec bow_break_spec = {SPEC_OF(ArmyLosses, "BookOfWarBreak", army_fields)};

static const Field reply_fields[] = {
    {MEMBER_(BreakReply, groups_broken, bool *), .kind = FIELD_BOOL, .list = true,
     .count_offset = offsetof(BreakReply, groups_broken_count)},
    {INT_FIELD(BreakReply, size)},
    {INT_FIELD(BreakReply, counted_lost), .about = "A broken group counts as wholly lost."},
    {INT_FIELD(BreakReply, breaks_at)},
    {BOOL_FIELD(BreakReply, army_broken)},
    {EXPLANATION_FIELD(BreakReply)},
};
const Spec bow_break_reply_spec = {SPEC_OF(BreakReply, "BookOfWarBreakReply", reply_fields),
                                   .reply = true};

/* Half, rounded up. What has no size never breaks. */
int bow_break_point(int size)
{
    return size ? (size + 1) / 2 : 1;
}

void bow_count_unit(BowLosses *group, const BowCasualties *unit, BowMeasure measure)
{
    int worth = measure == BREAK_BY_POINTS ? unit->points : 1;
    group->size += measure == BREAK_BY_MODELS ? unit->models : worth;
    if (measure == BREAK_BY_MODELS)
        group->lost += unit->lost;
    else if (unit->lost == unit->models)
        group->lost += worth;
}

void bow_count_group(BowLosses *army, BowLosses group, bool broken)
{
    army->size += group.size;
    army->lost += broken ? group.size : group.lost;
}

bool bow_breaks(BowLosses losses)
{
    return losses.lost >= bow_break_point(losses.size);
}

static BowLosses measured(const GroupLosses *group, BowMeasure measure)
{
    BowLosses losses = {group->size, group->lost};
    for (size_t i = 0; i < group->units_count; i++)
        bow_count_unit(&losses, &group->units[i], measure);
    return losses;
}

static const Error *check_losses(Arena *arena, const ArmyLosses *army)
{
    Error *error = NULL;
    for (size_t i = 0; i < army->groups_count; i++) {
        const GroupLosses *group = &army->groups[i];
        if (group->units_count && group->size)
            error_add_fault(arena, &error, text_format(arena, "/groups/%zu/size", i),
                            "Give the group's size or its units, and not both.");
        if (group->lost > group->size)
            error_add_fault(arena, &error, text_format(arena, "/groups/%zu/lost", i),
                            "A group cannot lose more than its size.");
        for (size_t place = 0; place < group->units_count; place++)
            if (group->units[place].lost > group->units[place].models)
                error_add_fault(arena, &error,
                                text_format(arena, "/groups/%zu/units/%zu/lost", i, place),
                                "A unit cannot lose more models than it has.");
    }
    return error;
}

const Error *bow_break_run(Arena *arena, const Roller *roller, const void *input,
                           const void **output)
{
    (void)roller;
    const ArmyLosses *army = input;
    const Error *error = check_losses(arena, army);
    if (error)
        return error;

    BreakReply *reply = ARENA_NEW(arena, BreakReply, 1);
    *reply = (BreakReply){ARENA_NEW(arena, bool, army->groups_count), army->groups_count};
    BowLosses counted = {0};
    for (size_t i = 0; i < army->groups_count; i++) {
        BowLosses group = measured(&army->groups[i], army->options.break_by);
        bool broken = reply->groups_broken[i] = bow_breaks(group);
        bow_count_group(&counted, group, broken);
        explain(arena, &reply->explanation, "Group %zu has lost %d of %d: %s", i + 1, group.lost,
                group.size,
                broken ? "broken, so it all counts"
                       : text_format(arena, "it breaks at %d", bow_break_point(group.size)));
    }
    reply->size = counted.size;
    reply->counted_lost = counted.lost;
    reply->breaks_at = bow_break_point(reply->size);
    reply->army_broken = bow_breaks(counted);
    explain(arena, &reply->explanation, "The army counts %d of %d as lost, and breaks at %d",
            reply->counted_lost, reply->size, reply->breaks_at);
    *output = reply;
    return NULL;
}
