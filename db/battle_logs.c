#include "db/battle_logs.h"

#include "db/query.h"

#include <string.h>

static void load_seats(Arena *arena, const PGresult *rows, StoredLog *log)
{
    size_t count = (size_t)PQntuples(rows);
    Participant *participants = ARENA_NEW(arena, Participant, count);
    const char **names = ARENA_NEW(arena, const char *, count);
    Report *report = &log->report;
    report->sides = ARENA_NEW(arena, Side, count);
    for (int row = 0; row < PQntuples(rows); row++) {
        participants[row] = (Participant){
            .player = row_text(rows, row, "player_id"),
            .stands_in_for = row_text(rows, row, "stands_in_for"),
            .army = row_text(rows, row, "army_id"),
            .army_revision = row_int(rows, row, "army_revision"),
            .has_account = row_bool(rows, row, "has_account"),
        };
        int side = row_int(rows, row, "side");
        const char *name = row_text(rows, row, "name");
        names[side] = names[side] ? text_format(arena, "%s & %s", names[side], name) : name;
        if (report->sides[side].participants_count++ == 0)
            report->sides[report->sides_count++].participants = &participants[row];
    }
    log->names = names;
}

StoredLog battle_log_load(Db *db, const char *battle)
{
    const PGresult *rows = QUERY(db, battle_log_load, .id = battle);
    StoredLog log = {
        .saved = {row_text(rows, 0, "game"), row_text(rows, 0, "state")},
        .started = row_bool(rows, 0, "started"),
        .status = (BattleStatus)row_choice(rows, 0, "status", battle_status_names),
        .report = {row_text(rows, 0, "game_name"), row_text(rows, 0, "campaign_id")},
        .report_version = row_int(rows, 0, "report"),
        .reseated = row_bool(rows, 0, "reseated"),
        .lists_hidden = row_bool(rows, 0, "lists_hidden"),
        .on_map = row_bool(rows, 0, "on_map"),
    };
    load_seats(db->arena, rows, &log);
    return log;
}

static Event event_at(const PGresult *rows, int row)
{
    return (Event){
        .seq = row_int(rows, row, "seq"),
        .type = row_text(rows, row, "type"),
        .side = row_text(rows, row, "side") ? row_int(rows, row, "side") : NOBODY,
        .text = row_text(rows, row, "text"),
        .details = row_text(rows, row, "details"),
        .secret = row_bool(rows, row, "secret"),
        .play = row_bool(rows, row, "play"),
        .says = row_text(rows, row, "says"),
        .says_in_secret = row_text(rows, row, "says_in_secret"),
        .upshot = row_text(rows, row, "upshot"),
        .player = row_text(rows, row, "player_id"),
        .player_name = row_text(rows, row, "player_name"),
        .created_at = row_text(rows, row, "created_at"),
    };
}

Event battle_log_append(Db *db, const char *battle, const char *player, const Event *event,
                        const Game *game)
{
    SavedGame saved = game_save(db->arena, game);
    const PGresult *rows = QUERY(
        db, battle_log_append, .id = battle, .started = sql_bool(game->stage != STAGE_WAITING),
        .game = saved.game, .state = saved.state, .seq = sql_int(db, event->seq),
        .type = event->type, .side = event->side == NOBODY ? NULL : sql_int(db, event->side),
        .player = player, .text = event->text, .details = event->details,
        .secret = sql_bool(event->secret), .play = sql_bool(event->play), .says = event->says,
        .says_in_secret = event->says_in_secret, .upshot = event->upshot);
    return event_at(rows, 0);
}

Events battle_log_events(Db *db, const char *battle, int after, int most)
{
    const PGresult *rows = QUERY(db, battle_log_events, .id = battle, .after = sql_int(db, after),
                                 .limit = sql_int(db, most));
    Events events = {ARENA_NEW(db->arena, Event, (size_t)PQntuples(rows)), (size_t)PQntuples(rows)};
    for (int row = 0; row < PQntuples(rows); row++)
        events.items[row] = event_at(rows, row);
    return events;
}

