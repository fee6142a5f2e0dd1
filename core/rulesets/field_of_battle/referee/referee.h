/* The referee: "At the table" in docs/field-of-battle.md. */
#pragma once

#include "core/referee/referee.h"

extern const Referee fob_referee;
