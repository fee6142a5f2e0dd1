#include "db/calendars.h"
#include "api/campaigns/guards.h"
#include "api/http/request.h"
#include "api/routes/table.h"
#include "api/secret.h"
#include "db/campaigns.h"

#include <string.h>

enum { MOST_LINKS = 20 };

typedef struct {
    const char *campaign;
} LinkForm;

static const Field input_fields[] = {
    {ID_FIELD(LinkForm, campaign),
     .about = "The campaign whose calendar it gives. With none, it gives your own."},
};
static const Spec input_spec = {SPEC_OF(LinkForm, "CalendarLinkInput", input_fields)};

static const Field link_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("campaign", FIELD_ID), .nullable = true},
    {SHOWN("campaign_name", FIELD_TEXT), .nullable = true},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("code", FIELD_TEXT), .sometimes = true, .about = "Given once, when it is made."},
    {SHOWN("url", FIELD_TEXT), .sometimes = true, .about = "For a calendar app to subscribe to."},
};
static const Spec link_spec = {REPLY_SPEC("CalendarLink", link_fields)};

static const char *const calendar_types[] = {"text/calendar; charset=utf-8", NULL};

static const Error no_link = ERROR_OF(ERROR_NOT_FOUND, "not_found",
                                      "This calendar link has been revoked, or never existed.");

static Reply reply_calendar(const Request *request, CalendarOf of)
{
    Calendar calendar = calendar_load(request->db, of, request->app->public_url);
    const char *text = icalendar_write(request->arena, &calendar);
    return reply_file((Download){calendar_types[0],
                                 text_format(request->arena, "%s.ics", calendar.name), text,
                                 strlen(text)});
}

static Reply get_campaign_calendar(Request *request)
{
    return reply_calendar(request, (CalendarOf){.campaign = request->subject.id});
}

static Reply get_player_calendar(Request *request)
{
    return reply_calendar(request, (CalendarOf){.player = request->subject.id});
}

/* Some apps take only an address that ends in .ics. A code has no full stop of its own. */
static Reply follow_link(Request *request)
{
    const char *file = pairs_find(request->parameters, "code");
    const char *code = text_copy(request->arena, file, strcspn(file, "."));
    CalendarOf of = calendar_link_follow(request->db, secret_hash(request->arena, code));
    return of.campaign || of.player ? reply_calendar(request, of) : refuse(&no_link);
}

static LinkOwner owner_of(const Request *request)
{
    return (LinkOwner){request->caller.viewer.account, request->subject.id};
}

static const Error *check_new_link(Request *request, const LinkForm *form)
{
    Error *error = NULL;
    if (form->campaign && !clubs_campaign(request, form->campaign))
        error_add_fault(request->arena, &error, "/campaign", "This club has no such campaign.");
    subject_lock(request->db, request->subject.actor.player);
    if (!error && calendar_link_count(request->db, owner_of(request)) >= MOST_LINKS)
        return error_new(request->arena, ERROR_CONFLICT, "too_many_links",
                         "You can have %d calendar links in a club. Revoke one first.", MOST_LINKS);
    return error;
}

static Reply create_link(Request *request)
{
    Arena *arena = request->arena;
    const LinkForm *form = request->body;
    const Error *error = check_new_link(request, form);
    if (error)
        return refuse(error);
    const char *code = secret_new(arena, "");
    const char *url =
        text_format(arena, "%s" API "/calendars/%s.ics", request->app->public_url, code);
    return (Reply){
        .record = calendar_link_add(request->db, owner_of(request), form->campaign,
                                    secret_hash(arena, code)),
        .secrets = {{"code", code}, {"url", url}},
    };
}

static Reply list_links(Request *request)
{
    return reply_page(request, calendar_link_page(request->db, owner_of(request), &request->page));
}

static Reply get_link(Request *request)
{
    return reply_with(
        calendar_link_get(request->db, owner_of(request), id_in_path(request, "link")));
}

static Reply revoke_link(Request *request)
{
    bool found = calendar_link_delete(request->db, owner_of(request), id_in_path(request, "link"));
    return found ? reply_nothing() : refuse(&not_found);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/campaigns/{campaign}/calendar", "getCampaignCalendar",
     "Get a campaign's fixtures and deadlines",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .elastic = true, .gives_file = calendar_types,
     .handle = get_campaign_calendar},
    {"GET", API "/players/{player}/calendar", "getPlayerCalendar",
     "Get a player's fixtures and deadlines",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .elastic = true, .gives_file = calendar_types,
     .handle = get_player_calendar},
    {"POST", API "/clubs/{club}/calendar-links", "createCalendarLink", "Make a calendar link",
     "It gives one calendar and nothing else, until you revoke it or leave the club.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &input_spec,
     .reply = &link_spec, .creates = API "/clubs/{club}/calendar-links/{link}",
     .handle = create_link},
    {"GET", API "/clubs/{club}/calendar-links", "listCalendarLinks", "List your calendar links",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &link_spec, .list_by = FIELD_ID,
     .handle = list_links},
    {"GET", API "/clubs/{club}/calendar-links/{link}", "getCalendarLink", "Read a calendar link",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &link_spec, .handle = get_link},
    {"DELETE", API "/clubs/{club}/calendar-links/{link}", "revokeCalendarLink",
     "Revoke a calendar link",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .handle = revoke_link},
    {"GET", API "/calendars/{code}", "followCalendarLink", "Get a calendar by its secret link",
     "The code may have `.ics` after it.",
     .access = ACCESS_ANYONE, .db = DB_READ, .elastic = true, .gives_file = calendar_types,
     .handle = follow_link},
};
// clang-format on

const RouteGroup calendar_routes = ROUTE_GROUP(
    "Calendars",
    "iCalendar files, with an event for each fixture, round and turn that has a deadline.", rows);
