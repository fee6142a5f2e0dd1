#include "tests/core/shorthand.h"

#include <string.h>

typedef struct {
    int pace;
    bool halts;
} Drill;

typedef struct {
    IntPair from;
    IntPair *route;
    size_t route_count;
    int *rolls;
    size_t rolls_count;
    int delay;
    bool delay_given;
    int losses;
    bool losses_given;
    const char *note;
} March;

typedef struct {
    Drill drill;
} Orders;

static const Field march_fields[] = {
    {PAIR_FIELD(March, from), .min = -9, .max = 9},
    {PAIRS_FIELD(March, route), .max = 9, .max_items = 2},
    {INTS_FIELD(March, rolls), .min = 1, .max = 6, .max_items = 3},
    {INT_FIELD(March, delay), GIVEN(March, delay), .max = 9},
    {INT_FIELD(March, losses), GIVEN(March, losses), .sometimes = true, .max = 9},
    {TEXT_FIELD(March, note), .sometimes = true, .max = 9},
};
static const Spec march = {SPEC_OF(March, "March", march_fields)};

static const Field drill_fields[] = {
    {INT_FIELD(Drill, pace), .max = 200, .fallback = 75},
    {BOOL_FIELD(Drill, halts), .fallback = true},
};
static const Spec drill = {SPEC_OF(Drill, "Drill", drill_fields)};

static const Field orders_fields[] = {{OBJECT_FIELD(Orders, drill, Drill, &drill)}};
static const Spec orders = {SPEC_OF(Orders, "Orders", orders_fields)};

static const char *encoded(const Spec *spec, const char *json)
{
    return spec_encode(arena, spec, decoded(spec, json));
}

static const char *canonical(const Spec *spec, const char *json)
{
    return spec_canonical(arena, spec, decoded(spec, json));
}

static const char *schema_of(const Spec *spec, const char *name)
{
    JsonWriter json = jw_start(arena);
    field_write_schema(&json, NULL, spec_field(spec, name), false);
    return jw_finish(&json);
}

START_TEST(pairs_and_lists_of_numbers_come_back_as_they_went_in)
{
    const char *json = "{'from':[-9,9],'route':[[1,2],[3,4]],'rolls':[6,1],'delay':2}";
    const March *value = decoded(&march, json);
    ck_assert_int_eq(value->from.first, -9);
    ck_assert_int_eq(value->route[1].second, 4);
    ck_assert_uint_eq(value->rolls_count, 2);
    ck_assert_str_eq(encoded(&march, json), quoted(json));
}

START_TEST(a_pair_is_two_whole_numbers_within_bounds)
{
    ck_assert_str_eq(decoding_faults(&march, "{'from':[1,2,3],'route':[7]}"),
                     "/from This must be a list of two whole numbers.\n"
                     "/route/0 This must be a list of two whole numbers.");
    ck_assert_str_eq(decoding_faults(&march, "{'route':[[0.5,10]]}"),
                     "/route/0/0 This must be a whole number from 0 to 9.\n"
                     "/route/0/1 This must be a whole number from 0 to 9.");
}

START_TEST(a_list_of_numbers_bounds_each_and_their_count)
{
    ck_assert_str_eq(decoding_faults(&march, "{'rolls':[1,7]}"),
                     "/rolls/1 This must be a whole number from 1 to 6.");
    ck_assert_str_eq(decoding_faults(&march, "{'rolls':[1,1,1,1]}"),
                     "/rolls This must be a list of 0 to 3.");
}

START_TEST(a_given_zero_differs_from_none)
{
    const March *value = decoded(&march, "{'delay':0,'losses':null}");
    ck_assert(value->delay_given);
    ck_assert(!value->losses_given);
    ck_assert_str_eq(canonical(&march, "{'delay':0,'losses':null}"), quoted("{'delay':0}"));
}

START_TEST(what_is_not_set_is_null_or_if_sometimes_left_out)
{
    ck_assert_str_eq(encoded(&march, "{}"),
                     quoted("{'from':[0,0],'route':[],'rolls':[],'delay':null}"));
    ck_assert_str_eq(encoded(&march, "{'losses':0,'note':'wet'}"),
                     quoted("{'from':[0,0],'route':[],'rolls':[],'delay':null,"
                            "'losses':0,'note':'wet'}"));
}

START_TEST(a_fallback_stands_in_only_for_what_is_left_out)
{
    ck_assert_str_eq(encoded(&drill, "{'pace':null}"), quoted("{'pace':75,'halts':true}"));
    ck_assert_str_eq(encoded(&drill, "{'pace':0,'halts':false}"),
                     quoted("{'pace':0,'halts':false}"));
    ck_assert_str_eq(encoded(&orders, "{}"), quoted("{'drill':{'pace':75,'halts':true}}"));
}

START_TEST(bodies_are_canonically_equal_only_if_they_mean_the_same)
{
    ck_assert_str_eq(canonical(&drill, "{}"), canonical(&drill, "{'halts':true,'pace':75}"));
    ck_assert_str_ne(canonical(&drill, "{}"), canonical(&drill, "{'halts':false}"));
    ck_assert_str_eq(canonical(&march, "{'from':[0,0],'rolls':[]}"), "{}");
}

START_TEST(schemas_describe_pairs_lists_and_fallbacks)
{
    ck_assert_str_eq(schema_of(&march, "from"),
                     quoted("{'type':'array','minItems':2,'maxItems':2,"
                            "'items':{'type':'integer','minimum':-9,'maximum':9}}"));
    ck_assert_str_eq(schema_of(&march, "rolls"),
                     quoted("{'type':'array','maxItems':3,"
                            "'items':{'type':'integer','minimum':1,'maximum':6}}"));
    ck_assert_str_eq(schema_of(&drill, "pace"),
                     quoted("{'type':'integer','default':75,'minimum':0,'maximum':200}"));
    ck_assert_str_eq(schema_of(&drill, "halts"), quoted("{'type':'boolean','default':true}"));
}

START_TEST(a_replys_schema_does_not_require_what_it_sometimes_has)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    spec_write_schema(&json, &(Spec){SPEC_OF(March, "March", march_fields), .reply = true});
    jw_end_object(&json);
    ck_assert_ptr_nonnull(
        strstr(jw_finish(&json), quoted("'required':['from','route','rolls','delay']")));
}

TESTS("spec pairs and defaults", pairs_and_lists_of_numbers_come_back_as_they_went_in,
      a_pair_is_two_whole_numbers_within_bounds, a_list_of_numbers_bounds_each_and_their_count,
      a_given_zero_differs_from_none, what_is_not_set_is_null_or_if_sometimes_left_out,
      a_fallback_stands_in_only_for_what_is_left_out,
      bodies_are_canonically_equal_only_if_they_mean_the_same,
      schemas_describe_pairs_lists_and_fallbacks,
      a_replys_schema_does_not_require_what_it_sometimes_has)
