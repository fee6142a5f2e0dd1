/* Elo ratings for one club and game: from 1500, with K = 32. A day's games are all rated from that
 * morning's ratings, so the order in which they were entered never matters. */
#pragma once

#include "core/battle/report.h"

enum { FIRST_RATING = 1500, SETTLED_AFTER_GAMES = 10 };

/* At the end of a day on which they played. */
typedef struct {
    const char *date;
    Number rating;
    int played;
} RatingDay;

typedef struct {
    const char *player;
    double rating;
    int played;
    int rank; /* from 1; equals share one */
    RatingDay *days;
    size_t days_count;
    size_t days_capacity;
} Rating;

typedef struct {
    Rating *items; /* best first */
    size_t count;
} Ratings;

/* One participant of a confirmed, dated battle. */
typedef struct {
    const char *battle;
    const char *date;
    int side;
    Result result;
    const char *player;
} Appearance;

/* The appearances are in order of date, then battle, then side. A battle of more than two sides is
 * not rated. A side is rated by its players' mean, and each of them gains or loses the whole
 * change. */
Ratings ratings_of(Arena *arena, const Appearance *appearances, size_t count);

/* What a player, or a side, gains against an opponent of that rating. */
double rating_change(double rating, double opponent, Result result);

static inline bool rating_is_provisional(const Rating *rating)
{
    return rating->played < SETTLED_AFTER_GAMES;
}
