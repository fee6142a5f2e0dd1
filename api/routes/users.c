#include "api/http/login.h"
#include "api/links.h"
#include "api/password.h"
#include "api/people/guards.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "api/secret.h"
#include "db/accounts.h"
#include "db/invites.h"
#include "db/site.h"

#define NEW_PASSWORD .required = true, .min = SHORTEST_PASSWORD, .max = LONGEST_PASSWORD

typedef struct {
    const char *username;
    const char *password;
    const char *invite;
    const char *setup_code;
} SignUpForm;

static const Field sign_up_fields[] = {
    {TEXT_FIELD(SignUpForm, username), .required = true, .max = LONGEST_USERNAME},
    {SECRET_FIELD(SignUpForm, password), NEW_PASSWORD},
    {SECRET_FIELD(SignUpForm, invite), .max = LONGEST_CODE,
     .about = "An invitation's code, where sign-up is closed. Accepting it is a separate step."},
    {SECRET_FIELD(SignUpForm, setup_code), .max = LONGEST_CODE,
     .about = "For the first account, from another machine: the code printed at start."},
};
static const Spec sign_up_spec = {SPEC_OF(SignUpForm, "UserInput", sign_up_fields)};

typedef struct {
    const char *current_password;
    const char *code;
    const char *password;
} PasswordForm;

static const Field change_fields[] = {
    {SECRET_FIELD(PasswordForm, current_password), .required = true, .max = LONGEST_PASSWORD},
    {SECRET_FIELD(PasswordForm, password), NEW_PASSWORD},
};
static const Spec change_spec = {SPEC_OF(PasswordForm, "PasswordChange", change_fields)};

static const Field reset_fields[] = {
    {SECRET_FIELD(PasswordForm, code), .required = true, .max = LONGEST_CODE,
     .about = "What follows the # in the reset link."},
    {SECRET_FIELD(PasswordForm, password), NEW_PASSWORD},
};
static const Spec reset_spec = {SPEC_OF(PasswordForm, "PasswordReset", reset_fields)};

static const Field user_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("username", FIELD_TEXT)},
    {SHOWN("admin", FIELD_BOOL)},
    {SHOWN("demo_club", FIELD_ID), .nullable = true,
     .about = "The sample club, if this login is confined to it."},
    {SHOWN("created_at", FIELD_INSTANT)},
};
const Spec user_spec = {REPLY_SPEC("User", user_fields)};

static const Field reset_link_fields[] = {
    {SHOWN("code", FIELD_TEXT)},
    {SHOWN("url", FIELD_TEXT)},
    {SHOWN("expires_at", FIELD_INSTANT)},
};
static const Spec reset_link_spec = {REPLY_SPEC("ResetLink", reset_link_fields)};

static const Error *check_may_sign_up(Request *request, const Site *site, const SignUpForm *form)
{
    Arena *arena = request->arena;
    if (site->needs_admin) {
        const char *code = secret_as_typed(arena, form->setup_code ? form->setup_code : "");
        if (http_is_local(request->http) ||
            setup_code_exists(request->db, secret_hash(arena, code)))
            return NULL;
        return error_at(arena, ERROR_FORBIDDEN, "setup_code_needed", "/setup_code",
                        "The first account needs the set-up code that the server printed when it "
                        "started.");
    }
    if (site->sign_up == SIGN_UP_OPEN ||
        (form->invite && invite_preview(request->db, secret_hash(arena, form->invite)).json))
        return NULL;
    return error_at(arena, ERROR_FORBIDDEN, "invite_needed", "/invite",
                    "Sign-up here is by invitation. Ask an organiser for a link.");
}

static Reply create_user(Request *request)
{
    const SignUpForm *form = request->body;
    Site site = site_get(request->db);
    if (site.needs_admin) /* only one of two first accounts may be the admin */
        site = site_lock(request->db);
    const Error *error = check_may_sign_up(request, &site, form);
    if (!error)
        error = login_limit_sign_ups(request);
    if (error)
        return refuse(error);

    /* A refusal is not counted against the address, so it must not cost a hash. */
    Record user = {0};
    if (!account_login(request->db, form->username).account)
        user = account_add(request->db, form->username,
                           password_hash(request->arena, form->password), site.needs_admin);
    if (!user.json)
        return refuse(error_at(request->arena, ERROR_CONFLICT, "username_taken", "/username",
                               "Someone here has that username already."));
    return reply_with(user);
}

static Reply list_users(Request *request)
{
    return reply_page(request, account_page(request->db, &request->page));
}

static Reply get_user(Request *request)
{
    return reply_with(account_get(request->db, request->subject.id));
}

static Reply change_password(Request *request)
{
    const PasswordForm *form = request->body;
    const char *account = request->caller.viewer.account;
    const Error *error = check_own_password(request, form->current_password, "/current_password");
    if (error)
        return refuse(error);
    account_set_password(request->db, account, password_hash(request->arena, form->password));
    token_delete_sessions(request->db, account, request->caller.token);
    return reply_nothing();
}

static Reply make_reset_link(Request *request)
{
    Arena *arena = request->arena;
    const char *code = secret_new(arena, "");
    return (Reply){
        .record = reset_link_put(request->db, request->subject.id, secret_hash(arena, code)),
        .secrets = {{"code", code},
                    {"url", text_format(arena, RESET_LINK, request->app->public_url, code)}},
    };
}

static Reply reset_password(Request *request)
{
    const PasswordForm *form = request->body;
    Login login = reset_link_spend(request->db, secret_hash(request->arena, form->code));
    if (!login.account)
        return refuse(
            error_at(request->arena, ERROR_INVALID, "link_spent", "/code",
                     "This link has been used or has expired. Ask the admin for another."));
    account_set_password(request->db, login.account, password_hash(request->arena, form->password));
    token_delete_all(request->db, login.account);
    login_forgive(request, login.username);
    return reply_with(account_get(request->db, login.account));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/users", "createUser", "Sign up",
     "The first account is the site's admin. It needs a direct connection from the server's own "
     "machine, or the set-up code.",
     .access = ACCESS_ANYONE, .visitors = true, .db = DB_WRITE, .hashes_password = true,
     .body = &sign_up_spec, .reply = &user_spec, .creates = API "/users/{user}",
     .handle = create_user},
    {"GET", API "/users", "listUsers", "List the accounts",
     .access = ACCESS_ADMIN, .db = DB_READ, .reply = &user_spec, .list_by = FIELD_TEXT,
     .handle = list_users},
    {"GET", API "/users/{user}", "getUser", "Read your account",
     .access = ACCESS_OWNER, .db = DB_READ, .reply = &user_spec, .handle = get_user},
    {"POST", API "/users/{user}/reset-link", "makeResetLink", "Make a one-time password reset link",
     "It lasts 48 hours, and replaces any earlier one.",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .reply = &reset_link_spec, .handle = make_reset_link},
    {"PUT", API "/password", "changePassword", "Change your password",
     "Ends your other logins. Your API tokens stay.",
     .access = ACCESS_ACCOUNT, .db = DB_WRITE, .hashes_password = true, .body = &change_spec,
     .handle = change_password},
    {"POST", API "/password/reset", "resetPassword", "Set a password with a reset link",
     "Ends every login of the account, and revokes its API tokens.",
     .access = ACCESS_ANYONE, .visitors = true, .db = DB_WRITE, .hashes_password = true,
     .body = &reset_spec, .reply = &user_spec, .handle = reset_password},
};
// clang-format on

const RouteGroup user_routes = ROUTE_GROUP("Accounts", "Signing up, and passwords.", rows);
