#include "api/http/access.h"

#include "api/http/login.h"
#include "core/base/forms.h"

const Error not_found =
    ERROR_OF(ERROR_NOT_FOUND, "not_found", "There is no such thing, or it is not yours to see.");

static const Error login_needed =
    ERROR_OF(ERROR_UNAUTHENTICATED, "login_needed", "Log in, or send a token, to do this.");
static const Error read_only =
    ERROR_OF(ERROR_FORBIDDEN, "read_only", "This token can read, but not write.");
static const Error spectator_only =
    ERROR_OF(ERROR_FORBIDDEN, "spectator_only", "A club's token sees only what a spectator may.");
static const Error visitor_only =
    ERROR_OF(ERROR_FORBIDDEN, "sample_club_only",
             "You are only trying the sample club. Sign up for an account to do this.");
static const Error admin_only =
    ERROR_OF(ERROR_FORBIDDEN, "admin_only", "Only the site's admin can do this.");
static const Error members_only =
    ERROR_OF(ERROR_FORBIDDEN, "members_only", "Only the club's members can do this.");
static const Error organisers_only =
    ERROR_OF(ERROR_FORBIDDEN, "organisers_only", "Only the club's organisers can do this.");
static const Error owner_only =
    ERROR_OF(ERROR_FORBIDDEN, "owner_only", "Only its owner can do this. Make a copy of your own.");

static const Error *check_caller(const Request *request)
{
    const Route *route = request->route;
    const Caller *caller = &request->caller;
    if (route->db == DB_WRITE && caller->scope == SCOPE_READ)
        return &read_only;
    if (route->db == DB_WRITE && caller->visitor && !route->visitors)
        return &visitor_only;
    if (route->access == ACCESS_ANYONE || route->access == ACCESS_SPECTATOR)
        return NULL;
    if (!caller->viewer.account)
        return caller->token ? &spectator_only : &login_needed;
    return route->access == ACCESS_ADMIN && !caller->admin ? &admin_only : NULL;
}

const char *id_in_path(const Request *request, const char *name)
{
    const char *id = pairs_find(request->parameters, name);
    return is_id(id) ? id : NULL;
}

int number_in_path(const Request *request, const char *name, int most)
{
    return text_ordinal(pairs_find(request->parameters, name), most);
}

static bool find_subject(Request *request)
{
    const Pair *named = &request->parameters.items[0];
    if (!is_id(named->value))
        return false;
    if (route_changes_subject(request->route))
        subject_lock(request->db, named->value);
    request->subject = subject_get(request->db, named->name, named->value, request->caller.viewer);
    return request->subject.id != NULL;
}

static const Error *check_standing(const Request *request)
{
    const Subject *subject = &request->subject;
    bool owns = text_equal(subject->account, request->caller.viewer.account);
    switch (request->route->access) {
    case ACCESS_SPECTATOR:
        return subject->club || subject->shared ? NULL : &not_found;
    case ACCESS_MEMBER:
        return subject->actor.player ? NULL : &members_only;
    case ACCESS_ORGANISER:
        return subject->actor.organiser ? NULL : &organisers_only;
    case ACCESS_OWNER:
        if (!subject->club)
            return owns ? NULL : subject->shared ? &owner_only : &not_found;
        return subject->actor.organiser || (owns && subject->actor.player) ? NULL
                                                                           : &organisers_only;
    case ACCESS_SHARED:
        return owns || subject->shared ? NULL : &not_found;
    default:
        return NULL;
    }
}

const Error *access_check(Request *request)
{
    const Route *route = request->route;
    if (route->access == ACCESS_PASSWORD)
        return login_by_body(request, &request->caller.viewer.account);

    const Error *error = login_identify(request);
    if (!error)
        error = check_caller(request);
    if (error || !route_has_subject(route))
        return error;
    if (!find_subject(request))
        return &not_found;
    error = check_standing(request);
    if (!error && route_changes_subject(route))
        error = check_if_match(request, request->subject.version);
    return error;
}
