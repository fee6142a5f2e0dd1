#include "core/campaign/standings.h"
#include "core/base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const Field standing_fields[] = {
    {INT_FIELD(Standing, place), .about = "Shared by players whom no tie-break parts."},
    {ID_FIELD(Standing, player)},
    {TEXT_FIELD(Standing, name)},
    {TEXT_FIELD(Standing, team), .nullable = true},
    {BOOL_FIELD(Standing, active), .about = "False once they have dropped out."},
    {INT_FIELD(Standing, points)},
    {INT_FIELD(Standing, played), .about = "Games that count, with byes, forfeits and awards."},
    {INT_FIELD(Standing, wins)},
    {INT_FIELD(Standing, draws)},
    {INT_FIELD(Standing, losses)},
    {INT_FIELD(Standing, byes), .about = "These are among the wins."},
    {INT_FIELD(Standing, uncounted), .about = "Games beyond the cap."},
    {NUMBER_FIELD(Standing, score_difference)},
    {NUMBER_FIELD(Standing, strength_of_schedule), .about = "The mean of their opponents' points."},
    {CHOICE_FIELD(Standing, decided_by, tie_break_names), .nullable = true,
     .about = "The last tie-break that parted them from someone level on points."},
};
const Spec standing_spec = {SPEC_OF(Standing, "Standing", standing_fields), .reply = true};

/* A row while it is being ranked. */
typedef struct {
    Standing *row;
    double value; /* by the present measure; the highest is best */
} Rival;

typedef struct {
    const Settings *settings;
    const Score **scores; /* those that count, entrant by entrant */
    size_t *scores_begin; /* for each entrant, and one past the last */
    bool *level;          /* for each entrant: whether they are in the tie being broken */
} Ranking;

/* So that sums which differ only by their order of adding are level. */
static Number rounded(double value)
{
    return (Number){true, to_three_places(value)};
}

static void add_score(Standing *row, const Score *score)
{
    row->uncounted += !score->counts;
    if (!score->counts)
        return;
    row->points += score->points;
    row->played++;
    row->wins += score->result == RESULT_WIN;
    row->draws += score->result == RESULT_DRAW;
    row->losses += score->result == RESULT_LOSS;
    row->byes += score->bye;
    row->score_difference.value += score->difference;
}

static Standing *add_up(Arena *arena, const Season *season)
{
    Standing *rows = ARENA_NEW(arena, Standing, season->entrants_count);
    for (size_t i = 0; i < season->entrants_count; i++) {
        const Entrant *entrant = &season->entrants[i];
        rows[i] = (Standing){.player = entrant->player,
                             .name = entrant->name,
                             .team = entrant->team,
                             .team_key = entrant->team_key,
                             .active = entrant->active,
                             .entrant = i};
    }
    for (size_t i = 0; i < season->scores_count; i++)
        add_score(&rows[season->scores[i].entrant], &season->scores[i]);
    return rows;
}

static Ranking index_scores(Arena *arena, const Settings *settings, const Season *season,
                            const Standing *rows)
{
    size_t count = season->entrants_count;
    Ranking ranking = {settings, ARENA_NEW(arena, const Score *, season->scores_count),
                       ARENA_NEW(arena, size_t, count + 1), ARENA_NEW(arena, bool, count)};
    for (size_t i = 0; i < count; i++)
        ranking.scores_begin[i + 1] = ranking.scores_begin[i] + (size_t)rows[i].played;
    size_t *placed = ARENA_NEW(arena, size_t, count);
    for (size_t i = 0; i < season->scores_count; i++) {
        const Score *score = &season->scores[i];
        if (score->counts)
            ranking.scores[ranking.scores_begin[score->entrant] + placed[score->entrant]++] = score;
    }
    return ranking;
}

static double strength_of_schedule(const Ranking *ranking, const Standing *rows, size_t entrant)
{
    double points = 0, opponents = 0;
    for (size_t i = ranking->scores_begin[entrant]; i < ranking->scores_begin[entrant + 1]; i++) {
        const Score *own = ranking->scores[i];
        for (const Score *other = own->game_begin; other < own->game_end; other++) {
            if (other->side != own->side) {
                points += rows[other->entrant].points;
                opponents++;
            }
        }
    }
    return opponents ? points / opponents : 0;
}

