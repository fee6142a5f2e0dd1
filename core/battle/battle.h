/* A battle's life: who may report, correct, confirm, dispute, void and restore it. */
#pragma once

#include "core/battle/report.h"

typedef enum {
    STATUS_NONE,
    STATUS_OPEN,
    STATUS_REPORTED,
    STATUS_CONFIRMED,
    STATUS_DISPUTED,
    STATUS_VOID,
} BattleStatus;
extern const char *const battle_status_names[];

typedef enum {
    ACTION_REPORT,
    ACTION_CORRECT,
    ACTION_CONFIRM,
    ACTION_DISPUTE,
    ACTION_VOID,
    ACTION_RESTORE,
} BattleAction;
extern const char *const battle_action_names[];

/* Something done to a battle, and the status that it left. */
typedef struct {
    BattleAction action;
    const char *player; /* NULL for a confirmation by silence */
    BattleStatus status;
    const char *reason;
} Step;

extern const Step silent_confirmation;

typedef struct {
    Report report; /* the one that stands */
    Step *history; /* oldest first, beginning with ACTION_REPORT */
    size_t history_count;
    Report *earlier; /* the reports that it has replaced, oldest first */
    size_t earlier_count;
} Battle;

/* A member of the battle's club. */
typedef struct {
    const char *player;
    bool organiser;
    bool only_organiser; /* so that nobody else could rule on their own games */
} Actor;

/* For an organiser who would rule on their own game against a member. */
extern const Error own_game;

BattleStatus battle_status(const Battle *battle);

/* An organiser may, but not on their own game against a member, unless the club has no other. */
bool battle_may_rule(const Battle *battle, Actor actor);

/* Why the actor may not file this report, new or corrected. */
const Error *battle_forbids_report(const Report *report, Actor actor);

/* Why the actor may not take this action on the battle now. */
const Error *battle_forbids(const Battle *battle, Actor actor, BattleAction action);

/* Why the actor, who may correct the battle, may not correct it to this. */
const Error *battle_forbids_correction(const Battle *battle, const Report *report, Actor actor);

/* The step that files `report`, which corrects `battle` unless that is NULL. */
Step battle_report_step(const Report *report, const Battle *battle, Actor actor);

/* The player as the newest report that gave them this army had them, or NULL. */
const Participant *battle_as_played(const Battle *battle, const char *player, const char *army);

/* The step that confirms, disputes, voids or restores a battle which does not forbid it. */
Step battle_ruling_step(const Battle *battle, Actor actor, BattleAction action, const char *reason);
