#include "core/formats/battle_sheet/roles.h"

#include "core/formats/battle_sheet/spellings.h"

#include <stdlib.h>
#include <string.h>

static const SheetRole roles[HOLDS_COUNT] = {
    [HOLDS_DATE] = {"date", "Date"},
    [HOLDS_GAME] = {"game", "Game"},
    [HOLDS_TITLE] = {"title", "Title"},
    [HOLDS_SCENARIO] = {"scenario", "Scenario"},
    [HOLDS_STORY] = {"story", "Story or notes"},
    [HOLDS_WINNER] = {"winner", "Winner"},
    [HOLDS_LOSER] = {"loser", "Loser"},
    [HOLDS_DRAW] = {"draw", "Whether it was a draw"},
    [HOLDS_STATUS] = {"status", "Status"},
    [HOLDS_CAMPAIGN] = {"campaign", "Campaign"},
    [HOLDS_ID] = {"id", "Id from an export"},
    [HOLDS_BATTLE] = {"battle", "Battle number, which joins rows"},
    [HOLDS_ROUND] = {"round", "Round"},
    [HOLDS_TABLE] = {"table", "Table"},
    [HOLDS_SIDE] = {"side", "Team, with a row for each player"},
    [HOLDS_DAY] = {"day", "Day of the month"},
    [HOLDS_MONTH] = {"month", "Month"},
    [HOLDS_YEAR] = {"year", "Year"},
    [HOLDS_WINNER_FACTION] = {"winner_faction", "The winner's faction"},
    [HOLDS_LOSER_FACTION] = {"loser_faction", "The loser's faction"},
    [HOLDS_WINNER_SCORE] = {"winner_score", "The winner's score"},
    [HOLDS_LOSER_SCORE] = {"loser_score", "The loser's score"},
    [HOLDS_PLAYER] = {"player", "Player, with a row for each"},
    [HOLDS_ALLY] = {"ally", "Ally, with a row for each player"},
    [HOLDS_FACTION] = {"faction", "Faction, with a row for each player"},
    [HOLDS_SCORE] = {"score", "The row's score, such as 12 or 12-4"},
    [HOLDS_RESULT] = {"result", "The row's result, such as W or 1-0"},
};

const char *column_role_name(Arena *arena, ColumnRole role)
{
    const char *name = roles[role.holds].name;
    return role.side ? text_format(arena, "%s%d", name, role.side) : name;
}

ColumnRole column_role_named(const char *name)
{
    for (Holds holds = HOLDS_DATE; holds < HOLDS_COUNT; holds++) {
        if (!text_starts_with(name, roles[holds].name))
            continue;
        const char *rest = name + strlen(roles[holds].name);
        long side = is_digits(rest) && *rest != '0' ? strtol(rest, NULL, 10) : 0;
        if (!*rest || (holds >= HOLDS_PLAYER && side >= 1 && side <= MOST_SHEET_SIDES))
            return (ColumnRole){holds, (int)side};
    }
    return (ColumnRole){0};
}

const char *column_role_label(Arena *arena, ColumnRole role)
{
    return role.side ? text_format(arena, "Side %d: %s", role.side, roles[role.holds].name)
                     : roles[role.holds].label;
}

static SheetRole side_role(Arena *arena, ColumnRole role)
{
    return (SheetRole){column_role_name(arena, role), column_role_label(arena, role)};
}

SheetRole *column_roles(Arena *arena, int sides, size_t *count)
{
    SheetRole *list =
        ARENA_NEW(arena, SheetRole, HOLDS_COUNT + (size_t)sides * (HOLDS_COUNT - HOLDS_PLAYER));
    *count = 0;
    for (Holds holds = HOLDS_DATE; holds <= HOLDS_DRAW; holds++)
        list[(*count)++] = roles[holds];
    for (int side = 1; side <= sides; side++)
        for (Holds holds = HOLDS_PLAYER; holds < HOLDS_COUNT; holds++)
            list[(*count)++] = side_role(arena, (ColumnRole){holds, side});
    for (Holds holds = HOLDS_DRAW + 1; holds < HOLDS_COUNT; holds++)
        list[(*count)++] = roles[holds];
    return list;
}
