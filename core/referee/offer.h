/* The plays that a side may make now, each as a form that a page can draw without knowing the game.
 */
#pragma once

#include "core/referee/tabletop.h"

typedef enum {
    ASK_ONE,   /* of its choices */
    ASK_SOME,  /* a list of them */
    ASK_COUNT, /* a whole number from `least` to `most` */
    ASK_YES_NO,
    ASK_TEXT,
    ASK_WIDGET, /* by a control that the game's pages bring */
} Asking;

typedef struct Choice {
    struct Choice *next;
    const char *word; /* its value, or if that is NULL, `number` is */
    int number;
    const char *label;
    const char *hint;
    const char *section; /* a heading that it shares with its neighbours */
} Choice;

typedef struct Question {
    struct Question *next;
    Asking kind;
    const char *pointer; /* into the event */
    const char *label;
    const char *hint;
    const char *section; /* a heading that it shares with its neighbours */
    bool open;   /* the answer in `details` is only an example, so the player must give one */
    bool folded; /* it seldom changes, so it starts out of sight */
    int least;
    int most;
    Choice *choices;
    Choice *last_choice;
    const char *widget;
    const char *data; /* JSON, for the widget */
} Question;

typedef enum { OFFER_MAIN, OFFER_OTHER, OFFER_OVERRULE } Prominence;

typedef struct Offer {
    struct Offer *next;
    const char *type;
    int side;
    const char *label;
    const char *hint;
    Prominence prominence;
    int unit; /* that it belongs to, or NOBODY */
    bool rolls;
    const char *details; /* JSON that is legal as it stands, with the likeliest answers */
    Question *questions;
} Offer;

typedef struct {
    Arena *arena;
    Offer *first;
    Offer *last;
} Offers;

extern const Spec offer_spec;

Offer *offers_add(Offers *offers, Offer offer);

/* These add to the newest offer, and to its newest question. `field` is a path in its details, such
 * as "units/2/target"; or if it starts with a slash, in the event. */
Question *ask(Offers *offers, Asking kind, const char *field, const char *label);
Question *ask_count(Offers *offers, const char *field, const char *label, int least, int most);
Choice *choice_word(Offers *offers, const char *word, const char *label);
Choice *choice_number(Offers *offers, int number, const char *label);

/* With its strength and its condition as the hint, and its group as the section. */
Choice *choice_unit(Offers *offers, const Tabletop *table, int unit);

/* The same, with its side in the section, since two armies can use the same names. */
void choice_unit_of_any_side(Offers *offers, const Tabletop *table, int unit,
                             const char *const *side_names);

void offers_write(JsonWriter *json, const char *key, const Offers *offers);
