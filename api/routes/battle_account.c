#include "api/referee/open_log.h"
#include "api/routes/table.h"
#include "core/account/written.h"
#include "db/battles.h"

#include <string.h>

typedef enum { AS_JSON, AS_TEXT, AS_NDJSON } AccountFormat;

static const char *const format_names[] = {"", "text", "ndjson", NULL};
static const char *const media_types[] = {"application/json", "text/plain; charset=utf-8",
                                          "application/x-ndjson", NULL};

typedef struct {
    bool all;
    AccountFormat format;
} AccountQuery;

static const Field query_fields[] = {
    {BOOL_FIELD(AccountQuery, all), .about = "Every event, and not only the notable ones."},
    {CHOICE_FIELD(AccountQuery, format, format_names),
     .about = "In place of an Accept header, for a link."},
};
static const Spec query_spec = {SPEC_OF(AccountQuery, "AccountQuery", query_fields)};

static const char *title_of(Arena *arena, const Report *report, const Onlooker *reader)
{
    if (report->title)
        return report->title;
    return reader->sides_count == 2
               ? text_format(arena, "%s against %s", reader->names[0], reader->names[1])
               : text_format(arena, "A battle of %zu sides", reader->sides_count);
}

static Reply reply_export(Request *request, const Account *account, AccountFormat format)
{
    Arena *arena = request->arena;
    Report report = battle_load(request->db, request->subject.id).report;
    const char *title = title_of(arena, &report, &account->reader);
    const char *file = format == AS_TEXT ? account_text(arena, account, title, report.played_on)
                                         : account_ndjson(arena, account);
    const char *name = text_format(arena, "%s.%s", title, format == AS_TEXT ? "txt" : "ndjson");
    return reply_file((Download){media_types[format], name, file, strlen(file)});
}

static Reply get_account(Request *request)
{
    OpenLog *log;
    const Error *error = log_open(request, &log);
    if (error)
        return refuse(error);
    Events events = battle_log_whole(request->db, request->subject.id, log->game.seq);
    Account account =
        account_of(request->arena, &log->game, &log->onlooker, events.items, events.count);
    const AccountQuery *query = request->query;
    AccountFormat format = query->format
                               ? query->format
                               : (AccountFormat)http_preferred_type(request->http, media_types);
    return format == AS_JSON ? reply_json(account_json(request->arena, &account, query->all))
                             : reply_export(request, &account, format);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/battles/{battle}/account", "getBattleAccount", "Read the account of a battle",
     "Its notable events by turn, each side's strength and score as it went, and their luck. If "
     "Accept prefers plain text or NDJSON, it gives the whole log as a file. Another side's "
     "secrets are left out until the battle ends.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .elastic = true, .query = &query_spec,
     .reply = &account_spec, .gives_file = media_types + 1, .handle = get_account},
};
// clang-format on

const RouteGroup battle_account_routes =
    ROUTE_GROUP("Accounts of battles", "What a battle's log adds up to.", rows);
