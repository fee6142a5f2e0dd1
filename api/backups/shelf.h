/* The folder of the server's own backups. A file's name is all that is recorded of it:
 *
 *     DATA_DIR/backups/adjutant-20260314T193000Z-daily.dump
 */
#pragma once

#include "api/backups/retention.h"
#include "db/backup.h"

const char *shelf_folder(Arena *arena, const char *data_dir);

/* A file with any other form of name is not listed, and so is never removed or sent. */
Backups shelf_list(Arena *arena, const char *folder);

/* Makes a backup, and removes no listed one. Returns NULL, or why it could not. An upgrade's is not
 * listed until shelf_finish_upgrade, and till then each try replaces the last. */
const char *shelf_add(const BackupJob *job, const char *folder, BackupKind kind, Backup *made);

/* Removes the earlier ones of its kind that a new backup outdates. */
void shelf_rotate(Arena *arena, const char *folder, const Backup *made);

/* For when the database is up to date. Lists an upgrade's backup, if one waits, and rotates. */
void shelf_finish_upgrade(Arena *arena, const char *folder);

void shelf_remove(Arena *arena, const char *folder, const Backup *backup);

/* For when the database has been replaced, and so the next backups will lack what the last one
 * holds. Gives that one a name that is never rotated. Returns its path, or NULL if there is none.
 */
const char *shelf_keep_newest(Arena *arena, const char *folder);

/* A descriptor for reading it, or -1. */
int shelf_open(Arena *arena, const char *folder, const Backup *backup);
