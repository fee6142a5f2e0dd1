#include "api/http/login.h"

#include "api/http/clock.h"
#include "api/password.h"
#include "api/secret.h"
#include "db/accounts.h"
#include "db/attempts.h"

#include <string.h>
#include <strings.h>

/* In ATTEMPT_MINUTES. A whole hall can share an address, and one guesser must not be able to lock
 * a player out from everywhere, so the tight limit is on the pair. */
enum {
    MOST_FAILURES_FOR_PAIR = 10,
    MOST_FAILURES_FOR_USERNAME = 100,
    MOST_FAILURES_FOR_ADDRESS = 300,
    MOST_SIGN_UPS_FOR_ADDRESS = 500,
};

typedef struct {
    const char *subject;
    int most;
} Limit;

static const Error bad_token = ERROR_OF(ERROR_UNAUTHENTICATED, "bad_token",
                                        "This token is not valid. It may have been revoked.");
static const Error wrong_password =
    ERROR_OF(ERROR_UNAUTHENTICATED, "wrong_password", "That username and password do not match.");
static const Error forged = ERROR_OF(
    ERROR_FORBIDDEN, "csrf", "This did not come from Adjutant's own page. Reload and retry.");

const char *login_csrf_token(Arena *arena, const char *session)
{
    return secret_digest(arena, text_format(arena, "csrf %s", session));
}

static const Error *identify_by_token(Request *request, const char *authorization)
{
    static const char scheme[] = "Bearer ";
    if (strncasecmp(authorization, scheme, sizeof scheme - 1) == 0) {
        const char *secret = text_trim(request->arena, authorization + sizeof scheme - 1);
        request->caller = token_bearer(request->db, secret_hash(request->arena, secret), false);
    }
    return request->caller.token ? NULL : &bad_token;
}

const char *login_credential(const HttpRequest *http)
{
    const char *authorization = http_header(http, "Authorization");
    return authorization ? authorization : http_cookie(http, SESSION_COOKIE);
}

static const Error *identify(Request *request)
{
    const char *authorization = http_header(request->http, "Authorization");
    if (authorization)
        return identify_by_token(request, authorization);

    const char *secret = http_cookie(request->http, SESSION_COOKIE);
    if (secret)
        request->caller = token_bearer(request->db, secret_hash(request->arena, secret), true);
    if (!request->caller.token)
        return NULL;
    request->session = secret;
    bool genuine =
        http_only_reads(request->http) || secret_equal(http_header(request->http, CSRF_HEADER),
                                                       login_csrf_token(request->arena, secret));
    return genuine ? NULL : &forged;
}

/* Anyone can make visitors, and a club's token may stand in a public page. */
static const char *paying_account(const Request *request)
{
    return request->caller.visitor ? NULL : request->caller.viewer.account;
}

const char *login_payer(const Request *request)
{
    const char *account = paying_account(request);
    return account ? account : request->http->block.text;
}

const Error *login_identify(Request *request)
{
    const Error *error = identify(request);
    const HttpRequest *http = request->http;
    const char *credential = login_credential(http);
    if (credential)
        payers_learn(request->app->payers, credential, paying_account(request), seconds_now());
    connection_pass_to(http->connection, login_payer(request), http->block.text);
    return error;
}

const Error *login_check_origin(const Request *request)
{
    const char *origin = http_header(request->http, "Origin");
    const char *host = http_header(request->http, "Host");
    if (!origin || http_only_reads(request->http) || text_equal(origin, request->app->public_url))
        return NULL;
    const char *after_scheme = strstr(origin, "://");
    return after_scheme && host && strcasecmp(after_scheme + 3, host) == 0 ? NULL : &forged;
}

static const Error *check_limits(const Request *request, const Limit *limits, size_t count)
{
    for (size_t i = 0; request->app->limited && i < count; i++) {
        int seconds = attempt_wait(request->db, limits[i].subject, limits[i].most);
        if (seconds == 0)
            continue;
        int minutes = (seconds + 59) / 60;
        Error *error = error_new(request->arena, ERROR_TOO_OFTEN, "too_many_attempts",
                                 "There have been too many attempts. Try again in %d minute%s.",
                                 minutes, text_plural(minutes));
        error->retry_after = seconds;
        return error;
    }
    return NULL;
}

static void count_against(const Request *request, const Limit *limits, size_t count)
{
    for (size_t i = 0; request->app->limited && i < count; i++)
        attempt_count(request->db, limits[i].subject);
}

static const char *pair_subject(const Request *request, const char *username)
{
    return text_format(request->arena, "pair %s %s", request->http->block.text,
                       text_key(request->arena, username));
}

void login_forgive(Request *request, const char *username)
{
    attempt_forget(request->db, pair_subject(request, username));
}

const Error *login_by_password(Request *request, const char *username, const char *password,
                               const char **account)
{
    Arena *arena = request->arena;
    const Limit limits[] = {
        {pair_subject(request, username), MOST_FAILURES_FOR_PAIR},
        {text_format(arena, "username %s", text_key(arena, username)), MOST_FAILURES_FOR_USERNAME},
        {text_format(arena, "address %s", request->http->block.text), MOST_FAILURES_FOR_ADDRESS},
    };
    const Error *error = check_limits(request, limits, COUNT_OF(limits));
    if (error)
        return error;

    Login login = account_login(request->db, username);
    if (!password_matches(arena, password, login.password_hash)) {
        count_against(request, limits, COUNT_OF(limits));
        request->commit_refusal = true;
        return &wrong_password;
    }
    login_forgive(request, username);
    *account = login.account;
    return NULL;
}

static const char *body_text(const Request *request, const char *name)
{
    const char *body = request->body;
    return *(const char *const *)(body + spec_field(request->route->body, name)->offset);
}

const Error *login_by_body(Request *request, const char **account)
{
    return login_by_password(request, body_text(request, "username"),
                             body_text(request, "password"), account);
}

const Error *login_limit_sign_ups(Request *request)
{
    const Limit limit = {text_format(request->arena, "sign-up %s", request->http->block.text),
                         MOST_SIGN_UPS_FOR_ADDRESS};
    const Error *error = check_limits(request, &limit, 1);
    if (!error)
        count_against(request, &limit, 1);
    return error;
}

const char *login_start_session(Request *request, const char *account)
{
    const char *secret = secret_new(request->arena, "");
    token_add(request->db, &(NewToken){.kind = TOKEN_SESSION,
                                       .secret_hash = secret_hash(request->arena, secret),
                                       .owner = {.account = account}});
    return secret;
}

/* A browser drops a Secure cookie that comes over plain http, whatever the public URL is. */
static bool is_behind_tls(const Request *request)
{
    const char *origin = http_header(request->http, "Origin");
    if (text_starts_with(origin, "https://"))
        return true;
    if (text_equal(http_header(request->http, "X-Forwarded-Proto"), "https"))
        return true;
    return !origin && text_starts_with(request->app->public_url, "https://");
}

const char *login_cookie(const Request *request, const char *session)
{
    return text_format(
        request->arena, SESSION_COOKIE "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s", session,
        *session ? SESSION_DAYS * 24 * 60 * 60 : 0, is_behind_tls(request) ? "; Secure" : "");
}
