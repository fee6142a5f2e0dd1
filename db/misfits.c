#include "db/misfits.h"

#include "db/query.h"

static const char *describe(Arena *arena, const char *kind, const char *name, int round)
{
    if (text_equal(kind, "two_battles"))
        return text_format(
            arena, "The fixture of %s has a second battle. Both count until one is voided.", name);
    if (text_equal(kind, "settled_and_played"))
        return text_format(arena,
                           "The fixture of %s was settled by a ruling, and also has a battle. The "
                           "battle counts, and the ruling does not.",
                           name);
    if (text_equal(kind, "battle_not_paired"))
        return text_format(
            arena,
            "A battle between %s was not one of their fixtures. It counts until it is voided.",
            name);
    if (text_equal(kind, "player_gone"))
        return text_format(arena, "%s has left, with a fixture still to play.", name);
    return text_format(arena,
                       "Round %d was paired on a result between %s that has since changed. The "
                       "pairings stand unless you change them.",
                       round, name);
}

void misfits_find_in_fixtures(Db *db, const char *campaign, Misfits *misfits)
{
    Arena *arena = db->arena;
    const PGresult *rows = QUERY(db, misfit_fixtures, .campaign = campaign);
    for (int row = 0; row < PQntuples(rows); row++) {
        const char *kind = row_text(rows, row, "kind");
        misfits_add(arena, misfits,
                    (Misfit){
                        .key = text_format(arena, "%s/%s", kind, row_text(rows, row, "key")),
                        .kind = kind,
                        .detail = describe(arena, kind, row_text(rows, row, "name"),
                                           row_int(rows, row, "round")),
                        .player = row_text(rows, row, "player_id"),
                        .battle = row_text(rows, row, "battle_id"),
                        .fixture = row_text(rows, row, "fixture_id"),
                    });
    }
}

void misfit_accept(Db *db, const char *campaign, const char *key)
{
    QUERY(db, misfit_accept, .campaign = campaign, .key = key);
}

void misfits_remove_accepted(Db *db, const char *campaign, Misfits *misfits)
{
    const PGresult *rows = QUERY(db, misfits_accepted, .campaign = campaign);
    Misfits accepted = {0};
    for (int row = 0; row < PQntuples(rows); row++)
        misfits_add(db->arena, &accepted, (Misfit){row_text(rows, row, "key")});
    misfits_remove(misfits, &accepted);
}
