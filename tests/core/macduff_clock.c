#include "tests/core/tools.h"

static const char *clock_at(const char *request)
{
    json_t *reply = call_tool("macduff", "clock", request);
    return text_format(arena, "day %s, %s to %s, %s", at(reply, "/day"), at(reply, "/begins"),
                       at(reply, "/ends"), at(reply, "/elapsed_minutes"));
}

START_TEST(the_first_turn_begins_at_the_start)
{
    ck_assert_str_eq(clock_at("{'turn':1,'start':'06:50'}"), "day 1, '06:50' to '07:05', 15");
    ck_assert_str_eq(clock_at("{}"), "day 1, '00:00' to '00:15', 15");
}

START_TEST(twenty_turns_make_five_hours)
{
    ck_assert_str_eq(clock_at("{'turn':20,'start':'09:00'}"), "day 1, '13:45' to '14:00', 300");
}

START_TEST(the_clock_runs_past_midnight)
{
    ck_assert_str_eq(clock_at("{'turn':2,'start':'23:30'}"), "day 1, '23:45' to '00:00', 30");
    ck_assert_str_eq(clock_at("{'turn':3,'start':'23:30'}"), "day 2, '00:00' to '00:15', 45");
}

START_TEST(a_start_must_be_a_time_of_day)
{
    const char *const wrong[] = {"24:00", "12:60", "6:30", "06.30", "06:300", "-1:00", "dawn"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        json_t *reply =
            call_tool("macduff", "clock", text_format(arena, "{'start':'%s'}", wrong[i]));
        ck_assert_str_eq(at(reply, "/code"), "'not_a_time'");
    }
}

TESTS("macduff clock", the_first_turn_begins_at_the_start, twenty_turns_make_five_hours,
      the_clock_runs_past_midnight, a_start_must_be_a_time_of_day)
