/* Battles as CSV, a row each, in the columns that an import reads. */
#pragma once

#include "core/formats/csv_writer.h"

#include <jansson.h>

void battle_csv_header(CsvWriter *csv, int sides);

/* `battle` is as the API shows it, and has at most `sides` sides. Allies share their side's cells,
 * a line each. */
void battle_csv_row(CsvWriter *csv, json_t *battle, int sides);
