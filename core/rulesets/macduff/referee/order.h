/* A formation's standing order, M6. It is a secret, so what comes of these functions goes only into
 * `tell_secret`, and into the memos and offers of its own side. */
#pragma once

#include "core/referee/referee.h"

enum { MAC_MOST_STEPS = 8, MAC_LONGEST_PLACE = 100 };

typedef enum {
    MAC_STEP_AWAIT,
    MAC_STEP_MOVE,
    MAC_STEP_FORM_LINE,
    MAC_STEP_DEPLOY,
    MAC_STEP_ASSAULT,
} MacStepKind;

typedef struct {
    MacStepKind kind;
    const char *place_name;
    int turn; /* 0 if it is not timed */
} MacStep;

typedef struct {
    int group;
    MacStep *steps;
    size_t steps_count;
} MacOrder;

extern const Spec mac_order_spec;

/* The order of a formation that has been given none. */
MacOrder mac_awaiting(Arena *arena, int group);

/* Refuses a formation that is not the side's, and a step that lacks its place. `path` leads to the
 * order in the details, and ends with a slash unless it is empty. */
const Error *mac_forbid_order(const Play *play, const char *path, const MacOrder *order);

bool mac_same_order(const MacOrder *a, const MacOrder *b);

/* "assault the mill on turn 4 (09:45)", and a list of those. */
const char *mac_step_words(const Play *play, const MacStep *step);
const char *mac_order_words(const Play *play, const MacOrder *order);

/* Whether the step is timed for this turn. */
bool mac_step_is_due(const Play *play, const MacStep *step);

Question *mac_ask_steps(Offers *offers, const char *field, const char *label);
