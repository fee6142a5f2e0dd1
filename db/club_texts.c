#include "db/club_texts.h"

#include "core/base/json_writer.h"
#include "core/campaign/settings.h"
#include "core/people/documents.h"
#include "core/rulesets/tcs/types.h"
#include "db/battles.h"
#include "db/log_texts.h"
#include "db/query.h"

/* A pattern for any word of any spelling. Words hold only letters and digits. */
static const char *clues_to(Arena *arena, Spellings spellings)
{
    Buffer clues = {.arena = arena};
    for (size_t i = 0; i < spellings.count; i++) {
        buffer_add_text(&clues, i ? "|" : "");
        for (const char *at = text_words(arena, spellings.items[i].name); *at; at++)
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

static Writing writing_at(const PGresult *rows, int row)
{
    bool is_json = row_bool(rows, row, "is_json");
    return (Writing){
        .text = row_text(rows, row, "text"),
        .is_json = is_json,
        .at = row_number(rows, row, "at"),
        .room = row_bool(rows, row, "is_map")     ? TCS_LONGEST_LABEL
                : is_json                         ? LEAST_LIMIT
                : row_bool(rows, row, "is_rules") ? LONGEST_RULES
                                                  : 0,
    };
}

static JsonWriter start_map(Arena *arena)
{
    JsonWriter map = jw_start(arena);
    jw_object(&map, NULL);
    return map;
}

static const char *finish_map(JsonWriter *map)
{
    jw_end_object(map);
    return jw_finish(map);
}

void club_texts_redact(Db *db, const Player *player, const RedactionRules *rules)
{
    Arena *arena = db->arena;
    QUERY(db, club_texts_allow_time, 0);
    db_be_patient(db);
    const char *clues = clues_to(arena, rules->spellings);
    const PGresult *found =
        QUERY(db, club_texts_find, .club = player->club, .player = player->id, .clues = clues);
    Redaction *redaction = redaction_new(arena, rules);
    for (int row = 0; row < PQntuples(found); row++)
        redaction_learn(redaction, writing_at(found, row));
    log_texts_requote(db, player, redaction, clues);

    JsonWriter texts = start_map(arena), keys = start_map(arena), rekeyed = start_map(arena);
    for (int row = 0; row < PQntuples(found); row++) {
        Writing old = writing_at(found, row);
        const char *redacted = redact(redaction, old);
        if (redacted)
            jw_text(&texts, old.text, redacted);
        if (redacted && !old.is_json) {
            const char *key = text_key(arena, redacted);
            jw_text(&keys, old.text, key);
            jw_text(&rekeyed, text_key(arena, old.text), key);
        }
    }
    reindex_battles(db,
                    QUERY(db, club_texts_reword, .club = player->club, .texts = finish_map(&texts),
                          .keys = finish_map(&keys), .rekeyed = finish_map(&rekeyed)));
}
