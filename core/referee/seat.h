/* How one person stands to a battle's log. */
#pragma once

#include "core/battle/battle.h"
#include "core/referee/event.h"
#include "core/rulesets/ruleset.h"

typedef struct {
    const char *const *names; /* of the sides */
    size_t sides_count;
    const Ruleset *ruleset; /* the battle's, or NULL if Adjutant does not know its game */
    BattleStatus status;
    bool writes; /* a player or an organiser */
    int home;    /* the side that they play on, or NOBODY */
    SideSet own; /* that, and each side of guests, who cannot act for themselves */
} Seat;

/* An actor with no player is a spectator. */
Seat seat_at(const Report *report, BattleStatus status, const char *const *names, Actor actor);

SideSet seat_all_sides(const Seat *seat);
