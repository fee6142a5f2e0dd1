#include "core/formats/battle_sheet/winner_first.h"

/* Above 0 if the first score is the higher, and 0 if there are not two. */
static double lead_of(const SheetBattle *battle)
{
    const Side *sides = battle->report.sides;
    bool scored = battle->status && battle->report.sides_count == 2 && sides[0].score.given &&
                  sides[1].score.given;
    return scored ? sides[0].score.value - sides[1].score.value : 0;
}

/* The first line that shows the winner's score to come first, or 0. */
static int telling_line(const BattleSheet *sheet)
{
    int line = 0;
    for (size_t i = 0; i < sheet->battles_count; i++) {
        const SheetBattle *battle = &sheet->battles[i];
        if (lead_of(battle) < 0)
            return 0;
        if (!line && lead_of(battle) > 0 && battle->report.sides[1].result == RESULT_WIN)
            line = battle->line;
    }
    return line;
}

static void turn(SheetReader *reader, SheetBattle *battle)
{
    Side *sides = battle->report.sides;
    if (sides[1].result == RESULT_WIN) {
        Number higher = sides[0].score;
        sides[0].score = sides[1].score;
        sides[1].score = higher;
    } else if (!sides[0].result) {
        reader->line = battle->line;
        reader_fault(reader, "The scores in this sheet put the winner first, so they do not say "
                             "who won. Name the winner.");
        battle->status = STATUS_NONE;
    }
}

void winner_first_scores_turn(SheetReader *reader)
{
    const ResultsLayout *layout = &reader->layout;
    if (layout->by_role[1][HOLDS_SCORE] || layout->by_role[2][HOLDS_SCORE])
        return;
    reader->line = telling_line(reader->sheet);
    if (!reader->line)
        return;
    reader_warn(reader, "The higher score is always first, even where side 2 won, as here. It is "
                        "taken as the winner's.");
    for (size_t i = 0; i < reader->sheet->battles_count; i++)
        if (lead_of(&reader->sheet->battles[i]) > 0)
            turn(reader, &reader->sheet->battles[i]);
}
