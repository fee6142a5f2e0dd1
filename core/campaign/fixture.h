/* A game that two players of a campaign are to play, and who may do what about it. */
#pragma once

#include "core/battle/battle.h"

typedef enum {
    OUTCOME_NONE,
    OUTCOME_BYE,
    OUTCOME_FORFEIT,
    OUTCOME_AWARD,
    OUTCOME_DICED,
    OUTCOME_VOID,
} Outcome;
extern const char *const outcome_names[];

typedef struct {
    const char *id;
    const char *campaign;
    int round; /* 0 for a challenge */
    int table; /* 0 for none */
    const char *first;
    const char *second; /* NULL for a bye */
    const char *due_on;
    Outcome outcome; /* what settled it in place of a battle */
    const char *winner;

    /* Looked up. */
    const char *battle; /* one that names it, and is not void */
    bool fought;        /* that battle has a result */
    bool first_active, second_active;
} Fixture;

typedef enum {
    FIXTURE_REPORT,
    FIXTURE_CONCEDE,
    FIXTURE_CALL_OFF, /* a challenge */
    FIXTURE_POSTPONE,
    FIXTURE_SETTLE,
    FIXTURE_REOPEN,
} FixtureAction;
extern const char *const fixture_action_names[];

/* NULL if the player has the bye, or is not in it. */
const char *fixture_opponent(const Fixture *fixture, const char *player);
bool fixture_has(const Fixture *fixture, const char *player);

/* Whether its two players, or their stand-ins, are on different sides of the report. */
bool fixture_fits(const Fixture *fixture, const Report *report);

/* Why the actor may not take the action now. `cannot_rule` is why they may not rule on this
 * fixture, or NULL if they may. */
const Error *fixture_forbids(const Fixture *fixture, Actor actor, const Error *cannot_rule,
                             FixtureAction action);
