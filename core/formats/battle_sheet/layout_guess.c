#include "core/formats/battle_sheet/layout.h"
#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/cell_values.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLED_ROWS = 200 };

typedef bool CellTest(Spellings *spellings, Cell cell);

/* Games are named for years, such as 1830, and one for 40,000. */
static bool could_name_a_game(long number)
{
    return (number >= 1066 && number < 2000) || number == 40000;
}

static bool is_serial_number(Spellings *spellings, Cell cell)
{
    const char *words = spelling_words(spellings, cell.text);
    const char *number = words + strcspn(words, "0123456789");
    const char *prefix =
        text_trim(spellings->arena, text_copy(spellings->arena, words, (size_t)(number - words)));
    if (!is_digits(number))
        return false;
    return *prefix ? phrase_among(prefix, "g|m|b|game|match|battle")
                   : !could_name_a_game(strtol(number, NULL, 10));
}

static bool is_two_scores(Spellings *spellings, Cell cell)
{
    ScorePair pair;
    return score_pair(cell.text, &pair) || cell_looks_like_date(spellings->arena, cell);
}

static bool is_result(Spellings *spellings, Cell cell)
{
    return result_written(spellings, cell.text) != RESULT_NONE || is_cross(cell.text);
}

/* Whether the test holds for most of the first cells that have anything in them. */
static bool mostly(Spellings *spellings, const ResultsLayout *layout, const ResultsColumn *column,
                   CellTest *test)
{
    int balance = 0;
    for (size_t i = 0; i < layout->rows_count && i < SAMPLED_ROWS; i++) {
        Cell cell = row_cell(&layout->rows[i], column->index);
        if (!says_nothing(spellings, cell.text))
            balance += test(spellings, cell) ? 1 : -1;
    }
    return balance > 0;
}

/* The first of the strongest claims, among the columns that have no role yet. */
static ResultsColumn *claimant(const ResultsLayout *layout, Holds holds, SideNaming naming,
                               int side)
{
    ResultsColumn *best = NULL;
    for (size_t i = 0; i < layout->columns_count; i++) {
        ResultsColumn *column = &layout->columns[i];
        const HeaderMeaning *meaning = &column->meaning;
        if (!column->role.holds && meaning->role.holds == holds && meaning->role.side == side &&
            (!side || meaning->naming == naming) && (!best || meaning->claim > best->meaning.claim))
            best = column;
    }
    return best;
}

static void give(ResultsLayout *layout, ResultsColumn *column, Holds holds, int side)
{
    if (column && !layout->by_role[side][holds]) {
        column->role = (ColumnRole){holds, side};
        layout->by_role[side][holds] = column;
    }
}

static int count_repeats(const ResultsLayout *layout, const ResultsColumn *first)
{
    int count = 0;
    for (size_t i = 0; first && i < layout->columns_count; i++)
        count += text_equal(layout->columns[i].meaning.words, first->meaning.words);
    return count;
}

/* The side whose player's column is the nth from the left, counting from 0. */
static int nth_side(const ResultsLayout *layout, int n)
{
    for (size_t i = 0; i < layout->columns_count; i++)
        if (layout->columns[i].role.holds == HOLDS_PLAYER && n-- == 0)
            return layout->columns[i].role.side;
    return 0;
}

/* Player, Army, Player, Army: each repeat of a header is the next side's. */
static void give_repeats(ResultsLayout *layout, const ResultsColumn *first, Holds holds)
{
    int n = 0;
    for (size_t i = 0; i < layout->columns_count && n < MOST_SHEET_SIDES; i++) {
        if (!text_equal(layout->columns[i].meaning.words, first->meaning.words))
            continue;
        int side = holds == HOLDS_PLAYER || !nth_side(layout, n) ? n + 1 : nth_side(layout, n);
        give(layout, &layout->columns[i], holds, side);
        n++;
    }
}

