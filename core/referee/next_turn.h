/* The parts of the play "next_turn", for a game in which the players say when a turn ends. */
#pragma once

#include "core/referee/referee.h"

extern const Spec next_turn_spec;

const Error *check_next_turn(const Play *play);
void apply_next_turn(Play *play);
void offer_next_turn(const Play *play, Offers *offers);
