/* What a correction would change: its figures, and the misfits that it would bring. */
#include "core/campaign/figures.h"
#include "core/campaign/misfit.h"
#include "tests/core/shorthand.h"

static void add(Figures *figures, FigureKind kind, const char *name, const char *value)
{
    figures_add(arena, figures, (Figure){kind, name, "Cup", name, value, text_equal(name, "Ann")});
}

static const char *changes_between(const Figures *before, const Figures *after)
{
    size_t count;
    Buffer all = {.arena = arena};
    for (const FigureChange *each = figures_compare(arena, before, after, &count); count--; each++)
        buffer_add_text(&all, text_format(arena, "%s %s>%s. ", each->name,
                                          each->before ? each->before : "",
                                          each->after ? each->after : ""));
    return buffer_text(&all);
}

START_TEST(changes_come_by_kind_with_the_battles_players_first)
{
    Figures before = {0}, after = {0};
    add(&before, FIGURE_RATING, "Ann", "1516");
    add(&before, FIGURE_TABLE, "Ann", "1st");
    add(&before, FIGURE_TABLE, "Eve", "4th");
    add(&before, FIGURE_TABLE, "Cy", "2nd");
    add(&before, FIGURE_TABLE, "Bob", "3rd");
    add(&after, FIGURE_RATING, "Ann", "1484");
    add(&after, FIGURE_TABLE, "Cy", "1st");
    add(&after, FIGURE_TABLE, "Ann", "2nd");
    add(&after, FIGURE_TABLE, "Bob", "3rd");
    add(&after, FIGURE_TABLE, "Al", "4th");
    ck_assert_str_eq(changes_between(&before, &after),
                     "Ann 1st>2nd. Cy 2nd>1st. Al >4th. Eve 4th>. Ann 1516>1484. ");
    ck_assert_str_eq(changes_between(&after, &after), "");
    ck_assert_str_eq(changes_between(&(Figures){0}, &(Figures){0}), "");
}

static Misfits misfits_of(const char *keys)
{
    Misfits misfits = {0};
    for (; *keys; keys++)
        misfits_add(arena, &misfits, (Misfit){text_copy(arena, keys, 1)});
    return misfits;
}

START_TEST(only_misfits_that_were_not_known_are_left)
{
    Misfits now = misfits_of("dbca"), known = misfits_of("zca");
    misfits_remove(&now, &(Misfits){0});
    ck_assert_ptr_eq(misfits_find(&now, "a"), &now.items[3]);
    misfits_remove(&now, &known);
    ck_assert_uint_eq(now.count, 2);
    ck_assert_ptr_null(misfits_find(&now, "a"));
    ck_assert_ptr_eq(misfits_find(&now, "d"), &now.items[0]);
    ck_assert_ptr_eq(misfits_find(&now, "b"), &now.items[1]);
}

TESTS("previews", changes_come_by_kind_with_the_battles_players_first,
      only_misfits_that_were_not_known_are_left)
