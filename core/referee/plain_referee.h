/* The referee of any game whose rules are not known: it counts turns and losses. */
#pragma once

#include "core/referee/referee.h"

extern const Referee plain_referee;
