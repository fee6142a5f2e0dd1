#include "db/cluster.h"

#include "core/base/text.h"
#include "db/data_owner.h"
#include "db/disk.h"
#include "db/leftovers.h"
#include "db/pg_programs.h"
#include "db/pg_versions.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libpq-fe.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    POLLS_PER_SECOND = 50,
    START_SECONDS = 600, /* recovery after a crash can be slow */
    LONGEST_LOG = 1 << 20,
    KEPT_LOG = 64 << 10,
};

struct Cluster {
    Arena *arena;
    const char *data_dir;
    const char *url;
    int lock;
    PgPrograms programs;
    bool ours;
    bool is_new; /* this process ran initdb */
    bool is_unwanted;
    pid_t postmaster; /* 0 when it is not running */
};

static const char *failure(const Cluster *cluster, const char *doing)
{
    return text_format(cluster->arena, "cannot %s in %s: %s", doing, cluster->data_dir,
                       strerror(errno));
}

static const char *failure_in_log(const Cluster *cluster, const char *what)
{
    if (disk_is_full(cluster->programs.home))
        return text_format(cluster->arena, "%s, and the disk that holds %s is full. Free %d MiB",
                           what, cluster->data_dir, DISK_RESERVE_MIB + DISK_MARGIN_MIB);
    return text_format(cluster->arena, "%s; %s/postgres/log says why", what, cluster->data_dir);
}

static const char *path_to(const Cluster *cluster, const char *name)
{
    return text_format(cluster->arena, "%s/%s", cluster->data_dir, name);
}

static bool make_directories(Arena *arena, const char *path)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(text_copy(arena, path, (size_t)(slash - path)), 0755);
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

/* PostgreSQL refuses to run as root, so root hands the directory to another user. */
static const char *choose_user(Cluster *cluster)
{
    PgPrograms *programs = &cluster->programs;
    struct stat home;
    if (fstat(programs->home, &home) != 0)
        return failure(cluster, "read the database's directory");
    programs->uid = home.st_uid;
    programs->gid = home.st_gid;
    if (geteuid() == 0 && home.st_uid == 0) {
        const struct passwd *user = getpwnam("postgres");
        user = user ? user : getpwnam("nobody");
        if (!user)
            return "PostgreSQL will not run as root, and there is no user postgres or nobody";
        programs->uid = user->pw_uid;
        programs->gid = user->pw_gid;
    }
    if (fchown(programs->home, programs->uid, programs->gid) != 0 ||
        fchmod(programs->home, 0700) != 0)
        return failure(cluster, "make the database's directory private");
    return NULL;
}

