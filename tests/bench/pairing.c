#include "core/campaign/pairing.h"
#include "tests/bench/bench.h"

#include <stdint.h>
#include <stdlib.h>

enum { ROUND = 8, TEAM_SIZE = 4, WIN = 3, DRAW = 1 };

static int in_table_order(const void *a, const void *b)
{
    const Contender *first = a;
    const Contender *second = b;
    return first->points != second->points ? second->points - first->points
                                           : first->seed - second->seed;
}

/* One game in five is drawn. */
static void play(uint32_t *luck, Contender *first, Contender *second)
{
    *luck = *luck * 1664525U + 1013904223U;
    uint32_t roll = (*luck >> 8) % 5;
    if (roll == 0) {
        first->points += DRAW;
        second->points += DRAW;
    } else {
        (roll % 2 ? first : second)->points += WIN;
    }
}

/* An even field, after seven rounds. */
static const void *prepare_swiss(Arena *arena, size_t count)
{
    Contender *table = ARENA_NEW(arena, Contender, count);
    IntPair *by_seed = ARENA_NEW(arena, IntPair, count * ROUND);
    IntPair *by_place = ARENA_NEW(arena, IntPair, count * ROUND);
    int *places = ARENA_NEW(arena, int, count);
    for (int i = 0; i < (int)count; i++)
        table[i] = (Contender){.team = 1 + i / TEAM_SIZE, .seed = i};
    PairingField *field = ARENA_NEW(arena, PairingField, 1);
    *field = (PairingField){FORMAT_SWISS, 1, table, count, by_place, 0};

    for (uint32_t luck = 1895; field->round < ROUND; field->round++) {
        Pairing pairing = pair_round(arena, field);
        for (size_t i = 0; i < pairing.count; i++) {
            Contender *first = &table[pairing.pairs[i].first];
            Contender *second = &table[pairing.pairs[i].second];
            play(&luck, first, second);
            by_seed[field->meetings_count++] = (IntPair){first->seed, second->seed};
        }
        qsort(table, count, sizeof *table, in_table_order);
        for (int i = 0; i < (int)count; i++)
            places[table[i].seed] = i;
        for (size_t i = 0; i < field->meetings_count; i++)
            by_place[i] = (IntPair){places[by_seed[i].first], places[by_seed[i].second]};
    }
    return field;
}

static const void *prepare_256(Arena *arena)
{
    return prepare_swiss(arena, 256);
}

static const void *prepare_largest(Arena *arena)
{
    return prepare_swiss(arena, MOST_ENTRANTS);
}

static void run_pairing(Arena *arena, const void *field)
{
    pair_round(arena, field);
}

BENCHMARKS({"Swiss: pairing 256 players in round 8", prepare_256, run_pairing, .target_ms = 200},
           {"Swiss: pairing 512 players in round 8", prepare_largest, run_pairing})
