#include "db/imports.h"
#include "api/campaigns/guards.h"
#include "api/http/problem.h"
#include "api/imports/preview.h"
#include "api/maps/upkeep.h"
#include "api/routes/import_shapes.h"
#include "api/routes/table.h"
#include "db/import_rows.h"

enum { SHEET_BODY_LIMIT = 30 * KIB * KIB };

static const char *warnings_json(Arena *arena, ImportPlan *plan)
{
    for (size_t i = 0; i < plan->similar.count; i++) {
        const SimilarName *similar = &plan->similar.items[i];
        error_add_line_fault(arena, &plan->warnings, similar->line,
                             "%s looks like %s, but is taken to be someone else.", similar->name,
                             similar->like);
    }
    JsonWriter json = jw_start(arena);
    problem_write_faults(&json, NULL, plan->warnings->faults);
    return jw_finish(&json);
}

static Reply import_battles(Request *request)
{
    Db *db = request->db;
    const ImportQuery *query = request->query;
    if (!query->dry_run)
        import_begin(db, request->subject.id);
    ImportPlan plan;
    const Error *error = import_plan(request, &plan);
    if (error || plan.error)
        return refuse(error ? error : plan.error);

    NewImport import = {
        .club = request->subject.id,
        .player = request->subject.actor.player,
        .file_name = query->file_name,
        .imported = plan.sheet.battles_count,
        .duplicates = plan.duplicates,
        .guests = plan.roll->guests_count,
        .warnings = warnings_json(request->arena, &plan),
    };
    if (query->dry_run)
        return reply_with(import_rehearse(db, &import));
    const char *id = import_add(db, &import);
    import_store_rows(db, id, &import, plan.roll, plan.sheet.battles, plan.keys);
    return reply_with(import_get(db, id));
}

static Reply preview_import(Request *request)
{
    ImportPlan plan;
    const Error *error = import_plan(request, &plan);
    return error ? refuse(error) : reply_json(import_preview_json(request->db, &plan));
}

static Reply list_imports(Request *request)
{
    return reply_page(request, import_page(request->db, request->subject.id, &request->page));
}

static Reply get_progress(Request *request)
{
    return reply_with(import_progress(request->db, request->subject.id));
}

static Reply get_import(Request *request)
{
    return reply_with(import_get(request->db, request->subject.id));
}

static Reply undo_import(Request *request)
{
    import_begin(request->db, request->subject.club);
    int battles = import_delete(request->db, request->subject.id);
    map_follow_club(request->db,
                    request->subject.club); /* one may have been corrected into a map */
    if (battles)
        log_deed(request, NULL,
                 (LogEntry){LOG_UNDO_IMPORT, .detail = text_format(request->arena, "%d", battles)});
    return reply_nothing();
}

#define TAKES_A_SHEET                                                                              \
    .bulk = true, .families = import_families, .body_limit = SHEET_BODY_LIMIT,                     \
    .takes_file = "CSV, TSV or XLSX, with a row for each battle or for each participant."

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/imports", "importBattles", "Import battles from a spreadsheet",
     "It is all or nothing: a file with faults gets 422, and each fault has its `line`. Battles "
     "that were imported before are skipped, and unknown names become guests.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, TAKES_A_SHEET, .query = &import_query_spec,
     .reply = &import_spec, .creates = API "/imports/{import}", .rehearses = true,
     .handle = import_battles},
    {"GET", API "/clubs/{club}/imports", "listImports", "List a club's imports, newest first",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &import_spec, .list_by = FIELD_ID,
     .handle = list_imports},
    {"POST", API "/clubs/{club}/imports/preview", "previewImport",
     "See how a spreadsheet of battles would be read",
     "It stores nothing. A sheet with faults still gets 200, with as much as could be read.",
     .access = ACCESS_ORGANISER, .db = DB_READ, TAKES_A_SHEET, .query = &import_preview_query_spec,
     .reply = &import_preview_spec, .handle = preview_import},
    {"GET", API "/clubs/{club}/imports/progress", "getImportProgress",
     "See how far a running import has got",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &import_progress_spec,
     .handle = get_progress},
    {"GET", API "/imports/{import}", "getImport", "Read an import",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &import_spec, .handle = get_import},
    {"DELETE", API "/imports/{import}", "undoImport", "Undo an import",
     "It erases the import's battles, even those that have been changed since, and the guests "
     "that it made who are in no other battle.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .bulk = true, .handle = undo_import},
};
// clang-format on

const RouteGroup import_routes =
    ROUTE_GROUP("Imports", "A club's past results, brought in from a spreadsheet.", rows);
