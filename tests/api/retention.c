#include "api/backups/retention.h"
#include "tests/support/check_main.h"

#include <string.h>

enum { DAY = DAY_SECONDS, MOST_KEPT = 24 };

static const time_t first_evening = 1773516600; /* 14 March 2026 */

static Backups empty_shelf(void)
{
    return (Backups){ARENA_NEW(arena, Backup, MOST_KEPT + 1), 0};
}

static void add_and_rotate(Backups *shelf, BackupKind kind, time_t made_at)
{
    memmove(shelf->items + 1, shelf->items, shelf->count++ * sizeof(Backup));
    shelf->items[0] = (Backup){"", kind, made_at};
    Backups kept = empty_shelf();
    for (size_t i = 0; i < shelf->count; i++)
        if (backup_is_worth_keeping(*shelf, i))
            kept.items[kept.count++] = shelf->items[i];
    ck_assert_uint_le(kept.count, MOST_KEPT);
    ck_assert(kept.count && kept.items[0].made_at == made_at);
    *shelf = kept;
}

static bool has_one_aged(Backups shelf, time_t now, long least_days, long most_days)
{
    for (size_t i = 0; i < shelf.count; i++) {
        long age = (now - shelf.items[i].made_at) / DAY;
        if (age >= least_days && age <= most_days)
            return true;
    }
    return false;
}

START_TEST(a_server_that_is_always_on_can_go_back_days_weeks_or_months)
{
    Backups shelf = empty_shelf();
    for (long day = 0; day < 800; day++) {
        time_t now = first_evening + day * DAY;
        add_and_rotate(&shelf, BACKUP_DAILY, now);
        ck_assert_uint_le(shelf.count, 16);
        if (day < 200)
            continue;
        for (long age = 0; age < 7; age++)
            ck_assert(has_one_aged(shelf, now, age, age));
        for (long age = 7; age <= 22; age++)
            ck_assert(has_one_aged(shelf, now, age, age + 6));
        for (long age = 23; age <= 120; age++)
            ck_assert(has_one_aged(shelf, now, age, age + 30));
    }
}

START_TEST(a_laptop_keeps_its_last_seven_evenings_however_long_it_was_off)
{
    Backups shelf = empty_shelf();
    for (long week = 0; week < 30; week++)
        add_and_rotate(&shelf, BACKUP_DAILY, first_evening + week * 7 * DAY);
    add_and_rotate(&shelf, BACKUP_DAILY, first_evening + 2000L * DAY);
    for (long i = 1; i < 7; i++)
        ck_assert_int_eq(shelf.items[i].made_at, first_evening + (30 - i) * 7 * DAY);
}

START_TEST(no_kind_pushes_out_another)
{
    Backups shelf = empty_shelf();
    add_and_rotate(&shelf, BACKUP_UPGRADE, first_evening);
    add_and_rotate(&shelf, BACKUP_DAILY, first_evening + 1);
    for (long second = 2; second < 50; second++)
        add_and_rotate(&shelf, BACKUP_MANUAL, first_evening + second);
    ck_assert_uint_eq(shelf.count, 5);
    ck_assert_int_eq(shelf.items[2].made_at, first_evening + 47);
    ck_assert(shelf.items[3].kind == BACKUP_DAILY && shelf.items[4].kind == BACKUP_UPGRADE);
}

START_TEST(a_clock_that_stops_between_evenings_still_keeps_three)
{
    Backups shelf = empty_shelf();
    for (long evening = 0; evening < 4; evening++)
        add_and_rotate(&shelf, BACKUP_DAILY, first_evening + evening * HOUR_SECONDS);
    ck_assert_uint_eq(shelf.count, 3);
}

START_TEST(those_dated_later_are_left_out)
{
    Backups shelf = empty_shelf();
    for (long day = 0; day < 3; day++)
        add_and_rotate(&shelf, BACKUP_MANUAL, first_evening + day * DAY);
    ck_assert_uint_eq(backups_up_to(shelf, first_evening - 1).count, 0);
    Backups past = backups_up_to(shelf, first_evening + DAY);
    ck_assert_uint_eq(past.count, 2);
    ck_assert_int_eq(past.items[0].made_at, first_evening + DAY);
}

TESTS("retention", a_server_that_is_always_on_can_go_back_days_weeks_or_months,
      a_laptop_keeps_its_last_seven_evenings_however_long_it_was_off, no_kind_pushes_out_another,
      a_clock_that_stops_between_evenings_still_keeps_three, those_dated_later_are_left_out)
