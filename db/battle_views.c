#include "db/battle_views.h"

#include "core/base/buffer.h"
#include "core/rulesets/registry.h"
#include "db/query.h"

Record battle_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, battle_get, .id = id));
}

/* A tsquery for text in which each of the words begins some word. Words are only letters and
 * digits, so they need no escaping. With none it is empty, and matches nothing. */
static const char *prefix_query(Arena *arena, const char *text)
{
    const char *words = text_words(arena, text);
    Buffer query = {.arena = arena};
    for (const char *at = words; *at; at++) {
        if (*at == ' ')
            buffer_add_text(&query, ":* & ");
        else
            buffer_add_char(&query, *at);
    }
    if (*words)
        buffer_add_text(&query, ":*");
    return buffer_text(&query);
}

Records battle_page(Db *db, Viewer viewer, const BattleFilter *filter, const Page *page)
{
    Arena *arena = db->arena;
    return all_records(
        db, QUERY(db, battle_page, .club = filter->club, .campaign = filter->campaign,
                  .game_key = game_key(arena, filter->game), .player = filter->player,
                  .opponent = filter->opponent, .faction_key = text_key(arena, filter->faction),
                  .result = filter->result ? result_names[filter->result] : NULL,
                  .first_day = filter->from, .last_day = filter->to,
                  .status = filter->status ? battle_status_names[filter->status] : NULL,
                  .words = filter->q ? prefix_query(arena, filter->q) : NULL,
                  .waiting = sql_bool(filter->waiting), SEEN_BY(viewer), PAGED(db, page)));
}

Records battle_history_page(Db *db, const char *id, const Page *page)
{
    return all_records(db, QUERY(db, battle_history_page, .id = id, PAGED_BY_KEY(db, page)));
}
