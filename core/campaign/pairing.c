/* Each format has a plan: the pairing it would make if nothing stood in the way. Every possible
 * table then gets a cost, and the round is the cheapest way to seat everyone. */
#include "core/campaign/pairing.h"

#include "core/base/numbers.h"
#include "core/campaign/matching.h"

#include <assert.h>
#include <stdlib.h>

/* A table's cost is a number with a digit for each fault, the gravest first. These are the digits'
 * radices. A whole round's total of a fault stays below its radix, so nothing carries, and no
 * amount of a lesser fault outweighs one of a greater. */
enum {
    REPEATS_RADIX = 1 << 10,                  /* meetings before the last one */
    BYE_HEIGHT_RADIX = MOST_ENTRANTS,         /* places from the bottom, at one table only */
    TEAM_MATES_RADIX = MOST_ENTRANTS / 2 + 1, /* at most one a table */
    GAP_RADIX = 1 << 17,                      /* score groups apart, squared */
    STRAYING_RADIX = 1 << 14,                 /* from the plan */
};

#define REMATCH_COST                                                                               \
    ((int64_t)REPEATS_RADIX * TEAM_MATES_RADIX * BYE_HEIGHT_RADIX * GAP_RADIX * STRAYING_RADIX)

/* A game costs less than two rematches, and a fair bye less than one. So it is always cheaper for
 * the holder of an unfair bye to change places with someone who is due one. */
#define UNFAIR_BYE_COST (3 * REMATCH_COST)

static_assert(UNFAIR_BYE_COST <= MOST_MATCHING_COST, "the dearest table must fit the matching");
static_assert(REPEATS_RADIX > MOST_ENTRANTS / 2, "every table needs a share of the least radix");

typedef struct {
    bool rematch;
    int repeats;
    int bye_height;
    bool team_mates;
    int gap;
    int straying;
} Faults;

typedef struct {
    const PairingField *field;
    int players;
    int seats; /* even: in an odd field, whoever faces the last seat has the bye */
    int fewest_byes;
    int *meetings; /* seats by seats */
    int *groups;   /* each player's score group, from 0 at the top */
    int *plan;     /* each seat's opponent */
} Draw;

static int times_met(const Draw *draw, int a, int b)
{
    return draw->meetings[a * draw->seats + b];
}

static bool is_due_bye(const Draw *draw, int player)
{
    return draw->field->contenders[player].byes == draw->fewest_byes;
}

static void plan_table(Draw *draw, int a, int b)
{
    draw->plan[a] = b;
    draw->plan[b] = a;
}

/* ---- Round robin */

static int *seats_by_seed(Arena *arena, const Draw *draw)
{
    const Contender *contenders = draw->field->contenders;
    int *order = ARENA_NEW(arena, int, (size_t)draw->seats);
    order[draw->seats - 1] = draw->seats - 1;
    for (int player = 0; player < draw->players; player++) {
        int at = player;
        for (; at > 0 && contenders[order[at - 1]].seed > contenders[player].seed; at--)
            order[at] = order[at - 1];
        order[at] = player;
    }
    return order;
}

/* The circle method: the last seat stays put, while the others move round one place each turn. */
static void plan_turn(Draw *draw, const int *order, int turn)
{
    int circle = draw->seats - 1;
    plan_table(draw, order[turn % circle], order[circle]);
    for (int step = 1; step <= circle / 2; step++)
        plan_table(draw, order[(turn + step) % circle], order[(turn + circle - step) % circle]);
}

/* Takes the round's own turn of the circle, unless another has been played less. */
static void plan_round_robin(Arena *arena, Draw *draw)
{
    const int *order = seats_by_seed(arena, draw);
    int own = draw->field->round - 1;
    int best = own;
    int64_t fewest = INT64_MAX;
    for (int turn = own; turn < own + draw->seats - 1; turn++) {
        plan_turn(draw, order, turn);
        int64_t played = 0;
        for (int seat = 0; seat < draw->seats; seat++)
            played += times_met(draw, seat, draw->plan[seat]);
        if (played < fewest) {
            fewest = played;
            best = turn;
        }
    }
    plan_turn(draw, order, best);
}

/* ---- Swiss */

/* Pairs the top half of each score group with its bottom half. The last of an odd group plays the
 * first of the next. */
