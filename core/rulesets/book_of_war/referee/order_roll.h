/* The acting group's order roll, and the stress that is spent before it: B11 to B13. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

extern const Spec bow_spending_spec;

const Error *bow_check_spending(const Play *play);
void bow_spending_stakes(const Play *play, Stakes *stakes);
void bow_apply_spending(Play *play);

const Error *bow_check_order_roll(const Play *play);
void bow_order_roll_stakes(const Play *play, Stakes *stakes);
size_t bow_judge_order_roll(const Play *play);
void bow_apply_order_roll(Play *play);

void bow_offer_order_roll(const Play *play, Offers *offers);

bool bow_has_stress_to_spend(const Play *play, int group);

/* The play, on a copy of the battle that can be changed to see what would follow. */
Play bow_rehearsal(const Play *play);

/* Each unit's Will and the chance of a blunder as things stand, with no dice to throw. */
void bow_explain_order_roll(const Play *play, Stakes *stakes);
