/* Which of the server's own backups are worth their room. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <time.h>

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

bool backup_is_worth_keeping(Backups all, size_t place);
