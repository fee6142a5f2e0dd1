#include "core/rulesets/book_of_war/orders.h"

#include "core/base/text.h"
#include "core/dice/roller.h"

/* Of the units that this face can serve, the one with the fewest orders so far. */
static int neediest_unit(const BowPool *pool, const int *orders, int face)
{
    int neediest = BOW_UNUSED;
    for (size_t unit = 0; unit < pool->units; unit++)
        if (pool->will[unit] >= face && orders[unit] < BOW_MOST_ORDERS &&
            (neediest == BOW_UNUSED || orders[unit] < orders[neediest]))
            neediest = (int)unit;
    return neediest;
}

/* A low die serves every unit that a high one does, so placing the high ones first wastes none. */
int bow_assign_dice(Arena *arena, const BowPool *pool, const int *roll, int *unit_of_die)
{
    int *orders = ARENA_NEW(arena, int, pool->units);
    int bought = 0;
    for (int face = D6; face >= 1; face--) {
        for (size_t die = 0; die < pool->dice; die++) {
            if (roll[die] != face)
                continue;
            unit_of_die[die] = neediest_unit(pool, orders, face);
            if (unit_of_die[die] != BOW_UNUSED) {
                orders[unit_of_die[die]]++;
                bought++;
            }
        }
    }
    return bought;
}

static size_t units_served_by(const BowPool *pool, int face)
{
    size_t served = 0;
    for (size_t unit = 0; unit < pool->units; unit++)
        served += pool->will[unit] >= face;
    return served;
}

/* A unit whose type is not given is taken to be like the others. */
bool bow_type_joins(const char **shared, const char *type)
{
    if (!type || text_equal(type, "skirmishers"))
        return true;
    if (!*shared)
        *shared = type;
    return text_equal(type, *shared);
}

static bool serves_the_group(const BowPool *pool, int face)
{
    return pool->of_one_type && units_served_by(pool, face) == pool->units;
}

int bow_group_orders(const BowPool *pool, const int *roll)
{
    int orders = 0;
    for (size_t die = 0; die < pool->dice; die++)
        orders += serves_the_group(pool, roll[die]);
    return orders < BOW_MOST_ORDERS ? orders : BOW_MOST_ORDERS;
}

Tally bow_group_orders_tally(Arena *arena, const BowPool *pool)
{
    int scores[D6];
    for (int face = 1; face <= D6; face++)
        scores[face - 1] = serves_the_group(pool, face);
    return tally_capped(arena, tally_of_dice(arena, scores, D6, pool->dice), BOW_MOST_ORDERS);
}

/* Follows bow_assign_dice down the faces. After each, ways[placed * width + bought] counts the
 * ways for `placed` of the dice to show that face or a higher one, and buy `bought` orders. */
Tally bow_orders_tally(Arena *arena, const BowPool *pool)
{
    size_t width = pool->dice + 1;
    mpz_ptr choices = tally_new(arena, 1).ways[0];
    Tally so_far = tally_new(arena, width * width);
    mpz_set_ui(so_far.ways[0], 1);

    for (int face = D6; face >= 1; face--) {
        size_t room = BOW_MOST_ORDERS * units_served_by(pool, face);
        Tally next = tally_new(arena, width * width);
        for (size_t placed = 0; placed < width; placed++) {
            for (size_t showing = 0; placed + showing < width; showing++) {
                mpz_bin_uiui(choices, pool->dice - placed, showing);
                for (size_t bought = 0; bought <= placed; bought++) {
                    size_t now = bought + showing < room ? bought + showing : room;
                    mpz_addmul(next.ways[(placed + showing) * width + now],
                               so_far.ways[placed * width + bought], choices);
                }
            }
        }
        so_far = next;
    }
    return (Tally){so_far.ways + pool->dice * width, width};
}
