#include "tests/support/check_main.h"

#include <stdalign.h>
#include <stdint.h>
#include <string.h>

static char events[8];

static void note(void *letter)
{
    events[strlen(events)] = *(const char *)letter;
}

static void use_arena_of(size_t cap)
{
    arena_free(arena);
    arena = arena_new(cap);
}

static void allocate(void *size)
{
    arena_alloc(arena, *(size_t *)size);
    note("a");
}

START_TEST(hands_out_zeroed_aligned_memory)
{
    static const char zeroes[40];
    for (size_t size = 0; size <= sizeof zeroes; size++) {
        void *memory = arena_alloc(arena, size);
        ck_assert_uint_eq((uintptr_t)memory % alignof(max_align_t), 0);
        ck_assert_mem_eq(memory, zeroes, size);
        memset(memory, 0xff, size);
    }
}

START_TEST(gives_its_whole_cap_and_not_a_byte_more)
{
    use_arena_of(1024);
    ck_assert_ptr_null(arena_try_alloc(arena, 1025));
    ck_assert_ptr_nonnull(arena_try_alloc(arena, 512));
    ck_assert_ptr_nonnull(arena_try_alloc(arena, 512));
    ck_assert_ptr_null(arena_try_alloc(arena, 1));
}

START_TEST(abandons_work_at_the_allocation_that_passes_the_cap)
{
    use_arena_of(1024);
    ck_assert(!arena_guard(arena, allocate, &(size_t){1025}));
    ck_assert_str_eq(events, "");
    ck_assert(arena_guard(arena, allocate, &(size_t){1024}));
    ck_assert_str_eq(events, "a");
}

static void nest_then_run_out(void *inner_size)
{
    note(arena_guard(arena, allocate, inner_size) ? "y" : "n");
    allocate(&(size_t){2048});
}

START_TEST(returns_to_the_outer_guard_after_an_inner_one_fails)
{
    use_arena_of(1024);
    ck_assert(!arena_guard(arena, nest_then_run_out, &(size_t){2048}));
    ck_assert_str_eq(events, "n");
}

START_TEST(returns_to_the_outer_guard_after_an_inner_one_succeeds)
{
    use_arena_of(1024);
    ck_assert(!arena_guard(arena, nest_then_run_out, &(size_t){16}));
    ck_assert_str_eq(events, "ay");
}

START_TEST(releases_deferred_things_newest_first_when_freed)
{
    arena_defer(arena, note, "1");
    arena_defer(arena, note, "2");
    ck_assert_str_eq(events, "");
    use_arena_of(0);
    ck_assert_str_eq(events, "21");
}

static void defer_note(void *letter)
{
    arena_defer(arena, note, letter);
}

START_TEST(releases_once_a_thing_that_it_has_no_room_to_defer)
{
    use_arena_of(0);
    ck_assert(!arena_guard(arena, defer_note, "1"));
    ck_assert_str_eq(events, "1");
    use_arena_of(0);
    ck_assert_str_eq(events, "1");
}

START_TEST(refuses_sizes_that_would_wrap_round)
{
    for (size_t short_by = 0; short_by < 64; short_by++)
        ck_assert_ptr_null(arena_try_alloc(arena, SIZE_MAX - short_by));
}

static void allocate_pairs(void *count)
{
    arena_array(arena, *(size_t *)count, 2);
}

START_TEST(refuses_an_array_whose_size_overflows)
{
    ck_assert(!arena_guard(arena, allocate_pairs, &(size_t){SIZE_MAX / 2 + 2}));
}

TESTS("arena", hands_out_zeroed_aligned_memory, gives_its_whole_cap_and_not_a_byte_more,
      abandons_work_at_the_allocation_that_passes_the_cap,
      returns_to_the_outer_guard_after_an_inner_one_fails,
      returns_to_the_outer_guard_after_an_inner_one_succeeds,
      releases_deferred_things_newest_first_when_freed,
      releases_once_a_thing_that_it_has_no_room_to_defer, refuses_sizes_that_would_wrap_round,
      refuses_an_array_whose_size_overflows)
