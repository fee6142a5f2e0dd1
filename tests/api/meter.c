#include "api/http/meter.h"
#include "tests/support/check_main.h"

#include <sodium.h>

static Meter *spent_at(double now)
{
    ck_assert_int_ge(sodium_init(), 0);
    Meter *meter = meter_new(arena);
    ck_assert_int_eq(meter_charge(meter, "hall", METER_BURST, now), 0);
    return meter;
}

START_TEST(a_burst_is_allowed_and_no_more)
{
    Meter *meter = spent_at(100);
    ck_assert_int_eq(meter_charge(meter, "hall", 1, 100), 1);
    ck_assert_int_eq(meter_charge(meter, "hall", 2.5 * METER_PER_SECOND, 100), 3);
}

START_TEST(the_allowance_comes_back_at_a_steady_rate)
{
    Meter *meter = spent_at(100);
    ck_assert_int_gt(meter_charge(meter, "hall", METER_PER_SECOND + 1, 101), 0);
    ck_assert_int_eq(meter_charge(meter, "hall", METER_PER_SECOND, 101), 0);
}

START_TEST(a_long_silence_saves_up_only_one_burst)
{
    Meter *meter = spent_at(100);
    ck_assert_int_eq(meter_charge(meter, "hall", METER_BURST, 9000), 0);
    ck_assert_int_gt(meter_charge(meter, "hall", 1, 9000), 0);
}

START_TEST(work_that_has_been_done_is_a_debt)
{
    Meter *meter = spent_at(100);
    meter_bill(meter, "hall", 4.5 * METER_PER_SECOND, 100);
    ck_assert_int_eq(meter_charge(meter, "hall", 0, 100), 5);
    ck_assert_int_eq(meter_charge(meter, "hall", 1, 105), 0);
}

/* Any one address may share the hall's slot, but not all of these. */
START_TEST(other_addresses_have_their_own)
{
    Meter *meter = spent_at(100);
    const char *const others[] = {"a", "b", "c", "d"};
    int refused = 0;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        refused += meter_charge(meter, others[i], 1, 100) > 0;
    ck_assert_int_lt(refused, 4);
}

TESTS("meter", a_burst_is_allowed_and_no_more, the_allowance_comes_back_at_a_steady_rate,
      a_long_silence_saves_up_only_one_burst, work_that_has_been_done_is_a_debt,
      other_addresses_have_their_own)