/* The major version of the cluster, or NULL if it has not been made. */
static const char *stored_major(const Cluster *cluster)
{
    char major[16] = "";
    FILE *file = fopen(path_to(cluster, "postgres/data/PG_VERSION"), "re");
    if (!file)
        return NULL;
    size_t length = fread(major, 1, sizeof major - 1, file);
    fclose(file);
    return text_copy(cluster->arena, major, length ? strspn(major, "0123456789") : 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_unfinished(const Cluster *cluster)
{
    nftw(text_format(cluster->arena, "/proc/self/fd/%d/data.new", cluster->programs.home),
         remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Under another name at first, so that an interrupted initdb leaves nothing that looks whole. */
static const char *initialise(Cluster *cluster)
{
    const char *const initdb[] = {
        "initdb",
        ("--pgdata=" PG_HOME "/data.new"),
        "--encoding=UTF8",
        "--locale=C.UTF-8",
        "--username=adjutant",
        "--auth=trust",
        "--data-checksums",
        "--no-instructions",
        NULL,
    };
    remove_unfinished(cluster);
    if (!pg_run(&cluster->programs, initdb))
        return failure_in_log(cluster, "PostgreSQL's initdb failed");
    int home = cluster->programs.home;
    if (renameat(home, "data.new", home, "data") != 0 || fsync(home) != 0)
        return failure(cluster, "finish the new database");
    cluster->is_new = true;
    return NULL;
}

/* In place, since PostgreSQL has it open. */
static void trim_log(int log)
{
    char newest[KEPT_LOG];
    struct stat status;
    if (fstat(log, &status) != 0 || status.st_size <= LONGEST_LOG ||
        pread(log, newest, KEPT_LOG, status.st_size - KEPT_LOG) != KEPT_LOG ||
        ftruncate(log, 0) != 0)
        return;
    const char *line_end = memchr(newest, '\n', KEPT_LOG);
    if (line_end)
        dprintf(log, "%.*s", (int)(newest + KEPT_LOG - line_end - 1), line_end + 1);
}

static void spawn_postmaster(Cluster *cluster)
{
    const char *const postgres[] = {
        "postgres",
        ("-D" PG_HOME "/data"),
        ("--unix_socket_directories=" PG_HOME),
        "--listen_addresses=",
        "--port=5432",
        "--jit=off", /* the service may not make memory executable */
        "--log_checkpoints=off",
        /* A statement's error can quote what a user typed. This level leaves those out. */
        "--log_min_messages=log",
        "--log_min_error_statement=panic",
        "--log_error_verbosity=terse",
        /* An orphaned backend would otherwise finish its statement, while no other can start. */
        "--client_connection_check_interval=1s",
        NULL,
    };
    disk_spend_reserve(cluster->programs.home);
    leftovers_unlock(cluster->programs.home);
    pid_t child = pg_spawn(&cluster->programs, postgres);
    cluster->postmaster = child > 0 ? child : 0;
}

static bool is_running(Cluster *cluster)
{
    if (cluster->postmaster && waitpid(cluster->postmaster, NULL, WNOHANG) != 0)
        cluster->postmaster = 0;
    return cluster->postmaster != 0;
}

static const char *start(Cluster *cluster)
{
    spawn_postmaster(cluster);
    for (int poll = 0; poll < START_SECONDS * POLLS_PER_SECOND && is_running(cluster); poll++) {
        if (PQping(cluster->url) == PQPING_OK) {
            disk_keep_reserve(cluster->programs.home);
            return NULL;
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / POLLS_PER_SECOND}, NULL);
    }
    return failure_in_log(cluster, "PostgreSQL did not start");
}

static const char *make_and_start(Cluster *cluster)
{
    PgPrograms *programs = &cluster->programs;
    if (!leftovers_outwait(programs->home))
        return text_format(cluster->arena,
                           "an earlier server's PostgreSQL has not stopped. See its processes "
                           "with: fuser -v %s/postgres",
                           cluster->data_dir);
    const char *major = stored_major(cluster);
    programs->bin_dir = pg_find_bin_dir(cluster->arena, major);
    if (!programs->bin_dir)
        return "PostgreSQL's initdb and postgres are not installed. Install them (on Debian: apt "
               "install postgresql), or give --database-url";
    const char *installed = major && *major ? pg_major_in(cluster->arena, programs->bin_dir) : NULL;
    if (installed && !text_equal(installed, major))
        return pg_version_refusal(cluster->arena, cluster->data_dir, major, installed);
    programs->log =
        openat(programs->home, "log", O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (programs->log < 0)
        return failure(cluster, "open the database's log");
    trim_log(programs->log);

    const char *refusal = choose_user(cluster);
    if (!refusal && !major)
        refusal = initialise(cluster);
    return refusal ? refusal : start(cluster);
}

const char *cluster_open(Arena *arena, const char *data_dir, ClusterUse use, Cluster **opened)
{
    Cluster *cluster = *opened = ARENA_NEW(arena, Cluster, 1);
    *cluster = (Cluster){arena, data_dir, .lock = -1, .programs = {.home = -1, .log = -1}};
    const char *home = path_to(cluster, "postgres");
    if (use == CLUSTER_VISIT && !stored_major(cluster))
        return failure(cluster, "find Adjutant's database");
    if (!make_directories(arena, data_dir) || !make_directories(arena, home))
        return failure(cluster, "keep data");

    /* Root would give away whatever directory the link led to. */
    int links = data_owner_is_overruled(data_dir) ? O_NOFOLLOW : 0;
    cluster->programs.home = open(home, O_RDONLY | O_DIRECTORY | O_CLOEXEC | links);
    if (cluster->programs.home < 0 && links && errno == ENOTDIR)
        return text_format(arena,
                           "%s must be a directory, since root follows no link in another user's "
                           "data directory. Run this as that user, or give %s to root",
                           home, data_dir);
    if (cluster->programs.home < 0)
        return failure(cluster, "open the database's directory");
    cluster->url = text_format(arena,
                               "host=/proc/self/fd/%d hostaddr='' port=5432 user=adjutant "
                               "dbname=postgres sslmode=disable",
                               cluster->programs.home);

    cluster->lock =
        open(path_to(cluster, "lock"), O_RDONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0644);
    if (cluster->lock < 0)
        return failure(cluster, "make a lock file");
    cluster->ours = flock(cluster->lock, LOCK_EX | LOCK_NB) == 0;
    if (cluster->ours)
        return make_and_start(cluster);
    if (errno != EWOULDBLOCK)
        return failure(cluster, "lock the data");
    if (use == CLUSTER_VISIT)
        return NULL;
    return text_format(arena,
                       "another Adjutant server is already using the data directory %s. Stop that "
                       "one, or give this one another --data-dir",
                       data_dir);
}

const char *cluster_url(const Cluster *cluster)
{
    return cluster->url;
}

int cluster_home(const Cluster *cluster)
{
    return cluster->programs.home;
}

bool cluster_tend(Cluster *cluster)
{
    if (!cluster->ours)
        return false;
    trim_log(cluster->programs.log);
    disk_keep_reserve(cluster->programs.home);
    if (is_running(cluster))
        return false;
    spawn_postmaster(cluster);
    return true;
}

void cluster_disown(Cluster *cluster)
{
    cluster->is_unwanted = cluster->is_new;
}

/* Renamed first, so that an interruption leaves nothing that looks whole. */
static void unmake(const Cluster *cluster)
{
    int home = cluster->programs.home;
    if (renameat(home, "data", home, "data.new") != 0)
        return;
    remove_unfinished(cluster);
    disk_drop_reserve(home);
    unlinkat(home, "log", 0);
    rmdir(path_to(cluster, "postgres"));
}

void cluster_close(Cluster *cluster)
{
    if (!cluster)
        return;
    if (cluster->postmaster && kill(cluster->postmaster, SIGINT) == 0)
        waitpid(cluster->postmaster, NULL, 0);
    if (cluster->is_unwanted)
        unmake(cluster);
    const int descriptors[] = {cluster->programs.home, cluster->programs.log, cluster->lock};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
}
