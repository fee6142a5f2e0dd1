/* The plays that every game has, whoever referees it. */
#pragma once

#include "core/referee/referee.h"

/* It ends with NULL. */
extern const PlayKind *const common_plays[];

/* The one that needs no battle under way. */
extern const PlayKind free_roll;

void offer_free_roll(const Play *play, Offers *offers);
void offer_common_plays(const Play *play, Offers *offers);

/* Whether it can still be made once the rules have decided the battle. */
bool play_outlasts_decision(const PlayKind *kind);
