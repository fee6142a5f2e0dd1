#include "core/formats/battle_sheet/unread_verdicts.h"

#include <string.h>

static bool speaks_of_winning(Arena *arena, const HeaderMeaning *meaning)
{
    static const char telling[] =
        "win|wins|winner|winners|winning|won|victor|victorious|loser|losers|losing|result|results|"
        "outcome|verdict|sieger|gewinner|ergebnis|vainqueur|gagnant|resultat|ganador|resultado";
    if (meaning->role.holds == HOLDS_SCORE)
        return false;
    if (meaning->role.holds == HOLDS_RESULT || phrase_among(meaning->words, "victory|victory type"))
        return true;
    char *place = NULL;
    char *words = text_copy(arena, meaning->words, strlen(meaning->words));
    for (char *word = strtok_r(words, " ", &place); word; word = strtok_r(NULL, " ", &place))
        if (phrase_among(word, telling))
            return true;
    return false;
}

static bool has_cells(const SheetReader *reader, const ResultsColumn *column)
{
    for (size_t i = 0; i < reader->rows_count; i++)
        if (*row_cell(reader->rows[i], column->index).text)
            return true;
    return false;
}

const ResultsColumn *unread_verdict_find(const SheetReader *reader)
{
    for (size_t i = 0; i < reader->options->mappings_count; i++)
        if (phrase_among(reader->options->mappings[i].role, "winner|result|winner_faction"))
            return NULL;
    for (size_t i = 0; i < reader->layout.columns_count; i++) {
        const ResultsColumn *column = &reader->layout.columns[i];
        if (!column->role.holds && speaks_of_winning(reader->arena, &column->meaning) &&
            has_cells(reader, column))
            return column;
    }
    return NULL;
}

void unread_verdict_ask(SheetReader *reader)
{
    reader->line = reader->layout.header->line;
    reader_ask(reader, "column.winner",
               text_format(reader->arena,
                           "%s may say who won, but it is not read. Choose what it holds, or "
                           "choose no column for “Winner” to let the scores decide.",
                           reader_quote(reader, reader->unread_verdict->header)));
}
