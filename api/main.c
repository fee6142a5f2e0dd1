#include "api/commands.h"
#include "api/http/openapi.h"
#include "api/log.h"
#include "api/routes/table.h"
#include "api/version.h"
#include "core/base/json_reader.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static int command_openapi(Arena *arena, const Config *config)
{
    (void)config;
    return puts(openapi_document(arena, route_table(arena))) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

typedef struct {
    const char *name;
    const char *argument;
    const char *about;
    int (*run)(Arena *arena, const Config *config);
    bool uses_no_database;
} Command;

static const Command commands[] = {
    {"serve", NULL, "Serves the pages and the API until Ctrl-C or SIGTERM.", command_serve},
    {"backup", "FILE", "Writes everything to one file, even while serving.", command_backup},
    {"restore", "FILE", "Fills an empty database from a backup.", command_restore},
    {"reset-link", "USERNAME", "Prints a one-time link that sets a new password.",
     command_reset_link},
    {"openapi", NULL, "Prints the API's OpenAPI document.", command_openapi,
     .uses_no_database = true},
};

static int print_help(void)
{
    puts("Adjutant, a wargames club's own server.\n\nusage: adjutant COMMAND [FLAGS]\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        printf("  %-10s %-8s  %s\n", commands[i].name,
               commands[i].argument ? commands[i].argument : "", commands[i].about);
    puts("\nFlags:");
    config_print_flags();
    return EXIT_SUCCESS;
}

static int misuse(const char *fault)
{
    log_failure("%s. See adjutant --help.", fault);
    return EXIT_USAGE;
}

static const char *check_use(Arena *arena, const Command *command, const Config *config)
{
    const char *argument = command->argument;
    if (config->words_count != (argument ? 2 : 1) || (argument && !*config->words[1]))
        return text_format(arena, "%s takes %s", command->name, argument ? argument : "only flags");
    /* A backup would go to a file of that name, and the pipe's reader would keep only our message.
     */
    if (text_equal(argument, "FILE") && text_equal(config->words[1], "-"))
        return text_format(arena, "%s takes the name of a file, and cannot use - for a pipe",
                           command->name);
    return command->uses_no_database ? NULL : config_check_database(config);
}

static int run(Arena *arena, int argc, char **argv)
{
    Config config;
    const char *fault = config_read(arena, argc, argv, &config);
    if (fault)
        return misuse(fault);
    if (config.help)
        return print_help();
    if (config.version)
        return puts("adjutant " ADJUTANT_VERSION) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    if (config.words_count == 0)
        return misuse("name a command, such as serve");

    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (!text_equal(commands[i].name, config.words[0]))
            continue;
        fault = check_use(arena, &commands[i], &config);
        return fault ? misuse(fault) : commands[i].run(arena, &config);
    }
    return misuse(text_format(arena, "there is no such command as %s", config.words[0]));
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0)
        return log_failure("libsodium cannot start");
    json_reader_setup();
    Arena *arena = arena_new(SIZE_MAX);
    if (!arena)
        return log_failure("there is not enough memory to start");
    int status = run(arena, argc, argv);
    arena_free(arena);
    return status;
}
