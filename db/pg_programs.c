#include "db/pg_programs.h"

#include "core/base/text.h"
#include "db/pg_versions.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Debian keeps the server's programs off PATH, in a directory for each major version. */
#define DEBIAN_DIR "/usr/lib/postgresql/"

static bool has_server(Arena *arena, const char *dir)
{
    return access(text_format(arena, "%s/initdb", dir), X_OK) == 0 &&
           access(text_format(arena, "%s/postgres", dir), X_OK) == 0;
}

static const char *newest_debian_dir(Arena *arena)
{
    long newest = 0;
    glob_t found;
    if (glob(DEBIAN_DIR "*/bin/initdb", 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            long major = strtol(found.gl_pathv[i] + strlen(DEBIAN_DIR), NULL, 10);
            newest = major > newest ? major : newest;
        }
    }
    globfree(&found);
    return text_format(arena, DEBIAN_DIR "%ld/bin", newest);
}

/* Takes the first directory off a search path. NULL once there is none. */
static const char *next_dir(Arena *arena, const char **path)
{
    const char *start = *path;
    if (!start || !*start)
        return NULL;
    size_t length = strcspn(start, ":");
    *path += length + (start[length] == ':');
    return text_copy(arena, start, length);
}

/* The first on PATH that has this major version, or any if that is NULL. */
static const char *dir_on_path(Arena *arena, const char *major)
{
    for (const char *path = getenv("PATH"), *dir; (dir = next_dir(arena, &path));)
        if (has_server(arena, dir) && (!major || text_equal(pg_major_in(arena, dir), major)))
            return dir;
    return NULL;
}

static const char *find_exactly(Arena *arena, const char *major)
{
    const char *dir =
        major ? text_format(arena, DEBIAN_DIR "%s/bin", major) : newest_debian_dir(arena);
    return has_server(arena, dir) ? dir : dir_on_path(arena, major);
}

const char *pg_find_bin_dir(Arena *arena, const char *major)
{
    const char *dir = major ? find_exactly(arena, major) : NULL;
    return dir ? dir : find_exactly(arena, NULL);
}

const char *pg_find_client(Arena *arena, const char *name, int major)
{
    enum { NEWER_VERSIONS = 20 };
    for (int version = major; version <= major + NEWER_VERSIONS; version++) {
        const char *program = text_format(arena, DEBIAN_DIR "%d/bin/%s", version, name);
        if (access(program, X_OK) == 0)
            return program;
    }
    for (const char *path = getenv("PATH"), *dir; (dir = next_dir(arena, &path));) {
        const char *program = text_format(arena, "%s/%s", dir, name);
        if (access(program, X_OK) == 0)
            return program;
    }
    return NULL;
}

static bool become_user(const PgPrograms *programs)
{
    return geteuid() == programs->uid ||
           (setgroups(0, NULL) == 0 && setgid(programs->gid) == 0 && setuid(programs->uid) == 0);
}

static bool arrange_descriptors(const PgPrograms *programs)
{
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    return dup2(nothing, STDIN_FILENO) >= 0 && dup2(programs->log, STDOUT_FILENO) >= 0 &&
           dup2(programs->log, STDERR_FILENO) >= 0 && dup2(programs->home, PG_HOME_FD) >= 0 &&
           fcntl(PG_HOME_FD, F_SETFD, 0) == 0;
}

pid_t pg_spawn(const PgPrograms *programs, const char *const *arguments)
{
    /* None of our environment, where PGPORT or PGDATA could send them elsewhere. */
    char *const environment[] = {"PATH=/usr/bin:/bin", "LC_ALL=C", NULL};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", programs->bin_dir, arguments[0]);
    char *argv[32] = {path};
    for (size_t i = 1; arguments[i] && i < COUNT_OF(argv) - 1; i++)
        argv[i] = (char *)arguments[i];

    pid_t parent = getpid();
    pid_t child = fork();
    if (child != 0)
        return child;

    sigset_t none;
    sigemptyset(&none);
    /* Changing user clears the death signal, so that comes after. */
    if (arrange_descriptors(programs) && setsid() >= 0 && chdir("/") == 0 &&
        become_user(programs) && prctl(PR_SET_PDEATHSIG, SIGINT) == 0 && getppid() == parent &&
        sigprocmask(SIG_SETMASK, &none, NULL) == 0)
        execve(path, argv, environment);
    _exit(127);
}

bool pg_run(const PgPrograms *programs, const char *const *arguments)
{
    pid_t child = pg_spawn(programs, arguments);
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return false;
    return child > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
