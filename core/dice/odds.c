#include "core/dice/odds.h"

enum { PLACES = 1000000 };

static const Field chance_fields[] = {
    {TEXT_FIELD(Chance, exact), .about = "A fraction in lowest terms, or 0, or 1."},
    {NUMBER_FIELD(Chance, value), .about = "The same, to six places."},
};
const Spec chance_spec = {SPEC_OF(Chance, "Chance", chance_fields), .reply = true};

static void clear_tally(void *owned)
{
    Tally *tally = owned;
    for (size_t i = 0; i < tally->size; i++)
        mpz_clear(tally->ways[i]);
}

Tally tally_new(Arena *arena, size_t size)
{
    Tally *tally = ARENA_NEW(arena, Tally, 1);
    *tally = (Tally){ARENA_NEW(arena, mpz_t, size), size};
    for (size_t i = 0; i < size; i++)
        mpz_init(tally->ways[i]);
    arena_defer(arena, clear_tally, tally);
    return *tally;
}

Tally tally_of_dice(Arena *arena, const int *scores, int sides, size_t dice)
{
    size_t best = 0;
    for (int face = 0; face < sides; face++)
        best = (size_t)scores[face] > best ? (size_t)scores[face] : best;
    unsigned long *faces_scoring = ARENA_NEW(arena, unsigned long, best + 1);
    for (int face = 0; face < sides; face++)
        faces_scoring[scores[face]]++;

    Tally tally = tally_new(arena, dice * best + 1);
    mpz_set_ui(tally.ways[0], 1);
    /* Each die is folded in from the top down, so that a count is read before it is replaced. */
    for (size_t rolled = 1; rolled <= dice; rolled++) {
        for (size_t count = rolled * best + 1; count-- > 0;) {
            mpz_mul_ui(tally.ways[count], tally.ways[count], faces_scoring[0]);
            for (size_t score = 1; score <= best && score <= count; score++)
                mpz_addmul_ui(tally.ways[count], tally.ways[count - score], faces_scoring[score]);
        }
    }
    return tally;
}

Tally tally_capped(Arena *arena, Tally tally, size_t most)
{
    Tally capped = tally_new(arena, most + 1);
    for (size_t count = 0; count < tally.size; count++) {
        mpz_ptr ways = capped.ways[count < most ? count : most];
        mpz_add(ways, ways, tally.ways[count]);
    }
    return capped;
}

static void sum_from(mpz_t sum, Tally tally, size_t least)
{
    mpz_set_ui(sum, 0);
    for (size_t count = least; count < tally.size; count++)
        mpz_add(sum, sum, tally.ways[count]);
}

/* Rounded to the nearest, in whole numbers: either may be too large for a double. */
static Number rounded_ratio(const mpz_t above, const mpz_t below)
{
    mpz_t scaled;
    mpz_init(scaled);
    mpz_mul_ui(scaled, above, 2UL * PLACES);
    mpz_add(scaled, scaled, below);
    mpz_fdiv_q(scaled, scaled, below);
    mpz_fdiv_q_2exp(scaled, scaled, 1);
    Number number = {true, mpz_get_d(scaled) / PLACES};
    mpz_clear(scaled);
    return number;
}

static Chance divide(Arena *arena, const mpz_t ways, const mpz_t total)
{
    /* The text is allocated first, since nothing may hold a fraction while the arena can run out.
     */
    char *exact = arena_alloc(arena, mpz_sizeinbase(ways, 10) + mpz_sizeinbase(total, 10) + 3);
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_num(fraction, ways);
    mpq_set_den(fraction, total);
    mpq_canonicalize(fraction);
    mpq_get_str(exact, 10, fraction);
    mpq_clear(fraction);
    return (Chance){exact, rounded_ratio(ways, total)};
}

Chance *tally_distribution(Arena *arena, Tally tally, size_t *count)
{
    mpz_ptr total = tally_new(arena, 1).ways[0];
    sum_from(total, tally, 0);
    *count = tally.size;
    while (*count > 1 && mpz_sgn(tally.ways[*count - 1]) == 0)
        --*count;
    Chance *chances = ARENA_NEW(arena, Chance, *count);
    for (size_t i = 0; i < *count; i++)
        chances[i] = divide(arena, tally.ways[i], total);
    return chances;
}

Chance tally_exactly(Arena *arena, Tally tally, size_t count)
{
    mpz_ptr total = tally_new(arena, 1).ways[0];
    sum_from(total, tally, 0);
    return divide(arena, tally.ways[count], total);
}

Chance tally_at_least(Arena *arena, Tally tally, size_t least)
{
    Tally sums = tally_new(arena, 2);
    sum_from(sums.ways[0], tally, least);
    sum_from(sums.ways[1], tally, 0);
    return divide(arena, sums.ways[0], sums.ways[1]);
}

Number tally_mean(Tally tally)
{
    mpz_t weighted;
    mpz_t total;
    mpz_inits(weighted, total, NULL);
    sum_from(total, tally, 0);
    for (size_t count = 1; count < tally.size; count++)
        mpz_addmul_ui(weighted, tally.ways[count], count);
    Number mean = rounded_ratio(weighted, total);
    mpz_clears(weighted, total, NULL);
    return mean;
}

Chance chance_of(Arena *arena, unsigned long ways, unsigned long total)
{
    Tally both = tally_new(arena, 2);
    mpz_set_ui(both.ways[0], ways);
    mpz_set_ui(both.ways[1], total);
    return divide(arena, both.ways[0], both.ways[1]);
}
