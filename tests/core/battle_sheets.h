/* Reads CSV as battles, and says what came of it in a few lines. */
#pragma once

#include "core/formats/battle_sheet/battle_sheet.h"
#include "tests/core/shorthand.h"

/* The sheet, which must have no faults. Its game is Chess unless it says otherwise. */
BattleSheet sheet_of(const char *csv);

Spreadsheet spreadsheet_of(const char *csv);

/* Battles such as "2024-03-14 Ann(French) 12 win v Bob+Cy loss", between semicolons. Or if there
 * are faults, each as "!LINE detail". */
const char *battles_with(BattleSheetOptions options, const char *csv);
const char *battles_of(const char *csv);

/* Each as "LINE detail", between semicolons. */
const char *warnings_of(const char *csv);

#define ASSERT_READS(csv, expected) ck_assert_str_eq(battles_of(csv), expected)

void assert_has(const char *text, const char *part);
