/* What a column of results can be for. */
#pragma once

#include "core/battle/report.h"
#include "core/formats/battle_sheet/battle_sheet.h"

enum { MOST_SHEET_SIDES = MOST_SIDES, MOST_SHEET_ALLIES = MOST_PARTICIPANTS };

typedef enum {
    HOLDS_NOTHING,
    HOLDS_DATE,
    HOLDS_GAME,
    HOLDS_TITLE,
    HOLDS_SCENARIO,
    HOLDS_STORY,
    HOLDS_WINNER,
    HOLDS_LOSER,
    HOLDS_DRAW,
    HOLDS_STATUS,
    HOLDS_CAMPAIGN,
    HOLDS_ID,
    HOLDS_BATTLE,
    HOLDS_ROUND,
    HOLDS_TABLE,
    HOLDS_SIDE,
    HOLDS_DAY,
    HOLDS_MONTH,
    HOLDS_YEAR,
    HOLDS_WINNER_FACTION,
    HOLDS_LOSER_FACTION,
    HOLDS_WINNER_SCORE,
    HOLDS_LOSER_SCORE,
    HOLDS_PLAYER, /* this and those after it may belong to a side */
    HOLDS_ALLY,   /* the only role that several columns may share */
    HOLDS_FACTION,
    HOLDS_SCORE,
    HOLDS_RESULT,
    HOLDS_COUNT,
} Holds;

typedef struct {
    Holds holds;
    int side; /* from 1, or 0 for the whole row */
} ColumnRole;

const char *column_role_name(Arena *arena, ColumnRole role);
const char *column_role_label(Arena *arena, ColumnRole role);

/* It holds nothing if no role has the name. */
ColumnRole column_role_named(const char *name);

/* Every role of a sheet that has this many sides. */
SheetRole *column_roles(Arena *arena, int sides, size_t *count);
