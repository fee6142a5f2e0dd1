#include "api/config.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum {
    FLAG_LISTEN,
    FLAG_PUBLIC_URL,
    FLAG_TRUSTED_PROXY,
    FLAG_DATABASE_URL,
    FLAG_DATA_DIR,
    FLAG_SIGN_UP,
    FLAG_RATE_LIMIT,
    FLAG_DEMO,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
} Flag;

/* getopt's number for a long flag starts here, past any short one's. */
enum { FIRST_LONG_FLAG = 256 };

static const struct {
    const char *name;
    const char *value;
    const char *variable;
    const char *about;
} flags[FLAG_COUNT] = {
    [FLAG_LISTEN] = {"listen", "HOST:PORT", "ADJUTANT_LISTEN",
                     "Where to listen; 127.0.0.1:8080 by default. Port 0 picks a free one."},
    [FLAG_PUBLIC_URL] = {"public-url", "URL", "ADJUTANT_PUBLIC_URL",
                         "The address that others use, for links and QR codes."},
    [FLAG_TRUSTED_PROXY] = {"trusted-proxy", "ADDRESS[/BITS][,...]", "ADJUTANT_TRUSTED_PROXY",
                            "Proxies whose X-Forwarded-For and X-Request-Id are believed."},
    [FLAG_DATABASE_URL] = {"database-url", "URL", "DATABASE_URL",
                           "A PostgreSQL database. With none, Adjutant runs its own."},
    [FLAG_DATA_DIR] =
        {"data-dir", "DIR", "ADJUTANT_DATA_DIR",
         "Where its own lives: ~/.local/share/adjutant; for root, /var/lib/adjutant."},
    [FLAG_SIGN_UP] = {"sign-up", "open|invite", "ADJUTANT_SIGN_UP",
                      "Sets who may make an account, as the admin's page does."},
    [FLAG_RATE_LIMIT] = {"rate-limit", "on|off", "ADJUTANT_RATE_LIMIT",
                         "Limits for each account and address; off is for load tests."},
    [FLAG_DEMO] = {"demo", NULL, NULL, "Adds the sample club, once."},
    [FLAG_HELP] = {"help", NULL, NULL, "Prints this."},
    [FLAG_VERSION] = {"version", NULL, NULL, "Prints the version."},
};

void config_print_flags(void)
{
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        printf("  --%s", flags[i].name);
        if (flags[i].value)
            printf(" %s  (or %s)", flags[i].value, flags[i].variable);
        printf("\n      %s\n", flags[i].about);
    }
}

/* What getopt refused, without any value, which could hold a password. Inside a word of short
 * flags, `word` is still the one before, and could be such a value itself. */
static const char *explain_bad_flag(Arena *arena, const char *word)
{
    if (optopt >= FIRST_LONG_FLAG)
        return text_format(arena, "--%s takes no value", flags[optopt - FIRST_LONG_FLAG].name);
    if (optopt)
        return text_format(arena, "there is no such flag as -%c", optopt);
    return text_format(arena, "there is no such flag as %.*s", (int)strcspn(word, "="), word);
}

