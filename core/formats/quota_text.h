/* A catalogue's limits as people write them: 0-1, 1 to 3, 2+, max 25%, or two with a comma. */
#pragma once

#include "core/army/catalogue.h"
#include "core/formats/spreadsheet.h"

/* Empty for no limit. It never writes 1-3, which Excel takes for a date. */
const char *quota_text(Arena *arena, Quota quota);

/* Gives a Quota's JSON, whose bounds are yet to be checked. A number alone is the most. Returns
 * NULL, or why the cell cannot be read. */
const char *quota_from_cell(Arena *arena, Cell cell, json_t **quota);
