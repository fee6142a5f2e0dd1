/* What is waiting to be done, and by whom. No task is stored. */
#pragma once

#include "db/db.h"

typedef enum {
    TASK_CONFIRM_RESULT,
    TASK_MEND_REPORT,
    TASK_PLAY_FIXTURE,
    TASK_SUBMIT_LIST,
    TASK_MEND_LIST,
    TASK_PICK_DOWNGRADES,
    TASK_CONFIRM_FOR_OTHERS,
    TASK_RULE_ON_DISPUTE,
    TASK_ANSWER_CLAIM,
    TASK_RULE_ON_MISFITS,
    TASK_SETTLE_FIXTURE,
    TASK_START_ROUND,
    TASK_PLAY_BATTLE,
    TASK_PLACE_UNITS,
    TASK_GIVE_ORDERS,
    TASK_FIGHT_ENGAGEMENT,
    TASK_PUBLISH_TURN,
} TaskKind;
extern const char *const task_kind_names[];

/* One that takes a campaign's rules to find, and so is beyond a query. */
typedef struct {
    TaskKind kind;
    const char *campaign;
    const char *player;
    int count;
    int turn;
    const char *engagement;
} LeagueTask;

typedef struct {
    LeagueTask *items;
    size_t count;
    size_t capacity;
} LeagueTasks;

void tasks_add(Arena *arena, LeagueTasks *tasks, LeagueTask task);

typedef struct {
    const char *campaign;
    const char *player; /* the account's, in its club */
    bool organiser;
} OpenLeague;

/* The leagues that are not closed, in the account's clubs or else in that one of them. */
OpenLeague *task_open_leagues(Db *db, const char *account, const char *club, size_t *count);

/* What waits for the account in all its clubs, with `also`, most urgent first. */
Records task_page_of_account(Db *db, const char *account, LeagueTasks also, const Page *page);

/* What the club's players owe, as far as the account may know, with `also`, by player. */
Records task_page_of_club(Db *db, const char *account, const char *club, LeagueTasks also,
                          const Page *page);
