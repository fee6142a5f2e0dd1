#include "core/formats/battle_sheet/side_finding.h"

#include "core/formats/battle_sheet/outcomes.h"

#include <string.h>

Side *side_with_player(const SheetReader *reader, const Report *report, const char *name)
{
    for (size_t i = 0; i < report->sides_count; i++)
        for (size_t place = 0; place < report->sides[i].participants_count; place++)
            if (reader_same(reader, report->sides[i].participants[place].player, name))
                return &report->sides[i];
    return NULL;
}

static bool has_words(const SheetReader *reader, const char *text, const char *words)
{
    return text && text_equal(spelling_words(reader->spellings, text), words);
}

/* "ann bob" or "ann and bob", for allies in the order of their cell. */
static bool lists_allies(const SheetReader *reader, const Side *side, const char *words)
{
    for (size_t place = 0; place < side->participants_count; place++) {
        const char *name = spelling_words(reader->spellings, side->participants[place].player);
        if (place && text_starts_with(words, "and "))
            words += strlen("and ");
        if (!text_starts_with(words, name))
            return false;
        words += strlen(name);
        words += *words == ' ';
    }
    return !*words;
}

static bool names_side(const SheetReader *reader, const Side *side, const char *words)
{
    for (size_t place = 0; place < side->participants_count; place++)
        if (has_words(reader, side->participants[place].player, words) ||
            has_words(reader, side->participants[place].faction, words))
            return true;
    return lists_allies(reader, side, words);
}

/* 2, B, P2, Player 2, Away, or the header of the side's players. */
static bool names_column(const SheetReader *reader, int side, const char *words)
{
    static const char *const prefixes[] = {"", "p", "p ", "player", "player ", "side ", "team "};
    const ResultsLayout *layout = &reader->layout;
    const ResultsColumn *column = layout->by_role[side][HOLDS_PLAYER];
    if (!column)
        return false;
    const char *header = spelling_words(reader->spellings, column->header);
    size_t length = strlen(words);
    if (text_equal(header, words) || (layout->naming > NAMING_NUMBERS && length > 1 &&
                                      text_starts_with(header, words) && header[length] == ' '))
        return true;
    if (layout->naming == NAMING_HOME && text_equal(words, side == 1 ? "h" : "a"))
        return true;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (!text_starts_with(words, prefixes[i]) || length != strlen(prefixes[i]) + 1)
            continue;
        char mark = words[length - 1];
        if ((side <= 9 && mark == '0' + side) ||
            (layout->naming == NAMING_NUMBERS && side <= 3 && mark == 'a' + side - 1))
            return true;
    }
    return false;
}

static Side *only_side(const SheetReader *reader, const Report *report, const char *const *labels,
                       const char *words)
{
    Side *found = NULL;
    for (size_t i = 0; i < report->sides_count && *words; i++) {
        if (names_side(reader, &report->sides[i], words) ||
            (labels && has_words(reader, labels[i], words)) ||
            names_column(reader, (int)i + 1, words)) {
            if (found)
                return NULL;
            found = &report->sides[i];
        }
    }
    return found;
}

Side *side_meant(const SheetReader *reader, const Report *report, const char *const *labels,
                 const char *text)
{
    const char *words = spelling_words(reader->spellings, text);
    /* -1 is not side 1, and among four players "Team 1" is not the first alone. */
    if (*text == '-' || (!labels && report->sides_count > 2 && text_starts_with(words, "team ")))
        return NULL;
    Side *side = only_side(reader, report, labels, words);
    for (const char *gap = words; !side && (gap = strchr(gap, ' ')); gap++)
        if (strlen(gap) > 2 && result_written(reader->spellings, gap + 1) == RESULT_WIN)
            side = only_side(reader, report, labels,
                             text_copy(reader->arena, words, (size_t)(gap - words)));
    return side;
}
