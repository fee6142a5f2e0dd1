#include "core/rulesets/registry.h"
#include "core/rulesets/book_of_war/book_of_war.h"
#include "tests/core/shorthand.h"

START_TEST(lists_each_system_once_in_order_of_id)
{
    const char *previous = "";
    for (const Ruleset *const *ruleset = rulesets; *ruleset; ruleset++) {
        ck_assert_str_lt(previous, (*ruleset)->id);
        previous = (*ruleset)->id;
    }
    ck_assert_str_ne(previous, "");
}

START_TEST(finds_a_system_only_by_its_exact_id)
{
    ck_assert_ptr_eq(ruleset_find("book-of-war"), &book_of_war);
    ck_assert_ptr_null(ruleset_find("Book of War"));
    ck_assert_ptr_null(ruleset_find(NULL));
}

START_TEST(any_spelling_of_a_systems_name_becomes_its_id)
{
    ck_assert_str_eq(game_canonical(arena, "BOOK  of War!"), "book-of-war");
    ck_assert_str_eq(game_canonical(arena, "book_of_war"), "book-of-war");
}

START_TEST(another_game_keeps_its_name)
{
    ck_assert_str_eq(game_canonical(arena, "Book of War II"), "Book of War II");
}

START_TEST(spellings_of_one_game_share_a_key)
{
    ck_assert_str_eq(game_key(arena, "Bolt-Action"), "bolt action");
    ck_assert_str_eq(game_key(arena, " BOLT action"), "bolt action");
    ck_assert_str_eq(game_key(arena, "book-of-war"), "book of war");
    ck_assert_ptr_null(game_key(arena, NULL));
}

START_TEST(a_name_with_no_letters_still_has_its_own_key)
{
    ck_assert_str_eq(game_key(arena, "♞"), "♞");
}

TESTS("registry", lists_each_system_once_in_order_of_id, finds_a_system_only_by_its_exact_id,
      any_spelling_of_a_systems_name_becomes_its_id, another_game_keeps_its_name,
      spellings_of_one_game_share_a_key, a_name_with_no_letters_still_has_its_own_key)
