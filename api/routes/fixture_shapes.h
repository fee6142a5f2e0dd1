/* What the fixture routes take and give. */
#pragma once

#include "db/fixtures.h"

typedef struct {
    const char *player;
    const char *opponent;
    const char *due_on;
} Challenge;

/* For settling, postponing and reopening. */
typedef struct {
    unsigned outcome; /* see ruled_outcome */
    const char *winner;
    const char *due_on;
    const char *reason;
} FixtureRuling;

/* An outcome that can be ruled is any but a bye. */
static inline Outcome ruled_outcome(const FixtureRuling *ruling)
{
    return (Outcome)(OUTCOME_FORFEIT + ruling->outcome);
}

extern const Spec challenge_spec, settlement_spec, postponement_spec, reopening_spec;
extern const Spec fixture_query_spec, fixture_spec, fixture_actions_spec;
