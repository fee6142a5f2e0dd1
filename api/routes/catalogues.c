#include "db/catalogues.h"
#include "api/http/request.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"

#include <limits.h>

typedef struct {
    int version;
} VersionQuery;

static const Field version_query_fields[] = {
    {INT_FIELD(VersionQuery, version), .min = 1, .max = INT_MAX, .about = "The newest by default."},
};
static const Spec version_query_spec = {
    SPEC_OF(VersionQuery, "VersionQuery", version_query_fields)};

static const Field filter_fields[] = {
    {ID_FIELD(CatalogueFilter, club), .about = "Only this club's own."},
    {TEXT_FIELD(CatalogueFilter, ruleset), .max = 100},
};
static const Spec filter_spec = {SPEC_OF(CatalogueFilter, "CatalogueFilter", filter_fields)};

// clang-format off
#define SUMMARY_FIELDS \
    {SHOWN("id", FIELD_ID)}, \
    {SHOWN("version", FIELD_INT)}, \
    {SHOWN("newest_version", FIELD_INT)}, \
    {SHOWN("club", FIELD_ID), .nullable = true, .about = "Null for a starter."}, \
    {SHOWN("club_name", FIELD_TEXT), .nullable = true}, \
    {SHOWN("ruleset", FIELD_TEXT)}, \
    {SHOWN("name", FIELD_TEXT)}, \
    {SHOWN("about", FIELD_PROSE), .nullable = true}, \
    {SHOWN("updated_at", FIELD_INSTANT)}
// clang-format on

static const Field summary_fields[] = {SUMMARY_FIELDS};
static const Spec summary_spec = {REPLY_SPEC("CatalogueSummary", summary_fields)};

static const Field reply_fields[] = {
    SUMMARY_FIELDS,
    {SHOWN("only_these", FIELD_BOOL)},
    {SHOWN("entries", FIELD_OBJECT), .spec = &entry_spec, .list = true},
    {SHOWN("limits", FIELD_OBJECT), .spec = &category_limit_spec, .list = true},
};
static const Spec reply_spec = {REPLY_SPEC("Catalogue", reply_fields)};

static const Field version_fields[] = {
    {SHOWN("version", FIELD_INT)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("created_at", FIELD_INSTANT)},
};
static const Spec version_spec = {REPLY_SPEC("CatalogueVersion", version_fields)};

static Reply create_catalogue(Request *request)
{
    const Error *error = catalogue_complete(request->arena, request->body);
    if (error)
        return refuse(error);
    return reply_with(catalogue_add(request->db, request->subject.id, request->body));
}

static Reply update_catalogue(Request *request)
{
    Catalogue *catalogue = request->body;
    const char *id = request->subject.id;
    if (!text_equal(catalogue->ruleset, catalogue_load(request->db, id, 0)->ruleset))
        return refuse(error_at(request->arena, ERROR_CONFLICT, "other_game", "/ruleset",
                               "A catalogue cannot change its game. Start a new one."));
    const Error *error = catalogue_complete(request->arena, catalogue);
    return error ? refuse(error) : reply_with(catalogue_revise(request->db, id, catalogue));
}

static Reply list_catalogues(Request *request)
{
    return reply_page(request, catalogue_page(request->db, request->query, request->caller.viewer,
                                              &request->page));
}

static Reply get_catalogue(Request *request)
{
    const VersionQuery *query = request->query;
    return reply_with(catalogue_get(request->db, request->subject.id, query->version));
}

static Reply list_versions(Request *request)
{
    return reply_page(request,
                      catalogue_version_page(request->db, request->subject.id, &request->page));
}

static Reply delete_catalogue(Request *request)
{
    catalogue_delete(request->db, request->subject.id);
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/catalogues", "listCatalogues", "List the starter catalogues and your clubs', by name",
     .access = ACCESS_ANYONE, .db = DB_READ, .query = &filter_spec, .reply = &summary_spec,
     .list_by = FIELD_TEXT, .handle = list_catalogues},
    {"POST", API "/clubs/{club}/catalogues", "createCatalogue", "Give a club a catalogue",
     "To copy one, read it and send its `name`, `ruleset`, `about`, `entries` and `limits` here.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &catalogue_spec,
     .body_limit = LIST_BODY_LIMIT, .reply = &reply_spec, .creates = API "/catalogues/{catalogue}",
     .handle = create_catalogue},
    {"GET", API "/catalogues/{catalogue}", "getCatalogue", "Read a catalogue",
     "Anyone can read a starter.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &version_query_spec, .reply = &reply_spec,
     .handle = get_catalogue},
    {"PUT", API "/catalogues/{catalogue}", "updateCatalogue", "Save a new version of a catalogue",
     "Armies stay on the version that they have until their owners upgrade them.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &catalogue_spec,
     .body_limit = LIST_BODY_LIMIT, .reply = &reply_spec, .handle = update_catalogue},
    {"DELETE", API "/catalogues/{catalogue}", "deleteCatalogue", "Delete a catalogue",
     "Armies that use it are still priced by it.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .handle = delete_catalogue},
    {"GET", API "/catalogues/{catalogue}/versions", "listCatalogueVersions",
     "List a catalogue's versions, newest first",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &version_spec, .list_by = FIELD_INT,
     .handle = list_versions},
};
// clang-format on

const RouteGroup catalogue_routes =
    ROUTE_GROUP("Catalogues", "A faction's units, with their costs, options and limits.", rows);
