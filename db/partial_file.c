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

/* A rename would replace a link or a device, and not write through it. */
static const char *find_destination(PartialFile *file, const char *destination)
{
    Arena *arena = file->arena;
    struct stat existing;
    if (stat(destination, &existing) == 0 && !S_ISREG(existing.st_mode))
        return text_format(arena, "%s is not an ordinary file", destination);
    char *resolved = realpath(destination, NULL);
    arena_defer(arena, free_path, resolved);
    file->destination = resolved ? resolved : destination;
    const char *slash = strrchr(file->destination, '/');
    size_t length = slash ? (size_t)(slash - file->destination) : 0;
    file->directory = length ? text_copy(arena, file->destination, length) : slash ? "/" : ".";
    return NULL;
}

const char *partial_file_open(Arena *arena, const char *destination, PartialFile *file)
{
    *file = (PartialFile){arena, .descriptor = -1};
    const char *refusal = find_destination(file, destination);
    if (refusal)
        return refusal;
    remove_abandoned(file->directory);
    for (;;) {
        char *path = text_format(arena, "%s/" PREFIX "XXXXXX", file->directory);
        file->descriptor = mkostemp(path, O_CLOEXEC);
        if (file->descriptor < 0)
            return failure(file);
        file->path = path;
        flock(file->descriptor, LOCK_EX); /* where there are no locks, none is removed either */
        if (access(path, F_OK) == 0)
            return NULL;
        close(file->descriptor); /* another process removed it before it was locked */
    }
}

const char *partial_file_keep(PartialFile *file)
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

void partial_file_close(PartialFile *file)
{
    if (file->path)
        unlink(file->path);
    if (file->descriptor >= 0)
        close(file->descriptor);
}
