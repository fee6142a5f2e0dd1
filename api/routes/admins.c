#include "api/people/guards.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "db/accounts.h"
#include "db/site.h"

typedef struct {
    bool admin;
    const char *password;
} Appointment;

static const Field appointment_fields[] = {
    {BOOL_FIELD(Appointment, admin), .required = true},
    {SECRET_FIELD(Appointment, password), .required = true, .max = LONGEST_PASSWORD,
     .about = "The caller's own."},
};
static const Spec appointment_spec = {SPEC_OF(Appointment, "AdminInput", appointment_fields)};

static const Error removed =
    ERROR_OF(ERROR_FORBIDDEN, "admin_only", "You are no longer an admin of this site.");
static const Error last_admin = ERROR_OF(
    ERROR_CONFLICT, "last_admin", "The site would have no admin. Make someone else one first.");

static Reply set_admin(Request *request)
{
    const Appointment *appointment = request->body;
    if (!is_still_admin(request))
        return refuse(&removed);
    const Error *error = check_own_password(request, appointment->password, "/password");
    if (error)
        return refuse(error);
    Record user = account_set_admin(request->db, request->subject.id, appointment->admin);
    return site_get(request->db).needs_admin ? refuse(&last_admin) : reply_with(user);
}

// clang-format off
static const Route rows[] = {
    {"PUT", API "/users/{user}/admin", "setAdmin", "Make or remove an admin",
     "It holds at once, for the account's logins and tokens. Any admin but the last can be removed, "
     "which cancels every unused password reset link.",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .hashes_password = true, .body = &appointment_spec,
     .reply = &user_spec, .when_full = true, .handle = set_admin},
};
// clang-format on

const RouteGroup admin_routes = ROUTE_GROUP("Admins", "Who runs the site.", rows);
