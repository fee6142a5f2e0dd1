#include "api/dice.h"
#include "api/http/event_stream.h"
#include "api/referee/open_log.h"
#include "api/routes/table.h"
#include "core/referee/log.h"
#include "core/referee/view.h"

enum { EVENT_BODY_LIMIT = 128 * KIB };

static Record event_record(const OpenLog *log, const Event *event)
{
    Arena *arena = log->request->arena;
    const char *seq = text_format(arena, "%d", event->seq);
    return (Record){event_json(arena, event, &log->onlooker), .sort_key = seq};
}

static Reply add_event(Request *request)
{
    subject_lock(request->db, request->subject.id);
    OpenLog *log;
    const Error *error = log_open(request, &log);
    Stage before = log->game.stage;
    Event event;
    if (!error)
        error = log_append(request->arena, &log->game, &log->seat, &log->ledger, request->body,
                           &random_dice, &event);
    if (!error)
        error = log_store(log, before, &event);
    if (error)
        return refuse(error);
    Record record = event_record(log, &event);
    record.id = record.sort_key;
    return reply_with(record);
}

typedef struct {
    int after;
} EventQuery;

static const Field query_fields[] = {
    {INT_FIELD(EventQuery, after), .max = 2 * MOST_EVENTS, .about = "Only those after this `seq`."},
};
static const Spec query_spec = {SPEC_OF(EventQuery, "EventQuery", query_fields)};

static int listed_after(const Request *request)
{
    const char *key = request->page.after_key;
    return key ? text_ordinal(key, 2 * MOST_EVENTS) : ((const EventQuery *)request->query)->after;
}

static const Error *find_events(Request *request, int after, int most, Messages *messages)
{
    OpenLog *log;
    const Error *error = log_open(request, &log);
    if (error)
        return error;
    Events events = battle_log_events(request->db, request->subject.id, after, most);
    *messages = (Messages){ARENA_NEW(request->arena, Message, events.count), events.count,
                           .takes_part = log->seat.own != 0};
    for (size_t i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        messages->items[i] =
            (Message){event->seq, event_json(request->arena, event, &log->onlooker)};
    }
    return NULL;
}

static const Error *follow_events(const Request *request, HttpResponse *response)
{
    return event_stream_begin(request, find_events, listed_after(request), response);
}

static Reply list_events(Request *request)
{
    if (event_stream_is_wanted(request))
        return (Reply){.stream = follow_events};
    OpenLog *log;
    const Error *error = log_open(request, &log);
    if (error)
        return refuse(error);
    Events events = battle_log_events(request->db, request->subject.id, listed_after(request),
                                      request->page.limit + 1);
    Records records = {ARENA_NEW(request->arena, Record, events.count), events.count};
    for (size_t i = 0; i < events.count; i++)
        records.items[i] = event_record(log, &events.items[i]);
    return reply_page(request, records);
}

static Reply get_event(Request *request)
{
    OpenLog *log;
    const Error *error = log_open(request, &log);
    int seq = number_in_path(request, "event", 2 * MOST_EVENTS);
    if (error || !seq || seq > log->game.seq)
        return refuse(error ? error : &not_found);
    Events events = battle_log_events(request->db, request->subject.id, seq - 1, 1);
    return reply_with(event_record(log, events.items));
}

static Reply get_table(Request *request)
{
    OpenLog *log;
    const Error *error = log_open(request, &log);
    return error ? refuse(error)
                 : reply_json(table_view(request->arena, &log->game, &log->seat, &log->ledger));
}

static Reply get_odds(Request *request)
{
    OpenLog *log;
    Stakes stakes;
    const Error *error = log_open(request, &log);
    if (!error)
        error = log_stakes(request->arena, &log->game, &log->seat, &log->ledger, request->body,
                           &stakes);
    return error ? refuse(error) : reply_json(spec_encode(request->arena, &stakes_spec, &stakes));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/battles/{battle}/events", "addEvent", "Add to a battle's log",
     "For its players and the organisers. It is 409 `log_moved_on` unless `after` is the newest "
     "`seq`. Every game has `note` and `roll`, and the table's `offers` say what else is legal.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .elastic = true,
     .body = &new_event_spec, .body_limit = EVENT_BODY_LIMIT, .reply = &event_spec,
     .creates = API "/battles/{battle}/events/{event}", .handle = add_event},
    {"GET", API "/battles/{battle}/events", "listEvents", "Read a battle's log, oldest first",
     "With `Accept: text/event-stream` it follows the log, from `Last-Event-ID` or else `after`. "
     "Each message is one event, with its `seq` as `id`. The stream ends if you lose the right to "
     "read it, or the server stops. It is 503 `too_many_streams` if the server has no room.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &query_spec, .reply = &event_spec,
     .gives_file = event_stream_types, .list_by = FIELD_INT, .handle = list_events},
    {"GET", API "/battles/{battle}/events/{event}", "getEvent", "Read one event, by its `seq`",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &event_spec, .handle = get_event},
    {"GET", API "/battles/{battle}/table", "getTable", "See the table, and what you may do",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .elastic = true, .reply = &table_view_spec,
     .handle = get_table},
    {"POST", API "/battles/{battle}/odds", "getOdds", "See an event's dice and odds",
     "It refuses what the rules forbid, as adding the event would, but rolls and stores nothing.",
     .access = ACCESS_MEMBER, .db = DB_READ, .elastic = true, .body = &new_event_spec,
     .body_limit = EVENT_BODY_LIMIT, .reply = &stakes_spec, .handle = get_odds},
};
// clang-format on

const RouteGroup battle_event_routes = ROUTE_GROUP(
    "Battle logs", "The referee at the table: the sequence, the dice and the bookkeeping.", rows);
