#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "api/secret.h"

typedef struct {
    const char *username;
    const char *password;
    Scope scope;
    const char *name;
} TokenForm;

#define TOKEN_NAME TEXT_FIELD(TokenForm, name), .max = 100, .about = "What it is for."

static const Field personal_fields[] = {
    {TEXT_FIELD(TokenForm, username), .required = true, .max = LONGEST_USERNAME},
    {SECRET_FIELD(TokenForm, password), .required = true, .max = LONGEST_PASSWORD},
    {CHOICE_FIELD(TokenForm, scope, scope_names), .about = "`write` by default."},
    {TOKEN_NAME},
};
static const Spec personal_spec = {SPEC_OF(TokenForm, "TokenInput", personal_fields)};

static const Field club_fields[] = {{TOKEN_NAME}};
static const Spec club_spec = {SPEC_OF(TokenForm, "ClubTokenInput", club_fields)};

static const Field token_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT), .nullable = true},
    {SHOWN("scope", FIELD_CHOICE), .choices = scope_names},
    {SHOWN("club", FIELD_ID), .nullable = true, .about = "Set if it is a club's token."},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("token", FIELD_TEXT), .sometimes = true, .about = "Given once, when it is made."},
};
static const Spec token_spec = {REPLY_SPEC("Token", token_fields)};

static Reply issue(Request *request, TokenKind kind, Viewer owner, Scope scope)
{
    const TokenForm *form = request->body;
    const char *secret = secret_new(request->arena, "adj_");
    NewToken token = {kind, secret_hash(request->arena, secret), owner, scope, form->name};
    return (Reply){.record = token_add(request->db, &token), .secrets = {{"token", secret}}};
}

static Reply create_token(Request *request)
{
    const TokenForm *form = request->body;
    return issue(request, TOKEN_PERSONAL, request->caller.viewer, form->scope);
}

static Reply create_club_token(Request *request)
{
    return issue(request, TOKEN_CLUB, (Viewer){.club = request->subject.id}, SCOPE_READ);
}

static Reply list_tokens(Request *request)
{
    return reply_page(request, token_page(request->db, request->caller.viewer, &request->page));
}

static Reply list_club_tokens(Request *request)
{
    Viewer club = {.club = request->subject.id};
    return reply_page(request, token_page(request->db, club, &request->page));
}

static Reply get_token(Request *request)
{
    return reply_with(token_get(request->db, request->subject.id));
}

static Reply revoke_token(Request *request)
{
    token_delete(request->db, request->subject.id);
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/tokens", "createToken", "Make a personal token",
     .access = ACCESS_PASSWORD, .db = DB_WRITE, .hashes_password = true, .body = &personal_spec,
     .reply = &token_spec, .creates = API "/tokens/{token}",
     .when_full = true, .handle = create_token},
    {"GET", API "/tokens", "listTokens", "List your tokens",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .reply = &token_spec, .list_by = FIELD_ID,
     .handle = list_tokens},
    {"GET", API "/tokens/{token}", "getToken", "Read a token's details, by its id",
     .access = ACCESS_OWNER, .db = DB_READ, .reply = &token_spec, .handle = get_token},
    {"DELETE", API "/tokens/{token}", "revokeToken", "Revoke a token, by its id",
     .access = ACCESS_OWNER, .db = DB_WRITE, .handle = revoke_token},
    {"POST", API "/clubs/{club}/tokens", "createClubToken", "Make a token for the club's website",
     "It reads what a spectator could if the club were public, and writes nothing.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &club_spec, .reply = &token_spec,
     .creates = API "/tokens/{token}", .handle = create_club_token},
    {"GET", API "/clubs/{club}/tokens", "listClubTokens", "List a club's tokens",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &token_spec, .list_by = FIELD_ID,
     .handle = list_club_tokens},
};
// clang-format on

const RouteGroup token_routes =
    ROUTE_GROUP("Tokens", "A program sends one as `Authorization: Bearer TOKEN`.", rows);
