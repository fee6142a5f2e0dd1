/* Ways of writing results that only a whole column gives away: D is a draw, or a défaite. */
#pragma once

#include "core/formats/battle_sheet/reader.h"

void result_codes_survey(SheetReader *reader);

/* What a cell of results says in the sheet's code, or else as result_written. */
Result result_decoded(const SheetReader *reader, const char *text);
