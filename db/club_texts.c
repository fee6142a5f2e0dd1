#include "db/club_texts.h"

#include "core/base/json_writer.h"
#include "db/battles.h"
#include "db/query.h"

/* A pattern for any word of any spelling. Words hold only letters and digits. */
static const char *clues_to(Arena *arena, Names spellings)
{
    Buffer clues = {.arena = arena};
    for (size_t i = 0; i < spellings.count; i++) {
        buffer_add_text(&clues, i ? "|" : "");
        for (const char *at = text_words(arena, spellings.items[i]); *at; at++)
            buffer_add(&clues, *at == ' ' ? "|" : at, 1);
    }
    return buffer_text(&clues);
}

static void reindex_battles(Db *db, const PGresult *rows)
{
    for (int row = 0; row < PQntuples(rows); row++) {
        Report report = {.title = row_text(rows, row, "title"),
                         .story = row_text(rows, row, "story")};
        QUERY(db, club_texts_reindex, .id = row_text(rows, row, "id"),
              .scenario_key = text_key(db->arena, row_text(rows, row, "scenario")),
              .words = battle_words(db->arena, &report));
    }
}

void club_texts_redact(Db *db, const char *club, const RedactionRules *rules)
{
    Arena *arena = db->arena;
    const Redaction *redaction = redaction_new(arena, rules);
    QUERY(db, club_texts_allow_time, 0);
    const PGresult *found =
        QUERY(db, club_texts_find, .club = club, .clues = clues_to(arena, rules->spellings));

    JsonWriter texts = jw_start(arena);
    JsonWriter keys = jw_start(arena);
    jw_object(&texts, NULL);
    jw_object(&keys, NULL);
    for (int row = 0; row < PQntuples(found); row++) {
        const char *text = row_text(found, row, "text");
        bool is_json = row_bool(found, row, "is_json");
        const char *redacted = (is_json ? redact_json : redact_text)(redaction, text);
        if (redacted)
            jw_text(&texts, text, redacted);
        if (redacted && !is_json)
            jw_text(&keys, text, text_key(arena, redacted));
    }
    jw_end_object(&texts);
    jw_end_object(&keys);
    reindex_battles(db, QUERY(db, club_texts_reword, .club = club, .texts = jw_finish(&texts),
                              .keys = jw_finish(&keys)));
}
