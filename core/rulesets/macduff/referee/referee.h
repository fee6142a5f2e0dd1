/* MacDuff at the table: M3 to M16 in docs/macduff.md. */
#pragma once

#include "core/referee/referee.h"

extern const Referee mac_referee;
