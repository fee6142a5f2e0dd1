#include "core/referee/offer.h"

static const char *const asking_names[] = {"one",  "some",   "count", "yes_no",
                                           "text", "widget", NULL};
static const char *const prominence_names[] = {"main", "other", "overrule", NULL};

static const Field choice_fields[] = {
    {SHOWN("word", FIELD_TEXT), .sometimes = true, .about = "Its value, unless that is a number."},
    {SHOWN("number", FIELD_INT), .sometimes = true},
    {SHOWN("label", FIELD_TEXT)},
    {SHOWN("hint", FIELD_TEXT), .nullable = true},
    {SHOWN("section", FIELD_TEXT), .nullable = true, .about = "A heading, such as a unit's group."},
};
static const Spec choice_spec = {REPLY_SPEC("Choice", choice_fields)};

static const Field question_fields[] = {
    {SHOWN("kind", FIELD_CHOICE), .choices = asking_names},
    {SHOWN("pointer", FIELD_TEXT), .about = "Where in the event its answer goes."},
    {SHOWN("label", FIELD_TEXT)},
    {SHOWN("hint", FIELD_TEXT), .nullable = true},
    {SHOWN("section", FIELD_TEXT), .nullable = true},
    {SHOWN("open", FIELD_BOOL), .about = "Any answer in `details` is only an example."},
    {SHOWN("folded", FIELD_BOOL), .about = "Its answer seldom changes."},
    {SHOWN("least", FIELD_INT), .about = "Of a count, or of how many choices `some` takes."},
    {SHOWN("most", FIELD_INT), .about = "The same, or the length of a text."},
    {SHOWN("choices", FIELD_OBJECT), .spec = &choice_spec, .list = true},
    {SHOWN("widget", FIELD_TEXT), .nullable = true, .about = "The name of a control of its own."},
    {SHOWN("data", FIELD_DOCUMENT), .nullable = true, .about = "What that control draws."},
};
static const Spec question_spec = {REPLY_SPEC("Question", question_fields)};

static const Field offer_fields[] = {
    {SHOWN("type", FIELD_TEXT)},
    {SHOWN("side", FIELD_INT), .nullable = true},
    {SHOWN("label", FIELD_TEXT)},
    {SHOWN("hint", FIELD_TEXT), .nullable = true},
    {SHOWN("prominence", FIELD_CHOICE), .choices = prominence_names},
    {SHOWN("unit", FIELD_INT), .nullable = true},
    {SHOWN("rolls", FIELD_BOOL)},
    {SHOWN("details", FIELD_DOCUMENT), .nullable = true,
     .about = "Legal as they stand, and filled with the likeliest answers."},
    {SHOWN("questions", FIELD_OBJECT), .spec = &question_spec, .list = true},
};
const Spec offer_spec = {REPLY_SPEC("Offer", offer_fields)};

Offer *offers_add(Offers *offers, Offer offer)
{
    Offer *added = ARENA_NEW(offers->arena, Offer, 1);
    *added = offer;
    *(offers->last ? &offers->last->next : &offers->first) = added;
    return offers->last = added;
}

static Question *newest_question(const Offers *offers)
{
    Question *question = offers->last->questions;
    while (question && question->next)
        question = question->next;
    return question;
}

Question *ask(Offers *offers, Asking kind, const char *field, const char *label)
{
    Question *question = ARENA_NEW(offers->arena, Question, 1), *newest = newest_question(offers);
    question->kind = kind;
    question->pointer = *field == '/' ? field : text_format(offers->arena, "/details/%s", field);
    question->label = label;
    return *(newest ? &newest->next : &offers->last->questions) = question;
}

Question *ask_count(Offers *offers, const char *field, const char *label, int least, int most)
{
    Question *question = ask(offers, ASK_COUNT, field, label);
    question->least = least;
    question->most = most;
    return question;
}

Choice *choice_number(Offers *offers, int number, const char *label)
{
    Question *question = newest_question(offers);
    Choice *choice = ARENA_NEW(offers->arena, Choice, 1);
    *choice = (Choice){.number = number, .label = label};
    *(question->last_choice ? &question->last_choice->next : &question->choices) = choice;
    return question->last_choice = choice;
}

Choice *choice_word(Offers *offers, const char *word, const char *label)
{
    Choice *choice = choice_number(offers, 0, label);
    choice->word = word;
    return choice;
}

Choice *choice_unit(Offers *offers, const Tabletop *table, int unit)
{
    const TableUnit *shown = &table->units[unit];
    Choice *choice = choice_number(offers, unit, shown->name);
    choice->section = shown->group == NOBODY ? NULL : table->groups[shown->group].name;
    const char *left = shown->counted_in ? strength_words(offers->arena, shown, shown->left) : NULL;
    if (left && shown->condition)
        choice->hint = text_format(offers->arena, "%s · %s", left, shown->condition);
    else
        choice->hint = left ? left : shown->condition;
    return choice;
}

void choice_unit_of_any_side(Offers *offers, const Tabletop *table, int unit,
                             const char *const *side_names)
{
    Choice *choice = choice_unit(offers, table, unit);
    const char *side = side_names[table->units[unit].side];
    choice->section =
        choice->section ? text_format(offers->arena, "%s · %s", side, choice->section) : side;
}

static void write_choice(JsonWriter *json, const Choice *choice)
{
    jw_object(json, NULL);
    if (choice->word)
        jw_text(json, "word", choice->word);
    else
        jw_number(json, "number", choice->number);
    jw_text(json, "label", choice->label);
    jw_text(json, "hint", choice->hint);
    jw_text(json, "section", choice->section);
    jw_end_object(json);
}

static void write_question(JsonWriter *json, const Question *question)
{
    jw_object(json, NULL);
    jw_text(json, "kind", asking_names[question->kind]);
    jw_text(json, "pointer", question->pointer);
    jw_text(json, "label", question->label);
    jw_text(json, "hint", question->hint);
    jw_text(json, "section", question->section);
    jw_bool(json, "open", question->open);
    jw_bool(json, "folded", question->folded);
    jw_number(json, "least", question->least);
    jw_number(json, "most", question->most);
    jw_array(json, "choices");
    for (const Choice *choice = question->choices; choice; choice = choice->next)
        write_choice(json, choice);
    jw_end_array(json);
    jw_text(json, "widget", question->widget);
    jw_raw(json, "data", question->data);
    jw_end_object(json);
}

void offers_write(JsonWriter *json, const char *key, const Offers *offers)
{
    jw_array(json, key);
    for (const Offer *offer = offers->first; offer; offer = offer->next) {
        jw_object(json, NULL);
        jw_text(json, "type", offer->type);
        jw_place(json, "side", offer->side);
        jw_text(json, "label", offer->label);
        jw_text(json, "hint", offer->hint);
        jw_text(json, "prominence", prominence_names[offer->prominence]);
        jw_place(json, "unit", offer->unit);
        jw_bool(json, "rolls", offer->rolls);
        jw_raw(json, "details", offer->details);
        jw_array(json, "questions");
        for (const Question *question = offer->questions; question; question = question->next)
            write_question(json, question);
        jw_end_array(json);
        jw_end_object(json);
    }
    jw_end_array(json);
}
