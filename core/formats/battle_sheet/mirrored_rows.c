#include "core/base/buffer.h"
#include "core/formats/battle_sheet/gathering.h"
#include "core/formats/battle_sheet/row_parts.h"
#include "core/formats/battle_sheet/scores.h"
#include "core/formats/battle_sheet/verdicts.h"

#include <string.h>

/* The rows so far that have one key and no mirror yet, as a queue. */
typedef struct Waiting {
    SheetBattle *battle;
    struct Waiting *next;
    struct Waiting *last; /* in the first of the queue */
} Waiting;

typedef struct {
    SheetBattle *first;
    SheetBattle *second;
    bool numbered;
} Mirror;

static void add_part(Buffer *key, const char *text)
{
    buffer_add_text(key, text ? text : "");
    buffer_add_char(key, '\n');
}

/* The battle's number, or its table if there is a round to go with that. */
static const char *number_of(const SheetReader *reader, const Row *row)
{
    const ResultsLayout *layout = &reader->layout;
    if (layout->by_role[0][HOLDS_BATTLE])
        return layout_cell(layout, row, HOLDS_BATTLE, 0).text;
    if (layout->by_role[0][HOLDS_ROUND] && layout->by_role[0][HOLDS_TABLE])
        return layout_cell(layout, row, HOLDS_TABLE, 0).text;
    return layout_cell(layout, row, HOLDS_ID, 0).text;
}

/* It lasts until the next is made in the buffer. */
static const char *key_of(const SheetReader *reader, size_t index, size_t first_side, Buffer *key)
{
    const Report *report = &reader->sheet->battles[index].report;
    buffer_clear(key);
    add_part(key, number_of(reader, reader->rows[index]));
    add_part(key, layout_cell(&reader->layout, reader->rows[index], HOLDS_ROUND, 0).text);
    add_part(key, report->played_on);
    if (!*number_of(reader, reader->rows[index]) && report->game)
        add_part(key, spelling_game_key(reader->spellings, report->game));
    for (size_t i = 0; i < 2; i++)
        add_part(key, spelling_key(reader->spellings,
                                   report->sides[i ^ first_side].participants[0].player));
    return buffer_text(key);
}

static bool could_mirror(const Report *first, const Report *second)
{
    for (size_t i = 0; i < 2; i++) {
        const Side *a = &first->sides[i];
        const Side *b = &second->sides[1 - i];
        if ((a->result && b->result && a->result != b->result) ||
            (a->score.given && b->score.given && a->score.value != b->score.value))
            return false;
    }
    return true;
}

static void join(SheetReader *reader, Mirror mirror)
{
    Report *kept = &mirror.first->report;
    const Report *other = &mirror.second->report;
    size_t faults = reader->faults_count;
    reader->line = mirror.second->line;
    detail_agree(reader, &kept->game, other->game, "game");
    detail_agree(reader, &kept->scenario, other->scenario, "scenario");
    kept->title = kept->title ? kept->title : other->title;
    kept->story = kept->story ? kept->story : other->story;
    for (size_t i = 0; i < 2 && reader->faults_count == faults; i++) {
        const Side *side = &other->sides[1 - i];
        verdict_give(reader, &kept->sides[i], side->result);
        score_give(reader, &kept->sides[i], side->score);
        detail_agree(reader, &kept->sides[i].participants[0].faction, side->participants[0].faction,
                     "faction");
    }
    mirror.second->status = STATUS_NONE;
    if (reader->faults_count > faults)
        mirror.first->status = STATUS_NONE;
}

static void enqueue(TextMap *queues, const char *key, Waiting *row)
{
    Waiting *first = text_map_get(queues, key);
    if (first)
        first->last = first->last->next = row;
    else
        text_map_put(queues, text_copy(queues->arena, key, strlen(key)), row->last = row);
}

