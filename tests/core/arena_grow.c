#include "tests/support/check_main.h"

START_TEST(a_growing_list_keeps_its_items_and_seldom_grows)
{
    enum { ITEMS = 1000 };
    size_t *items = NULL;
    size_t capacity = 0;
    int growths = 0;
    for (size_t count = 0; count < ITEMS; count++) {
        size_t before = capacity;
        items = arena_grow(arena, items, count, &capacity, sizeof *items);
        ck_assert_uint_gt(capacity, count);
        growths += capacity != before;
        items[count] = count;
    }
    for (size_t i = 0; i < ITEMS; i++)
        ck_assert_uint_eq(items[i], i);
    ck_assert_int_le(growths, 10);
}

TESTS("arena grow", a_growing_list_keeps_its_items_and_seldom_grows)
