#include "db/pairing_field.h"

#include "db/query.h"

static void load_meetings(Db *db, const char *campaign, const char *players, PairingField *field)
{
    const PGresult *rows = QUERY(db, pairing_meetings, .campaign = campaign, .players = players);
    IntPair *meetings = ARENA_NEW(db->arena, IntPair, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows); row++)
        meetings[field->meetings_count++] =
            (IntPair){row_int(rows, row, "first"), row_int(rows, row, "second")};
    field->meetings = meetings;
}

PairingField pairing_field_load(Db *db, const Campaign *campaign, const Standings *table,
                                const char ***players)
{
    Contender *contenders = ARENA_NEW(db->arena, Contender, table->count);
    PairingField field = {campaign->settings.format, campaign->round + 1, contenders};
    *players = ARENA_NEW(db->arena, const char *, table->count);
    Buffer ids = {.arena = db->arena};
    buffer_add_char(&ids, '{');
    for (const Standing *row = table->rows; row < table->rows + table->count; row++) {
        if (!row->active)
            continue;
        buffer_add_text(&ids, field.contenders_count ? "," : "");
        buffer_add_text(&ids, row->player);
        (*players)[field.contenders_count] = row->player;
        contenders[field.contenders_count++].points = row->points;
    }
    buffer_add_char(&ids, '}');

    const PGresult *rows =
        QUERY(db, pairing_contenders, .campaign = campaign->id, .players = buffer_text(&ids));
    for (int row = 0; row < PQntuples(rows); row++) {
        contenders[row].byes = row_int(rows, row, "byes");
        contenders[row].team = row_int(rows, row, "team");
        contenders[row].seed = row_int(rows, row, "seed");
    }
    load_meetings(db, campaign->id, buffer_text(&ids), &field);
    return field;
}
