#include "api/routes/force_shapes.h"

static const Field part_fields[] = {
    {SHOWN("id", FIELD_TEXT), .nullable = true, .about = "As in the list."},
    {SHOWN("role", FIELD_CHOICE), .choices = part_role_names},
    {SHOWN("depth", FIELD_INT), .about = "It belongs to the last part above that is less deep."},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("profile", FIELD_TEXT), .nullable = true},
    {SHOWN("counted_in", FIELD_TEXT), .nullable = true,
     .about = "Such as `stand`. With none it has no strength, and is either whole or destroyed."},
    {SHOWN("full_strength", FIELD_INT)},
    {SHOWN("strength", FIELD_INT)},
    {SHOWN("destroyed", FIELD_BOOL)},
    {SHOWN("listed_dice", FIELD_TEXT), .nullable = true, .about = "In a game with downgrades."},
    {SHOWN("dice", FIELD_TEXT), .nullable = true},
    {SHOWN("next_dice", FIELD_TEXT), .nullable = true, .about = "After one more downgrade."},
    {SHOWN("downgrades", FIELD_INT)},
    {SHOWN("battles", FIELD_INT)},
    {SHOWN("honours", FIELD_TEXT), .list = true},
    {SHOWN("owed", FIELD_INT), .about = "Of a group: the downgrades still to be picked."},
    {SHOWN("pickable", FIELD_BOOL), .about = "It could take one of its group's."},
};
static const Spec part_spec = {REPLY_SPEC("ForcePart", part_fields)};

static const Field debt_fields[] = {
    {SHOWN("battle", FIELD_ID)},
    {SHOWN("played_on", FIELD_DATE), .nullable = true},
    {SHOWN("opponents", FIELD_TEXT)},
    {SHOWN("result", FIELD_CHOICE), .choices = result_names},
    {SHOWN("voluntary_retreat", FIELD_BOOL)},
    {SHOWN("group", FIELD_TEXT), .nullable = true, .about = "Its id."},
    {SHOWN("count", FIELD_INT)},
};
static const Spec debt_spec = {REPLY_SPEC("DowngradesOwed", debt_fields)};

static const Field order_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("kind", FIELD_CHOICE), .choices = force_order_names},
    {SHOWN("unit", FIELD_TEXT)},
    {SHOWN("unit_name", FIELD_TEXT), .nullable = true, .about = "Null if it has left the list."},
    {SHOWN("amount", FIELD_INT),
     .about = "Of replacements; or of damage, where 0 destroyed the unit."},
    {SHOWN("on", FIELD_DATE), .nullable = true, .about = "For a downgrade, its battle's day."},
    {SHOWN("reason", FIELD_PROSE), .nullable = true},
    {SHOWN("misfit", FIELD_TEXT), .nullable = true, .about = "Why it no longer counts in full."},
    {SHOWN("may_undo", FIELD_BOOL)},
};
static const Spec order_spec = {REPLY_SPEC("ForceOrder", order_fields)};

// clang-format off
#define OWNER_FIELDS \
    {SHOWN("player", FIELD_ID), .about = "After a hand-over, whoever has the command now."}, \
    {SHOWN("name", FIELD_TEXT)}, \
    {SHOWN("army_name", FIELD_TEXT)}
// clang-format on

static const Field force_fields[] = {
    OWNER_FIELDS,
    {SHOWN("faction", FIELD_TEXT), .nullable = true},
    {SHOWN("battles", FIELD_INT)},
    {SHOWN("owed", FIELD_INT), .about = "Downgrades still to be picked."},
    {SHOWN("may_pick", FIELD_BOOL), .about = "These two are what the caller may do."},
    {SHOWN("may_reinforce", FIELD_BOOL)},
    {SHOWN("parts", FIELD_OBJECT), .spec = &part_spec, .list = true},
    {SHOWN("debts", FIELD_OBJECT), .spec = &debt_spec, .list = true, .about = "Oldest first."},
    {SHOWN("orders", FIELD_OBJECT), .spec = &order_spec, .list = true, .about = "Oldest first."},
};
const Spec force_spec = {REPLY_SPEC("Force", force_fields)};

static const char *const step_names[] = {"battle", "downgrade", "replacements",
                                         "raise",  "damage",    NULL};

static const Field step_fields[] = {
    {SHOWN("kind", FIELD_CHOICE), .choices = step_names},
    {SHOWN("on", FIELD_DATE), .nullable = true},
    {SHOWN("battle", FIELD_ID), .sometimes = true},
    {SHOWN("title", FIELD_TEXT), .sometimes = true, .nullable = true},
    {SHOWN("opponents", FIELD_TEXT), .sometimes = true},
    {SHOWN("result", FIELD_CHOICE), .sometimes = true, .choices = result_names},
    {SHOWN("reason", FIELD_PROSE), .sometimes = true, .nullable = true},
    {SHOWN("change", FIELD_INT), .about = "In strength."},
    {SHOWN("honour", FIELD_TEXT), .nullable = true},
    {SHOWN("strength", FIELD_INT), .about = "These three are as it left the unit."},
    {SHOWN("destroyed", FIELD_BOOL)},
    {SHOWN("dice", FIELD_TEXT), .nullable = true},
};
static const Spec step_spec = {REPLY_SPEC("CareerStep", step_fields)};

static const Field career_fields[] = {
    OWNER_FIELDS,
    {SHOWN("group", FIELD_TEXT), .nullable = true, .about = "Its name."},
    {SHOWN("unit", FIELD_OBJECT), .spec = &part_spec},
    {SHOWN("steps", FIELD_OBJECT), .spec = &step_spec, .list = true, .about = "Oldest first."},
};
const Spec career_spec = {REPLY_SPEC("Career", career_fields)};

