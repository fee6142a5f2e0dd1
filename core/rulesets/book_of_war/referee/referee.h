/* Book of War at the table: B8 to B18 in docs/book-of-war.md. */
#pragma once

#include "core/referee/referee.h"

extern const Referee bow_referee;
