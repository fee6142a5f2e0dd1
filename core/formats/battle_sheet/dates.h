/* Dates as people write them. */
#pragma once

#include "core/formats/battle_sheet/battle_sheet.h"
#include "core/formats/battle_sheet/spellings.h"

enum { DATE_SIZE = sizeof "2026-03-14" };

/* What one cell could mean. */
typedef struct {
    /* By order, each as 2026-03-14, or empty if there is no such day. The one for no order is
     * given when the order makes no difference to it. */
    char under[DATE_ORDER_MONTH_FIRST + 1][DATE_SIZE];
    bool short_year;
    const char *fault; /* if it has no meaning: the end of a sentence that starts with the cell */
} DateReadings;

DateReadings date_readings(Spellings *spellings, Cell cell);
