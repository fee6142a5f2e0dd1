/* A BattleFilter as the parameters of battle_filter.sql. Private to db/. */
#pragma once

#include "core/rulesets/registry.h"
#include "db/battle_filter.h"
#include "db/query.h"

// clang-format off
/* For {{battle_is_visible}}, {{battle_fits}} and {{participant_fits}}. */
#define FILTERED_BY(db, filter, who)                                                               \
    SEEN_BY(who), .club = (filter)->club, .campaign = (filter)->campaign, .import = (filter)->import,                          \
    .game_key = game_key((db)->arena, (filter)->game),                                             \
    .scenario_key = text_key((db)->arena, (filter)->scenario),                                     \
    .first_day = (filter)->from, .last_day = (filter)->to,                                         \
    .status = sql_choice((filter)->status, battle_status_names),                                   \
    .words = filter_words((db)->arena, (filter)->q), .waiting = (filter)->waiting ? "t" : NULL,    \
    .player = (filter)->player, .faction_key = text_key((db)->arena, (filter)->faction),           \
    .result = sql_choice((filter)->result, result_names), .opponent = (filter)->opponent,          \
    .opponent_faction_key = text_key((db)->arena, (filter)->opponent_faction),                     \
    .army = (filter)->army, .unit_key = text_key((db)->arena, (filter)->unit),                     \
    .min_points = sql_number((db), (filter)->min_points),                                          \
    .max_points = sql_number((db), (filter)->max_points)

/* The same, and the rest that {{found_battles}} takes. */
#define FOUND_BY(db, filter, who, lead)                                                            \
    FILTERED_BY(db, filter, who), .lead_player = (lead).player, .lead_army = (lead).army,          \
    .lead_faction = text_key((db)->arena, (lead).faction)

// clang-format on

/* The one filter, if any, whose index of participants a search should walk. */
typedef struct {
    const char *player;
    const char *army;
    const char *faction;
} FilterLead;

FilterLead filter_lead(const BattleFilter *filter, bool club_by_club);

/* Whether it asks for more than a club and a game. */
bool filter_is_narrow(const BattleFilter *filter);

/* A tsquery for text in which each of the words begins some word. NULL for NULL. */
const char *filter_words(Arena *arena, const char *text);
