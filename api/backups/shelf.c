#include "api/backups/shelf.h"

#include "api/log.h"
#include "db/disk.h"
#include "db/partial_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define NAME_START "adjutant-%Y%m%dT%H%M%SZ-"

enum { MIB = 1 << 20, SPARE_BYTES = (DISK_MARGIN_MIB + 32) * MIB };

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

/* The database is usually on the same disk, and would stop if a backup filled it. */
static const char *check_room(Arena *arena, const char *folder)
{
    Backups all = shelf_list(arena, folder);
    long long needed = SPARE_BYTES + (all.count ? all.items[0].bytes : 0);
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0)
        return NULL; /* writing will say what is wrong */
    long long room = (long long)disk.f_bavail * (long long)disk.f_frsize;
    return room >= needed
               ? NULL
               : text_format(arena, "the disk of %s has %lld MiB free, and %lld are needed", folder,
                             room / MIB, needed / MIB);
}

/* The one just made may not seem the newest, if the clock has been wrong. */
static void remove_outdated(Arena *arena, const char *folder, const char *just_made)
{
    Backups all = shelf_list(arena, folder);
    for (size_t i = 0; i < all.count; i++) {
        const char *name = all.items[i].name;
        if (!text_equal(name, just_made) && !backup_is_worth_keeping(all, i) &&
            unlink(path_of(arena, folder, name)) != 0)
            log_line("The old backup %s cannot be removed: %s", name, strerror(errno));
    }
}

const char *shelf_add(const BackupJob *job, const char *folder, BackupKind kind)
{
    Arena *arena = job->arena;
    if (mkdir(folder, 0700) != 0 && errno != EEXIST)
        return text_format(arena, "cannot make %s: %s", folder, strerror(errno));
    const char *name = name_for(arena, kind, time(NULL));
    PartialFile file;
    const char *failure = partial_file_open(arena, path_of(arena, folder, name), &file);
    if (!failure)
        failure = check_room(arena, folder);
    if (!failure)
        failure = backup_write(job, file.descriptor);
    if (!failure)
        failure = partial_file_keep(&file);
    partial_file_close(&file);
    if (failure)
        return failure;
    remove_outdated(arena, folder, name);
    log_line("Backed up to %s", path_of(arena, folder, name));
    return NULL;
}

int shelf_open(Arena *arena, const char *folder, const Backup *backup)
{
    return open(path_of(arena, folder, backup->name), O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
}
