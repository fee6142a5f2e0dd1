/* How a campaign is run. Everything that differs from one league to the next is here. */
#pragma once

#include "core/base/spec.h"

typedef enum { FORMAT_OPEN, FORMAT_ROUND_ROBIN, FORMAT_SWISS } LeagueFormat;
typedef enum { COUNTING_FIRST, COUNTING_BEST } Counting;
typedef enum { LISTS_NONE, LISTS_OPEN, LISTS_HIDDEN } ListPolicy;

typedef enum {
    TIE_BREAK_NONE,
    TIE_BREAK_HEAD_TO_HEAD,
    TIE_BREAK_SCORE_DIFFERENCE,
    TIE_BREAK_STRENGTH_OF_SCHEDULE,
    TIE_BREAK_WINS,
} TieBreak;
extern const char *const tie_break_names[];

typedef struct {
    LeagueFormat format;
    const char *starts_on;
    const char *ends_on;
    const char *deadline_time; /* HH:MM, in the club's time zone */

    int win_points;
    int draw_points;
    int loss_points;
    int bye_points;
    int counted_games;
    bool counted_games_given;
    Counting counting;
    TieBreak *tie_breaks;
    size_t tie_breaks_count;
    bool tie_breaks_given;

    int points_limit;
    bool points_limit_given;
    ListPolicy lists;
    bool forces_persist;
    int win_downgrades; /* for each division: Field of Battle's F15 */
    int draw_downgrades;
    int loss_downgrades;

    const char *house_rules;
    const char *victory_conditions;
} Settings;

enum {
    MOST_ENTRANTS = 512,
    MOST_ROUNDS = 200,
    MOST_POINTS_LIMIT = 1000000,
    LONGEST_TEAM = 100,
    LONGEST_RULES = 10000
};

extern const Spec settings_spec;

/* A map's counters are its forces, and its lists are under its fog. */
void settings_suit_a_map(Settings *settings);

/* Fills in the defaults that the spec cannot, and adds a fault under `pointer` for each setting
 * that cannot stand with the others. */
void settings_complete(Arena *arena, Settings *settings, const char *pointer, Error **error);
