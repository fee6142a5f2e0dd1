/* Which of the server's own backups are worth their room. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

enum { HOUR_SECONDS = 60 * 60, DAY_SECONDS = 24 * HOUR_SECONDS };

typedef enum { BACKUP_DAILY, BACKUP_MANUAL, BACKUP_UPGRADE } BackupKind;
extern const char *const backup_kind_names[];

typedef struct {
    const char *name;
    BackupKind kind;
    time_t made_at;
    long long bytes;
} Backup;

/* Newest first. */
typedef struct {
    Backup *items;
    size_t count;
} Backups;

/* Leaves out those dated later, which a wrong clock made or is looking at. Nothing can be told of
 * their age, so they are neither counted nor removed. */
Backups backups_up_to(Backups all, time_t moment);

bool backup_is_worth_keeping(Backups all, size_t place);
