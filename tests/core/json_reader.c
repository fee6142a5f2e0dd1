#include "core/base/json_reader.h"
#include "tests/core/shorthand.h"

#include <string.h>

static json_t *tree_of(const char *json)
{
    json_t *tree;
    ck_assert_ptr_null(json_read(arena, quoted(json), strlen(json), &tree));
    return tree;
}

static const char *refusal_of(const char *json)
{
    json_t *tree;
    const Error *error = json_read(arena, quoted(json), strlen(json), &tree);
    ck_assert_msg(error, "%s was read", json);
    ck_assert_int_eq(error->kind, ERROR_MALFORMED);
    ck_assert_str_eq(error->code, "malformed_json");
    return error->detail + strlen("This cannot be read as JSON: ");
}

START_TEST(reads_only_the_length_given)
{
    json_t *tree;
    ck_assert_ptr_null(json_read(arena, "[1]junk", 3, &tree));
    ck_assert_uint_eq(json_array_size(tree), 1);
}

START_TEST(reads_every_number_as_a_real)
{
    ck_assert_double_eq(json_real_value(tree_of("3")), 3);
    ck_assert_double_eq(json_real_value(tree_of("100000000000000000000")), 1e20);
}

START_TEST(refuses_a_key_that_appears_twice)
{
    ck_assert_str_eq(refusal_of("{'a':1,'a':2}"), "a key appears twice, at line 1, column 10.");
}

START_TEST(says_what_is_wrong_and_where)
{
    ck_assert_str_eq(refusal_of(""), "it ends too soon, at line 1, column 0.");
    ck_assert_str_eq(refusal_of("[1,\n2"), "it ends too soon, at line 2, column 1.");
    ck_assert_str_eq(refusal_of("'\xff'"), "it is not UTF-8, at line 1, column 1.");
    ck_assert_str_eq(refusal_of("1e999"), "a number is too large, at line 1, column 5.");
    ck_assert_str_eq(refusal_of("{} {}"), "its syntax is wrong, at line 1, column 4.");
    ck_assert_str_eq(refusal_of("'\\ud800'"), "its syntax is wrong, at line 1, column 8.");
}

START_TEST(never_quotes_the_input)
{
    ck_assert_str_eq(refusal_of("{'password':hunter}"),
                     "its syntax is wrong, at line 1, column 18.");
}

START_TEST(stops_at_a_depth_of_2048)
{
    tree_of(text_format(arena, "%s%s", repeated("[", 2048), repeated("]", 2048)));
    ck_assert_str_eq(refusal_of(repeated("[", 100000)),
                     "it is nested too deeply, at line 1, column 2049.");
}

START_TEST(an_escaped_nul_cannot_cut_text_short)
{
    ck_assert_str_eq(json_string_value(tree_of("'a\\u0000z \\\\u0000'")), "a\x01z \\u0000");
    ck_assert_ptr_nonnull(json_object_get(tree_of("{'a\\u0000z':1}"), "a\x01z"));
}

START_TEST(refuses_a_raw_nul_wherever_it_is)
{
    const char json[] = "[1,true,\"a\"]";
    for (size_t at = 0; at < sizeof json; at++) {
        char with_nul[sizeof json] = "";
        memcpy(with_nul, json, at);
        memcpy(with_nul + at + 1, json + at, sizeof json - 1 - at);
        json_t *tree;
        ck_assert_msg(json_read(arena, with_nul, sizeof with_nul, &tree), "read with one at %zu",
                      at);
    }
}

typedef struct {
    Arena *arena;
    const char *json;
    json_t *tree;
} Reading;

static void read_json(void *context)
{
    Reading *reading = context;
    json_read(reading->arena, reading->json, strlen(reading->json), &reading->tree);
}

/* Whether it fitted, in which case it must have been read whole. */
static bool fits(const char *json, size_t cap)
{
    Reading reading = {arena_new(cap), json};
    bool fitted = arena_guard(reading.arena, read_json, &reading);
    ck_assert(!fitted || json_equal(reading.tree, tree_of(json)));
    arena_free(reading.arena);
    return fitted;
}

START_TEST(a_small_text_with_a_huge_tree_stops_at_the_cap)
{
    ck_assert(!fits(text_format(arena, "[%s{}]", repeated("{},", 30000)), 1 << 20));
}

START_TEST(may_run_out_at_any_allocation)
{
    const char *json = quoted(text_format(arena, "{'%s':['%s',0.%s,{},true]}", repeated("k", 40),
                                          repeated("text ", 40), repeated("3", 600)));
    ck_assert(!fits(json, 0));
    for (size_t cap = 16; cap < 4096; cap += 16)
        fits(json, cap);
    ck_assert(fits(json, 4096));
}

START_TEST(leaves_jansson_on_the_heap_after_running_out)
{
    ck_assert(!fits("[1,2,3]", 32));
    json_t *own = json_string("not in the freed arena");
    ck_assert_str_eq(json_string_value(own), "not in the freed arena");
    json_decref(own);
}

START_TEST(a_member_is_put_in_its_place_or_at_the_end_or_taken_out)
{
    json_t *tree = tree_of("{'a':[1],'b':2,'c':3}");
    json_put_text(arena, tree, "a", "one");
    json_put(arena, tree, "b", NULL);
    json_put(arena, tree, "never there", NULL);
    json_put_number(arena, tree, "d", 0.5);
    json_put(arena, tree, "e", json_new_object(arena));
    ck_assert(json_equal(tree, tree_of("{'a':'one','c':3,'d':0.5,'e':{}}")));
    ck_assert_str_eq(json_object_iter_key(json_object_iter(tree)), "a");
}

START_TEST(a_value_in_two_trees_outlasts_its_place_in_one)
{
    json_t *first = tree_of("{'a':'shared'}");
    json_t *second = json_new_object(arena);
    json_put(arena, second, "a", json_object_get(first, "a"));
    json_put(arena, first, "a", NULL);
    ck_assert_str_eq(json_text_at(second, "a"), "shared");
}

TESTS("json reader", a_member_is_put_in_its_place_or_at_the_end_or_taken_out,
      a_value_in_two_trees_outlasts_its_place_in_one, reads_only_the_length_given,
      reads_every_number_as_a_real, refuses_a_key_that_appears_twice, says_what_is_wrong_and_where,
      never_quotes_the_input, stops_at_a_depth_of_2048, an_escaped_nul_cannot_cut_text_short,
      refuses_a_raw_nul_wherever_it_is, a_small_text_with_a_huge_tree_stops_at_the_cap,
      may_run_out_at_any_allocation, leaves_jansson_on_the_heap_after_running_out)
