#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "core/formats/catalogue_sheet.h"
#include "core/rulesets/registry.h"
#include "db/catalogues.h"

#include <limits.h>

/* The largest catalogue that can be saved is well under this, as CSV or as XLSX. */
enum { SPREADSHEET_BODY_LIMIT = 2048 * KIB };

static const char *const media_types[] = {"text/csv; charset=utf-8", NULL};

typedef struct {
    int version;
} ExportQuery;

static const Field export_fields[] = {
    {INT_FIELD(ExportQuery, version), .min = 1, .max = INT_MAX, .about = "The newest by default."},
};
static const Spec export_spec = {SPEC_OF(ExportQuery, "CatalogueExportQuery", export_fields)};

typedef struct {
    const char *ruleset;
} ReadQuery;

static const Field read_fields[] = {
    {TEXT_FIELD(ReadQuery, ruleset), .max = 100,
     .about = "A rule system's id. By default `plain`, for any other game."},
};
static const Spec read_spec = {SPEC_OF(ReadQuery, "CatalogueReadQuery", read_fields)};

static const Field warning_fields[] = {{SHOWN("line", FIELD_INT)}, {SHOWN("detail", FIELD_TEXT)}};
static const Spec warning_spec = {REPLY_SPEC("LineWarning", warning_fields)};

static const Field reading_fields[] = {
    {SHOWN("catalogue", FIELD_OBJECT), .spec = &catalogue_spec,
     .about = "Ready to save. An entry has a `key` only if its row had one."},
    {SHOWN("described", FIELD_BOOL),
     .about = "Whether the file gave the catalogue's `name`, `about` and `only_these`."},
    {SHOWN("warnings", FIELD_OBJECT), .spec = &warning_spec, .list = true,
     .about = "What was left out."},
};
static const Spec reading_spec = {REPLY_SPEC("CatalogueReading", reading_fields)};

static Reply export_catalogue(Request *request)
{
    const ExportQuery *query = request->query;
    const Catalogue *catalogue = catalogue_load(request->db, request->subject.id, query->version);
    if (!catalogue)
        return refuse(&not_found);
    Bytes csv = catalogue_to_csv(request->arena, catalogue);
    const char *name = text_format(request->arena, "%s.csv", catalogue->name);
    return reply_file((Download){media_types[0], name, csv.bytes, csv.length});
}

static const char *reading_json(Arena *arena, const CatalogueReading *reading)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_raw(&json, "catalogue", spec_canonical(arena, &catalogue_spec, &reading->catalogue));
    jw_bool(&json, "described", reading->described);
    jw_array(&json, "warnings");
    for (const Fault *warning = reading->warnings; warning; warning = warning->next) {
        jw_object(&json, NULL);
        jw_number(&json, "line", warning->line);
        jw_text(&json, "detail", warning->detail);
        jw_end_object(&json);
    }
    jw_end_array(&json);
    jw_end_object(&json);
    return jw_finish(&json);
}

static Reply read_spreadsheet(Request *request)
{
    Arena *arena = request->arena;
    const ReadQuery *query = request->query;
    const Ruleset *ruleset = ruleset_for_list(query->ruleset ? query->ruleset : "plain");
    if (!ruleset || !ruleset->list->unit.traits)
        return refuse(error_in_parameter(
            arena, "ruleset", "Give the id of a rule system, or plain for another game."));

    const Buffer *body = &request->http->body;
    CatalogueReading reading;
    const Error *error = catalogue_from_spreadsheet(
        arena, ruleset, (Bytes){buffer_text(body), body->length}, &reading);
    return error ? refuse(error) : reply_json(reading_json(arena, &reading));
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/catalogues/{catalogue}/export", "exportCatalogue",
     "Export a catalogue as a spreadsheet",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &export_spec, .gives_file = media_types,
     .handle = export_catalogue},
    {"POST", API "/clubs/{club}/catalogues/read", "readCatalogueSpreadsheet",
     "Read a spreadsheet as a catalogue",
     "It stores nothing. A file with faults gets 422, and each fault has its `line`.",
     .access = ACCESS_ORGANISER, .db = DB_READ, .heavy = true, .query = &read_spec,
     .takes_file = "CSV, TSV or XLSX, with at least the columns Name and Points.",
     .body_limit = SPREADSHEET_BODY_LIMIT, .reply = &reading_spec, .handle = read_spreadsheet},
};
// clang-format on

const RouteGroup catalogue_file_routes =
    ROUTE_GROUP("Catalogue files", "An exported spreadsheet can be edited and read back.", rows);
