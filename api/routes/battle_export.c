#include "api/routes/battle_export.h"

#include "api/http/login.h"
#include "api/log.h"
#include "core/base/json_reader.h"
#include "core/formats/battle_csv.h"
#include "db/battle_views.h"
#include "db/stream.h"

#include <assert.h>
#include <stdint.h>

enum { MOST_EXPORTS_EACH = 4, MOST_EXPORTS_AT_ADDRESS = 8 };

const char *const export_format_names[] = {"json", "ndjson", "csv", NULL};
const char *const export_media_types[] = {"application/x-ndjson", "text/csv; charset=utf-8", NULL};

static const Error too_many = {
    ERROR_TOO_OFTEN,
    "too_many_exports",
    "Several exports are running from here already. Wait for one of them to finish.",
    .retry_after = 5,
};

typedef struct {
    const Request *request; /* only until the stream is open */
    ExportFormat format;
    DbStream *rows;
    int sides;
    bool header_due;
} Export;

ExportFormat export_wanted(const Request *request)
{
    const char *const offered[] = {"application/json", export_media_types[0], export_media_types[1],
                                   NULL};
    const BattleQuery *query = request->query;
    return query->format ? query->format
                         : (ExportFormat)http_preferred_type(request->http, offered);
}

static bool start(Db *db, void *context)
{
    Export *export = context;
    const Request *request = export->request;
    const BattleQuery *query = request->query;
    Viewer viewer = request->caller.viewer;
    if (request->app->limited && !stream_take_place(db, login_payer(request), MOST_EXPORTS_EACH))
        return false;
    if (export->format == EXPORT_CSV)
        export->sides = battle_export_sides(db, viewer, &query->filter);
    battle_export(db, viewer, &query->filter);
    return true;
}

static void write_row(const Export *export, Buffer *out, const char *json, size_t length)
{
    if (export->format == EXPORT_NDJSON) {
        buffer_add(out, json, length);
        buffer_add_char(out, '\n');
        return;
    }
    json_t *battle;
    json_read(out->arena, json, length, &battle);
    assert(battle);
    CsvWriter csv = {*out};
    battle_csv_row(&csv, battle, export->sides);
    *out = csv.out;
}

/* A broken export ends in mid-record as well as mid-chunk, for a client that cannot see chunks. */
static BodyState write_more(void *context, Buffer *out)
{
    Export *export = context;
    if (export->header_due) {
        CsvWriter csv = csv_start(out->arena);
        battle_csv_header(&csv, export->sides);
        buffer_add(out, csv.out.bytes, csv.out.length);
        export->header_due = false;
        return BODY_GOES_ON;
    }
    const char *text;
    size_t length;
    StreamStep step = stream_next(export->rows, &text, &length);
    if (step == STREAM_ROW)
        write_row(export, out, text, length);
    if (step != STREAM_BROKEN)
        return step == STREAM_ROW ? BODY_GOES_ON : BODY_WHOLE;
    log_line("an export was cut short: %s", text);
    buffer_add_text(out, "\"The export failed here, and is not complete.");
    return BODY_BROKEN;
}

const Error *export_battles(const Request *request, HttpResponse *response)
{
    Arena *arena = request->arena;
    ExportFormat format = export_wanted(request);
    Export *export = ARENA_NEW(arena, Export, 1);
    *export = (Export){request, format, .header_due = format == EXPORT_CSV};
    size_t share = request->app->limited ? MOST_EXPORTS_AT_ADDRESS : SIZE_MAX;
    if (!connection_begin_export(request->http->connection, share))
        return &too_many;
    DbOutcome outcome = stream_open(request->app->export_pool, arena, start, export, &export->rows);
    response->cause = outcome.cause;
    if (!export->rows)
        return outcome.error ? outcome.error : &too_many;

    const char *name = text_format(arena, "battles.%s", export_format_names[format]);
    download_respond(arena, &(Download){export_media_types[format - EXPORT_NDJSON], name},
                     response);
    response->source = body_source_new(arena, write_more, export);
    return NULL;
}
