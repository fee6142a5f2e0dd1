#include "api/backups/shelf.h"

#include "api/log.h"
#include "db/disk.h"
#include "db/partial_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME_START "adjutant-%Y%m%dT%H%M%SZ-"
#define PENDING_NAME "before-upgrade.dump"

enum { SPARE_BYTES = (DISK_MARGIN_MIB + 32) * MIB };

const char *shelf_folder(Arena *arena, const char *data_dir)
{
    return text_format(arena, "%s/backups", data_dir);
}

static const char *path_of(Arena *arena, const char *folder, const char *name)
{
    return text_format(arena, "%s/%s", folder, name);
}

static const char *name_for(Arena *arena, BackupKind kind, time_t made_at)
{
    char start[64] = "";
    strftime(start, sizeof start, NAME_START, gmtime_r(&made_at, &(struct tm){0}));
    return text_format(arena, "%s%s.dump", start, backup_kind_names[kind]);
}

static bool read_name(Arena *arena, const char *name, Backup *backup)
{
    struct tm date = {0};
    if (!strptime(name, NAME_START, &date))
        return false;
    time_t made_at = timegm(&date);
    for (BackupKind kind = 0; backup_kind_names[kind]; kind++) {
        *backup = (Backup){name_for(arena, kind, made_at), kind, made_at};
        if (text_equal(backup->name, name))
            return true;
    }
    return false;
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(((const Backup *)b)->name, ((const Backup *)a)->name);
}

static void close_listing(void *listing)
{
    closedir(listing);
}

Backups shelf_list(Arena *arena, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return (Backups){0};
    arena_defer(arena, close_listing, listing);

    Backup *found = NULL;
    size_t found_count = 0, found_capacity = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        Backup backup;
        struct stat file;
        if (read_name(arena, entry->d_name, &backup) &&
            fstatat(dirfd(listing), backup.name, &file, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(file.st_mode)) {
            backup.bytes = file.st_size;
            ARENA_APPEND(arena, found, backup);
        }
    }
    if (found)
        qsort(found, found_count, sizeof *found, newest_first);
    return (Backups){found, found_count};
}

typedef struct {
    const BackupJob *job;
    const char *folder;
} Shelving;

/* The database is usually on the same disk, and would stop if a backup filled it. The last one's
 * size is only a guess at this one's, so the writing has a limit too. */
static const char *write_within_room(const void *context, int file)
{
    const Shelving *shelving = context;
    const BackupJob *job = shelving->job;
    const char *folder = shelving->folder;
    Backups all = shelf_list(job->arena, folder);
    uint64_t needed = SPARE_BYTES + (all.count ? (uint64_t)all.items[0].bytes : 0);
    uint64_t room = disk_free_bytes(file);
    if (room <= needed)
        return text_format(job->arena, "the disk of %s has %.0f MiB free, and %.0f are needed",
                           folder, (double)room / MIB, (double)needed / MIB);
    const char *failure = backup_write(job, file, room == UINT64_MAX ? 0 : room - SPARE_BYTES);
    struct stat written;
    if (failure && fstat(file, &written) == 0 && (uint64_t)written.st_size >= room - SPARE_BYTES)
        return text_format(job->arena, "it would leave less than %d MiB free on the disk of %s",
                           SPARE_BYTES / MIB, folder);
    return failure;
}

const char *shelf_add(const BackupJob *job, const char *folder, BackupKind kind, Backup *made)
{
    Arena *arena = job->arena;
    time_t now = time(NULL);
    *made = (Backup){kind == BACKUP_UPGRADE ? PENDING_NAME : name_for(arena, kind, now), kind, now};
    if (mkdir(folder, 0700) != 0 && errno != EEXIST)
        return text_format(arena, "cannot make %s: %s", folder, strerror(errno));
    const char *path = path_of(arena, folder, made->name);
    const char *failure =
        partial_file_write(arena, path, write_within_room, &(Shelving){job, folder});
    if (!failure)
        log_line("Backed up to %s", path);
    return failure;
}

void shelf_remove(Arena *arena, const char *folder, const Backup *backup)
{
    if (unlink(path_of(arena, folder, backup->name)) != 0)
        log_line("The backup %s cannot be removed: %s", backup->name, strerror(errno));
}

void shelf_rotate(Arena *arena, const char *folder, const Backup *made)
{
    Backups all = backups_up_to(shelf_list(arena, folder), made->made_at);
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].kind == made->kind && !backup_is_worth_keeping(all, i))
            shelf_remove(arena, folder, &all.items[i]);
}

void shelf_finish_upgrade(Arena *arena, const char *folder)
{
    const char *pending = path_of(arena, folder, PENDING_NAME);
    struct stat file;
    if (stat(pending, &file) != 0)
        return;
    Backup made = {name_for(arena, BACKUP_UPGRADE, file.st_mtime), BACKUP_UPGRADE, file.st_mtime};
    const char *path = path_of(arena, folder, made.name);
    if (rename(pending, path) != 0) {
        log_line("The backup %s cannot be renamed: %s", pending, strerror(errno));
        return;
    }
    log_line("The backup from before the upgrade is now %s", path);
    shelf_rotate(arena, folder, &made);
}

static const char *keep_for_good(Arena *arena, const char *folder, const Backup *backup)
{
    const char *path = path_of(arena, folder, backup->name);
    const char *kept = text_format(arena, "%s.kept", path);
    /* Not every file system has links. */
    if (link(path, kept) == 0 || errno == EEXIST || rename(path, kept) == 0)
        return kept;
    log_line("The backup %s cannot be kept for good: %s", backup->name, strerror(errno));
    return path;
}

const char *shelf_keep_newest(Arena *arena, const char *folder)
{
    Backups all = shelf_list(arena, folder);
    /* Where the clock is or was wrong, any that is dated after now may be the newest. */
    size_t later = all.count - backups_up_to(all, time(NULL)).count;
    for (size_t i = 1; i <= later && i < all.count; i++)
        keep_for_good(arena, folder, &all.items[i]);
    return all.count ? keep_for_good(arena, folder, &all.items[0]) : NULL;
}

int shelf_open(Arena *arena, const char *folder, const Backup *backup)
{
    return open(path_of(arena, folder, backup->name), O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
}
