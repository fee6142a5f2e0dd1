#include "core/formats/battle_sheet/odd_players.h"

#include <string.h>

static const char placeholders[] =
    "tbc|tbd|tba|to be confirmed|to be decided|to be announced|no show|noshow|did not "
    "show|absent|forfeit|walkover|no opponent|no one|none|vacant|n a";

static void refuse(SheetReader *reader, const char *name)
{
    const char *quoted = reader_quote(reader, name);
    if (reader->options->skip_unplayed)
        reader_skip(reader, text_format(reader->arena, "%s is not a player", quoted));
    else
        reader_ask(reader, "skip_unplayed",
                   text_format(reader->arena,
                               "%s is not a player. Name one, or choose to leave out such rows.",
                               quoted));
}

bool refuse_placeholders(SheetReader *reader, const Report *report)
{
    for (size_t i = 0; i < report->sides_count && !reader->layout.is_export; i++) {
        for (size_t place = 0; place < report->sides[i].participants_count; place++) {
            const char *name = report->sides[i].participants[place].player;
            if (phrase_among(spelling_words(reader->spellings, name), placeholders)) {
                refuse(reader, name);
                return true;
            }
        }
    }
    return false;
}

static bool joins_players(const SheetReader *reader, const TextMap *players, const char *name)
{
    if (!strpbrk(name, "&/"))
        return false;
    for (const char *at = name; *at; at += *at != '\0') {
        size_t length = strcspn(at, "&/");
        const char *part = text_trim(reader->arena, text_copy(reader->arena, at, length));
        if (!text_map_get(players, spelling_key(reader->spellings, part)))
            return false;
        at += length;
    }
    return true;
}

static void note_players(const SheetReader *reader, const Report *report, TextMap *players)
{
    for (size_t i = 0; i < report->sides_count; i++) {
        for (size_t place = 0; place < report->sides[i].participants_count; place++) {
            const char *name = report->sides[i].participants[place].player;
            text_map_put(players, spelling_key(reader->spellings, name), name);
        }
    }
}

static const char *joined_name(const SheetReader *reader, const Report *report,
                               const TextMap *players)
{
    for (size_t i = 0; i < report->sides_count; i++)
        for (size_t place = 0; place < report->sides[i].participants_count; place++)
            if (joins_players(reader, players, report->sides[i].participants[place].player))
                return report->sides[i].participants[place].player;
    return NULL;
}

void warn_of_joined_names(SheetReader *reader)
{
    const BattleSheet *sheet = reader->sheet;
    if (reader->layout.is_export)
        return;
    TextMap players = {.arena = reader->arena};
    for (size_t i = 0; i < sheet->battles_count; i++)
        note_players(reader, &sheet->battles[i].report, &players);
    for (size_t i = 0; i < sheet->battles_count; i++) {
        const char *name = joined_name(reader, &sheet->battles[i].report, &players);
        if (name) {
            reader->line = sheet->battles[i].line;
            reader_warn(reader,
                        "%s is read as one player, though each part of it is a player too. For "
                        "allies, put each on a line of their own within the cell.",
                        reader_quote(reader, name));
            return;
        }
    }
}
