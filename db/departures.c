#include "db/departures.h"

#include "db/claims.h"
#include "db/club_log.h"
#include "db/club_texts.h"
#include "db/query.h"

#define OF(who) .club = (who)->club, .player = (who)->id

static Names names_in(Db *db, const PGresult *rows)
{
    Names names = {.count = (size_t)PQntuples(rows)};
    names.items = ARENA_NEW(db->arena, const char *, names.count);
    for (int row = 0; row < PQntuples(rows); row++)
        names.items[row] = row_text(rows, row, "name");
    return names;
}

static Spellings spellings_in(Db *db, const PGresult *rows)
{
    Spelling *items = ARENA_NEW(db->arena, Spelling, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows); row++)
        items[row] = (Spelling){row_text(rows, row, "name"), row_number(rows, row, "since"),
                                row_number(rows, row, "until")};
    return (Spellings){items, (size_t)PQntuples(rows)};
}

void departure_forget(Db *db, const Player *player, const char *actor)
{
    int earlier = row_int(QUERY(db, departure_count_forgotten, .club = player->club), 0, "count");
    RedactionRules rules = {
        .spellings = spellings_in(db, QUERY(db, departure_spellings, OF(player))),
        .others = names_in(db, QUERY(db, departure_other_names, OF(player))),
        .terms = names_in(db, QUERY(db, departure_terms, .club = player->club)),
        .placeholder = text_format(db->arena, "Former player %d", earlier + 1),
    };
    /* While their account still leads to its armies and its stored replies. */
    club_texts_redact(db, player, &rules);
    departure_unlink(db, player, actor);
    QUERY(db, departure_forget, OF(player), .name = rules.placeholder,
          .name_key = text_key(db->arena, rules.placeholder));
    club_log_add(db, (LogEntry){LOG_FORGET, OF(player), .actor = actor});
}

void departure_unlink(Db *db, const Player *player, const char *actor)
{
    const PGresult *left = QUERY(db, departure_leave_campaigns, OF(player));
    for (int row = 0; row < PQntuples(left); row++)
        club_log_add(db, (LogEntry){LOG_DROP_OUT, OF(player), .actor = actor, .detail = "void",
                                    .campaign = row_text(left, row, "campaign_id")});
    claim_drop_all(db, player->id);
    QUERY(db, departure_unlink, .player = player->id);
}
