#include "db/merges.h"

#include "db/imports.h"
#include "db/query.h"

typedef struct {
    const char *merged;
    const char *survivor;
    const char *at; /* NULL for now */
} Merge;

void merge_begin(Db *db, const char *club)
{
    import_hold_off(db, club);
    QUERY(db, merge_lock_campaigns, .club = club);
}

Obstacle merge_find_obstacle(Db *db, const char *merged, const char *survivor)
{
    static const char *const kinds[] = {"", "battle", "fixture", "round", "force", "sides", NULL};
    QUERY(db, merge_lock_players, .merged = merged, .survivor = survivor);
    const PGresult *rows = QUERY(db, merge_find_obstacle, .merged = merged, .survivor = survivor);
    return (Obstacle){
        .kind = (ObstacleKind)row_choice(rows, 0, "kind", kinds),
        .day = row_text(rows, 0, "day"),
        .campaign = row_text(rows, 0, "campaign"),
        .round = row_int(rows, 0, "round"),
    };
}

#define BOTH(merge) .merged = (merge).merged, .survivor = (merge).survivor

static void join(Db *db, Merge merge)
{
    QUERY(db, merge_set_entries_aside, BOTH(merge));
    QUERY(db, merge_note_things, BOTH(merge));
    QUERY(db, merge_move_things, .merged = merge.merged, .from = merge.merged,
          .to = merge.survivor);
    QUERY(db, merge_mark, BOTH(merge), .at = merge.at);
}

static void part(Db *db, Merge merge)
{
    QUERY(db, merge_lock_players, BOTH(merge));
    QUERY(db, merge_unmark, .merged = merge.merged);
    QUERY(db, merge_keep_played_fixtures, BOTH(merge));
    QUERY(db, merge_move_things, .merged = merge.merged, .from = merge.survivor,
          .to = merge.merged);
    QUERY(db, merge_restore_entries, .merged = merge.merged);
    QUERY(db, merge_restore_past_commands, .merged = merge.merged);
    QUERY(db, merge_clear_notes, .merged = merge.merged);
}

void merge_players(Db *db, const char *merged, const char *survivor)
{
    join(db, (Merge){merged, survivor});
}

bool merge_gave_a_side(Db *db, const char *merged)
{
    return PQntuples(QUERY(db, merge_gave_a_side, .merged = merged)) > 0;
}

static Merge merge_at(const PGresult *rows, int row)
{
    return (Merge){row_text(rows, row, "id"), row_text(rows, row, "merged_into"),
                   row_text(rows, row, "merged_at")};
}

/* Only the newest merge into a record can be undone exactly. So the later ones are undone first,
 * and then made again. */
void merge_undo(Db *db, const char *merged, const char *survivor)
{
    const PGresult *newest_first = QUERY(db, merge_list_since, .merged = merged);
    int count = PQntuples(newest_first);
    for (int row = 0; row < count; row++)
        part(db, merge_at(newest_first, row));
    for (int row = count - 2; row >= 0; row--)
        join(db, merge_at(newest_first, row));
    QUERY(db, merge_enter_the_paired, .merged = merged, .survivor = survivor);
}
