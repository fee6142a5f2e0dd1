#include "core/formats/battle_sheet/finishing.h"

#include "core/formats/battle_sheet/odd_players.h"
#include "core/formats/battle_sheet/unread_verdicts.h"
#include "core/formats/battle_sheet/verdicts.h"

/* Things that can be true, but more often mean that the sheet was misread. */
typedef enum { ODD_LOW_WINNER, ODD_LEVEL_WINNER, ODD_NIL_DRAW, ODD_MANY_WINNERS, ODD_COUNT } Oddity;

static const char *const oddities[ODD_COUNT] = {
    [ODD_LOW_WINNER] = "The winner has a lower score than a loser. The result stands as written.",
    [ODD_LEVEL_WINNER] = "The scores are level, but the player under Winner is taken to have won. "
                         "A “Draw” column can say otherwise.",
    [ODD_NIL_DRAW] = "The scores are all 0, which is taken as a draw. Empty them if the game was "
                     "not played.",
    [ODD_MANY_WINNERS] = "More than one side wins this battle. Check that these are not allies, "
                         "or separate games.",
};

typedef struct {
    int first_line;
    long count;
} Sightings;

static void note(Sightings *sightings, int line)
{
    if (!sightings->count++)
        sightings->first_line = line;
}

static void note_oddities(const SheetReader *reader, const Report *report, Sightings *seen)
{
    const Side *winner = NULL;
    size_t winners = 0;
    for (size_t i = 0; i < report->sides_count; i++) {
        if (report->sides[i].result == RESULT_WIN) {
            winner = &report->sides[i];
            winners++;
        }
    }
    if (winners > 1)
        note(&seen[ODD_MANY_WINNERS], reader->line);
    for (size_t i = 0; winners == 1 && winner->score.given && i < report->sides_count; i++) {
        const Side *side = &report->sides[i];
        if (side == winner || !side->score.given || side->score.value < winner->score.value)
            continue;
        if (side->score.value > winner->score.value)
            note(&seen[ODD_LOW_WINNER], reader->line);
        else if (reader->layout.naming == NAMING_WINNER)
            note(&seen[ODD_LEVEL_WINNER], reader->line);
        return;
    }
}

static bool has_distinct_players(SheetReader *reader, const Report *report)
{
    const char *keys[MOST_SHEET_SIDES * MOST_SHEET_ALLIES];
    size_t count = 0;
    for (size_t i = 0; i < report->sides_count; i++) {
        for (size_t place = 0; place < report->sides[i].participants_count; place++) {
            const char *name = report->sides[i].participants[place].player;
            keys[count] = spelling_key(reader->spellings, name);
            for (size_t earlier = 0; earlier < count; earlier++) {
                if (text_equal(keys[earlier], keys[count])) {
                    reader_fault(reader,
                                 "%s is in this battle twice. If they are two people, give them "
                                 "different names.",
                                 reader_quote(reader, name));
                    return false;
                }
            }
            count++;
        }
    }
    return true;
}

static bool has_any_result(const Report *report)
{
    for (size_t i = 0; i < report->sides_count; i++)
        if (report->sides[i].result)
            return true;
    return false;
}

static bool settle_result(SheetReader *reader, SheetBattle *battle, Sightings *seen)
{
    Report *report = &battle->report;
    if (battle->status == STATUS_OPEN) {
        if (has_any_result(report))
            reader_fault(reader, "An open battle has no result. Change the status, or remove it.");
        return !has_any_result(report);
    }
    if (has_any_result(report))
        return true;
    verdict_by_scores(report);
    if (reader->unread_verdict && report_has_results(report)) {
        reader->scores_held_back = true;
        return false;
    }
    if (report->sides[0].result == RESULT_DRAW && report->sides[0].score.value == 0)
        note(&seen[ODD_NIL_DRAW], reader->line);
    if (report_has_results(report))
        return true;
    if (reader->options->skip_unplayed)
        reader_skip(reader, "it has no result");
    else
        reader_ask(reader, "skip_unplayed",
                   "This battle has no result. Give it a winner, a result or every side's score, "
                   "or choose to leave out such rows.");
    return false;
}

static bool settle_game(SheetReader *reader, Report *report)
{
    if (!report->game || !*spelling_key(reader->spellings, report->game))
        report->game = reader->options->game;
    if (!report->game && reader->layout.by_role[0][HOLDS_GAME])
        reader_fault(reader, "This battle has no game. Name it, or set a game for such rows.");
    return report->game;
}

static bool finish(SheetReader *reader, SheetBattle *battle, Sightings *seen)
{
    reader->line = battle->line;
    if (refuse_placeholders(reader, &battle->report) ||
        !has_distinct_players(reader, &battle->report) || !settle_result(reader, battle, seen))
        return false;
    Error *error = NULL;
    report_validate(reader->arena, &battle->report, &error);
    if (error) {
        reader_fault(reader, "These results cannot all be true. %s", error->faults->detail);
        return false;
    }
    if (!reader->layout.is_export)
        note_oddities(reader, &battle->report, seen);
    return settle_game(reader, &battle->report);
}

void battles_finish(SheetReader *reader)
{
    BattleSheet *sheet = reader->sheet;
    Sightings seen[ODD_COUNT] = {0};
    size_t kept = 0;
    for (size_t i = 0; i < sheet->battles_count; i++)
        if (sheet->battles[i].status && finish(reader, &sheet->battles[i], seen))
            sheet->battles[kept++] = sheet->battles[i];
    sheet->battles_count = kept;
    if (reader->scores_held_back)
        unread_verdict_ask(reader);

    for (Oddity oddity = 0; oddity < ODD_COUNT; oddity++) {
        long others = seen[oddity].count - 1;
        reader->line = seen[oddity].first_line;
        if (others > 0)
            reader_warn(reader, "%s The same goes for %ld later battle%s.", oddities[oddity],
                        others, text_plural(others));
        else if (others == 0)
            reader_warn(reader, "%s", oddities[oddity]);
    }
}