static void write_part(JsonWriter *json, const char *key, const Force *force, const ForcePart *part)
{
    Arena *arena = json->out.arena;
    const SheetLine *line = part->line;
    Grade grade = force_grade(arena, force, part, part->downgrades);
    jw_object(json, key);
    jw_text(json, "id", line->part.id);
    jw_text(json, "role", part_role_names[line->role]);
    jw_number(json, "depth", line->depth);
    jw_text(json, "name", line->part.name);
    jw_text(json, "profile", grade.profile);
    jw_text(json, "counted_in", line->counted_in);
    jw_number(json, "full_strength", line->strength);
    jw_number(json, "strength", part->strength);
    jw_bool(json, "destroyed", part->destroyed);
    jw_text(json, "listed_dice", force_grade(arena, force, part, 0).dice);
    jw_text(json, "dice", grade.dice);
    jw_text(json, "next_dice", force_grade(arena, force, part, part->downgrades + 1).dice);
    jw_number(json, "downgrades", part->downgrades);
    jw_number(json, "battles", part->battles);
    jw_texts(json, "honours", part->honours, part->honours_count);
    jw_number(json, "owed", part->owed);
    jw_bool(json, "pickable", force_debt_for(force, part, NULL) != NULL);
    jw_end_object(json);
}

static void write_engagement(JsonWriter *json, const char *day_key, const Engagement *engagement)
{
    jw_text(json, "battle", engagement->battle);
    jw_text(json, day_key, engagement->day);
    jw_text(json, "opponents", engagement->opponents);
    jw_text(json, "result", result_names[engagement->result]);
}

static void write_debt(JsonWriter *json, const Force *force, const Debt *debt)
{
    const Engagement *engagement = &force->facts->engagements[debt->engagement];
    jw_object(json, NULL);
    write_engagement(json, "played_on", engagement);
    jw_bool(json, "voluntary_retreat", engagement->voluntary_retreat);
    jw_text(json, "group", debt->group->line->part.id);
    jw_number(json, "count", debt->count);
    jw_end_object(json);
}

static void write_order(JsonWriter *json, const ForceOrder *order, bool may_undo)
{
    jw_object(json, NULL);
    jw_text(json, "id", order->id);
    jw_text(json, "kind", force_order_names[order->kind]);
    jw_text(json, "unit", order->unit);
    jw_text(json, "unit_name", order->unit_name);
    jw_number(json, "amount", order->amount);
    jw_text(json, "on", order->day);
    jw_text(json, "reason", order->reason);
    jw_text(json, "misfit", order->misfit);
    jw_bool(json, "may_undo", may_undo);
    jw_end_object(json);
}

static JsonWriter start_with_owner(Arena *arena, const Command *command)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "player", command->player);
    jw_text(&json, "name", command->name);
    jw_text(&json, "army_name", command->list->name);
    return json;
}

Record force_record(const Request *request, const Approach *at, const Force *force)
{
    const ForceFacts *facts = force->facts;
    bool open = !at->campaign->closed;
    JsonWriter json = start_with_owner(request->arena, &at->command);
    jw_text(&json, "faction", at->command.list->faction);
    jw_number(&json, "battles", (double)facts->engagements_count);
    jw_number(&json, "owed", force->owed);
    jw_bool(&json, "may_pick", open && !forbids_picking_for(request, &at->command));
    jw_bool(&json, "may_reinforce", open && !forbids_ruling_on(request, &at->command));
    jw_array(&json, "parts");
    for (size_t i = 0; i < force->parts_count; i++)
        write_part(&json, NULL, force, &force->parts[i]);
    jw_end_array(&json);
    jw_array(&json, "debts");
    for (size_t i = 0; i < force->debts_count; i++)
        write_debt(&json, force, &force->debts[i]);
    jw_end_array(&json);
    jw_array(&json, "orders");
    for (const ForceOrder *order = facts->orders; order < facts->orders + facts->orders_count;
         order++)
        write_order(&json, order, open && !forbids_undoing(request, at, force, order));
    jw_end_array(&json);
    jw_end_object(&json);
    return (Record){jw_finish(&json)};
}

static void write_step(JsonWriter *json, const CareerStep *step, const char *dice)
{
    jw_object(json, NULL);
    if (step->engagement) {
        jw_text(json, "kind", "battle");
        write_engagement(json, "on", step->engagement);
        jw_text(json, "title", step->engagement->title);
    } else {
        jw_text(json, "kind", force_order_names[step->order->kind]);
        jw_text(json, "on", step->order->day);
        jw_text(json, "reason", step->order->reason);
    }
    jw_number(json, "change", step->change);
    jw_text(json, "honour", step->honour);
    jw_number(json, "strength", step->strength);
    jw_bool(json, "destroyed", step->destroyed);
    jw_text(json, "dice", dice);
    jw_end_object(json);
}

Record career_record(Arena *arena, const Approach *at, const Force *force, const ForcePart *unit)
{
    JsonWriter json = start_with_owner(arena, &at->command);
    jw_text(&json, "group", unit->group ? unit->group->line->part.name : NULL);
    write_part(&json, "unit", force, unit);
    jw_array(&json, "steps");
    for (size_t i = 0; i < force->career_count; i++) {
        const CareerStep *step = &force->career[i];
        write_step(&json, step, force_grade(arena, force, unit, step->downgrades).dice);
    }
    jw_end_array(&json);
    jw_end_object(&json);
    return (Record){jw_finish(&json)};
}
