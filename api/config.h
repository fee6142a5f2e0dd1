/* The command line and the environment. */
#pragma once

#include "api/http/proxies.h"
#include "db/site.h"

typedef struct {
    bool help;
    bool version;
    const char *const *words; /* the command, then its arguments */
    size_t words_count;

    const char *host; /* an IPv6 address has no brackets */
    const char *port;
    const char *public_url;   /* NULL to work it out; never ends in a slash */
    const char *database_url; /* NULL for the private cluster */
    const char *data_dir;     /* NULL if there is no home directory to keep it in */
    Proxies proxies;
    bool demo;
    bool rate_limit;
    SignUp sign_up;
} Config;

/* The flags, for --help. */
void config_print_flags(void);

/* Returns NULL, or what is wrong with them. */
const char *config_read(Arena *arena, int argc, char **argv, Config *config);

/* The same, for a command that uses the database. DATABASE_URL may be another program's. */
const char *config_check_database(const Config *config);
