/* The server's own dice. */
#pragma once

#include "core/dice/roller.h"

extern const Roller random_dice;
