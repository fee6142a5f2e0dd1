#include "db/import_rows.h"

#include "core/base/text_map.h"
#include "core/rulesets/registry.h"
#include "db/battles.h"
#include "db/copy.h"

#include <stdlib.h>

/* A batch ends at whichever comes first. */
enum { BATCH_BATTLES = 4000, BATCH_BYTES = 4 << 20 };

/* An id's last group of twelve digits starts here. */
enum { ID_COUNTER_AT = 24 };

typedef struct {
    Db *db;
    const char *id;
    const NewImport *import;
    Roll *roll;
    const char *id_stem;
    unsigned long long id_counter;
    TextMap games, game_keys, keys; /* a sheet repeats few names, and folding one is slow */
    Buffer battles, reports, participants, history;
} Loader;

/* The columns that a battle's participants repeat. */
typedef struct {
    const char *id;
    const char *game_key;
    const char *sort_day;
    const char *status;
} BattleRow;

/* Counting up from one new id keeps a day's battles in the order of the file (RFC 9562, 6.2). The
 * counter starts in the lower half of its range, so it cannot overflow. */
static void start_ids(Loader *loader)
{
    loader->id_stem = row_text(QUERY(loader->db, import_first_id, 0), 0, "id");
    loader->id_counter = strtoull(loader->id_stem + ID_COUNTER_AT, NULL, 16) / 2;
}

static const char *next_id(Loader *loader)
{
    return text_format(loader->db->arena, "%.*s%012llx", ID_COUNTER_AT, loader->id_stem,
                       loader->id_counter++);
}

static const char *remembered(TextMap *memory, const char *(*fold)(Arena *arena, const char *text),
                              const char *text)
{
    if (!text)
        return NULL;
    const char *folded = text_map_get(memory, text);
    if (!folded) {
        folded = fold(memory->arena, text);
        text_map_put(memory, text, folded);
    }
    return folded;
}

static void store_guests(Loader *loader)
{
    Arena *arena = loader->db->arena;
    Buffer players = {.arena = arena};
    Buffer guests = {.arena = arena};
    for (size_t i = 0; i < loader->roll->guests_count; i++) {
        Person *guest = loader->roll->guests[i];
        guest->id = next_id(loader);
        COPY_ROW(&players, guest->id, loader->import->club, guest->name,
                 text_key(arena, guest->name), "guest");
        COPY_ROW(&guests, guest->id, loader->id);
    }
    db_copy(loader->db, SQL_import_copy_players, &players);
    db_copy(loader->db, SQL_import_copy_guests, &guests);
}

static void add_side(Loader *loader, const BattleRow *row, const Side *side, size_t number)
{
    Db *db = loader->db;
    const char *score = sql_number(db, side->score);
    for (size_t place = 0; place < side->participants_count; place++) {
        const Participant *participant = &side->participants[place];
        const char *values[] = {
            row->id,
            "1",
            sql_int(db, (long)number),
            sql_int(db, (long)place),
            sql_choice(side->result, result_names),
            score,
            roll_find(loader->roll, participant->player)->id,
            participant->faction,
            remembered(&loader->keys, text_key, participant->faction),
            loader->import->club,
            row->game_key,
            row->sort_day,
            row->status,
        };
        copy_row(&loader->participants, values, COUNT_OF(values));
    }
}

static void add_battle(Loader *loader, const SheetBattle *battle, const char *key)
{
    const Report *report = &battle->report;
    const BattleRow row = {
        .id = next_id(loader),
        .game_key = remembered(&loader->game_keys, game_key, report->game),
        .sort_day = report->played_on ? report->played_on : "-infinity",
        .status = battle_status_names[battle->status],
    };
    COPY_ROW(&loader->battles, row.id, loader->import->club, loader->id, key, "1", "1", row.status,
             report->campaign, row.game_key, remembered(&loader->keys, text_key, report->scenario),
             row.sort_day, battle_words(loader->db->arena, report));
    COPY_ROW(&loader->reports, row.id, "1", report->campaign,
             remembered(&loader->games, game_canonical, report->game), report->played_on,
             report->title, report->scenario, report->story);
    for (size_t side = 0; side < report->sides_count; side++)
        add_side(loader, &row, &report->sides[side], side);
    COPY_ROW(&loader->history, row.id, "1", "1", battle_action_names[ACTION_REPORT], row.status,
             loader->import->player);
}

static void announce(const Loader *loader, size_t stored)
{
    Db *db = loader->db;
    QUERY(db, import_announce, .club = loader->import->club, .stored = sql_int(db, (long)stored),
          .total = sql_int(db, (long)loader->import->imported));
}

static void store_battles(Loader *loader, const SheetBattle *battles, const char *const *keys)
{
    size_t total = loader->import->imported;
    for (size_t stored = 1; stored <= total; stored++) {
        add_battle(loader, &battles[stored - 1], keys[stored - 1]);
        size_t bytes = loader->reports.length + loader->participants.length;
        if (stored < total && stored % BATCH_BATTLES && bytes < BATCH_BYTES)
            continue;
        db_copy(loader->db, SQL_import_copy_battles, &loader->battles);
        db_copy(loader->db, SQL_import_copy_reports, &loader->reports);
        db_copy(loader->db, SQL_import_copy_participants, &loader->participants);
        db_copy(loader->db, SQL_import_copy_history, &loader->history);
        announce(loader, stored);
    }
}

void import_store_rows(Db *db, const char *id, const NewImport *import, Roll *roll,
                       const SheetBattle *battles, const char *const *keys)
{
    Arena *arena = db->arena;
    Loader loader = {
        db,
        id,
        import,
        roll,
        .games = {arena},
        .game_keys = {arena},
        .keys = {arena},
        .battles = {arena},
        .reports = {arena},
        .participants = {arena},
        .history = {arena},
    };
    announce(&loader, 0);
    QUERY(db, import_put_off_tallies, 0);
    start_ids(&loader);
    store_guests(&loader);
    store_battles(&loader, battles, keys);

    const char *imported = sql_int(db, (long)import->imported);
    if (row_bool(QUERY(db, import_outdates_statistics, .imported = imported), 0, "outdated"))
        QUERY(db, import_analyze, 0);
    QUERY(db, import_tally, .id = id);
}
