#include "core/account/fortune.h"
#include "core/base/numbers.h"

#include <math.h>

enum { FEWEST_ROLLS_TO_JUDGE = 10 };

static const Field yield_fields[] = {
    {TEXT_FIELD(Yield, measure)},
    {INT_FIELD(Yield, rolls)},
    {NUMBER_FIELD(Yield, expected)},
    {NUMBER_FIELD(Yield, got)},
};
static const Spec yield_spec = {SPEC_OF(Yield, "Yield", yield_fields), .reply = true};

static const Field fortune_fields[] = {
    {INT_FIELD(Fortune, rolls), .about = "Those that had a better and a worse outcome."},
    {LIST_FIELD(Fortune, measures, Yield, &yield_spec)},
    {NUMBER_FIELD(Fortune, rank), .nullable = true,
     .about = "The mean of its rolls' ranks, from 0 to 1. 0.5 is average."},
    {NUMBER_FIELD(Fortune, margin), .nullable = true,
     .about = "Fair dice keep `rank` this near to 0.5 in about 19 battles of 20, or more."},
    {TEXT_FIELD(Fortune, verdict)},
};
const Spec fortune_spec = {SPEC_OF(Fortune, "Fortune", fortune_fields), .reply = true};

static Yield *yield_of(Arena *arena, Fortune *fortune, const char *measure)
{
    for (size_t i = 0; i < fortune->measures_count; i++)
        if (text_equal(fortune->measures[i].measure, measure))
            return &fortune->measures[i];
    fortune->measures = arena_grow(arena, fortune->measures, fortune->measures_count,
                                   &fortune->measures_capacity, sizeof(Yield));
    fortune->measures[fortune->measures_count] = (Yield){measure};
    return &fortune->measures[fortune->measures_count++];
}

void fortune_add(Arena *arena, Fortune *fortune, const Luck *luck)
{
    Yield *yield = yield_of(arena, fortune, luck->measure);
    yield->rolls++;
    yield->expected.value += luck->expected.value;
    yield->got.value += luck->got.value;
    fortune->rolls++;
    fortune->sum_of_ranks += luck->rank.value;
}

static Number rounded(double number)
{
    return (Number){true, to_three_places(number)};
}

static const char *verdict_on(int rolls, double deviations)
{
    bool good = deviations > 0;
    if (rolls < FEWEST_ROLLS_TO_JUDGE)
        return "Too few rolls to call it luck.";
    if (fabs(deviations) < 1)
        return "About what the odds promised.";
    if (fabs(deviations) < 2)
        return good ? "A little lucky, but nothing unusual."
                    : "A little unlucky, but nothing unusual.";
    return good ? "Lucky. Dice this good come in fewer than one battle in 30."
                : "Unlucky. Dice this bad come in fewer than one battle in 30.";
}

/* Whatever the odds, a fair roll's rank has a mean of 1/2 and a variance of at most 1/12. Taking
 * the most errs towards calling luck ordinary. */
void fortune_judge(Fortune *fortune)
{
    if (!fortune->rolls) {
        fortune->verdict = "Made no roll whose luck can be measured.";
        return;
    }
    for (size_t i = 0; i < fortune->measures_count; i++) {
        Yield *yield = &fortune->measures[i];
        yield->expected = rounded(yield->expected.value);
        yield->got = rounded(yield->got.value);
    }
    double mean = fortune->sum_of_ranks / fortune->rolls;
    double deviation = sqrt(1.0 / 12 / fortune->rolls);
    fortune->rank = rounded(mean);
    fortune->margin = rounded(fmin(2 * deviation, 0.5));
    fortune->verdict = verdict_on(fortune->rolls, (mean - 0.5) / deviation);
}
