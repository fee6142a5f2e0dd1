/* Who won, from each of the cells that may say so. Cells that disagree are a fault. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

/* Settles what 1 and 1-0 mean in a column of results that belongs to no side. */
void verdicts_survey(SheetReader *reader);

void verdict_give(SheetReader *reader, Side *side, Result result);
void verdict_give_draws(SheetReader *reader, Report *report);

/* Reads a cell that holds one side's own result. */
void verdict_read_result(SheetReader *reader, Cell cell, Side *side);

/* Reads the cells that speak of the whole battle. `labels` are the sides' names, or NULL. */
void verdict_read_row(SheetReader *reader, const Row *row, Report *report,
                      const char *const *labels);

/* Gives the sides that have no result the one that follows from the others'. */
void verdict_complete(Report *report);

/* Gives results by score, if every side has one. */
void verdict_by_scores(Report *report);
