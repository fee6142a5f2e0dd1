#include "db/log_texts.h"

#include "core/people/documents.h"
#include "core/people/quotes.h"
#include "db/query.h"
#include "db/subjects.h"

static void requote_log(Db *db, const char *battle, Quotes quotes, const char *clues)
{
    subject_lock(db, battle); /* or an event in flight would save the old names again */
    const PGresult *rows = QUERY(db, log_texts_find, .id = battle, .clues = clues);
    JsonWriter texts = jw_start(db->arena);
    jw_object(&texts, NULL);
    for (int row = 0; row < PQntuples(rows); row++) {
        const char *old = row_text(rows, row, "text");
        const char *requoted = row_bool(rows, row, "is_json")
                                   ? requote_document(db->arena, quotes, old)
                                   : requote(db->arena, quotes, old);
        if (requoted)
            jw_text(&texts, old, requoted);
    }
    jw_end_object(&texts);
    QUERY(db, log_texts_reword, .id = battle, .texts = jw_finish(&texts));
}

void log_texts_requote(Db *db, const Player *player, const Redaction *redaction, const char *clues)
{
    const PGresult *rows =
        QUERY(db, log_texts_sources, .club = player->club, .player = player->id, .clues = clues);
    Quote *quotes = ARENA_NEW(db->arena, Quote, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows);) {
        const char *battle = row_text(rows, row, "battle_id");
        size_t count = 0;
        bool changes = false;
        for (; text_equal(row_text(rows, row, "battle_id"), battle); row++) {
            if (!holds_free_text(row_text(rows, row, "key")))
                continue;
            Writing source = {row_text(rows, row, "text"), .at = row_number(rows, row, "at"),
                              .room = LEAST_LIMIT};
            quotes[count] = (Quote){source.text, redact(redaction, source)};
            changes |= quotes[count++].becomes != NULL;
        }
        if (changes)
            requote_log(db, battle, (Quotes){quotes, count}, clues);
    }
}