static ResultsColumn *first_player(const ResultsLayout *layout, SideNaming naming)
{
    ResultsColumn *column = claimant(layout, HOLDS_PLAYER, naming, 1);
    if (!column && naming == NAMING_OPPONENT)
        column = claimant(layout, HOLDS_PLAYER, NAMING_NUMBERS, 1);
    if (!column && naming <= NAMING_OPPONENT)
        column = claimant(layout, HOLDS_PLAYER, NAMING_NONE, 0);
    return column;
}

static void guess_players(ResultsLayout *layout)
{
    ResultsColumn *unnamed = claimant(layout, HOLDS_PLAYER, NAMING_NONE, 0);
    for (SideNaming naming = NAMING_NUMBERS; naming < NAMING_COUNT; naming++) {
        if (naming == NAMING_WINNER && count_repeats(layout, unnamed) > 1)
            break;
        if (!first_player(layout, naming) || !claimant(layout, HOLDS_PLAYER, naming, 2))
            continue;
        layout->naming = naming;
        if (naming == NAMING_WINNER)
            return;
        give(layout, first_player(layout, naming), HOLDS_PLAYER, 1);
        for (int side = 2; side <= MOST_SHEET_SIDES; side++)
            give(layout, claimant(layout, HOLDS_PLAYER, naming, side), HOLDS_PLAYER, side);
        return;
    }
    if (count_repeats(layout, unnamed) > 1) {
        give_repeats(layout, unnamed, HOLDS_PLAYER);
        return;
    }
    for (int side = 1; side <= 2; side++)
        give(layout, claimant(layout, HOLDS_PLAYER, NAMING_NUMBERS, side), HOLDS_PLAYER, side);
    if (!layout->by_role[1][HOLDS_PLAYER] && !layout->by_role[2][HOLDS_PLAYER])
        give(layout, unnamed, HOLDS_PLAYER, 0);
}

static void guess_allies(ResultsLayout *layout)
{
    for (size_t i = 0; i < layout->columns_count; i++) {
        ResultsColumn *column = &layout->columns[i];
        if (column->meaning.role.holds == HOLDS_ALLY && column->meaning.naming == layout->naming)
            column->role = column->meaning.role;
    }
}

static void guess_for_sides(Spellings *spellings, ResultsLayout *layout, Holds holds)
{
    for (int side = 1; side <= MOST_SHEET_SIDES; side++) {
        if (side > 2 && !layout->by_role[side][HOLDS_PLAYER])
            continue;
        give(layout, claimant(layout, holds, layout->naming, side), holds, side);
        give(layout, claimant(layout, holds, NAMING_NUMBERS, side), holds, side);
        /* Beside "Player A", "Side A" is whom they played as. */
        ResultsColumn *spare = claimant(layout, HOLDS_PLAYER, NAMING_NUMBERS, side);
        if (holds == HOLDS_FACTION && spare && strstr(spare->meaning.words, "side"))
            give(layout, spare, holds, side);
    }
    ResultsColumn *unnamed = claimant(layout, holds, NAMING_NONE, 0);
    if (!unnamed)
        return;
    bool only_second = layout->by_role[2][holds] && !layout->by_role[1][holds];
    /* "Points" alone is most often the size of the armies. */
    bool is_players_own = layout->naming == NAMING_OPPONENT && unnamed->meaning.claim > CLAIM_WEAK;
    if (count_repeats(layout, unnamed) > 1)
        give_repeats(layout, unnamed, holds);
    else if (holds == HOLDS_RESULT
                 ? !only_second
                 : holds == HOLDS_SCORE && mostly(spellings, layout, unnamed, is_two_scores))
        give(layout, unnamed, holds, 0);
    else if (only_second || is_players_own)
        give(layout, unnamed, holds, 1);
}

static void guess_for_winners(ResultsLayout *layout)
{
    give(layout, claimant(layout, HOLDS_FACTION, NAMING_WINNER, 1), HOLDS_WINNER_FACTION, 0);
    give(layout, claimant(layout, HOLDS_FACTION, NAMING_WINNER, 2), HOLDS_LOSER_FACTION, 0);
    give(layout, claimant(layout, HOLDS_SCORE, NAMING_WINNER, 1), HOLDS_WINNER_SCORE, 0);
    give(layout, claimant(layout, HOLDS_SCORE, NAMING_WINNER, 2), HOLDS_LOSER_SCORE, 0);
}