static void plan_swiss(Arena *arena, Draw *draw)
{
    int bye = NO_OPPONENT;
    if (draw->players < draw->seats) {
        bye = draw->players - 1;
        while (!is_due_bye(draw, bye))
            bye--;
        plan_table(draw, bye, draw->players);
    }
    int *playing = ARENA_NEW(arena, int, (size_t)draw->players);
    int count = 0;
    for (int player = 0; player < draw->players; player++)
        if (player != bye)
            playing[count++] = player;

    for (int top = 0; top < count;) {
        int end = top + 1;
        while (end < count && draw->groups[playing[end]] == draw->groups[playing[top]])
            end++;
        int half = max((end - top) / 2, 1);
        for (int i = top; i < top + half; i++)
            plan_table(draw, playing[i], playing[i + half]);
        top += 2 * half;
    }
}

/* ---- Costs */

/* Of seating `a` with a later seat, `b`. */
static Faults faults_of_table(const Draw *draw, int a, int b)
{
    int met = times_met(draw, a, b);
    Faults faults = {.rematch = met > 0, .repeats = max(met - 1, 0)};
    if (draw->field->format == FORMAT_ROUND_ROBIN) {
        faults.straying = draw->plan[a] != b;
    } else if (b == draw->players) {
        faults.bye_height = draw->players - 1 - a;
    } else {
        const Contender *contenders = draw->field->contenders;
        int apart = draw->groups[b] - draw->groups[a];
        faults.team_mates = contenders[a].team && contenders[a].team == contenders[b].team;
        faults.gap = apart * apart;
        faults.straying = abs(draw->plan[a] - b) + abs(draw->plan[b] - a);
    }
    return faults;
}

/* Holds a fault to one table's share of its radix. Even in the largest field, that tells apart four
 * earlier meetings and 22 score groups. */
static int capped(const Draw *draw, int fault, int radix)
{
    return min(fault, (radix - 1) / (draw->seats / 2));
}

static int64_t cost_of_table(const Draw *draw, int a, int b)
{
    if (b == draw->players && !is_due_bye(draw, a))
        return UNFAIR_BYE_COST;
    Faults faults = faults_of_table(draw, a, b);
    int64_t cost = faults.rematch;
    cost = cost * REPEATS_RADIX + capped(draw, faults.repeats, REPEATS_RADIX);
    cost = cost * BYE_HEIGHT_RADIX + faults.bye_height;
    cost = cost * TEAM_MATES_RADIX + faults.team_mates;
    cost = cost * GAP_RADIX + capped(draw, faults.gap, GAP_RADIX);
    return cost * STRAYING_RADIX + capped(draw, faults.straying, STRAYING_RADIX);
}

static const int64_t *costs_of(Arena *arena, const Draw *draw)
{
    int seats = draw->seats;
    int64_t *costs = ARENA_NEW(arena, int64_t, (size_t)seats * (size_t)seats);
    for (int a = 0; a < seats; a++)
        for (int b = a + 1; b < seats; b++)
            costs[a * seats + b] = costs[b * seats + a] = cost_of_table(draw, a, b);
    return costs;
}

/* ---- The round */

static Draw draw_of(Arena *arena, const PairingField *field)
{
    const Contender *contenders = field->contenders;
    size_t seats = field->contenders_count + field->contenders_count % 2;
    Draw draw = {
        .field = field,
        .players = (int)field->contenders_count,
        .seats = (int)seats,
        .fewest_byes = contenders[0].byes,
        .meetings = ARENA_NEW(arena, int, seats *seats),
        .groups = ARENA_NEW(arena, int, seats),
        .plan = ARENA_NEW(arena, int, seats),
    };
    for (int i = 1; i < draw.players; i++) {
        draw.fewest_byes = min(draw.fewest_byes, contenders[i].byes);
        draw.groups[i] = draw.groups[i - 1] + (contenders[i].points != contenders[i - 1].points);
    }
    for (size_t i = 0; i < field->meetings_count; i++) {
        IntPair met = field->meetings[i];
        draw.meetings[met.first * draw.seats + met.second]++;
        draw.meetings[met.second * draw.seats + met.first]++;
    }
    return draw;
}

Pairing pair_round(Arena *arena, const PairingField *field)
{
    assert(field->contenders_count >= 2 && field->contenders_count <= MOST_ENTRANTS);
    Draw draw = draw_of(arena, field);
    if (field->format == FORMAT_ROUND_ROBIN)
        plan_round_robin(arena, &draw);
    else
        plan_swiss(arena, &draw);
    const int *opponents = cheapest_matching(arena, costs_of(arena, &draw), draw.seats);

    Pairing pairing = {ARENA_NEW(arena, IntPair, (size_t)draw.seats / 2), 0};
    for (int player = 0; player < draw.players; player++)
        if (player < opponents[player] && opponents[player] < draw.players)
            pairing.pairs[pairing.count++] = (IntPair){player, opponents[player]};
    if (draw.players < draw.seats)
        pairing.pairs[pairing.count++] = (IntPair){opponents[draw.players], NO_OPPONENT};
    return pairing;
}
