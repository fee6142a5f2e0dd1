#include "core/battle/battle.h"

const char *const battle_status_names[] = {"",         "open", "reported", "confirmed",
                                           "disputed", "void", NULL};
const char *const battle_action_names[] = {"report", "correct", "confirm", "dispute",
                                           "void",   "restore", NULL};

const Step silent_confirmation = {ACTION_CONFIRM, .status = STATUS_CONFIRMED};

static const Error not_your_battle =
    ERROR_OF(ERROR_FORBIDDEN, "not_your_battle",
             "Only an organiser can do that for a battle that they did not play in.");
static const Error own_report =
    ERROR_OF(ERROR_FORBIDDEN, "own_report",
             "Your side made this report, so it is for an opponent or an organiser to answer.");
static const Error needs_organiser =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser", "That is for an organiser to rule on.");

const Error own_game = ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
                                "This is your own game, so another organiser must rule on it.");

static const Error has_counted = ERROR_OF(
    ERROR_FORBIDDEN, "needs_organiser",
    "This battle has counted, so only an organiser can take out its result, or change who played.");

static const Error status_stands_in_the_way[] = {
    [STATUS_OPEN] = ERROR_OF(ERROR_CONFLICT, "battle_open", "This battle has no result yet."),
    [STATUS_CONFIRMED] =
        ERROR_OF(ERROR_CONFLICT, "battle_confirmed", "This battle is confirmed already."),
    [STATUS_DISPUTED] =
        ERROR_OF(ERROR_CONFLICT, "battle_disputed", "This battle is disputed already."),
    [STATUS_VOID] = ERROR_OF(ERROR_CONFLICT, "battle_void", "This battle is void."),
};
static const Error not_void =
    ERROR_OF(ERROR_CONFLICT, "battle_not_void", "Only a void battle can be restored.");
static const Error reported_already =
    ERROR_OF(ERROR_CONFLICT, "battle_reported", "This battle has been reported already.");

BattleStatus battle_status(const Battle *battle)
{
    return battle->history[battle->history_count - 1].status;
}

/* Who last took this action, or NULL. */
static const char *last_to(const Battle *battle, BattleAction action)
{
    for (size_t i = battle->history_count; i-- > 0;)
        if (battle->history[i].action == action)
            return battle->history[i].player;
    return NULL;
}

/* Who wrote the report that stands. */
static const char *author_of(const Battle *battle)
{
    const char *corrector = last_to(battle, ACTION_CORRECT);
    return corrector ? corrector : battle->history[0].player;
}

/* Who first gave it a result, or until then, who set it up. */
static const char *first_reporter(const Battle *battle)
{
    for (size_t i = 0; i < battle->history_count; i++)
        if (battle->history[i].status != STATUS_OPEN && battle->history[i].status != STATUS_VOID)
            return battle->history[i].player;
    return battle->history[0].player;
}

static bool was_ever_confirmed(const Battle *battle)
{
    for (size_t i = 0; i < battle->history_count; i++)
        if (battle->history[i].status == STATUS_CONFIRMED)
            return true;
    return false;
}

/* An organiser's word is final, except in their own game against someone who can answer it. */
static bool has_last_word_on(const Report *report, Actor actor)
{
    const Side *own = report_side_backed_by(report, actor.player);
    for (size_t i = 0; own && i < report->sides_count; i++) {
        const Side *side = &report->sides[i];
        for (size_t place = 0; side != own && place < side->participants_count; place++)
            if (side->participants[place].has_account)
                return false;
    }
    return actor.organiser;
}

/* Every report counts, or organisers could write themselves out of a defeat. */
static bool has_last_word(const Battle *battle, Actor actor)
{
    for (size_t i = 0; i < battle->earlier_count; i++)
        if (!has_last_word_on(&battle->earlier[i], actor))
            return false;
    return has_last_word_on(&battle->report, actor);
}

bool battle_may_rule(const Battle *battle, Actor actor)
{
    return actor.only_organiser || has_last_word(battle, actor);
}

/* For an actor who may not rule. */
static const Error *needs_ruling(Actor actor)
{
    return actor.organiser ? &own_game : &needs_organiser;
}

const Error *battle_forbids_report(const Report *report, Actor actor)
{
    return actor.organiser || report_side_for(report, actor.player) ? NULL : &not_your_battle;
}

