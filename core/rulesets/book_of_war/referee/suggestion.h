/* The orders that the referee suggests, and the means to change them. */
#pragma once

#include "core/referee/referee.h"

void bow_offer_orders(const Play *play, Offers *offers);
