/* Picking a group and saying where its units stand: B9 and B13. Unless the opponent has stress to
 * spend first, the same play rolls the group's order dice. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

extern const Spec bow_activation_spec;

const Error *bow_check_activation(const Play *play);
void bow_activation_stakes(const Play *play, Stakes *stakes);
size_t bow_judge_activation(const Play *play);
void bow_apply_activation(Play *play);

void bow_offer_activations(const Play *play, Offers *offers);
