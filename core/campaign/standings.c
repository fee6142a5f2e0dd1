#include "core/campaign/standings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const Scoring default_scoring = {.win = 3, .draw = 1, .loss = 0};

static const Field standing_fields[] = {
    {INT_FIELD(Standing, place), .about = "Shared by players who are level on points and wins."},
    {ID_FIELD(Standing, player)},
    {TEXT_FIELD(Standing, name)},
    {INT_FIELD(Standing, points)},
    {INT_FIELD(Standing, played)},
    {INT_FIELD(Standing, wins)},
    {INT_FIELD(Standing, draws)},
    {INT_FIELD(Standing, losses)},
};
const Spec standing_spec = {SPEC_OF(Standing, "Standing", standing_fields), .reply = true};

static int by_sort_key(const void *a, const void *b)
{
    return strcmp(((const Standing *)a)->sort_key, ((const Standing *)b)->sort_key);
}

static long long highest_first(int count)
{
    return (long long)INT_MAX - count;
}

void standings_rank(Arena *arena, Standing *table, size_t count, const Scoring *scoring)
{
    for (Standing *row = table; row < table + count; row++) {
        row->played = row->wins + row->draws + row->losses;
        row->points =
            row->wins * scoring->win + row->draws * scoring->draw + row->losses * scoring->loss;
        /* Two spaces end the name, so that it sorts before a longer one that starts with it. */
        row->sort_key =
            text_format(arena, "%010lld %010lld %s  %s", highest_first(row->points),
                        highest_first(row->wins), text_words(arena, row->name), row->player);
    }
    qsort(table, count, sizeof *table, by_sort_key);
    for (size_t i = 0; i < count; i++) {
        bool level =
            i > 0 && table[i].points == table[i - 1].points && table[i].wins == table[i - 1].wins;
        table[i].place = level ? table[i - 1].place : (int)i + 1;
    }
}
