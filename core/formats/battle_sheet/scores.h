/* A sheet's scores, read with the decimal mark that all of them together show. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

void scores_survey(SheetReader *reader);

/* Not given if the cell is empty or at fault. */
Number score_read(SheetReader *reader, Cell cell);

/* Gives the first two sides the scores of a cell such as 12-4. */
void scores_read_pair(SheetReader *reader, Cell cell, Report *report);

/* Gives the side a score, unless it has another, which is a fault. */
void score_give(SheetReader *reader, Side *side, Number score);
