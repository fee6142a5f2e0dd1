#include "core/formats/battle_sheet/row_parts.h"

#include "core/base/buffer.h"
#include "core/base/forms.h"
#include "core/formats/battle_sheet/date_column.h"

#include <string.h>

static const char dashes[] = "-|--|–|—";

void detail_agree(SheetReader *reader, const char **kept, const char *text, const char *what)
{
    if (!*kept)
        *kept = text;
    else if (text && !reader_same(reader, *kept, text))
        reader_fault(reader, "The %s is %s here, but %s in an earlier row of the same battle.",
                     what, reader_quote(reader, text), reader_quote(reader, *kept));
}

static size_t longest_of(const char *field)
{
    return (size_t)spec_field(&report_spec, field)->max;
}

static void read_detail(SheetReader *reader, Cell cell, const char **kept, const char *field)
{
    if (*cell.text)
        detail_agree(reader, kept, reader_line(reader, cell.text, field, longest_of(field)), field);
}

/* Each player's row may have a note of its own. */
static void read_story(SheetReader *reader, const char *text, Report *report)
{
    if (!*text || (report->story && strstr(report->story, text)))
        return;
    if (report->story)
        text = text_format(reader->arena, "%s\n\n%s", report->story, text);
    report->story = reader_prose(reader, text, "story", longest_of("story"));
}

static void read_status(SheetReader *reader, const char *text, SheetBattle *battle)
{
    int status = text_index(spelling_key(reader->spellings, text), battle_status_names);
    if (*text && status < 0)
        reader_fault(reader, "The status %s must be open, reported, confirmed, disputed or void.",
                     reader_quote(reader, text));
    else if (*text)
        battle->status = (BattleStatus)status;
}

void row_read_details(SheetReader *reader, const Row *row, SheetBattle *battle)
{
    const ResultsLayout *layout = &reader->layout;
    Report *report = &battle->report;
    detail_agree(reader, &report->played_on, date_column_read(reader, row), "date");
    read_detail(reader, layout_cell(layout, row, HOLDS_GAME, 0), &report->game, "game");
    read_detail(reader, layout_cell(layout, row, HOLDS_TITLE, 0), &report->title, "title");
    read_detail(reader, layout_cell(layout, row, HOLDS_SCENARIO, 0), &report->scenario, "scenario");
    read_story(reader, layout_cell(layout, row, HOLDS_STORY, 0).text, report);
    read_status(reader, layout_cell(layout, row, HOLDS_STATUS, 0).text, battle);
    const char *campaign = layout_cell(layout, row, HOLDS_CAMPAIGN, 0).text;
    detail_agree(reader, &battle->campaign, *campaign ? campaign : NULL, "campaign");
    const char *round = layout_cell(layout, row, HOLDS_ROUND, 0).text;
    if (*round)
        battle->round = round;
    const char *id = layout_cell(layout, row, HOLDS_ID, 0).text;
    if (is_id(id))
        battle->id = id;
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; *text; text += strspn(text, " \t\r\n")) {
        text += strcspn(text, "\r\n");
        count++;
    }
    return count;
}

/* Steps past the line, and any blank ones after it. */
static const char *take_line(Arena *arena, const char **text)
{
    const char *line = *text;
    size_t length = strcspn(line, "\r\n");
    *text += length + strspn(line + length, " \t\r\n");
    return line[length] ? text_trim(arena, text_copy(arena, line, length)) : line;
}

static const char *read_name(SheetReader *reader, const char *text)
{
    if (!*spelling_key(reader->spellings, text) || phrase_among(text, "?|#N/A|#REF!|#VALUE!"))
        reader_fault(reader, "%s is not a player's name.", reader_quote(reader, text));
    reader_line(reader, text, "player's name", LONGEST_PLAYER_NAME);
    return text;
}

/* Allies in columns of their own are read as further lines of the player's cell. */
static const char *players_of(const SheetReader *reader, const Row *row, int side)
{
    const ResultsLayout *layout = &reader->layout;
    const char *players = layout_cell(layout, row, HOLDS_PLAYER, side).text;
    if (!layout->by_role[side][HOLDS_ALLY] || !*players || phrase_among(players, dashes))
        return players;
    Buffer lines = {.arena = reader->arena};
    buffer_add_text(&lines, players);
    for (size_t i = 0; i < layout->columns_count; i++) {
        ColumnRole role = layout->columns[i].role;
        const char *ally = row_cell(row, i).text;
        if (role.holds == HOLDS_ALLY && role.side == side && *ally && !phrase_among(ally, dashes)) {
            buffer_add_char(&lines, '\n');
            buffer_add_text(&lines, ally);
        }
    }
    return buffer_text(&lines);
}

Side row_read_players(SheetReader *reader, const Row *row, int side)
{
    const char *players = players_of(reader, row, side);
    const char *factions = layout_cell(&reader->layout, row, HOLDS_FACTION, side).text;
    size_t count = phrase_among(players, dashes) ? 0 : count_lines(players);
    size_t factions_count = count_lines(factions);
    if (!count)
        return (Side){0};
    if (factions_count > 1 && factions_count != count)
        reader_fault(
            reader, "%s has %zu lines, for %zu player%s. Give each a line, with - for no faction.",
            reader_quote(reader, factions), factions_count, count, text_plural((long)count));
    if (count > MOST_SHEET_ALLIES) {
        reader_fault(reader, "A side can have %d players at most.", MOST_SHEET_ALLIES);
        count = 1;
    }
    Participant *participants = ARENA_NEW(reader->arena, Participant, count);
    for (size_t i = 0; i < count; i++) {
        participants[i].player = read_name(reader, take_line(reader->arena, &players));
        const char *faction = factions_count > 1 ? take_line(reader->arena, &factions) : factions;
        if (!phrase_among(faction, dashes))
            participants[i].faction = reader_line(reader, faction, "faction", LONGEST_FACTION);
    }
    return (Side){.participants = participants, .participants_count = count};
}