/* Fills `given` with each flag's value, which is "" for one that takes none. */
static const char *read_flags(Arena *arena, int argc, char **argv, const char **given)
{
    struct option options[FLAG_COUNT + 1] = {0};
    for (int i = 0; i < FLAG_COUNT; i++) {
        options[i] =
            (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_LONG_FLAG + i};
        const char *value = flags[i].variable ? getenv(flags[i].variable) : NULL;
        given[i] = value && *value ? value : NULL;
    }
    for (int found; (found = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (found == '?')
            return explain_bad_flag(arena, argv[optind - 1]);
        if (found == ':')
            return text_format(arena, "%s needs a value", argv[optind - 1]);
        int flag = found == 'h' ? FLAG_HELP : found - FIRST_LONG_FLAG;
        if (optarg && !*optarg)
            return text_format(arena, "--%s needs a value", flags[flag].name);
        given[flag] = optarg ? optarg : "";
    }
    return NULL;
}

static const char *read_listen(Arena *arena, const char *listen, Config *config)
{
    const char *colon = strrchr(listen, ':');
    const char *port = colon ? colon + 1 : "";
    if (colon == listen || !*port || port[strspn(port, "0123456789")] ||
        strtol(port, NULL, 10) > 65535)
        return text_format(arena, "--listen takes HOST:PORT, like 127.0.0.1:8080, not %s", listen);
    size_t brackets = listen[0] == '[' && colon[-1] == ']';
    config->host = text_copy(arena, listen + brackets, (size_t)(colon - listen) - 2 * brackets);
    config->port = port;
    return NULL;
}

static const char *read_public_url(Arena *arena, const char *url, Config *config)
{
    bool web = text_starts_with(url, "http://") || text_starts_with(url, "https://");
    const char *host = web ? strstr(url, "//") + 2 : url;
    const char *end = host + strcspn(host, "/?#@ \t\r\n");
    if (!web || end == host || (*end && !text_equal(end, "/")) || !text_is_utf8(url, strlen(url)))
        return text_format(
            arena, "--public-url takes an address with no path, like https://club.example, not %s",
            url);
    config->public_url = text_copy(arena, url, (size_t)(end - url));
    return NULL;
}

static const char *read_proxies(Arena *arena, const char *list, Config *config)
{
    if (proxies_parse(list, &config->proxies))
        return NULL;
    return text_format(arena,
                       "--trusted-proxy takes up to %d addresses or networks, like "
                       "127.0.0.1,10.0.0.0/8, not %s",
                       MOST_PROXIES, list);
}

static const char *default_data_dir(Arena *arena)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (geteuid() == 0)
        return "/var/lib/adjutant";
    if (text_starts_with(data_home, "/"))
        return text_format(arena, "%s/adjutant", data_home);
    return home && *home ? text_format(arena, "%s/.local/share/adjutant", home) : NULL;
}

static const char *read_choices(const char *const *given, Config *config)
{
    const char *limit = given[FLAG_RATE_LIMIT];
    if (limit && !text_equal(limit, "on") && !text_equal(limit, "off"))
        return "--rate-limit takes on or off";
    config->rate_limit = !text_equal(limit, "off");

    int sign_up = given[FLAG_SIGN_UP] ? text_index(given[FLAG_SIGN_UP], sign_up_names) : 0;
    if (sign_up < 0)
        return "--sign-up takes open or invite";
    config->sign_up = (SignUp)sign_up;
    return NULL;
}

const char *config_read(Arena *arena, int argc, char **argv, Config *config)
{
    const char *given[FLAG_COUNT];
    const char *fault = read_flags(arena, argc, argv, given);
    if (fault)
        return fault;
    *config = (Config){
        .help = given[FLAG_HELP] != NULL,
        .version = given[FLAG_VERSION] != NULL,
        .words = (const char *const *)argv + optind,
        .words_count = (size_t)(argc - optind),
        .database_url = given[FLAG_DATABASE_URL],
        .data_dir = given[FLAG_DATA_DIR] ? given[FLAG_DATA_DIR] : default_data_dir(arena),
        .demo = given[FLAG_DEMO] != NULL,
    };
    if (config->help || config->version) /* whatever is wrong with the settings */
        return NULL;
    fault = read_listen(arena, given[FLAG_LISTEN] ? given[FLAG_LISTEN] : "127.0.0.1:8080", config);
    if (!fault && given[FLAG_PUBLIC_URL])
        fault = read_public_url(arena, given[FLAG_PUBLIC_URL], config);
    if (!fault && given[FLAG_TRUSTED_PROXY])
        fault = read_proxies(arena, given[FLAG_TRUSTED_PROXY], config);
    return fault ? fault : read_choices(given, config);
}
