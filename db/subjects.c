#include "db/subjects.h"

#include "db/query.h"

/* Chooses the part of subject_get that reads this kind's table. */
#define KIND(name) .name = text_equal(kind, #name) ? kind : NULL

Subject subject_get(Db *db, const char *kind, const char *id, Viewer viewer)
{
    const PGresult *rows =
        QUERY(db, subject_get, .id = id, KIND(club), KIND(player), KIND(campaign), KIND(battle),
              KIND(fixture), KIND(import), KIND(army), KIND(catalogue), KIND(token), KIND(user),
              SEEN_BY(viewer));
    return (Subject){
        .id = PQntuples(rows) ? id : NULL,
        .club = row_text(rows, 0, "club_id"),
        .account = row_text(rows, 0, "account_id"),
        .version = row_text(rows, 0, "version"),
        .shared = row_bool(rows, 0, "shared"),
        .veiled = text_equal(kind, "battle") && text_equal(row_text(rows, 0, "version"), "0"),
        .actor = {row_text(rows, 0, "player_id"), row_bool(rows, 0, "organiser"),
                  row_bool(rows, 0, "only_organiser")},
    };
}

void subject_lock(Db *db, const char *id)
{
    QUERY(db, subject_lock, .id = id);
}

void subject_share(Db *db, const char *id)
{
    QUERY(db, subject_share, .id = id);
}
