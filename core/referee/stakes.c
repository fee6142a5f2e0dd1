#include "core/referee/stakes.h"

#include "core/base/numbers.h"
#include "core/referee/tabletop.h"

#include <assert.h>
#include <math.h>

static const Field die_fields[] = {
    {INT_FIELD(Die, sides)},
    {TEXT_FIELD(Die, label), .nullable = true},
};
const Spec die_spec = {SPEC_OF(Die, "Die", die_fields), .reply = true};

static const Field prospect_fields[] = {
    {TEXT_FIELD(Prospect, label)},
    {OBJECT_FIELD(Prospect, chance, Chance, &chance_spec)},
    {NUMBER_FIELD(Prospect, worth)},
};
static const Spec prospect_spec = {SPEC_OF(Prospect, "Prospect", prospect_fields), .reply = true};

static const Field stakes_fields[] = {
    {LIST_FIELD(Stakes, dice, Die, &die_spec), .about = "In the order that `faces` takes them."},
    {LIST_FIELD(Stakes, prospects, Prospect, &prospect_spec), .about = "Worst first."},
    {TEXT_FIELD(Stakes, measure), .nullable = true, .about = "What `worth` counts."},
    {BOOL_FIELD(Stakes, opposed)},
    {EXPLANATION_FIELD(Stakes)},
};
const Spec stakes_spec = {SPEC_OF(Stakes, "Stakes", stakes_fields), .reply = true};

static const Field luck_fields[] = {
    {INT_FIELD(Luck, side)},
    {TEXT_FIELD(Luck, measure)},
    {NUMBER_FIELD(Luck, expected)},
    {NUMBER_FIELD(Luck, got)},
    {NUMBER_FIELD(Luck, rank),
     .about = "The chance of doing worse, and half that of doing the same. 0.5 is average."},
};
const Spec luck_spec = {SPEC_OF(Luck, "Luck", luck_fields), .reply = true};

void stakes_add_dice(Arena *arena, Stakes *stakes, size_t count, int sides, const char *label)
{
    for (size_t i = 0; i < count; i++) {
        stakes->dice = arena_grow(arena, stakes->dice, stakes->dice_count, &stakes->dice_capacity,
                                  sizeof(Die));
        stakes->dice[stakes->dice_count++] = (Die){sides, label};
    }
}

void stakes_add_prospect(Arena *arena, Stakes *stakes, const char *label, Chance chance,
                         double worth)
{
    stakes->prospects = arena_grow(arena, stakes->prospects, stakes->prospects_count,
                                   &stakes->prospects_capacity, sizeof(Prospect));
    stakes->prospects[stakes->prospects_count++] = (Prospect){label, chance, {true, worth}};
}

void stakes_count(Arena *arena, Stakes *stakes, Tally tally, const char *thing)
{
    size_t count;
    const Chance *chances = tally_distribution(arena, tally, &count);
    for (size_t i = 0; i < count; i++)
        stakes_add_prospect(arena, stakes,
                            text_format(arena, "%zu %s%s", i, thing, text_plural((long)i)),
                            chances[i], (double)i);
    stakes->measure = text_format(arena, "%ss", thing);
}

/* As many places as a chance's value has. */
static Number rounded(double number)
{
    return (Number){true, to_six_places(number)};
}

/* From its fraction, since rounded values would add up their errors. */
static double unrounded(Chance chance)
{
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_str(fraction, chance.exact, 10);
    double value = mpq_get_d(fraction);
    mpq_clear(fraction);
    return value;
}

Luck *stakes_luck(Arena *arena, const Stakes *stakes, size_t outcome, size_t *count)
{
    *count = !stakes->measure ? 0 : stakes->opposed ? 2 : 1;
    if (!*count)
        return NULL;
    assert(outcome < stakes->prospects_count);
    double got = stakes->prospects[outcome].worth.value, expected = 0, rank = 0;
    for (size_t i = 0; i < stakes->prospects_count; i++) {
        const Prospect *prospect = &stakes->prospects[i];
        double chance = unrounded(prospect->chance);
        expected += chance * prospect->worth.value;
        rank += i < outcome ? chance : i == outcome ? chance / 2 : 0;
    }
    Luck *luck = ARENA_NEW(arena, Luck, *count);
    luck[0] = (Luck){stakes->side, stakes->measure, rounded(expected), rounded(got), rounded(rank)};
    if (stakes->opposed)
        luck[1] = (Luck){opponent_of(stakes->side), stakes->measure, rounded(1 - expected),
                         rounded(1 - got), rounded(1 - rank)};
    return luck;
}