static void guess_for_participants(Spellings *spellings, ResultsLayout *layout)
{
    give(layout, claimant(layout, HOLDS_SIDE, NAMING_NONE, 0), HOLDS_SIDE, 0);
    for (Holds holds = HOLDS_FACTION; holds < HOLDS_COUNT; holds++)
        give(layout, claimant(layout, holds, NAMING_NONE, 0), holds, 0);
    ResultsColumn *winner = claimant(layout, HOLDS_PLAYER, NAMING_WINNER, 1);
    if (winner && mostly(spellings, layout, winner, is_result))
        give(layout, winner, HOLDS_RESULT, 0);
}

static bool holds_only_statuses(Spellings *spellings, const ResultsLayout *layout,
                                const ResultsColumn *column)
{
    for (size_t i = 0; i < layout->rows_count; i++) {
        const char *key = spelling_key(spellings, row_cell(&layout->rows[i], column->index).text);
        if (*key && text_index(key, battle_status_names) < 0 && !text_equal(key, "status"))
            return false;
    }
    return true;
}

static bool has_export_headers(const ResultsLayout *layout)
{
    return claimant(layout, HOLDS_ID, NAMING_NONE, 0) &&
           claimant(layout, HOLDS_STATUS, NAMING_NONE, 0) &&
           claimant(layout, HOLDS_RESULT, NAMING_NUMBERS, 2);
}

/* "Game" and "Battle" may head numbers, and "Status" anything at all. */
static void check_against_cells(Spellings *spellings, ResultsLayout *layout, ResultsColumn *column)
{
    HeaderMeaning *meaning = &column->meaning;
    bool may_count = meaning->role.holds == HOLDS_GAME || meaning->role.holds == HOLDS_TITLE;
    if (may_count && meaning->claim < CLAIM_STRONG && !has_export_headers(layout) &&
        mostly(spellings, layout, column, is_serial_number))
        meaning->role.holds = HOLDS_BATTLE;
    if (meaning->role.holds == HOLDS_STATUS && !holds_only_statuses(spellings, layout, column))
        meaning->role.holds = HOLDS_NOTHING;
}

/* They are of use only all together, and beat a form's timestamp but not a date. */
static void guess_date_parts(ResultsLayout *layout)
{
    const ResultsColumn *date = claimant(layout, HOLDS_DATE, NAMING_NONE, 0);
    if (date && date->meaning.claim > CLAIM_WEAK)
        return;
    for (Holds holds = HOLDS_DAY; holds <= HOLDS_YEAR; holds++)
        if (!claimant(layout, holds, NAMING_NONE, 0))
            return;
    for (Holds holds = HOLDS_DAY; holds <= HOLDS_YEAR; holds++)
        give(layout, claimant(layout, holds, NAMING_NONE, 0), holds, 0);
}

void results_layout_guess(Spellings *spellings, ResultsLayout *layout)
{
    guess_players(layout);
    guess_allies(layout);
    for (size_t i = 0; i < layout->columns_count; i++)
        check_against_cells(spellings, layout, &layout->columns[i]);
    if (layout->by_role[0][HOLDS_PLAYER])
        guess_for_participants(spellings, layout);
    else
        for (Holds holds = HOLDS_FACTION; holds < HOLDS_COUNT; holds++)
            guess_for_sides(spellings, layout, holds);
    if (!layout->by_role[0][HOLDS_PLAYER] && layout->naming != NAMING_WINNER)
        guess_for_winners(layout);
    give(layout, claimant(layout, HOLDS_PLAYER, NAMING_WINNER, 1), HOLDS_WINNER, 0);
    give(layout, claimant(layout, HOLDS_PLAYER, NAMING_WINNER, 2), HOLDS_LOSER, 0);
    guess_date_parts(layout);
    for (Holds holds = HOLDS_DATE; holds < HOLDS_SIDE; holds++)
        if (holds != HOLDS_DATE || !layout->by_role[0][HOLDS_DAY])
            give(layout, claimant(layout, holds, NAMING_NONE, 0), holds, 0);
}
