#include "api/backups/keeper.h"
#include "api/http/request.h"
#include "api/routes/table.h"
#include "db/fog.h"

#include <unistd.h>

static const char *const backup_types[] = {"application/octet-stream", NULL};

static const Error outside_database =
    ERROR_OF(ERROR_CONFLICT, "outside_database",
             "This server uses an outside database, and keeps no backups of it. Run `adjutant "
             "backup FILE` with the same database URL.");

typedef struct {
    const char *name;
} Choice;

static const Field choice_fields[] = {
    {TEXT_FIELD(Choice, name), .required = true, .max = 80, .about = "As the list gives it."},
};
static const Spec choice_spec = {SPEC_OF(Choice, "BackupChoice", choice_fields)};

static const Field backup_fields[] = {
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("kind", FIELD_CHOICE), .choices = backup_kind_names,
     .about = "An `upgrade` is from just before a new release changed the database."},
    {SHOWN("made_at", FIELD_INSTANT)},
    {SHOWN("bytes", FIELD_NUMBER)},
};
static const Spec backup_spec = {REPLY_SPEC("Backup", backup_fields)};

static const Field failure_fields[] = {{SHOWN("at", FIELD_INSTANT)}, {SHOWN("cause", FIELD_TEXT)}};
static const Spec failure_spec = {REPLY_SPEC("BackupFailure", failure_fields)};

static const Field shelf_fields[] = {
    {SHOWN("folder", FIELD_TEXT), .nullable = true,
     .about = "Where they are. Null with an outside database, of which none are kept."},
    {SHOWN("making", FIELD_BOOL), .about = "One is being made."},
    {SHOWN("failure", FIELD_OBJECT), .spec = &failure_spec, .nullable = true,
     .about = "Of the last try since the server started, if that failed."},
    {SHOWN("backups", FIELD_OBJECT), .spec = &backup_spec, .list = true, .about = "Newest first."},
};
static const Spec shelf_spec = {REPLY_SPEC("Backups", shelf_fields)};

static const char *instant(Arena *arena, time_t moment)
{
    char text[32] = "";
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&moment, &(struct tm){0}));
    return text_format(arena, "%s", text);
}

static Reply list_backups(Request *request)
{
    Arena *arena = request->arena;
    BackupReport report = backup_keeper_report(request->app->backups, arena);
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "folder", report.folder);
    jw_bool(&json, "making", report.making);
    if (report.failure) {
        jw_object(&json, "failure");
        jw_text(&json, "at", instant(arena, report.failed_at));
        jw_text(&json, "cause", report.failure);
        jw_end_object(&json);
    } else {
        jw_raw(&json, "failure", NULL);
    }
    jw_array(&json, "backups");
    for (size_t i = 0; i < report.backups.count; i++) {
        const Backup *backup = &report.backups.items[i];
        jw_object(&json, NULL);
        jw_text(&json, "name", backup->name);
        jw_text(&json, "kind", backup_kind_names[backup->kind]);
        jw_text(&json, "made_at", instant(arena, backup->made_at));
        jw_number(&json, "bytes", (double)backup->bytes);
        jw_end_object(&json);
    }
    jw_end_array(&json);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

static Reply make_backup(Request *request)
{
    if (!request->app->backups)
        return refuse(&outside_database);
    backup_keeper_ask(request->app->backups);
    return list_backups(request);
}

static BodyState send_more(void *file, Buffer *out)
{
    char bytes[16 * KIB];
    ssize_t length = read(*(int *)file, bytes, sizeof bytes);
    if (length <= 0)
        return length ? BODY_BROKEN : BODY_WHOLE;
    buffer_add(out, bytes, (size_t)length);
    return BODY_GOES_ON;
}

static void close_file(void *file)
{
    close(*(int *)file);
}

/* Nothing is sent until the entries in the logs are committed. */
static Reply send_backup(Request *request, const Backup *backup)
{
    Arena *arena = request->arena;
    int *file = ARENA_NEW(arena, int, 1);
    *file = backup_keeper_open(request->app->backups, arena, backup);
    if (*file < 0)
        return refuse(&not_found);
    arena_defer(arena, close_file, file);
    fog_log_download(request->db, request->caller.viewer.account, instant(arena, backup->made_at));
    return reply_file((Download){backup_types[0], backup->name, "",
                                 .source = body_source_new(arena, send_more, file),
                                 .source_length = (uint64_t)backup->bytes});
}

static Reply download_backup(Request *request)
{
    const Choice *choice = request->body;
    if (!request->app->backups)
        return refuse(&outside_database);
    BackupReport report = backup_keeper_report(request->app->backups, request->arena);
    for (size_t i = 0; i < report.backups.count; i++)
        if (text_equal(report.backups.items[i].name, choice->name))
            return send_backup(request, &report.backups.items[i]);
    return refuse(&not_found);
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/site/backups", "listBackups", "List the server's backups",
     .access = ACCESS_ADMIN, .db = DB_READ, .reply = &shelf_spec, .handle = list_backups},
    {"POST", API "/site/backups", "makeBackup", "Begin a backup",
     "The reply does not wait for it. Read the list until `making` is false, then see `failure`.",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .reply = &shelf_spec, .handle = make_backup},
    {"POST", API "/site/backups/download", "downloadBackup", "Download a backup",
     "It holds everything, with password hashes and what the fog hides. So each map campaign that "
     "is not over, and each league whose lists are hidden, logs the download for its players.",
     .access = ACCESS_ADMIN, .db = DB_WRITE, .body = &choice_spec, .gives_file = backup_types,
     .when_full = true, .handle = download_backup},
};
// clang-format on

const RouteGroup backup_routes =
    ROUTE_GROUP("Backups", "The copies that the server keeps of its own database.", rows);
