#include "api/config.h"

#include "db/pool.h"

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

typedef struct {
    const char *value;  /* NULL if there is none; "" for a flag that takes none */
    const char *source; /* the flag or the variable, for naming it in a mistake */
} Setting;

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

static const char *read_flags(Arena *arena, int argc, char **argv, Setting given[FLAG_COUNT])
{
    struct option options[FLAG_COUNT + 1] = {0};
    for (int i = 0; i < FLAG_COUNT; i++) {
        options[i] =
            (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_LONG_FLAG + i};
        const char *value = flags[i].variable ? getenv(flags[i].variable) : NULL;
        given[i] = (Setting){value && *value ? value : NULL, flags[i].variable};
    }
    for (int found; (found = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (found == '?')
            return explain_bad_flag(arena, argv[optind - 1]);
        if (found == ':')
            return text_format(arena, "%s needs a value", argv[optind - 1]);
        int flag = found == 'h' ? FLAG_HELP : found - FIRST_LONG_FLAG;
        const char *source = text_format(arena, "--%s", flags[flag].name);
        /* Where the value was left out, getopt takes the next flag for it. */
        if (optarg && (!*optarg || (optarg == argv[optind - 1] && text_starts_with(optarg, "--"))))
            return text_format(arena, "%s needs a value", source);
        given[flag] = (Setting){optarg ? optarg : "", source};
    }
    return NULL;
}

static const char *read_listen(Arena *arena, Setting setting, Config *config)
{
    const char *listen = setting.value ? setting.value : "127.0.0.1:8080";
    const char *colon = strrchr(listen, ':');
    const char *port = colon ? colon + 1 : "";
    if (colon == listen || !*port || port[strspn(port, "0123456789")] ||
        strtol(port, NULL, 10) > 65535)
        return text_format(arena, "%s takes HOST:PORT, like 127.0.0.1:8080, not %s", setting.source,
                           listen);
    size_t brackets = listen[0] == '[' && colon[-1] == ']';
    config->host = text_copy(arena, listen + brackets, (size_t)(colon - listen) - 2 * brackets);
    config->port = port;
    return NULL;
}

static const char *read_public_url(Arena *arena, Setting setting, Config *config)
{
    const char *url = setting.value;
    bool web = text_starts_with(url, "http://") || text_starts_with(url, "https://");
    const char *host = web ? strstr(url, "//") + 2 : url;
    const char *end = host + strcspn(host, "/?#@ \t\r\n");
    if (!web || end == host || (*end && !text_equal(end, "/")) || !text_is_utf8(url, strlen(url)))
        return text_format(arena,
                           "%s takes an address with no path, like https://club.example, not %s",
                           setting.source, url);
    config->public_url = text_copy(arena, url, (size_t)(end - url));
    return NULL;
}

static const char *read_proxies(Arena *arena, Setting setting, Config *config)
{
    if (proxies_parse(setting.value, &config->proxies))
        return NULL;
    return text_format(arena,
                       "%s takes up to %d addresses or networks, like 127.0.0.1,10.0.0.0/8, not %s",
                       setting.source, MOST_PROXIES, setting.value);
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

static const char *read_choices(Arena *arena, const Setting given[FLAG_COUNT], Config *config)
{
    const char *limit = given[FLAG_RATE_LIMIT].value;
    if (limit && !text_equal(limit, "on") && !text_equal(limit, "off"))
        return text_format(arena, "%s takes on or off", given[FLAG_RATE_LIMIT].source);
    config->rate_limit = !text_equal(limit, "off");

    int sign_up =
        given[FLAG_SIGN_UP].value ? text_index(given[FLAG_SIGN_UP].value, sign_up_names) : 0;
    if (sign_up < 0)
        return text_format(arena, "%s takes open or invite", given[FLAG_SIGN_UP].source);
    config->sign_up = (SignUp)sign_up;
    return NULL;
}

const char *config_read(Arena *arena, int argc, char **argv, Config *config)
{
    Setting given[FLAG_COUNT];
    const char *fault = read_flags(arena, argc, argv, given);
    if (fault)
        return fault;
    *config = (Config){
        .help = given[FLAG_HELP].value != NULL,
        .version = given[FLAG_VERSION].value != NULL,
        .words = (const char *const *)argv + optind,
        .words_count = (size_t)(argc - optind),
        .database_url = given[FLAG_DATABASE_URL].value,
        .data_dir =
            given[FLAG_DATA_DIR].value ? given[FLAG_DATA_DIR].value : default_data_dir(arena),
        .demo = given[FLAG_DEMO].value != NULL,
    };
    if (config->help || config->version) /* whatever is wrong with the settings */
        return NULL;
    fault = read_listen(arena, given[FLAG_LISTEN], config);
    if (!fault && given[FLAG_PUBLIC_URL].value)
        fault = read_public_url(arena, given[FLAG_PUBLIC_URL], config);
    if (!fault && given[FLAG_TRUSTED_PROXY].value)
        fault = read_proxies(arena, given[FLAG_TRUSTED_PROXY], config);
    return fault ? fault : read_choices(arena, given, config);
}

const char *config_check_database(const Config *config)
{
    if (!config->database_url)
        return config->data_dir ? NULL
                                : "there is no home directory to keep data in; give --data-dir";
    if (pool_url_is_valid(config->database_url))
        return NULL;
    return "the database URL cannot be read; it looks like postgresql://USER:PASSWORD@HOST/NAME, "
           "with any @, / or % in a part written as %40, %2F or %25";
}
