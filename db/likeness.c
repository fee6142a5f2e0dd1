#include "db/likeness.h"

#include "core/base/buffer.h"
#include "core/battle/likeness.h"
#include "core/rulesets/registry.h"
#include "db/query.h"

static const char *players_of(Arena *arena, const Report *report)
{
    Buffer players = {.arena = arena};
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++) {
            if (players.length)
                buffer_add_char(&players, ',');
            buffer_add_text(&players, side->participants[place].player);
        }
    }
    return buffer_text(&players);
}

const char *const *like_battles(Db *db, Viewer viewer, const char *club, const Report *report)
{
    const PGresult *rows = QUERY(
        db, like_battles, .viewer = viewer.account, .club = club,
        .players = players_of(db->arena, report), .game_key = game_key(db->arena, report->game),
        .fixture = report->fixture, .day = report->played_on, .days = sql_int(db, LIKE_WITHIN_DAYS),
        .most = sql_int(db, MOST_LIKE_BATTLES));
    return column_texts(db, rows, "id");
}
