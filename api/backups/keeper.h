/* The thread that backs up the private cluster, daily and when asked. */
#pragma once

#include "api/backups/shelf.h"

typedef struct BackupKeeper BackupKeeper;

typedef struct {
    const char *folder; /* to show, not to open */
    Backups backups;
    bool making;
    const char *failure; /* why the last try failed; NULL if it did not */
    time_t failed_at;
} BackupReport;

/* NULL if the thread does not start. */
BackupKeeper *backup_keeper_start(Arena *arena, Pool *pool, const char *url, const char *data_dir);

/* Gives up a backup that is being made. Takes NULL. */
void backup_keeper_stop(BackupKeeper *keeper);

/* Has a manual backup made, without waiting for it. */
void backup_keeper_ask(BackupKeeper *keeper);

/* With NULL, which is what an outside database has, the report is all zero. */
BackupReport backup_keeper_report(BackupKeeper *keeper, Arena *arena);

/* A descriptor for reading one that a report listed, or -1. */
int backup_keeper_open(const BackupKeeper *keeper, Arena *arena, const Backup *backup);
