#include "db/site.h"
#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "api/version.h"
#include "db/demo.h"
#include "db/storage.h"

typedef struct {
    SignUp sign_up;
    int storage_limit_mb;
} Settings;

static const Field settings_fields[] = {
    {CHOICE_FIELD(Settings, sign_up, sign_up_names), .required = true,
     .about = "With `invite`, a new account needs the code of a club's invitation."},
    {INT_FIELD(Settings, storage_limit_mb), .min = 1, .max = MOST_STORAGE_MB,
     .about = "For each account that has no limit of its own. If left out, it stays as it is."},
};
static const Spec settings_spec = {SPEC_OF(Settings, "SiteInput", settings_fields)};

static const Field site_fields[] = {
    {SHOWN("sign_up", FIELD_CHOICE), .choices = sign_up_names},
    {SHOWN("storage_limit_mb", FIELD_INT), .about = "What each account may store."},
    {SHOWN("needs_admin", FIELD_BOOL), .about = "The next account will be the site's admin."},
    {SHOWN("needs_setup_code", FIELD_BOOL), .about = "To make it, you need the set-up code."},
    {SHOWN("demo_club", FIELD_ID), .nullable = true, .about = "The sample club."},
    {SHOWN("public_url", FIELD_TEXT)},
    {SHOWN("version", FIELD_TEXT)},
};
static const Spec site_spec = {REPLY_SPEC("Site", site_fields)};

static const Field health_fields[] = {{SHOWN("status", FIELD_TEXT)}};
static const Spec health_spec = {REPLY_SPEC("Health", health_fields)};

static const Field openapi_fields[] = {
    {SHOWN("openapi", FIELD_TEXT)},
    {SHOWN("info", FIELD_DOCUMENT)},
    {SHOWN("servers", FIELD_DOCUMENT), .list = true},
    {SHOWN("tags", FIELD_DOCUMENT), .list = true},
    {SHOWN("paths", FIELD_DOCUMENT)},
    {SHOWN("components", FIELD_DOCUMENT)},
};
static const Spec openapi_spec = {REPLY_SPEC("OpenApi", openapi_fields)};

static Reply get_site(Request *request)
{
    Site site = site_get(request->db);
    JsonWriter json = jw_reopen(request->arena, site.record.json);
    jw_bool(&json, "needs_setup_code", site.needs_admin && !http_is_local(request->http));
    jw_text(&json, "public_url", request->app->public_url);
    jw_text(&json, "version", ADJUTANT_VERSION);
    jw_end_object(&json);
    site.record.json = jw_finish(&json);
    return reply_with(site.record);
}

static Reply update_site(Request *request)
{
    const Settings *settings = request->body;
    const Error *error = check_if_match(request, site_lock(request->db).record.version);
    if (error)
        return refuse(error);
    site_set_sign_up(request->db, settings->sign_up);
    if (settings->storage_limit_mb)
        site_set_storage_limit(request->db, settings->storage_limit_mb);
    return get_site(request);
}

static Reply delete_demo(Request *request)
{
    if (!demo_delete(request->db))
        return refuse(&not_found);
    storage_settle(request->db, NULL); /* the admin never paid for it */
    return reply_nothing();
}

/* For /readyz, the dispatcher has opened a transaction, which shows that the database answers. */
static Reply get_health(Request *request)
{
    (void)request;
    return reply_json("{\"status\":\"ok\"}");
}

static Reply get_openapi(Request *request)
{
    return reply_json(request->app->openapi);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/site", "getSite", "Read the site's settings",
     .access = ACCESS_ANYONE, .db = DB_READ, .reply = &site_spec, .handle = get_site},
    {"PUT", API "/site", "updateSite", "Change the site's settings",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .body = &settings_spec, .reply = &site_spec,
     .handle = update_site},
    {"DELETE", API "/demo", "deleteDemo", "Delete the sample club for good",
     "Its accounts go with it, and `--demo` does not bring it back.",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .handle = delete_demo},
    {"GET", API "/openapi.json", "getOpenApi", "Read this document",
     .access = ACCESS_ANYONE, .db = DB_NONE, .reply = &openapi_spec, .handle = get_openapi},
    {"GET", "/healthz", "getHealth", "Check that the process lives",
     .access = ACCESS_ANYONE, .db = DB_NONE, .reply = &health_spec, .handle = get_health},
    {"GET", "/readyz", "getReadiness", "Check that the database answers",
     .access = ACCESS_ANYONE, .db = DB_READ, .reply = &health_spec, .handle = get_health},
};
// clang-format on

const RouteGroup site_routes = ROUTE_GROUP("Site", "The server as a whole.", rows);
