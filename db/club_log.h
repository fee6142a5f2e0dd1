/* Writing the club's log of rulings, and of what was done on a player's behalf. */
#pragma once

#include "db/db.h"

/* Each comment says what an entry of that action holds, besides its actor and any reason. */
typedef enum {
    LOG_CHANGE_SETTINGS,
    LOG_CLOSE,
    LOG_REOPEN,
    LOG_ENTER,       /* player */
    LOG_CHANGE_TEAM, /* player; detail is the team, or NULL for none */
    LOG_DROP_OUT,    /* player; detail is "forfeit" or "void" */
    LOG_HAND_OVER,   /* from player to other */
    LOG_CHANGE_SCHEDULE,
    LOG_SHIFT_DEADLINES, /* detail is the number of days */
    LOG_START_ROUND,     /* round */
    LOG_CANCEL_ROUND,    /* round */
    LOG_CHANGE_PAIRING,  /* round; player now meets other, or with none has the bye */
    LOG_POSTPONE,        /* fixture, its player and other; detail is the new date */
    LOG_FORFEIT,         /* fixture; for these three, player beats other, */
    LOG_AWARD,           /* unless detail is "draw" or "both" */
    LOG_DICE_FOR,
    LOG_VOID_FIXTURE,   /* fixture, its player and other */
    LOG_REOPEN_FIXTURE, /* the same */
    LOG_ACCEPT_MISFIT,  /* detail is its kind; player and fixture, if it has them */
    LOG_SUBMIT_LIST,    /* player */
    LOG_UNFREEZE_LIST,  /* player */
    LOG_REVEAL_LISTS,
    LOG_WAIVE,           /* player; detail is the fault's code */
    LOG_WITHDRAW_WAIVER, /* the same */
    LOG_DOWNGRADE,       /* player; for these three, detail is the unit's name */
    LOG_REINFORCE,
    LOG_UNDO_ORDER,
    LOG_GRANT_CLAIM,     /* other's record is now player's */
    LOG_REFUSE_CLAIM,    /* player had claimed other's record */
    LOG_MERGE,           /* other into player */
    LOG_UNMERGE,         /* other out of player */
    LOG_FORGET,          /* player */
    LOG_UNDO_IMPORT,     /* detail is the number of battles */
    LOG_DOWNLOAD_BACKUP, /* no actor; detail is the day that it was made */

    /* Of a map. Whatever is under its fog goes in map_notices.h instead. */
    LOG_SET_UP_MAP,
    LOG_CHANGE_MAP, /* detail says what of it */
    LOG_START_MAP,
    LOG_APPOINT_UMPIRE,   /* player; detail is "sees" if they see everything */
    LOG_SEAT,             /* player; detail is the side */
    LOG_UNSEAT,           /* the same */
    LOG_SET_DEADLINE,     /* round is the turn; detail is the date, or NULL for none */
    LOG_RESOLVE_TURN,     /* round is the turn; with no actor, detail is "deadline" or "ready" */
    LOG_RULE_BLIND,       /* by one who does not see everything */
    LOG_RULE_ON_FORCE,    /* player; the same, on their list or force */
    LOG_CHANGE_TIME_ZONE, /* detail is the new one; only while a turn has a deadline */
    LOG_END_MAP,          /* no actor */
} LogAction;
extern const char *const log_action_names[];

typedef struct {
    LogAction action;
    const char *club;
    const char *campaign; /* NULL for what concerns the whole club */
    const char *actor;
    const char *player;
    const char *other;
    const char *fixture;
    int round;
    const char *detail; /* never a player's name */
    const char *reason;
} LogEntry;

void club_log_add(Db *db, LogEntry entry);
