#include "api/army_saving.h"
#include "api/routes/army_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "core/formats/army_file.h"
#include "core/formats/army_text.h"
#include "db/army_sharing.h"
#include "db/catalogues.h"

#include <string.h>

typedef enum { AS_JSON, AS_TEXT, AS_MARKDOWN } Format;

static const char *const format_names[] = {"json", "text", "markdown", NULL};
static const char *const extensions[] = {"json", "txt", "md"};
static const char *const media_types[] = {"application/json", "text/plain; charset=utf-8",
                                          "text/markdown; charset=utf-8", NULL};

typedef struct {
    Format format;
} ExportQuery;

static const Field export_fields[] = {
    {CHOICE_FIELD(ExportQuery, format, format_names),
     .about = "By default `json`, which imports again without loss."},
};
static const Spec export_spec = {SPEC_OF(ExportQuery, "ExportQuery", export_fields)};

static const Field imported_fields[] = {{SHOWN("id", FIELD_ID)}, {SHOWN("name", FIELD_TEXT)}};
static const Spec imported_spec = {REPLY_SPEC("ImportedArmy", imported_fields)};

static const Field import_fields[] = {
    ARMY_FIELDS,
    {SHOWN("own", FIELD_BOOL)},
    {SHOWN("warnings", FIELD_TEXT), .list = true},
    {SHOWN("armies", FIELD_OBJECT), .spec = &imported_spec, .list = true,
     .about = "All that the file held. The rest of this reply is the first."},
};
static const Spec import_spec = {REPLY_SPEC("ArmyImport", import_fields)};

/* `ids` ends with NULL. With no `name`, the file is named after its one army. */
static Reply export_armies(const Request *request, const char *const *ids, const char *name)
{
    Arena *arena = request->arena;
    Format format = ((const ExportQuery *)request->query)->format;
    JsonWriter json = army_file_start(arena);
    Buffer text = {.arena = arena};
    for (; *ids; ids++) {
        const JudgedArmy *judged = &army_load(request->db, *ids, 0)->judged;
        name = name ? name : judged->army.name;
        buffer_add_text(&text, text.length ? "\n\n" : "");
        if (format == AS_JSON)
            army_file_add(&json, judged);
        else
            (format == AS_TEXT ? army_write_text : army_write_markdown)(&text, judged);
    }
    const char *bytes = format == AS_JSON ? army_file_finish(&json) : buffer_text(&text);
    return reply_file((Download){media_types[format],
                                 text_format(arena, "%s.%s", name, extensions[format]), bytes,
                                 strlen(bytes)});
}

static Reply export_army(Request *request)
{
    return export_armies(request, (const char *const[]){request->subject.id, NULL}, NULL);
}

static Reply export_shared_army(Request *request)
{
    const char *id = army_by_link(request->db, pairs_find(request->parameters, "code"));
    return id ? export_armies(request, (const char *const[]){id, NULL}, NULL)
              : refuse(&no_shared_army);
}

static Reply export_all(Request *request)
{
    return export_armies(request, army_ids(request->db, request->caller.viewer.account), "Armies");
}

/* A file may come from another site, or from a club that the caller is not in. */
static void unpin_if_unusable(const Request *request, Army *army, JsonWriter *warnings)
{
    if (!army->catalogue ||
        catalogue_usable_version(request->db, army->catalogue, army->catalogue_version,
                                 request->caller.viewer.account))
        return;
    army->catalogue = NULL;
    jw_text(warnings, NULL,
            text_format(request->arena,
                        "%s: its catalogue is not here, or not yours to see. Its units keep the "
                        "numbers and points that the file gives.",
                        army->name));
}

static const Error *blame(Arena *arena, const Army *army, const Error *error)
{
    const Fault *first = error->faults;
    Error *named = error_new(arena, error->kind, error->code, "%s cannot be imported: %s%s",
                             army->name, first ? text_format(arena, "at %s, ", first->pointer) : "",
                             first ? first->detail : error->detail);
    named->faults = error->faults;
    return named;
}

static Reply import_armies(Request *request)
{
    Arena *arena = request->arena;
    const Buffer *body = &request->http->body;
    ArmyFile file;
    const Error *error = army_file_read(arena, buffer_text(body), body->length, &file);
    if (error)
        return refuse(error);

    JsonWriter warnings = jw_start(arena);
    JsonWriter made = jw_start(arena);
    jw_array(&warnings, NULL);
    jw_array(&made, NULL);
    for (size_t i = 0; i < file.warnings_count; i++)
        jw_text(&warnings, NULL, file.warnings[i]);
    const char **ids = ARENA_NEW(arena, const char *, file.count);
    for (size_t i = 0; i < file.count; i++) {
        Army *army = &file.armies[i];
        unpin_if_unusable(request, army, &warnings);
        error = army_save_new(request->db, request->caller.viewer.account, army, &ids[i]);
        if (error)
            return refuse(blame(arena, army, error));
        jw_object(&made, NULL);
        jw_text(&made, "id", ids[i]);
        jw_text(&made, "name", army->name);
        jw_end_object(&made);
    }
    jw_end_array(&warnings);
    jw_end_array(&made);

    const SavedArmy *first = army_load(request->db, ids[0], 0);
    JsonWriter json = army_reply_start(arena, first);
    jw_bool(&json, "own", true);
    jw_raw(&json, "warnings", jw_finish(&warnings));
    jw_raw(&json, "armies", jw_finish(&made));
    return army_reply_finish(&json, first);
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/armies/import", "importArmies", "Import a roster, or armies exported from here",
     "A roster's costs are summed from its selections and forces. Its legality is not checked.",
     .access = ACCESS_ACCOUNT, .visitors = true, .db = DB_WRITE, .heavy = true,
     .takes_file = "A `.ros` or `.rosz`, New Recruit's JSON, or Adjutant's.",
     .body_limit = FILE_BODY_LIMIT, .reply = &import_spec, .creates = API "/armies/{army}",
     .handle = import_armies},
    {"GET", API "/armies/export", "exportArmies", "Export all your armies in one file",
     .access = ACCESS_ACCOUNT, .db = DB_READ, .heavy = true, .query = &export_spec,
     .gives_file = media_types, .handle = export_all},
    {"GET", API "/armies/{army}/export", "exportArmy", "Export an army",
     .access = ACCESS_SHARED, .db = DB_READ, .query = &export_spec, .gives_file = media_types,
     .elastic = true, .handle = export_army},
    {"GET", API "/shared-armies/{code}/export", "exportSharedArmy",
     "Export an army by the code of its link",
     .access = ACCESS_ANYONE, .db = DB_READ, .query = &export_spec, .gives_file = media_types,
     .elastic = true, .handle = export_shared_army},
};
// clang-format on

const RouteGroup army_file_routes =
    ROUTE_GROUP("Army files", "Every export says whether each list is legal.", rows);
