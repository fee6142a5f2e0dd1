/* The players' last word on the sequence, and on what is broken. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

extern const Spec bow_sequence_ruling_spec, bow_group_ruling_spec, bow_army_ruling_spec;

void bow_apply_sequence_ruling(Play *play);

const Error *bow_check_group_ruling(const Play *play);
void bow_apply_group_ruling(Play *play);

void bow_apply_army_ruling(Play *play);

void bow_offer_rulings(const Play *play, Offers *offers);
