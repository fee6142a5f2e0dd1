/* Playing a battle by seeded chance, from what the referee offers. */
#pragma once

#include "tests/core/games.h"

typedef struct {
    Offers of[2];
} Choices;

/* How many times likelier a main offer is than an overruling. */
typedef enum { WILDLY = 3, MAINLY = 60 } Leaning;

/* Fails at a dead end, where neither side has a main offer. */
Choices choices_now(TestGame *test);

/* Never one that ends the battle or shares a phone. */
const Offer *random_offer(Choices choices, Leaning leaning);

/* With the offer's own answers, or with others that its questions allow. */
NewEvent filled_in(const TestGame *test, const Offer *offer, bool at_random);

/* Of this type, or for NULL a main one. */
bool has_offer(const Offers *offers, const char *type);

void assert_replay_agrees(TestGame *test);