Events battle_log_whole(Db *db, const char *battle, int count)
{
    Events events = battle_log_events(db, battle, 0, count);
    const PGresult *rows = QUERY(db, battle_log_undone, .id = battle, .seq = sql_int(db, count));
    for (int row = 0; row < PQntuples(rows); row++)
        events.items[row_int(rows, row, "undoes") - 1].undone = true;
    return events;
}

const NewEvent *battle_log_plays(Db *db, const char *battle, int after, size_t *count)
{
    const PGresult *rows = QUERY(db, battle_log_plays, .id = battle, .after = sql_int(db, after));
    *count = (size_t)PQntuples(rows);
    NewEvent *plays = ARENA_NEW(db->arena, NewEvent, *count);
    for (int row = 0; row < PQntuples(rows); row++) {
        const char *json = row_text(rows, row, "play");
        const Error *error;
        const NewEvent *play = spec_read(db->arena, &new_event_spec, json, strlen(json), &error);
        if (!play)
            db_reject_document(db);
        plays[row] = *play;
    }
    return plays;
}

json_t *battle_log_usual_options(Db *db, Viewer viewer, const char *battle)
{
    const PGresult *rows =
        QUERY(db, battle_log_usual_options, .id = battle, .viewer = viewer.account);
    json_t *options = row_tree(db, rows, 0, "options");
    return json_is_object(options) ? options : NULL;
}

void battle_log_pin_lists(Db *db, const char *battle, const Report *report)
{
    for (int side = 0; (size_t)side < report->sides_count; side++) {
        for (int place = 0; (size_t)place < report->sides[side].participants_count; place++) {
            const Participant *player = &report->sides[side].participants[place];
            if (player->army)
                QUERY(db, battle_log_pin_list, .id = battle, .side = sql_int(db, side),
                      .place = sql_int(db, place), .army = player->army,
                      .revision = sql_int(db, player->army_revision));
        }
    }
}

const char *battle_log_find_unoffered_list(Db *db, const char *battle)
{
    return row_text(QUERY(db, battle_log_find_unoffered_list, .id = battle), 0, "name");
}

void battle_log_pin_wear(Db *db, const char *battle, const Contingent *contingents, size_t count)
{
    JsonWriter json = jw_start(db->arena);
    jw_array(&json, NULL);
    for (const Contingent *each = contingents; each < contingents + count; each++) {
        for (size_t i = 0; i < each->wear_count; i++) {
            jw_object(&json, NULL);
            jw_number(&json, "side", each->side);
            jw_number(&json, "place", each->place);
            jw_text(&json, "unit", each->wear[i].unit);
            jw_number(&json, "strength", each->wear[i].strength);
            jw_bool(&json, "destroyed", each->wear[i].destroyed);
            jw_number(&json, "downgrades", each->wear[i].downgrades);
            jw_end_object(&json);
        }
    }
    jw_end_array(&json);
    QUERY(db, battle_log_pin_wear, .id = battle, .wear = jw_finish(&json));
}

void battle_log_load_wear(Db *db, const char *battle, Contingent *contingent)
{
    const PGresult *rows =
        QUERY(db, battle_log_wear, .id = battle, .side = sql_int(db, contingent->side),
              .place = sql_int(db, contingent->place));
    Wear *wear = ARENA_NEW(db->arena, Wear, (size_t)PQntuples(rows));
    for (int row = 0; row < PQntuples(rows); row++)
        wear[row] = (Wear){row_text(rows, row, "unit_id"), row_int(rows, row, "strength"),
                           row_bool(rows, row, "destroyed"), row_int(rows, row, "downgrades")};
    contingent->wear = wear;
    contingent->wear_count = (size_t)PQntuples(rows);
}
