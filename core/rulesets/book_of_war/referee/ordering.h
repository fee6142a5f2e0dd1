/* Spending the dice that were rolled, and ending the activation: B10, B11 and B14 to B16. */
#pragma once

#include "core/rulesets/book_of_war/referee/battle.h"

extern const Spec bow_orders_spec;

const Error *bow_check_orders(const Play *play);
void bow_apply_orders(Play *play);

void bow_offer_orders(const Play *play, Offers *offers);
