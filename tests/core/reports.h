/* A report in one line. */
#pragma once

#include "core/battle/report.h"

/* Sides have a comma between them, and allies a plus: "ann+cy W 12, dan/bob L". There dan stands in
 * for bob. A side's result (W, D or L) and then its score may follow. Everyone has an account. */
Report *reported(const char *sides);
