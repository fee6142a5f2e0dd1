/* The report that an ended log writes. */
#pragma once

#include "core/battle/report.h"
#include "core/referee/tabletop.h"

/* Fills in the results, scores, losses and retreats of the sides that the table was laid for. */
void report_from_table(Arena *arena, const Tabletop *table, Report *report);
