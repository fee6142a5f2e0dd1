#include "db/campaign_lists.h"

#include "db/query.h"

#include <assert.h>
#include <string.h>

static Submission load_list(Db *db, const PGresult *rows, int row)
{
    Arena *arena = db->arena;
    Submission list = {
        .id = row_text(rows, row, "id"),
        .army = row_text(rows, row, "army_id"),
        .revision = row_int(rows, row, "army_revision"),
        .account = row_text(rows, row, "account_id"),
        .submitted_on = row_text(rows, row, "submitted_on"),
        .points_limit = row_int(rows, row, "points_limit"),
        .unfrozen = row_bool(rows, row, "unfrozen"),
        .name = row_text(rows, row, "name"),
        .ruleset = row_text(rows, row, "ruleset"),
        .game = row_text(rows, row, "game"),
        .faction = row_text(rows, row, "faction"),
        .points = row_number(rows, row, "points").value,
    };
    list.violations =
        violations_read(arena, row_tree(db, rows, row, "violations"), &list.violations_count);

    json_t *waivers = row_tree(db, rows, row, "waivers"), *reason;
    const char *fault;
    list.waivers = ARENA_NEW(arena, Waiver, json_object_size(waivers));
    json_object_foreach (waivers, fault, reason) {
        list.waivers[list.waivers_count++] = (Waiver){fault, json_string_value(reason)};
    }
    return list;
}

/* The command whose lists start at this row. */
static Command load_command(Db *db, const PGresult *rows, int first_row)
{
    Arena *arena = db->arena;
    Command command = {
        .id = row_text(rows, first_row, "command"),
        .player = row_text(rows, first_row, "player_id"),
        .name = row_text(rows, first_row, "player_name"),
        .sort_key = row_text(rows, first_row, "sort_key"),
        .active = row_bool(rows, first_row, "active"),
        .lists_count = (size_t)row_int(rows, first_row, "lists"),
        .guest = row_bool(rows, first_row, "guest"),
        .seer = row_text(rows, first_row, "seer"),
    };
    command.players = row_texts(db, rows, first_row, "players", &command.players_count);
    command.confidants = row_texts(db, rows, first_row, "confidants", &command.confidants_count);
    command.lists = ARENA_NEW(arena, Submission, command.lists_count);
    for (size_t i = 0; i < command.lists_count; i++) {
        command.lists[i] = load_list(db, rows, first_row + (int)i);
        command.list = &command.lists[i];
    }
    return command;
}

static const PGresult *find_commands(Db *db, const Campaign *campaign, const char *player)
{
    return QUERY(db, campaign_commands, .campaign = campaign->id, .player = player,
                 .fogged = campaign_is_under_fog(campaign) ? "t" : NULL);
}

Commands campaign_commands(Db *db, const Campaign *campaign)
{
    const PGresult *rows = find_commands(db, campaign, NULL);
    Commands commands = {ARENA_NEW(db->arena, Command, (size_t)PQntuples(rows))};
    for (int row = 0; row < PQntuples(rows);) {
        Command command = load_command(db, rows, row);
        commands.items[commands.count++] = command;
        row += command.list ? (int)command.lists_count : 1;
    }
    return commands;
}

Command campaign_command(Db *db, const Campaign *campaign, const char *player)
{
    assert(player);
    return load_command(db, find_commands(db, campaign, player), 0);
}

bool campaign_lists_hidden(Db *db, const Campaign *campaign)
{
    return campaign->settings.lists == LISTS_HIDDEN &&
           !row_bool(QUERY(db, campaign_lists_revealed, .campaign = campaign->id), 0,
                     "lists_revealed");
}

void campaign_lists_reveal(Db *db, const Campaign *campaign)
{
    QUERY(db, campaign_lists_reveal, .campaign = campaign->id);
}

bool campaign_list_submit(Db *db, const Campaign *campaign, const char *player, const char *army,
                          int revision)
{
    QUERY(db, campaign_list_enter, .campaign = campaign->id, .player = player,
          .most = sql_int(db, MOST_ENTRANTS));
    const PGresult *added =
        QUERY(db, campaign_list_add, .campaign = campaign->id, .player = player, .army = army,
              .revision = sql_int(db, revision), .today = campaign->today,
              .points_limit = sql_nonzero(db, campaign->points_limit));
    if (PQntuples(added) == 0)
        return false;
    QUERY(db, campaign_lists_reveal_if_due, .campaign = campaign->id);
    return true;
}

void campaign_list_unfreeze(Db *db, const Submission *list)
{
    QUERY(db, campaign_list_unfreeze, .list = list->id);
}

void campaign_list_waive(Db *db, const Submission *list, const char *fault, const char *reason)
{
    if (reason)
        QUERY(db, campaign_list_waive, .list = list->id, .fault = fault, .reason = reason);
    else
        QUERY(db, campaign_list_withdraw_waiver, .list = list->id, .fault = fault);
}
