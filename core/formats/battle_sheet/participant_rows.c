#include "core/formats/battle_sheet/date_cells.h"
#include "core/formats/battle_sheet/gathering.h"
#include "core/formats/battle_sheet/outcomes.h"
#include "core/formats/battle_sheet/row_parts.h"
#include "core/formats/battle_sheet/row_sorting.h"
#include "core/formats/battle_sheet/scores.h"
#include "core/formats/battle_sheet/verdicts.h"

#include <string.h>

/* One of the rows of a battle, which are linked in order. */
typedef struct Member {
    const Row *row;
    struct Member *next;
    struct Member *last; /* in the first only */
} Member;

/* The column that says most nearly which battle a row belongs to. */
static Holds joining_column(const ResultsLayout *layout)
{
    static const Holds choices[] = {HOLDS_BATTLE, HOLDS_TABLE, HOLDS_ID};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        if (layout->by_role[0][choices[i]])
            return choices[i];
    return HOLDS_TITLE;
}

/* Tables and titles come round again, so the date tells those apart. Numbers may start again in
 * each round, or under each heading. A cell that is merged downwards is empty but in its first row.
 */
typedef struct {
    Holds joiner;
    const char *round;
    const char *date;
} Key;

static const char *key_of(const SheetReader *reader, size_t index, Key *key)
{
    const ResultsLayout *layout = &reader->layout;
    const Row *row = reader->rows[index];
    const char *round = layout_cell(layout, row, HOLDS_ROUND, 0).text;
    const char *date = date_cell(reader, row).text;
    const char *name = layout_cell(layout, row, key->joiner, 0).text;
    key->round = *round ? round : key->round;
    if (*date && (key->joiner == HOLDS_TABLE || key->joiner == HOLDS_TITLE))
        key->date = date;
    if (!*name)
        return NULL;
    return text_format(reader->arena, "%d\n%s\n%s\n%s", reader->sections[index], key->round,
                       key->date, is_digits(name) ? name : spelling_key(reader->spellings, name));
}

static void append(Member *first, Member *member)
{
    first->last = first->last->next = member;
}

/* A row with no number goes with the row above, but only if no number is written twice. */
static size_t link_rows(SheetReader *reader, Member *members)
{
    TextMap firsts = {.arena = reader->arena};
    Key key = {joining_column(&reader->layout), "", ""};
    bool repeats = false;
    for (size_t i = 0; i < reader->rows_count; i++) {
        const char *text = key_of(reader, i, &key);
        Member *first = text ? text_map_get(&firsts, text) : NULL;
        members[i].row = text ? reader->rows[i] : NULL;
        if (first)
            append(first, &members[i]);
        else if (text)
            text_map_put(&firsts, text, members[i].last = &members[i]);
        repeats |= first != NULL;
    }
    Member *above = NULL;
    for (size_t i = 0; i < reader->rows_count; i++) {
        reader->line = reader->rows[i]->line;
        if (members[i].row)
            above = &members[i];
        else if (above && !repeats)
            append(above, &members[i]);
        else
            reader_fault(reader, "Fill in %s, to say which battle this row belongs to.",
                         reader_quote(reader, reader->layout.by_role[0][key.joiner]->header));
        members[i].row = reader->rows[i];
    }
    return firsts.count;
}

typedef struct {
    Side sides[MOST_SHEET_SIDES];
    const char *labels[MOST_SHEET_SIDES];
    size_t count;
} Lineup;

static void add_allies(SheetReader *reader, Side *side, const Side *allies)
{
    size_t count = side->participants_count + allies->participants_count;
    if (count > MOST_SHEET_ALLIES) {
        reader_fault(reader, "A side can have %d players at most.", MOST_SHEET_ALLIES);
        return;
    }
    Participant *all = ARENA_NEW(reader->arena, Participant, count);
    memcpy(all, side->participants, side->participants_count * sizeof *all);
    memcpy(all + side->participants_count, allies->participants,
           allies->participants_count * sizeof *all);
    side->participants = all;
    side->participants_count = count;
}

/* The side that the row's player is now on, or NULL after a fault. */
static Side *enlist(SheetReader *reader, const Row *row, Lineup *lineup)
{
    Side players = row_read_players(reader, row, 0);
    if (!players.participants_count) {
        reader_fault(reader, "This row has no player. Name one, or delete the row.");
        return NULL;
    }
    const char *label = layout_cell(&reader->layout, row, HOLDS_SIDE, 0).text;
    for (size_t i = 0; *label && i < lineup->count; i++) {
        if (reader_same(reader, label, lineup->labels[i])) {
            add_allies(reader, &lineup->sides[i], &players);
            return &lineup->sides[i];
        }
    }
    if (lineup->count == MOST_SHEET_SIDES) {
        reader_fault(reader, "A battle can have %d sides at most.", MOST_SHEET_SIDES);
        return NULL;
    }
    lineup->labels[lineup->count] = label;
    lineup->sides[lineup->count] = players;
    return &lineup->sides[lineup->count++];
}

static void read_outcome(SheetReader *reader, const Row *row, Side *side)
{
    const ResultsLayout *layout = &reader->layout;
    score_give(reader, side, score_read(reader, layout_cell(layout, row, HOLDS_SCORE, 0)));
    Cell result = layout_cell(layout, row, HOLDS_RESULT, 0);
    if (is_cross(result.text) && layout->by_role[0][HOLDS_RESULT]->meaning.naming == NAMING_WINNER)
        verdict_give(reader, side, RESULT_WIN);
    else
        verdict_read_result(reader, result, side);
}

static bool is_against_bye(const SheetReader *reader, const Member *first)
{
    while (first && !row_stands_for_bye(reader, first->row))
        first = first->next;
    return first;
}

static void read_battle(SheetReader *reader, const Member *first, SheetBattle *battle)
{
    const ResultsLayout *layout = &reader->layout;
    Lineup lineup;
    lineup.count = 0;
    for (const Member *member = first; member; member = member->next) {
        reader->line = member->row->line;
        row_read_details(reader, member->row, battle);
        Side *side = enlist(reader, member->row, &lineup);
        if (!side)
            return;
        read_outcome(reader, member->row, side);
    }
    if (lineup.count < 2) {
        reader_fault(reader, "No other row with the same %s gives this player an opponent.",
                     reader_quote(reader, layout->by_role[0][joining_column(layout)]->header));
        return;
    }
    Report *report = &battle->report;
    report->sides = ARENA_COPY(reader->arena, lineup.sides, lineup.count);
    report->sides_count = lineup.count;
    for (const Member *member = first; member; member = member->next) {
        reader->line = member->row->line;
        verdict_read_row(reader, member->row, report, lineup.labels);
    }
    verdict_complete(report);
}

void gather_participant_rows(SheetReader *reader)
{
    BattleSheet *sheet = reader->sheet;
    Member *members = ARENA_NEW(reader->arena, Member, reader->rows_count);
    sheet->battles = ARENA_NEW(reader->arena, SheetBattle, link_rows(reader, members));
    for (size_t i = 0; i < reader->rows_count; i++) {
        if (!members[i].last)
            continue;
        if (is_against_bye(reader, &members[i])) {
            reader->line = reader->rows[i]->line;
            reader_skip(reader, "it is a bye");
            continue;
        }
        SheetBattle *battle = &sheet->battles[sheet->battles_count++];
        size_t faults = reader->faults_count;
        *battle = (SheetBattle){reader->rows[i]->line, .status = STATUS_CONFIRMED};
        read_battle(reader, &members[i], battle);
        if (reader->faults_count > faults)
            battle->status = STATUS_NONE;
    }
}