/* Times that they did better than someone in the tie, less times that they did worse. */
static double head_to_head(const Ranking *ranking, size_t entrant)
{
    int balance = 0;
    for (size_t i = ranking->scores_begin[entrant]; i < ranking->scores_begin[entrant + 1]; i++) {
        const Score *own = ranking->scores[i];
        for (const Score *other = own->game_begin; other < own->game_end; other++)
            if (ranking->level[other->entrant])
                balance += (own->result < other->result) - (own->result > other->result);
    }
    return balance;
}

static double measure(const Ranking *ranking, const Standing *row, TieBreak tie_break)
{
    switch (tie_break) {
    case TIE_BREAK_HEAD_TO_HEAD:
        return head_to_head(ranking, row->entrant);
    case TIE_BREAK_SCORE_DIFFERENCE:
        return row->score_difference.value;
    case TIE_BREAK_STRENGTH_OF_SCHEDULE:
        return row->strength_of_schedule.value;
    case TIE_BREAK_WINS:
        return row->wins;
    default:
        return row->points;
    }
}

static int highest_first(const void *a, const void *b)
{
    double first = ((const Rival *)a)->value, second = ((const Rival *)b)->value;
    return (first < second) - (first > second);
}

static void sort_by(const Ranking *ranking, Rival *rivals, size_t count, TieBreak tie_break)
{
    for (size_t i = 0; i < count; i++)
        ranking->level[rivals[i].row->entrant] = true;
    for (size_t i = 0; i < count; i++)
        rivals[i].value = measure(ranking, rivals[i].row, tie_break);
    for (size_t i = 0; i < count; i++)
        ranking->level[rivals[i].row->entrant] = false;
    qsort(rivals, count, sizeof *rivals, highest_first);
}

/* Places rivals who are level so far, from `place` down. Step 0 is points, and the rest are the
 * chain's. */
static void rank(const Ranking *ranking, Rival *rivals, size_t count, int place, size_t step)
{
    for (size_t i = 0; i < count; i++)
        rivals[i].row->place = place;
    if (count < 2 || step > ranking->settings->tie_breaks_count)
        return;

    TieBreak tie_break = step ? ranking->settings->tie_breaks[step - 1] : TIE_BREAK_NONE;
    sort_by(ranking, rivals, count, tie_break);
    bool parted = rivals[0].value != rivals[count - 1].value;
    for (size_t i = 0; parted && i < count; i++)
        rivals[i].row->decided_by = tie_break;
    for (size_t begin = 0, end = 0; begin < count; begin = end) {
        while (end < count && rivals[end].value == rivals[begin].value)
            end++;
        rank(ranking, rivals + begin, end - begin, place + (int)begin, step + 1);
    }
}

static int by_sort_key(const void *a, const void *b)
{
    return strcmp(((const Standing *)a)->sort_key, ((const Standing *)b)->sort_key);
}

Standings standings_of(Arena *arena, const Settings *settings, Season *season)
{
    scores_count(arena, settings, season);
    Standing *rows = add_up(arena, season);
    Ranking ranking = index_scores(arena, settings, season, rows);
    Standings table = {ARENA_NEW(arena, Standing, season->entrants_count)};
    Rival *rivals = ARENA_NEW(arena, Rival, season->entrants_count);
    for (size_t i = 0; i < season->entrants_count; i++) {
        if (!rows[i].played && !(season->entrants[i].entered && rows[i].active))
            continue;
        Standing *row = &table.rows[table.count];
        *row = rows[i];
        row->score_difference = rounded(row->score_difference.value);
        row->strength_of_schedule = rounded(strength_of_schedule(&ranking, rows, i));
        rivals[table.count++].row = row;
    }
    rank(&ranking, rivals, table.count, 1, 0);

    /* Two spaces end the name, so that it sorts before a longer one that starts with it. */
    for (Standing *row = table.rows; row < table.rows + table.count; row++)
        row->sort_key = text_format(arena, "%010d %s  %s", row->place, text_words(arena, row->name),
                                    row->player);
    qsort(table.rows, table.count, sizeof *table.rows, by_sort_key);
    return table;
}
