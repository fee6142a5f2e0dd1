#include "core/records/ratings.h"

#include "core/base/json_reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { K = 32, POINTS_FOR_TENFOLD_ODDS = 400, EXACT_BITS = 36 };

typedef struct {
    Arena *arena;
    json_t *places; /* in `ratings`, by player */
    Ratings ratings;
    size_t capacity;
} Ladder;

/* Good until the next call. */
static Rating *rating_of(Ladder *ladder, const char *player)
{
    Ratings *all = &ladder->ratings;
    json_t *place = json_object_get(ladder->places, player);
    if (place)
        return &all->items[(size_t)json_number_value(place)];
    json_put_number(ladder->arena, ladder->places, player, (double)all->count);
    all->items =
        arena_grow(ladder->arena, all->items, all->count, &ladder->capacity, sizeof(Rating));
    all->items[all->count] = (Rating){player, FIRST_RATING};
    return &all->items[all->count++];
}

static bool has_played_on(const Rating *rating, const char *date)
{
    return rating->days_count && text_equal(rating->days[rating->days_count - 1].date, date);
}

static double morning_rating(const Rating *rating, const char *date)
{
    size_t days_before = rating->days_count - has_played_on(rating, date);
    return days_before ? rating->days[days_before - 1].rating.value : FIRST_RATING;
}

static void adjust(Arena *arena, Rating *rating, const char *date, double change)
{
    if (!has_played_on(rating, date))
        rating->days = arena_grow(arena, rating->days, rating->days_count++, &rating->days_capacity,
                                  sizeof(RatingDay));
    rating->rating += change;
    rating->days[rating->days_count - 1] =
        (RatingDay){date, {true, rating->rating}, ++rating->played};
}

/* It is put on a grid so fine that sums are exact, and so are the same in any order. */
double rating_change(double rating, double opponent, Result result)
{
    static const double scores[] = {[RESULT_WIN] = 1, [RESULT_DRAW] = 0.5, [RESULT_LOSS] = 0};
    double expected = 1 / (1 + pow(10, (opponent - rating) / POINTS_FOR_TENFOLD_ODDS));
    return ldexp(round(ldexp(K * (scores[result] - expected), EXACT_BITS)), -EXACT_BITS);
}

static void rate_battle(Ladder *ladder, const Appearance *players, size_t count)
{
    double total[2] = {0};
    int size[2] = {0};
    for (const Appearance *each = players; each < players + count; each++) {
        total[each->side] += morning_rating(rating_of(ladder, each->player), each->date);
        size[each->side]++;
    }
    double change = rating_change(total[0] / size[0], total[1] / size[1], players->result);
    for (const Appearance *each = players; each < players + count; each++)
        adjust(ladder->arena, rating_of(ladder, each->player), each->date,
               each->side ? -change : change);
}

static int best_first(const void *a, const void *b)
{
    const Rating *one = a;
    const Rating *other = b;
    if (one->rating != other->rating)
        return one->rating > other->rating ? -1 : 1;
    return strcmp(one->player, other->player);
}

Ratings ratings_of(Arena *arena, const Appearance *appearances, size_t count)
{
    Ladder ladder = {arena, json_new_object(arena)};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && text_equal(appearances[end].battle, appearances[first].battle))
            end++;
        if (appearances[end - 1].side == 1)
            rate_battle(&ladder, &appearances[first], end - first);
    }
    Rating *all = ladder.ratings.items;
    if (all)
        qsort(all, ladder.ratings.count, sizeof *all, best_first);
    for (size_t i = 0; all && i < ladder.ratings.count; i++)
        all[i].rank = i && all[i].rating == all[i - 1].rating ? all[i - 1].rank : (int)i + 1;
    return ladder.ratings;
}
