/* The worksheets of an Excel file. */
#pragma once

#include "core/formats/row_collector.h"
#include "core/formats/zip.h"

/* A refusal is left in the collector. */
void xlsx_read(RowCollector *collector, Archive *archive);
