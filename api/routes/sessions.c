#include "api/demo/demo.h"
#include "api/http/login.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "db/accounts.h"

typedef struct {
    const char *username;
    const char *password;
} LoginForm;

static const Field login_fields[] = {
    {TEXT_FIELD(LoginForm, username), .required = true, .max = LONGEST_USERNAME},
    {SECRET_FIELD(LoginForm, password), .required = true, .max = LONGEST_PASSWORD},
};
static const Spec login_spec = {SPEC_OF(LoginForm, "Login", login_fields)};

static const Field session_fields[] = {
    {SHOWN("user", FIELD_OBJECT), .spec = &user_spec, .nullable = true},
    {SHOWN("csrf_token", FIELD_TEXT), .nullable = true,
     .about = "With the cookie, send this as " CSRF_HEADER " on every write."},
};
static const Spec session_spec = {REPLY_SPEC("Session", session_fields)};

static Reply describe(const Request *request, const char *account, const char *session)
{
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_raw(&json, "user", account ? account_get(request->db, account).json : NULL);
    jw_text(&json, "csrf_token", session ? login_csrf_token(request->arena, session) : NULL);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

static Reply start_session(Request *request, const char *account)
{
    const char *session = login_start_session(request, account);
    Reply reply = describe(request, account, session);
    reply.session = session;
    return reply;
}

static Reply get_session(Request *request)
{
    return describe(request, request->caller.viewer.account, request->session);
}

static Reply log_in(Request *request)
{
    return start_session(request, request->caller.viewer.account);
}

static Reply log_out(Request *request)
{
    if (request->session)
        token_delete(request->db, request->caller.token);
    return (Reply){.session = ""};
}

static Reply visit_demo(Request *request)
{
    const Error *error = login_limit_sign_ups(request);
    if (error)
        return refuse(error);
    const char *account = demo_admit_visitor(request->db);
    return account ? start_session(request, account) : refuse(&not_found);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/session", "getSession", "Find out who you are",
     .access = ACCESS_ANYONE, .db = DB_READ, .reply = &session_spec, .handle = get_session},
    {"POST", API "/session", "logIn", "Log in, for a cookie",
     .access = ACCESS_PASSWORD, .db = DB_WRITE, .hashes_password = true, .body = &login_spec,
     .reply = &session_spec, .handle = log_in},
    {"DELETE", API "/session", "logOut", "Log out",
     .access = ACCESS_ANYONE, .visitors = true, .db = DB_WRITE, .handle = log_out},
    {"POST", API "/demo/session", "visitDemo", "Try the sample club as a player",
     "Makes a player whose login lasts a day, and can change nothing outside that club.",
     .access = ACCESS_ANYONE, .visitors = true, .db = DB_WRITE, .reply = &session_spec,
     .when_full = true, .handle = visit_demo},
};
// clang-format on

const RouteGroup session_routes =
    ROUTE_GROUP("Sessions", "The login cookie that browsers use. Programs use tokens.", rows);
