#include "core/club/night.h"
#include "tests/support/check_main.h"

static Night night_of(size_t count)
{
    return (Night){.present = ARENA_NEW(arena, Attendee, count), .present_count = count};
}

/* Such as "1:ab 2:cd", with the earlier arrival first. */
static const char *told(NightTables tables)
{
    const char *text = "";
    for (size_t i = 0; i < tables.count; i++) {
        IntPair pair = tables.items[i].players;
        int low = pair.first < pair.second ? pair.first : pair.second;
        text = text_format(arena, "%s%s%d:%c%c", text, i ? " " : "", tables.items[i].number,
                           'a' + low, 'a' + pair.first + pair.second - low);
    }
    return text;
}

static const char *plan(const Night *night)
{
    return told(night_tables(arena, night));
}

START_TEST(the_last_to_come_sits_out)
{
    const char *const plans[] = {"", "", "1:ab", "1:ab"};
    for (size_t count = 0; count < COUNT_OF(plans); count++) {
        Night night = night_of(count);
        ck_assert_str_eq(plan(&night), plans[count]);
    }
}

START_TEST(fixed_tables_come_before_fixtures_and_those_before_friendlies)
{
    Night night = night_of(6);
    night.fixtures = (NightFixture[]){{{0, 5}, .table_number = 7}, {{0, 1}}, {{2, 4}}};
    night.fixtures_count = 3;
    ck_assert_str_eq(plan(&night), "1:ce 2:bd 7:af");

    night.present[3].seated_at = night.present[4].seated_at = 7;
    night.present[1].seated_at = 3; /* whose opponent has left the club */
    ck_assert_str_eq(plan(&night), "1:af 2:bc 7:de");
}

START_TEST(when_all_have_met_the_oldest_games_are_played_again)
{
    Night night = night_of(4);
    night.meetings = (Meeting[]){{{0, 1}, "", 7},  {{2, 3}, "", 7},  {{0, 2}, "", 14},
                                 {{1, 3}, "", 14}, {{0, 3}, "", 21}, {{1, 2}, "", 21}};
    night.meetings_count = 6;
    ck_assert_str_eq(plan(&night), "1:ad 2:bc");
}

START_TEST(a_result_tonight_moves_nobody)
{
    Night night = night_of(4);
    const char *before = plan(&night);
    IntPair top = night_tables(arena, &night).items[0].players;
    night.meetings = &(Meeting){top, "battle", 0, true};
    night.meetings_count = 1;
    NightTables after = night_tables(arena, &night);
    ck_assert_str_eq(told(after), before);
    ck_assert_str_eq(after.items[0].battle, "battle");
    ck_assert_ptr_null(after.items[1].battle);
}

START_TEST(reseating_frees_the_table_and_both_opponents)
{
    NightTables tables = {(NightTable[]){{1, {0, 1}}, {2, {2, 3}}, {3, {4, 5}}, {4, {6, 7}}}, 4};
    ck_assert_str_eq(told(night_reseat(arena, tables, 3, (IntPair){0, 2})), "3:ac 4:gh");
    ck_assert_str_eq(told(night_reseat(arena, tables, 9, (IntPair){1, 0})), "2:cd 3:ef 4:gh 9:ab");
}

TESTS("night", the_last_to_come_sits_out,
      fixed_tables_come_before_fixtures_and_those_before_friendlies,
      when_all_have_met_the_oldest_games_are_played_again, a_result_tonight_moves_nobody,
      reseating_frees_the_table_and_both_opponents)
