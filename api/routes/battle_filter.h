/* The query parameters that searches, exports and statistics share. */
#pragma once

#include "db/battle_filter.h"

/* For a struct that begins with a BattleFilter. */
// clang-format off
#define BATTLE_FILTER_FIELDS \
    {ID_FIELD(BattleFilter, club)}, \
    {ID_FIELD(BattleFilter, campaign)}, \
    {ID_FIELD(BattleFilter, import), .about = "Those that this import brought in."}, \
    {TEXT_FIELD(BattleFilter, game), .max = LONGEST_GAME, .about = "In any case or punctuation."}, \
    {TEXT_FIELD(BattleFilter, scenario), .max = LONGEST_SCENARIO, .about = "In any case."}, \
    {DATE_FIELD(BattleFilter, from), .about = "Played on this day or later."}, \
    {DATE_FIELD(BattleFilter, to), .about = "Played on this day or earlier."}, \
    {CHOICE_FIELD(BattleFilter, status, battle_status_names), .about = "All but void, by default."}, \
    {TEXT_FIELD(BattleFilter, q), .max = 200, \
     .about = "Each word must begin a word of the title or story. Case and accents do not matter."}, \
    {BOOL_FIELD(BattleFilter, waiting), .about = "Only those that wait for something from you."}, \
    {ID_FIELD(BattleFilter, player), \
     .about = "This and the filters after it all speak of one participant."}, \
    {TEXT_FIELD(BattleFilter, faction), .max = LONGEST_FACTION, \
     .about = "In any case. With `player`, that of anyone on their side."}, \
    {CHOICE_FIELD(BattleFilter, result, result_names)}, \
    {ID_FIELD(BattleFilter, opponent), .about = "A player on another side."}, \
    {TEXT_FIELD(BattleFilter, opponent_faction), .max = LONGEST_FACTION, \
     .about = "A faction on another side. With `opponent`, that player's."}, \
    {ID_FIELD(BattleFilter, army)}, \
    {TEXT_FIELD(BattleFilter, unit), .max = 200, \
     .about = "A unit in their list, by its own name or its catalogue's, in any case."}, \
    {NUMBER_FIELD(BattleFilter, min_points), .max = 1e9, .about = "Their list cost this or more."}, \
    {NUMBER_FIELD(BattleFilter, max_points), .max = 1e9, .about = "Their list cost this or less."}
// clang-format on
