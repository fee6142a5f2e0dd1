#include "api/concerns.h"
#include "api/http/request.h"
#include "api/routes/table.h"
#include "api/version.h"

static const Field concern_fields[] = {
    {SHOWN("code", FIELD_TEXT), .about = "Stable, for programs."},
    {SHOWN("detail", FIELD_TEXT), .about = "What is wrong, and what to do."},
};
static const Spec concern_spec = {REPLY_SPEC("Concern", concern_fields)};

static const Field replies_fields[] = {
    {SHOWN("successful", FIELD_NUMBER), .about = "2xx."},
    {SHOWN("redirected", FIELD_NUMBER), .about = "3xx, which are all 304."},
    {SHOWN("refused", FIELD_NUMBER), .about = "4xx."},
    {SHOWN("failed", FIELD_NUMBER), .about = "5xx."},
    {SHOWN("too_often", FIELD_NUMBER), .about = "429, which are among the refused."},
    {SHOWN("unavailable", FIELD_NUMBER), .about = "503, which are among the failed."},
};
static const Spec replies_spec = {REPLY_SPEC("ReplyCounts", replies_fields)};

static const Field server_fields[] = {
    {SHOWN("version", FIELD_TEXT)},
    {SHOWN("uptime_seconds", FIELD_NUMBER)},
    {SHOWN("connections", FIELD_INT)},
    {SHOWN("streams", FIELD_INT), .about = "Of live battles."},
    {SHOWN("pool_in_use", FIELD_INT), .about = "Database connections, with this request's."},
    {SHOWN("pool_size", FIELD_INT)},
    {SHOWN("exports", FIELD_INT), .about = "That are being sent."},
    {SHOWN("replies", FIELD_OBJECT), .spec = &replies_spec, .about = "Since it started."},
};
static const Spec server_spec = {REPLY_SPEC("ServerStatus", server_fields)};

static const Field database_fields[] = {
    {SHOWN("version", FIELD_TEXT), .about = "PostgreSQL's."},
    {SHOWN("bytes", FIELD_NUMBER)},
    {SHOWN("connections", FIELD_INT), .about = "To any of that PostgreSQL's databases."},
    {SHOWN("most_connections", FIELD_INT), .about = "Less those that it keeps for superusers."},
    {SHOWN("free_disk", FIELD_NUMBER), .nullable = true,
     .about = "In bytes. Null for an outside database, whose disk the server cannot see."},
    {SHOWN("backup_age_seconds", FIELD_NUMBER), .nullable = true,
     .about = "Of the newest that this server keeps."},
};
static const Spec database_spec = {REPLY_SPEC("DatabaseStatus", database_fields)};

static const Field counts_fields[] = {
    {SHOWN("accounts", FIELD_INT)},
    {SHOWN("clubs", FIELD_INT)},
    {SHOWN("battles", FIELD_INT)},
    {SHOWN("battles_estimated", FIELD_BOOL), .about = "They are, past 100,000."},
};
static const Spec counts_spec = {REPLY_SPEC("SiteCounts", counts_fields)};

static const Field account_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("username", FIELD_TEXT)},
    {SHOWN("used", FIELD_NUMBER), .about = "In bytes."},
    {SHOWN("limit", FIELD_NUMBER), .about = "In bytes."},
    {SHOWN("nearly_full", FIELD_BOOL)},
};
static const Spec account_spec = {REPLY_SPEC("LargeAccount", account_fields)};

static const Field presence_fields[] = {
    {SHOWN("host", FIELD_TEXT), .about = "Its machine's name."},
    {SHOWN("address", FIELD_TEXT), .about = "Where it listens."},
    {SHOWN("public_url", FIELD_TEXT)},
    {SHOWN("version", FIELD_TEXT)},
    {SHOWN("started_at", FIELD_INSTANT)},
    {SHOWN("answering", FIELD_BOOL), .about = "It is the one that gave this reply."},
};
static const Spec presence_spec = {REPLY_SPEC("RunningServer", presence_fields)};

static const Field status_fields[] = {
    {SHOWN("concerns", FIELD_OBJECT), .spec = &concern_spec, .list = true,
     .about = "What needs attention, the gravest first. It is empty if all is well."},
    {SHOWN("server", FIELD_OBJECT), .spec = &server_spec, .about = "The one that answers."},
    {SHOWN("database", FIELD_OBJECT), .spec = &database_spec},
    {SHOWN("counts", FIELD_OBJECT), .spec = &counts_spec, .about = "Without the sample club."},
    {SHOWN("largest_accounts", FIELD_OBJECT), .spec = &account_spec, .list = true,
     .about = "Up to ten. Those that are nearly full come first."},
    {SHOWN("servers", FIELD_OBJECT), .spec = &presence_spec, .list = true,
     .about = "All that are running on this database."},
};
static const Spec status_spec = {REPLY_SPEC("SiteStatus", status_fields)};

