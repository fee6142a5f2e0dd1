/* Text whose cells are separated by commas, semicolons or tabs. */
#pragma once

#include "core/formats/row_collector.h"

/* `text` is UTF-8 without a byte order mark. A refusal is left in the collector. */
void csv_read(RowCollector *collector, const char *text, size_t length);
