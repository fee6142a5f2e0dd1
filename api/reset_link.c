#include "api/commands.h"
#include "api/database.h"
#include "api/links.h"
#include "api/log.h"
#include "api/secret.h"
#include "db/accounts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *username;
    const char *public_url;
    const char *link; /* stays NULL if there is no such account */
} Reset;

/* It uses only what every release's schema has. */
static bool make_link(Db *db, void *context)
{
    Reset *reset = context;
    Arena *arena = db_arena(db);
    Login login = account_login(db, reset->username);
    if (!login.account)
        return false;
    const char *code = secret_new(arena, "");
    reset_link_put(db, login.account, secret_hash(arena, code));
    const char *url = reset->public_url ? reset->public_url : site_last_public_url(db);
    reset->link = text_format(arena, RESET_LINK, url ? url : "", code);
    return true;
}

int command_reset_link(Arena *arena, const Config *config)
{
    Reset reset = {.username = config->words[1], .public_url = config->public_url};
    if (!text_is_utf8(reset.username, strlen(reset.username)))
        return log_failure("the username is not UTF-8");

    Database database;
    const char *failure = database_visit(arena, config, &database);
    if (!failure) {
        DbOutcome outcome = db_transact(database.pool, arena, DB_WRITE, make_link, &reset);
        failure = outcome.error ? outcome.cause : NULL;
    }
    database_close(&database);

    if (failure)
        return log_failure("%s", failure);
    if (!reset.link)
        return log_failure("no account has the username %s", reset.username);
    fprintf(stderr, "Give this link to %s. It works once, within %d hours.\n",
            text_disarmed(arena, reset.username), RESET_LINK_HOURS);
    puts(reset.link);
    return EXIT_SUCCESS;
}
