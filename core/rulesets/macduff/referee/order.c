#include "core/rulesets/macduff/referee/order.h"

#include "core/rulesets/macduff/referee/state.h"

static const char *const step_names[] = {"await", "move", "form_line", "deploy", "assault", NULL};

static const Field step_fields[] = {
    {CHOICE_FIELD(MacStep, kind, step_names), .required = true},
    {TEXT_FIELD(MacStep, place_name), .max = MAC_LONGEST_PLACE,
     .about = "In the player's own words. A move and an assault need one."},
    {INT_FIELD(MacStep, turn), .max = MOST_TURNS, .about = "When it falls due. 0 for no set time."},
};
static const Spec step_spec = {SPEC_OF(MacStep, "MacDuffStep", step_fields)};

static const Field order_fields[] = {
    {GROUP_FIELD(MacOrder, group)},
    {LIST_FIELD(MacOrder, steps, MacStep, &step_spec), .max_items = MAC_MOST_STEPS,
     .about = "With none, the formation keeps the order that it has."},
};
const Spec mac_order_spec = {SPEC_OF(MacOrder, "MacDuffOrderDetails", order_fields)};

MacOrder mac_awaiting(Arena *arena, int group)
{
    MacStep *step = ARENA_NEW(arena, MacStep, 1);
    step->kind = MAC_STEP_AWAIT;
    return (MacOrder){group, step, 1};
}

const Error *mac_forbid_order(const Play *play, const char *path, const MacOrder *order)
{
    Arena *arena = play->arena;
    const Error *error =
        mac_forbid_group(play, text_format(arena, "%sgroup", path), order->group, play->side);
    for (size_t i = 0; !error && i < order->steps_count; i++) {
        const MacStep *step = &order->steps[i];
        if (!step->place_name && (step->kind == MAC_STEP_MOVE || step->kind == MAC_STEP_ASSAULT))
            error =
                forbid(play, "place_needed", text_format(arena, "%ssteps/%zu/place_name", path, i),
                       "Say where %s is to %s, in step %zu.",
                       play->table->groups[order->group].name, step_names[step->kind], i + 1);
    }
    return error;
}

static bool same_step(const MacStep *a, const MacStep *b)
{
    return a->kind == b->kind && a->turn == b->turn && text_same(a->place_name, b->place_name);
}

bool mac_same_order(const MacOrder *a, const MacOrder *b)
{
    if (a->steps_count != b->steps_count)
        return false;
    for (size_t i = 0; i < a->steps_count; i++)
        if (!same_step(&a->steps[i], &b->steps[i]))
            return false;
    return true;
}

const char *mac_step_words(const Play *play, const MacStep *step)
{
    static const struct {
        const char *verb;
        const char *before_place;
    } wording[] = {
        [MAC_STEP_AWAIT] = {"await orders", " at "},  [MAC_STEP_MOVE] = {"move", " to "},
        [MAC_STEP_FORM_LINE] = {"form line", " at "}, [MAC_STEP_DEPLOY] = {"deploy", " at "},
        [MAC_STEP_ASSAULT] = {"assault", " "},
    };
    const char *words = wording[step->kind].verb;
    if (step->place_name)
        words = text_format(play->arena, "%s%s%s", words, wording[step->kind].before_place,
                            step->place_name);
    if (!step->turn)
        return words;
    return text_format(play->arena, "%s on turn %d (%s)", words, step->turn,
                       mac_time_of(play, step->turn));
}

const char *mac_order_words(const Play *play, const MacOrder *order)
{
    Buffer words = {.arena = play->arena};
    for (size_t i = 0; i < order->steps_count; i++) {
        buffer_add_text(&words, i ? ", then " : "");
        buffer_add_text(&words, mac_step_words(play, &order->steps[i]));
    }
    return buffer_text(&words);
}

bool mac_step_is_due(const Play *play, const MacStep *step)
{
    return step->turn == play->table->turn;
}

Question *mac_ask_steps(Offers *offers, const char *field, const char *label)
{
    Question *question = ask(offers, ASK_WIDGET, field, label);
    question->widget = "steps";
    question->least = 1;
    question->most = MAC_MOST_STEPS;
    return question;
}
