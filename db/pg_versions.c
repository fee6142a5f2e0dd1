#include "db/pg_versions.h"

#include "core/base/buffer.h"
#include "core/base/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* It prints a line such as "postgres (PostgreSQL) 15.8 (Debian 15.8-0+deb12u1)". */
static void ask_version(char *program, char *line, size_t room)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child;
    bool began = posix_spawn(&child, program, &actions, NULL, (char *[]){program, "-V", NULL},
                             (char *[]){NULL}) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (began && read(ends[0], line, room - 1) < 0)
        *line = '\0';
    close(ends[0]);
    if (began)
        waitpid(child, NULL, 0);
}

const char *pg_major_in(Arena *arena, const char *bin_dir)
{
    char line[128] = "";
    ask_version(text_format(arena, "%s/postgres", bin_dir), line, sizeof line);
    const char *number = line + strcspn(line, "0123456789");
    return *number ? text_copy(arena, number, strspn(number, "0123456789")) : NULL;
}

static const char *for_shell(Arena *arena, const char *word)
{
    Buffer quoted = {.arena = arena};
    buffer_add_char(&quoted, '\'');
    for (; *word; word++)
        buffer_add_text(&quoted, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
    buffer_add_char(&quoted, '\'');
    return buffer_text(&quoted);
}

static const char *steps_to_move(Arena *arena, const char *data_dir, const char *stored,
                                 const char *installed)
{
    const char *dir = for_shell(arena, data_dir);
    return text_format(arena,
                       "\nTo move on to %s after that, with the server stopped:\n"
                       "    adjutant backup --data-dir %s club.backup &&\n"
                       "    mv -T %s/postgres %s/postgres-%s &&\n"
                       "    adjutant restore --data-dir %s club.backup\n"
                       "Take %s off PATH before the restore. If %s cannot be had, skip the first "
                       "command and restore the newest file in %s/backups, which lacks whatever "
                       "was changed since it was made",
                       installed, dir, dir, dir, stored, dir, stored, stored, data_dir);
}

const char *pg_version_refusal(Arena *arena, const char *data_dir, const char *stored,
                               const char *installed)
{
    bool older = strtol(stored, NULL, 10) < strtol(installed, NULL, 10);
    return text_format(arena,
                       "the database in %s was made by PostgreSQL %s, but the one installed is %s. "
                       "Nothing was changed.\n"
                       "To carry on, install PostgreSQL %s as well (on Debian: apt install "
                       "postgresql-%s; elsewhere, put its programs on PATH).%s",
                       data_dir, stored, installed, stored, stored,
                       older ? steps_to_move(arena, data_dir, stored, installed) : "");
}