/* It goes by the admin's own request, since anyone can send a proxy's headers. */
static const char *untrusted_proxy(const Request *request)
{
    const HttpRequest *http = request->http;
    if (!http_header(http, "X-Forwarded-For") || proxies_include(request->app->proxies, http->peer))
        return NULL;
    return text_format(request->arena, "%s", address_name(http->peer).text);
}

static Vitals take_vitals(const Request *request)
{
    const App *app = request->app;
    PoolUse pool = pool_use(app->pool);
    return (Vitals){
        .now = time(NULL),
        .failed_at = app->traffic->failed_at,
        .unavailable_at = app->traffic->unavailable_at,
        .untrusted_proxy = untrusted_proxy(request),
        .backups = backup_keeper_report(app->backups, request->arena),
        .pool = pool,
        /* One more listens for events. */
        .connections_per_server = pool.size + pool_use(app->export_pool).size + 1,
        .running = server_counts(request->db),
        .census = census_take(request->db),
    };
}

static void write_concerns(JsonWriter *json, const Concern *concerns)
{
    jw_array(json, "concerns");
    for (const Concern *concern = concerns; concern; concern = concern->next) {
        jw_object(json, NULL);
        jw_text(json, "code", concern->code);
        jw_text(json, "detail", concern->detail);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_server(JsonWriter *json, const App *app, const Vitals *vitals)
{
    const Traffic *traffic = app->traffic;
    jw_object(json, "server");
    jw_text(json, "version", ADJUTANT_VERSION);
    jw_number(json, "uptime_seconds", difftime(vitals->now, traffic->started_at));
    jw_number(json, "connections", traffic->connections);
    jw_number(json, "streams", audience_size(app->audience));
    jw_number(json, "pool_in_use", vitals->pool.in_use);
    jw_number(json, "pool_size", vitals->pool.size);
    jw_number(json, "exports", pool_use(app->export_pool).in_use);
    jw_object(json, "replies");
    jw_number(json, "successful", (double)traffic->replies[2]);
    jw_number(json, "redirected", (double)traffic->replies[3]);
    jw_number(json, "refused", (double)traffic->replies[4]);
    jw_number(json, "failed", (double)traffic->replies[5]);
    jw_number(json, "too_often", (double)traffic->too_often);
    jw_number(json, "unavailable", (double)traffic->unavailable);
    jw_end_object(json);
    jw_end_object(json);
}

static const char *database_json(Arena *arena, const Vitals *vitals)
{
    JsonWriter json = jw_reopen(arena, vitals->census.database.json);
    if (vitals->pool.free_disk.given)
        jw_number(&json, "free_disk", vitals->pool.free_disk.value);
    else
        jw_raw(&json, "free_disk", NULL);
    Backups kept = backups_up_to(vitals->backups.backups, vitals->now);
    if (kept.count)
        jw_number(&json, "backup_age_seconds", difftime(vitals->now, kept.items[0].made_at));
    else
        jw_raw(&json, "backup_age_seconds", NULL);
    jw_end_object(&json);
    return jw_finish(&json);
}

static void write_records(JsonWriter *json, const char *key, Records records)
{
    jw_array(json, key);
    for (size_t i = 0; i < records.count; i++)
        jw_raw(json, NULL, records.items[i].json);
    jw_end_array(json);
}

static Reply get_status(Request *request)
{
    Vitals vitals = take_vitals(request);
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    write_concerns(&json, concerns_of(request->arena, &vitals));
    write_server(&json, request->app, &vitals);
    jw_raw(&json, "database", database_json(request->arena, &vitals));
    jw_raw(&json, "counts", vitals.census.counts.json);
    write_records(&json, "largest_accounts", vitals.census.largest_accounts);
    write_records(&json, "servers", server_list(request->db, request->app->presence));
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/site/status", "getStatus", "See how the site is running",
     "A monitor can poll it with a read token of the admin's, and alert when `concerns` has any.",
     .access = ACCESS_ADMIN, .db = DB_READ, .reply = &status_spec, .handle = get_status},
};
// clang-format on

const RouteGroup status_routes = ROUTE_GROUP("Status", "For the site's admin.", rows);
