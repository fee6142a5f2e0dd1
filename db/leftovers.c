#include "db/leftovers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { POLLS_PER_SECOND = 50, PATIENCE_SECONDS = 60 };

/* A lock lasts until the last copy of its descriptor is closed, and every backend has one. */
bool leftovers_outwait(int home)
{
    for (int poll = 0; poll < PATIENCE_SECONDS * POLLS_PER_SECOND; poll++) {
        if (flock(home, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / POLLS_PER_SECOND}, NULL);
    }
    return false;
}

static bool read_start(int directory, const char *name, char *text, size_t room)
{
    int file = openat(directory, name, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    ssize_t length = read(file, text, room - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return length >= 0;
}

/* What cannot be seen gets the benefit of the doubt. PostgreSQL knows a process that has gone. */
static bool may_run_here(int home, long pid)
{
    char path[64];
    char status[64];
    snprintf(path, sizeof path, "/proc/%ld/stat", pid);
    if (!read_start(AT_FDCWD, path, status, sizeof status))
        return true;
    if (strstr(status, ") Z ") || !(strstr(status, "(postgres)") || strstr(status, "(postmaster)")))
        return false;

    struct stat theirs;
    struct stat ours;
    snprintf(path, sizeof path, "/proc/%ld/cwd", pid);
    return stat(path, &theirs) != 0 || fstatat(home, "data", &ours, 0) != 0 ||
           (theirs.st_dev == ours.st_dev && theirs.st_ino == ours.st_ino);
}

static void unlock(int home, const char *name)
{
    char first_line[16];
    if (!read_start(home, name, first_line, sizeof first_line))
        return;
    long pid = labs(strtol(first_line, NULL, 10)); /* a single-user backend's is negative */
    if (pid == 0 || !may_run_here(home, pid))
        unlinkat(home, name, 0);
}

void leftovers_unlock(int home)
{
    unlock(home, "data/postmaster.pid");
    unlock(home, ".s.PGSQL.5432.lock");
}
