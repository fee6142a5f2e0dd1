#include "api/http/meter.h"
#include "core/base/text.h"
#include "tests/support/check_main.h"

#include <sodium.h>

enum { METER_BURST = 1500, METER_PER_SECOND = 100 };

static Meter *spent_at(double now)
{
    ck_assert_int_ge(sodium_init(), 0);
    Meter *meter = meter_new(arena, (Rate){METER_BURST, METER_PER_SECOND});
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

START_TEST(a_crowd_neither_shares_a_debt_nor_washes_it_away)
{
    Meter *meter = spent_at(100);
    int refused = 0;
    for (int i = 0; i < 20000; i++)
        refused += meter_charge(meter, text_format(arena, "phone %d", i), 1, 100) > 0;
    ck_assert_int_eq(refused, 0);
    ck_assert_int_gt(meter_charge(meter, "hall", 1, 100), 0);
}

TESTS("meter", a_burst_is_allowed_and_no_more, the_allowance_comes_back_at_a_steady_rate,
      a_long_silence_saves_up_only_one_burst, work_that_has_been_done_is_a_debt,
      a_crowd_neither_shares_a_debt_nor_washes_it_away)
