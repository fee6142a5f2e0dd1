#include "db/club_log.h"

#include "db/query.h"

const char *const log_action_names[] = {
    [LOG_CHANGE_SETTINGS] = "change_settings",
    [LOG_CLOSE] = "close",
    [LOG_REOPEN] = "reopen",
    [LOG_ENTER] = "enter",
    [LOG_CHANGE_TEAM] = "change_team",
    [LOG_DROP_OUT] = "drop_out",
    [LOG_HAND_OVER] = "hand_over",
    [LOG_CHANGE_SCHEDULE] = "change_schedule",
    [LOG_SHIFT_DEADLINES] = "shift_deadlines",
    [LOG_START_ROUND] = "start_round",
    [LOG_CANCEL_ROUND] = "cancel_round",
    [LOG_CHANGE_PAIRING] = "change_pairing",
    [LOG_POSTPONE] = "postpone",
    [LOG_FORFEIT] = "forfeit",
    [LOG_AWARD] = "award",
    [LOG_DICE_FOR] = "dice_for",
    [LOG_VOID_FIXTURE] = "void_fixture",
    [LOG_REOPEN_FIXTURE] = "reopen_fixture",
    [LOG_ACCEPT_MISFIT] = "accept_misfit",
    [LOG_SUBMIT_LIST] = "submit_list",
    [LOG_UNFREEZE_LIST] = "unfreeze_list",
    [LOG_REVEAL_LISTS] = "reveal_lists",
    [LOG_WAIVE] = "waive",
    [LOG_WITHDRAW_WAIVER] = "withdraw_waiver",
    [LOG_DOWNGRADE] = "downgrade",
    [LOG_REINFORCE] = "reinforce",
    [LOG_UNDO_ORDER] = "undo_order",
    [LOG_GRANT_CLAIM] = "grant_claim",
    [LOG_REFUSE_CLAIM] = "refuse_claim",
    [LOG_MERGE] = "merge",
    [LOG_UNMERGE] = "unmerge",
    [LOG_FORGET] = "forget",
    [LOG_UNDO_IMPORT] = "undo_import",
    [LOG_SET_UP_MAP] = "set_up_map",
    [LOG_CHANGE_MAP] = "change_map",
    [LOG_START_MAP] = "start_map",
    [LOG_APPOINT_UMPIRE] = "appoint_umpire",
    [LOG_SEAT] = "seat",
    [LOG_UNSEAT] = "unseat",
    [LOG_SET_DEADLINE] = "set_deadline",
    [LOG_RESOLVE_TURN] = "resolve_turn",
    [LOG_RULE_BLIND] = "rule_blind",
    [LOG_END_MAP] = "end_map",
    NULL,
};

void club_log_add(Db *db, LogEntry entry)
{
    QUERY(db, club_log_add, .action = log_action_names[entry.action], .club = entry.club,
          .campaign = entry.campaign, .actor = entry.actor, .player = entry.player,
          .other = entry.other, .fixture = entry.fixture, .round = sql_nonzero(db, entry.round),
          .detail = entry.detail, .reason = entry.reason);
}
