/* Finding out who the caller is: by token, by cookie or by password. */
#pragma once

#include "api/http/request.h"

#define SESSION_COOKIE "adjutant_session"
#define CSRF_HEADER "X-CSRF-Token"

/* The token or cookie that the request offers, unchecked. NULL if there is neither. */
const char *login_credential(const HttpRequest *http);

/* Sets `caller`, and `session` if a cookie named them. A bad token is an error. A stale cookie
 * makes a stranger, so that public pages still open. */
const Error *login_identify(Request *request);

/* Whose shares an identified caller uses: their account's, or else their address's. */
const char *login_payer(const Request *request);

/* Checks a password, within the limits on attempts, and gives the account's id. */
const Error *login_by_password(Request *request, const char *username, const char *password,
                               const char **account);

/* The same, for the `username` and `password` in the request's body. */
const Error *login_by_body(Request *request, const char **account);

/* Lets this address try the username's password again. */
void login_forgive(Request *request, const char *username);

/* Counts one more new account from this address, and refuses it past the limit. */
const Error *login_limit_sign_ups(Request *request);

/* Starts a session, and returns the secret for its cookie. */
const char *login_start_session(Request *request, const char *account);

/* What a page must send back to show that a write is its own, and no other site's. */
const char *login_csrf_token(Arena *arena, const char *session);

/* Refuses a write that a page of another site asked a browser to make. */
const Error *login_check_origin(const Request *request);

/* The Set-Cookie value for a session, or for "" the one that clears it. */
const char *login_cookie(const Request *request, const char *session);
