/* A sheet's dates, read in the one order that the whole column shows. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Settles the sheet's date order, or asks for it. */
void date_column_survey(SheetReader *reader);

/* NULL if the row has no date, or one that cannot be read yet. */
const char *date_column_read(SheetReader *reader, const Row *row);

/* Warns of finished battles that lack a date among others that have one, and of far-off years. */
void date_column_review(SheetReader *reader);