static const Error *forbids_confirming(const Battle *battle, Actor actor)
{
    const Report *report = &battle->report;
    BattleStatus status = battle_status(battle);
    if (status != STATUS_REPORTED && status != STATUS_DISPUTED)
        return &status_stands_in_the_way[status];
    if (battle_may_rule(battle, actor))
        return NULL;
    const Side *own = report_side_backed_by(report, actor.player);
    if (own == report_side_backed_by(report, author_of(battle)))
        return &own_report;
    /* Whoever raised a dispute may drop it; another player may not drop it for them. */
    if (status == STATUS_DISPUTED && !text_equal(actor.player, last_to(battle, ACTION_DISPUTE)))
        return needs_ruling(actor);
    return own ? NULL : &own_game;
}

static const Error *forbids_disputing(const Battle *battle, Actor actor)
{
    BattleStatus status = battle_status(battle);
    if (status != STATUS_REPORTED && status != STATUS_CONFIRMED)
        return &status_stands_in_the_way[status];
    return text_equal(actor.player, author_of(battle)) ? &own_report : NULL;
}

/* A player may take back their own report, but not a result that has counted, and not someone
 * else's report by correcting it first, or by having set the battle up. */
static const Error *forbids_voiding(const Battle *battle, Actor actor)
{
    if (battle_status(battle) == STATUS_VOID)
        return &status_stands_in_the_way[STATUS_VOID];
    bool withdraws = text_equal(actor.player, battle->history[0].player) &&
                     text_equal(actor.player, first_reporter(battle)) &&
                     !was_ever_confirmed(battle);
    return battle_may_rule(battle, actor) || withdraws ? NULL : needs_ruling(actor);
}

static const Error *forbids_restoring(const Battle *battle, Actor actor)
{
    if (battle_status(battle) != STATUS_VOID)
        return &not_void;
    bool voided_it = text_equal(actor.player, last_to(battle, ACTION_VOID));
    return battle_may_rule(battle, actor) || voided_it ? NULL : needs_ruling(actor);
}

const Error *battle_forbids(const Battle *battle, Actor actor, BattleAction action)
{
    const Error *outsider = battle_forbids_report(&battle->report, actor);
    if (outsider)
        return outsider;
    switch (action) {
    case ACTION_CORRECT:
        return battle_status(battle) == STATUS_VOID ? &status_stands_in_the_way[STATUS_VOID] : NULL;
    case ACTION_CONFIRM:
        return forbids_confirming(battle, actor);
    case ACTION_DISPUTE:
        return forbids_disputing(battle, actor);
    case ACTION_VOID:
        return forbids_voiding(battle, actor);
    case ACTION_RESTORE:
        return forbids_restoring(battle, actor);
    default:
        return &reported_already;
    }
}

/* A loser must not be able to bury a result, or hand it to a friend to confirm. */
const Error *battle_forbids_correction(const Battle *battle, const Report *report, Actor actor)
{
    bool answerable =
        report_has_results(report) && report_keeps_every_side(report, &battle->report);
    if (battle_may_rule(battle, actor) || answerable || !was_ever_confirmed(battle))
        return NULL;
    return actor.organiser ? &own_game : &has_counted;
}

Step battle_report_step(const Report *report, const Battle *battle, Actor actor)
{
    bool final = has_last_word_on(report, actor) && (!battle || has_last_word(battle, actor));
    BattleStatus with_results = final ? STATUS_CONFIRMED : STATUS_REPORTED;
    return (Step){
        .action = battle ? ACTION_CORRECT : ACTION_REPORT,
        .player = actor.player,
        .status = report_has_results(report) ? with_results : STATUS_OPEN,
        .reason = report->reason,
    };
}

Step battle_ruling_step(const Battle *battle, Actor actor, BattleAction action, const char *reason)
{
    static const BattleStatus leaves[] = {
        [ACTION_CONFIRM] = STATUS_CONFIRMED,
        [ACTION_DISPUTE] = STATUS_DISPUTED,
        [ACTION_VOID] = STATUS_VOID,
    };
    /* Nothing but restoring can follow voiding, so the step before it has the old status. */
    BattleStatus status = action == ACTION_RESTORE
                              ? battle->history[battle->history_count - 2].status
                              : leaves[action];
    return (Step){action, actor.player, status, reason};
}

const Participant *battle_as_played(const Battle *battle, const char *player, const char *army)
{
    const Participant *played = report_participant(&battle->report, player);
    for (size_t i = battle->earlier_count; !played || !text_equal(played->army, army); i--) {
        if (i == 0)
            return NULL;
        played = report_participant(&battle->earlier[i - 1], player);
    }
    return played;
}
