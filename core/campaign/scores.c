#include "core/campaign/scores.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int points_for(const Settings *settings, const Score *score)
{
    if (score->bye)
        return settings->bye_points;
    return score->result == RESULT_WIN    ? settings->win_points
           : score->result == RESULT_DRAW ? settings->draw_points
                                          : settings->loss_points;
}

static void size_up_opponents(const Season *season, Score *score)
{
    double best = -INFINITY;
    score->opponent = "";
    for (const Score *other = score->game_begin; other < score->game_end; other++) {
        if (other->side == score->side)
            continue;
        const char *name = season->entrants[other->entrant].name;
        if (!*score->opponent || strcmp(name, score->opponent) < 0)
            score->opponent = name;
        if (other->score.given)
            best = fmax(best, other->score.value);
    }
    score->difference = score->score.given && isfinite(best) ? score->score.value - best : 0;
}

static int compare_merit(const Score *a, const Score *b)
{
    if (a->points != b->points)
        return b->points - a->points;
    if (a->result != b->result)
        return (int)a->result - (int)b->result;
    return (a->difference < b->difference) - (a->difference > b->difference);
}

static int compare_scores(const Score *a, const Score *b, Counting counting)
{
    int by_day = strcmp(a->day, b->day), by_merit = compare_merit(a, b);
    int order =
        counting == COUNTING_BEST ? (by_merit ? by_merit : by_day) : (by_day ? by_day : by_merit);
    return order ? order : strcmp(a->opponent, b->opponent);
}

static int earliest_first(const void *a, const void *b)
{
    return compare_scores(*(Score *const *)a, *(Score *const *)b, COUNTING_FIRST);
}

static int best_first(const void *a, const void *b)
{
    return compare_scores(*(Score *const *)a, *(Score *const *)b, COUNTING_BEST);
}

static void apply_cap(Arena *arena, const Settings *settings, Season *season)
{
    Score **order = ARENA_NEW(arena, Score *, season->scores_count);
    for (size_t i = 0; i < season->scores_count; i++)
        order[i] = &season->scores[i];
    qsort(order, season->scores_count, sizeof(Score *),
          settings->counting == COUNTING_BEST ? best_first : earliest_first);
    int *games = ARENA_NEW(arena, int, season->entrants_count);
    for (size_t i = 0; i < season->scores_count; i++)
        order[i]->counts = ++games[order[i]->entrant] <= settings->counted_games;
}

void scores_count(Arena *arena, const Settings *settings, Season *season)
{
    for (size_t begin = 0, end = 0; begin < season->scores_count; begin = end) {
        while (end < season->scores_count &&
               text_equal(season->scores[end].game, season->scores[begin].game))
            end++;
        for (Score *score = &season->scores[begin]; score < &season->scores[end]; score++) {
            score->game_begin = &season->scores[begin];
            score->game_end = &season->scores[end];
            score->points = points_for(settings, score);
            score->counts = true;
            size_up_opponents(season, score);
        }
    }
    if (settings->counted_games)
        apply_cap(arena, settings, season);
}
