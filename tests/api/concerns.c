#include "api/concerns.h"
#include "tests/support/check_main.h"

enum { NOW = 1800000000, HOUR = 3600, DAY = 24 * HOUR };

static Backup newest;

static Vitals all_well(void)
{
    newest = (Backup){.made_at = NOW - 2 * DAY + 1};
    return (Vitals){
        .now = NOW,
        .failed_at = NOW - DAY,
        .unavailable_at = NOW - HOUR,
        .backups = {.folder = "backups", .backups = {&newest, 1}},
        .pool = {.free_disk = {true, 1e9}},
        .connections_per_server = 25,
        .running = {.servers = 4, .public_urls = 1, .versions = 1},
        .census = {.database_bytes = 1e9, .most_connections = 100},
    };
}

static const char *codes_of(Vitals vitals)
{
    const char *codes = "";
    for (const Concern *concern = concerns_of(arena, &vitals); concern; concern = concern->next)
        codes = text_format(arena, "%s%s%s", codes, *codes ? " " : "", concern->code);
    return codes;
}

START_TEST(nothing_is_said_just_short_of_each_line)
{
    ck_assert_str_eq(codes_of(all_well()), "");
}

START_TEST(everything_is_said_just_past_it_with_the_gravest_first)
{
    Vitals vitals = all_well();
    newest.made_at--;
    vitals.failed_at++;
    vitals.unavailable_at++;
    vitals.untrusted_proxy = "10.0.0.1";
    vitals.backups.failure = "no room";
    vitals.running.public_urls = vitals.running.versions = 2;
    vitals.census.database_bytes++;
    vitals.census.most_connections--;
    vitals.census.nearly_full = 1;
    ck_assert_str_eq(codes_of(vitals),
                     "little_disk backup_failed no_recent_backup server_errors unavailable "
                     "untrusted_proxy few_connections mixed_versions mixed_public_urls "
                     "accounts_nearly_full");
}

START_TEST(a_small_database_still_needs_a_gigabyte)
{
    Vitals vitals = all_well();
    vitals.census.database_bytes = 1e6;
    vitals.pool.free_disk.value--;
    ck_assert_str_eq(codes_of(vitals), "little_disk");
}

START_TEST(a_backup_is_asked_for_only_if_the_server_could_be_making_one_and_is_not)
{
    Vitals vitals = all_well();
    vitals.backups.backups.count = 0;
    ck_assert_str_eq(codes_of(vitals), "no_recent_backup");
    vitals.backups.making = true;
    ck_assert_str_eq(codes_of(vitals), "");
    vitals.backups = (BackupReport){0};
    vitals.pool.free_disk = (Number){0};
    ck_assert_str_eq(codes_of(vitals), "");
}

START_TEST(a_backup_from_the_future_hides_no_lack_of_recent_ones)
{
    Vitals vitals = all_well();
    Backup both[] = {{"later", .made_at = NOW + 1}, {"earlier", .made_at = NOW - 2 * DAY}};
    vitals.backups.backups = (Backups){both, 2};
    ck_assert_str_eq(codes_of(vitals), "no_recent_backup wrong_clock");
    vitals.backups.backups.count = 1;
    ck_assert_str_eq(codes_of(vitals), "wrong_clock");
    both[0].made_at = NOW;
    ck_assert_str_eq(codes_of(vitals), "");
}

TESTS("concerns", a_backup_from_the_future_hides_no_lack_of_recent_ones,
      nothing_is_said_just_short_of_each_line,
      everything_is_said_just_past_it_with_the_gravest_first,
      a_small_database_still_needs_a_gigabyte,
      a_backup_is_asked_for_only_if_the_server_could_be_making_one_and_is_not)
