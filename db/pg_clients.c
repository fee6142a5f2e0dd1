#include "db/pg_clients.h"

#include "core/base/buffer.h"
#include "core/base/text.h"
#include "db/pg_programs.h"

#include <errno.h>
#include <fcntl.h>
#include <libpq-fe.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define OWN_DESCRIPTORS "/proc/self/fd/"

enum { NICENESS = 10, MOST_COMPLAINT = 1024 };

const char pg_cancelled[] = "it was interrupted";

typedef struct {
    const char **words;
    size_t words_count, words_capacity;
} Words;

typedef struct {
    const char *path;
    Words arguments;
    Words environment;
    int socket_dir; /* the descriptor by which the URL names its socket's directory, or -1 */
} Command;

static void add_word(Arena *arena, Words *list, const char *word)
{
    ARENA_APPEND(arena, list->words, word);
}

static void add_option(Buffer *options, const PQconninfoOption *option)
{
    buffer_add_text(options, text_format(options->arena, " %s='", option->keyword));
    for (const char *at = option->val; *at; at++) {
        if (*at == '\'' || *at == '\\')
            buffer_add_char(options, '\\');
        buffer_add_char(options, *at);
    }
    buffer_add_char(options, '\'');
}

static void free_options(void *options)
{
    PQconninfoFree(options);
}

/* Any user can read a command line, but only its owner an environment. */
static const char *add_connection(const PgClient *client, Command *command)
{
    Arena *arena = client->arena;
    PQconninfoOption *parsed = PQconninfoParse(client->url, NULL);
    if (!parsed)
        return "the database URL cannot be read";
    arena_defer(arena, free_options, parsed);

    Buffer options = {.arena = arena};
    buffer_add_text(&options, "--dbname=connect_timeout=10");
    for (const PQconninfoOption *option = parsed; option->keyword; option++) {
        if (!option->val)
            continue;
        if (text_equal(option->keyword, "sslpassword"))
            return "sslpassword would show on a command line; move it to a libpq service file";
        if (text_equal(option->keyword, "password"))
            add_word(arena, &command->environment,
                     text_format(arena, "PGPASSWORD=%s", option->val));
        else
            add_option(&options, option);
        if (text_equal(option->keyword, "host") && text_starts_with(option->val, OWN_DESCRIPTORS))
            command->socket_dir = (int)strtol(option->val + strlen(OWN_DESCRIPTORS), NULL, 10);
    }
    add_word(arena, &command->arguments, "--no-password");
    add_word(arena, &command->arguments, buffer_text(&options));
    return NULL;
}

static const char *compose(const PgClient *client, PgCall call, Command *command)
{
    Arena *arena = client->arena;
    add_word(arena, &command->arguments, command->path);
    for (size_t i = 1; call.arguments[i]; i++)
        add_word(arena, &command->arguments, call.arguments[i]);
    const char *failure = call.connects ? add_connection(client, command) : NULL;
    add_word(arena, &command->arguments, NULL);

    /* Of two settings the first wins. The rest may hold PGHOST and the like, as the pool's did. */
    add_word(arena, &command->environment, "LC_ALL=C");
    for (char **setting = environ; *setting; setting++)
        add_word(arena, &command->environment, *setting);
    add_word(arena, &command->environment, NULL);
    return failure;
}

static bool limit_files(uint64_t most_bytes)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0)
        return false;
    if (most_bytes && most_bytes < limit.rlim_cur)
        limit.rlim_cur = most_bytes;
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
}

static pid_t spawn(const Command *command, PgCall call, int complaints)
{
    pid_t parent = getpid();
    pid_t child = fork();
    if (child != 0)
        return child;

    sigset_t none;
    sigemptyset(&none);
    signal(SIGXFSZ, SIG_IGN); /* so that it says what is wrong */
    setpriority(PRIO_PROCESS, 0, NICENESS);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (dup2(call.input ? call.input : nothing, STDIN_FILENO) >= 0 &&
        dup2(call.output ? call.output : nothing, STDOUT_FILENO) >= 0 &&
        dup2(complaints, STDERR_FILENO) >= 0 && limit_files(call.most_bytes) &&
        (command->socket_dir < 0 || fcntl(command->socket_dir, F_SETFD, 0) == 0) && setsid() >= 0 &&
        prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
        sigprocmask(SIG_SETMASK, &none, NULL) == 0)
        execve(command->path, (char *const *)command->arguments.words,
               (char *const *)command->environment.words);
    _exit(127);
}

/* Keeps the start of what the program says, until it ends. False if it is cancelled first. */
static bool hear_out(int complaints, int cancel, char said[MOST_COMPLAINT])
{
    struct pollfd watched[] = {{complaints, POLLIN}, {cancel, POLLIN}};
    for (size_t kept = 0;;) {
        if (poll(watched, COUNT_OF(watched), -1) < 0 && errno == EINTR)
            continue;
        if (watched[1].revents)
            return false;
        char more[MOST_COMPLAINT];
        ssize_t length = read(complaints, more, sizeof more);
        if (length <= 0)
            return true;
        for (ssize_t i = 0; i < length && kept < MOST_COMPLAINT - 1; i++)
            said[kept++] = more[i];
    }
}

/* The first error's first line. The lines after it can quote stored values. */
static const char *explain(Arena *arena, const char *name, const char *said, int status)
{
    static const char label[] = "error: ";
    const char *error = strstr(said, label);
    error = error ? error + strlen(label) : said;
    size_t length = strcspn(error, "\n");
    if (length && text_is_utf8(error, length))
        return text_format(arena, "%s: %.*s", name, (int)length, error);
    if (WIFSIGNALED(status))
        return text_format(arena, "%s was ended by signal %d", name, WTERMSIG(status));
    return text_format(arena, "%s failed with status %d", name, WEXITSTATUS(status));
}

const char *pg_client_run(const PgClient *client, PgCall call)
{
    Arena *arena = client->arena;
    const char *name = call.arguments[0];
    Command command = {pg_find_client(arena, name, client->major), .socket_dir = -1};
    if (!command.path)
        return text_format(arena,
                           "%s is not installed. Install it (on Debian: apt install "
                           "postgresql-client-%d)",
                           name, client->major);
    const char *failure = compose(client, call, &command);
    if (failure)
        return failure;

    int complaints[2];
    if ((call.input && lseek(call.input, 0, SEEK_SET) != 0) || pipe2(complaints, O_CLOEXEC) != 0)
        return text_format(arena, "cannot start %s: %s", name, strerror(errno));
    pid_t child = spawn(&command, call, complaints[1]);
    int cause = errno;
    close(complaints[1]);
    char said[MOST_COMPLAINT] = "";
    bool cancelled = child > 0 && !hear_out(complaints[0], client->cancel, said);
    close(complaints[0]);
    if (child < 0)
        return text_format(arena, "cannot start %s: %s", name, strerror(cause));

    if (cancelled)
        kill(child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return text_format(arena, "cannot tell how %s ended: %s", name, strerror(errno));
    if (WIFEXITED(status) && WEXITSTATUS(status) == 0)
        return NULL;
    return cancelled ? pg_cancelled : explain(arena, name, said, status);
}
