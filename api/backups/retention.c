#include "api/backups/retention.h"

#include "core/base/arena.h"

const char *const backup_kind_names[] = {"daily", "manual", "upgrade", NULL};

static long second_of(time_t moment)
{
    return moment;
}

static long day_of(time_t moment)
{
    return moment / DAY_SECONDS;
}

static long week_of(time_t moment)
{
    return (day_of(moment) + 3) / 7; /* from Monday, since 1970 began on a Thursday */
}

static long month_of(time_t moment)
{
    struct tm date;
    gmtime_r(&moment, &date);
    return date.tm_year * 12L + date.tm_mon;
}

/* Keeps the newest backup in each of so many periods. Only periods that have one count, so a
 * laptop loses nothing by being off. */
typedef struct {
    BackupKind kind;
    int periods;
    long (*period_of)(time_t moment);
} Rule;

static const Rule rules[] = {
    {BACKUP_DAILY, 7, day_of},    {BACKUP_DAILY, 5, week_of},    {BACKUP_DAILY, 6, month_of},
    {BACKUP_DAILY, 3, second_of}, {BACKUP_MANUAL, 3, second_of}, {BACKUP_UPGRADE, 3, second_of},
};

static bool keeps(const Rule *rule, Backups all, size_t place)
{
    int periods = 0;
    long last = 0;
    for (size_t i = 0; i <= place && periods < rule->periods; i++) {
        long period = rule->period_of(all.items[i].made_at);
        if (all.items[i].kind != rule->kind || (periods && period == last))
            continue;
        if (i == place)
            return true;
        periods++;
        last = period;
    }
    return false;
}

Backups backups_up_to(Backups all, time_t moment)
{
    while (all.count && all.items[0].made_at > moment)
        all = (Backups){all.items + 1, all.count - 1};
    return all;
}

bool backup_is_worth_keeping(Backups all, size_t place)
{
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (keeps(&rules[i], all, place))
            return true;
    return false;
}