static size_t find_mirrors(const SheetReader *reader, Mirror *mirrors)
{
    TextMap queues = {.arena = reader->arena};
    Buffer key = {.arena = reader->arena};
    Waiting *rows = ARENA_NEW(reader->arena, Waiting, reader->rows_count);
    size_t count = 0;
    for (size_t i = 0; i < reader->rows_count; i++) {
        SheetBattle *battle = rows[i].battle = &reader->sheet->battles[i];
        if (!battle->status || battle->report.sides_count != 2)
            continue;
        const char *reversed = key_of(reader, i, 1, &key);
        const Waiting *first = text_map_get(&queues, reversed);
        bool numbered = *number_of(reader, reader->rows[i]);
        if (first && (numbered || could_mirror(&first->battle->report, &battle->report))) {
            mirrors[count++] = (Mirror){first->battle, battle, numbered};
            if (first->next)
                first->next->last = first->last;
            text_map_put(&queues, reversed, first->next);
        } else {
            enqueue(&queues, key_of(reader, i, 0, &key), &rows[i]);
        }
    }
    return count;
}

static bool agree(const SheetReader *reader, const char *a, const char *b)
{
    return !a || !b || reader_same(reader, a, b);
}

/* With no number to go by, any difference may mean a second game. */
static bool is_exact(const SheetReader *reader, Mirror mirror)
{
    const Report *first = &mirror.first->report;
    const Report *second = &mirror.second->report;
    for (size_t i = 0; i < 2; i++) {
        const Side *a = &first->sides[i];
        const Side *b = &second->sides[1 - i];
        if (a->participants_count > 1 || b->participants_count > 1 ||
            !agree(reader, a->participants[0].faction, b->participants[0].faction))
            return false;
    }
    return !mirror.numbered && agree(reader, first->scenario, second->scenario) &&
           agree(reader, first->title, second->title);
}

/* On a ladder, the challenger is a part in the game, and not whoever wrote the row. */
static bool is_players_log(const ResultsLayout *layout)
{
    return layout->naming == NAMING_OPPONENT &&
           !strstr(layout->by_role[1][HOLDS_PLAYER]->meaning.words, "challenger");
}

/* A few mirrors may be return games. Half of the rows are a habit. */
static void join_if_habitual(SheetReader *reader, const Mirror *mirrors, size_t count)
{
    size_t exact = 0;
    for (size_t i = 0; i < count; i++)
        exact += is_exact(reader, mirrors[i]);
    if (!is_players_log(&reader->layout) || 4 * exact < reader->rows_count)
        return;
    for (size_t i = 0, joined = 0; i < count; i++) {
        if (!is_exact(reader, mirrors[i]))
            continue;
        join(reader, mirrors[i]);
        if (!joined++)
            reader_warn(reader,
                        "This is line %d from the other player's end. The sheet has %zu such "
                        "pair%s in %zu rows, and each pair is read as one battle.",
                        mirrors[i].first->line, exact, text_plural((long)exact),
                        reader->rows_count);
    }
}

void gather_mirrored_rows(SheetReader *reader)
{
    const ResultsLayout *layout = &reader->layout;
    if (layout->naming != NAMING_OPPONENT && !layout->by_role[0][HOLDS_BATTLE])
        return;
    Mirror *mirrors = ARENA_NEW(reader->arena, Mirror, reader->rows_count / 2);
    size_t count = find_mirrors(reader, mirrors);
    join_if_habitual(reader, mirrors, count);
    const Mirror *doubtful = NULL;
    long doubtful_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (mirrors[i].numbered)
            join(reader, mirrors[i]);
        else if (mirrors[i].second->status && !doubtful_count++)
            doubtful = &mirrors[i];
    }
    if (!doubtful)
        return;
    reader->line = doubtful->second->line;
    reader_warn(reader,
                "This looks like line %d from the other player's end, and the sheet has %ld such "
                "pair%s. Each row will be a battle. To count a pair once, delete one row, or give "
                "both one number in a “Match ID” column.",
                doubtful->first->line, doubtful_count, text_plural(doubtful_count));
}
