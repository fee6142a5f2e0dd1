#include "db/partial_file.h"

#include "core/base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Its writer holds a lock on it, so one that can be locked has been abandoned. */
#define PREFIX ".adjutant-partial-"

typedef struct {
    Arena *arena;
    const char *directory;
    const char *destination;
    const char *path; /* NULL once it has taken its name */
    int descriptor;
} PartialFile;

static void remove_abandoned(const char *directory)
{
    DIR *listing = opendir(directory);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!text_starts_with(entry->d_name, PREFIX))
            continue;
        int found =
            openat(dirfd(listing), entry->d_name, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (found < 0)
            continue;
        if (flock(found, LOCK_EX | LOCK_NB) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0);
        close(found);
    }
    closedir(listing);
}

static const char *failure(const PartialFile *file)
{
    return text_format(file->arena, "cannot write in %s: %s", file->directory, strerror(errno));
}

static void free_path(void *path)
{
    free(path);
}

static void find_destination(PartialFile *file, const char *destination)
{
    Arena *arena = file->arena;
    char *resolved = realpath(destination, NULL);
    arena_defer(arena, free_path, resolved);
    file->destination = resolved ? resolved : destination;
    const char *slash = strrchr(file->destination, '/');
    size_t length = slash ? (size_t)(slash - file->destination) : 0;
    file->directory = length ? text_copy(arena, file->destination, length) : slash ? "/" : ".";
}

static bool begin(PartialFile *file)
{
    remove_abandoned(file->directory);
    for (;;) {
        char *path = text_format(file->arena, "%s/" PREFIX "XXXXXX", file->directory);
        file->descriptor = mkostemp(path, O_CLOEXEC);
        if (file->descriptor < 0)
            return false;
        file->path = path;
        flock(file->descriptor, LOCK_EX); /* where there are no locks, none is removed either */
        if (access(path, F_OK) == 0)
            return true;
        close(file->descriptor); /* another process removed it before it was locked */
    }
}

static const char *keep(PartialFile *file)
{
    if (fsync(file->descriptor) != 0)
        return failure(file);
    if (rename(file->path, file->destination) != 0)
        return text_format(file->arena, "cannot name it %s: %s", file->destination,
                           strerror(errno));
    file->path = NULL;
    /* The file is whole by now. Not every directory can be opened or synchronised. */
    int directory = open(file->directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
    return NULL;
}

const char *partial_file_write(Arena *arena, const char *destination, FileWriter writer,
                               const void *context)
{
    /* A rename would replace a link or a device, and not write through it. */
    struct stat existing;
    if (stat(destination, &existing) == 0 && !S_ISREG(existing.st_mode))
        return text_format(arena, "%s is not an ordinary file", destination);
    PartialFile file = {arena};
    find_destination(&file, destination);
    if (!begin(&file))
        return failure(&file);
    const char *why_not = writer(context, file.descriptor);
    if (!why_not)
        why_not = keep(&file);
    if (file.path)
        unlink(file.path);
    close(file.descriptor);
    return why_not;
}
