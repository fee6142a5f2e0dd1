#include "db/imports.h"

#include "db/query.h"
#include "db/storage.h"
#include "db/subjects.h"

void import_hold_off(Db *db, const char *club)
{
    subject_lock(db, text_format(db->arena, "imports of %s", club));
}

void import_begin(Db *db, const char *club)
{
    /* First, so that a second import gives up soon, and does not sit in the lane. */
    import_hold_off(db, club);
    QUERY(db, import_allow_time, 0);
    db_be_patient(db);
    QUERY(db, import_hold_campaigns, .club = club);
    QUERY(db, import_discard_plans, 0);
    QUERY(db, import_check_at_once, 0);
}

#define IMPORT_VALUES(db, import)                                                                  \
    .club = (import)->club, .player = (import)->player, .file_name = (import)->file_name,          \
    .imported = sql_int((db), (long)(import)->imported),                                           \
    .duplicates = sql_int((db), (long)(import)->duplicates),                                       \
    .guests = sql_int((db), (long)(import)->guests), .warnings = (import)->warnings

const char *import_add(Db *db, const NewImport *import)
{
    return row_text(QUERY(db, import_add, IMPORT_VALUES(db, import)), 0, "id");
}

Record import_rehearse(Db *db, const NewImport *import)
{
    return first_record(db, QUERY(db, import_rehearse, IMPORT_VALUES(db, import)));
}

Record import_get(Db *db, const char *id)
{
    return first_record(db, QUERY(db, import_get, .id = id));
}

Records import_page(Db *db, const char *club, const Page *page)
{
    return all_records(db, QUERY(db, import_page, .club = club, PAGED_BY_ID(db, page)));
}

int import_delete(Db *db, const char *id)
{
    QUERY(db, import_delete_battles, .id = id);
    QUERY(db, import_delete_guests, .id = id);
    const PGresult *gone = QUERY(db, import_delete, .id = id);
    storage_settle(db, row_text(gone, 0, "importer")); /* the room is theirs, whoever undoes it */
    return row_int(gone, 0, "imported");
}

Record import_progress(Db *db, const char *club)
{
    return first_record(db, QUERY(db, import_progress, .club = club));
}

Person *import_club_players(Db *db, const char *club, size_t *count)
{
    const PGresult *rows = QUERY(db, import_club_players, .club = club);
    *count = (size_t)PQntuples(rows);
    Person *players = ARENA_NEW(db->arena, Person, *count);
    for (int row = 0; row < PQntuples(rows); row++)
        players[row] = (Person){row_text(rows, row, "id"), row_text(rows, row, "name")};
    return players;
}

Leagues import_club_leagues(Db *db, const char *club)
{
    const PGresult *rows = QUERY(db, import_club_leagues, .club = club);
    League *leagues = ARENA_NEW(db->arena, League, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows); row++)
        leagues[row] = (League){row_text(rows, row, "id"), row_text(rows, row, "name"),
                                row_text(rows, row, "game")};
    return (Leagues){leagues, (size_t)PQntuples(rows)};
}

Record import_describe_player(Db *db, const char *id)
{
    return first_record(db, QUERY(db, import_describe_player, .id = id));
}

/* Ids, keys and dates need no quoting in an array. */
static void add_element(Buffer *array, const char *element)
{
    buffer_add_char(array, array->length ? ',' : '{');
    buffer_add_text(array, element ? element : "NULL");
}

bool *import_find_duplicates(Db *db, const char *club, const BattleSheet *sheet,
                             const char *const *keys)
{
    bool *found = ARENA_NEW(db->arena, bool, sheet->battles_count);
    if (!sheet->battles_count)
        return found;
    Buffer id_array = {.arena = db->arena};
    Buffer key_array = {.arena = db->arena};
    for (size_t i = 0; i < sheet->battles_count; i++) {
        add_element(&id_array, sheet->battles[i].id);
        add_element(&key_array, keys[i]);
    }
    buffer_add_char(&id_array, '}');
    buffer_add_char(&key_array, '}');

    const PGresult *rows = QUERY(db, import_find_duplicates, .club = club,
                                 .ids = buffer_text(&id_array), .keys = buffer_text(&key_array));
    for (int row = 0; row < PQntuples(rows); row++)
        found[row_int(rows, row, "place") - 1] = true;
    return found;
}

size_t import_count_meetings(Db *db, const BattleSheet *sheet, Roll *roll, size_t *first)
{
    if (!sheet->battles_count)
        return 0;
    Buffer arrays[] = {{.arena = db->arena}, {.arena = db->arena}, {.arena = db->arena}};
    for (size_t i = 0; i < sheet->battles_count; i++) {
        const Report *report = &sheet->battles[i].report;
        add_element(&arrays[0], report->played_on);
        for (size_t side = 0; side < 2; side++)
            add_element(&arrays[1 + side],
                        roll_find(roll, report->sides[side].participants[0].player)->id);
    }
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        buffer_add_char(&arrays[i], '}');
    const PGresult *rows =
        QUERY(db, import_find_meetings, .days = buffer_text(&arrays[0]),
              .ones = buffer_text(&arrays[1]), .others = buffer_text(&arrays[2]));
    *first = (size_t)row_int(rows, 0, "place") - 1;
    return (size_t)PQntuples(rows);
}
