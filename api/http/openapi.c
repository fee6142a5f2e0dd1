#include "api/http/openapi.h"

#include "api/http/event_stream.h"
#include "api/http/login.h"
#include "api/http/paging.h"
#include "api/http/problem.h"
#include "api/version.h"
#include "core/referee/log.h"
#include "core/rulesets/registry.h"

#include <assert.h>

enum { MOST_SPECS = 512 };

typedef struct {
    JsonWriter json;
    Arena *arena;
    const Spec *specs[MOST_SPECS]; /* those referred to so far */
    size_t specs_count;
} Document;

static const char *const who_may_call[] = {
    [ACCESS_ANYONE] = "Anyone.",
    [ACCESS_PASSWORD] = "Whoever gives an account's username and password.",
    [ACCESS_ACCOUNT] = "Any account.",
    [ACCESS_ADMIN] = "The site's admin.",
    [ACCESS_SPECTATOR] = "Whoever can see the club: anyone, if it is public.",
    [ACCESS_MEMBER] = "The club's members.",
    [ACCESS_ORGANISER] = "The club's organisers.",
    [ACCESS_OWNER] = "Its owner.",
    [ACCESS_SHARED] = "Its owner, and the members of the club that it is shared with.",
};

static const char introduction[] =
    "Send and expect JSON in UTF-8. Ids are opaque. A list gives `items` and `next`, the `cursor` "
    "of its next page. An error is an RFC 9457 problem with a stable `code`, and names each bad "
    "field in `errors`. Every reply has an `" REQUEST_ID_HEADER
    "`, which is in the server's log too. "
    "A 429 or a 503 has `Retry-After`. Later releases may add fields to replies.";

#define ID_HEADER_REFERENCE                                                                        \
    "\"" REQUEST_ID_HEADER "\":{\"$ref\":\"#/components/headers/RequestId\"}"

static const char reply_headers[] = "{" ID_HEADER_REFERENCE "}";
static const char problem_headers[] =
    "{" ID_HEADER_REFERENCE ",\"Retry-After\":{\"$ref\":\"#/components/headers/RetryAfter\"}}";
static const char header_components[] =
    "{\"RequestId\":{\"description\":\"Names this request in the server's log.\","
    "\"required\":true,\"schema\":{\"type\":\"string\"}},"
    "\"RetryAfter\":{\"description\":\"With every 429 and 503: the seconds to wait.\","
    "\"schema\":{\"type\":\"integer\",\"minimum\":1}}}";

static const char security_schemes[] =
    "{\"token\":{\"type\":\"http\",\"scheme\":\"bearer\"},"
    "\"cookie\":{\"type\":\"apiKey\",\"in\":\"cookie\",\"name\":\"" SESSION_COOKIE "\","
    "\"description\":\"For the site's own pages. A write also needs " CSRF_HEADER ".\"}}";

static void remember(Document *document, const Spec *spec)
{
    for (size_t i = 0; i < document->specs_count; i++)
        if (document->specs[i] == spec)
            return;
    assert(document->specs_count < MOST_SPECS);
    document->specs[document->specs_count++] = spec;
    for (size_t i = 0; i < spec->fields_count; i++)
        if (spec->fields[i].spec)
            remember(document, spec->fields[i].spec);
}

static void write_parameter(JsonWriter *json, const char *place, const Field *field)
{
    jw_object(json, NULL);
    jw_text(json, "name", field->name);
    jw_text(json, "in", place);
    jw_bool(json, "required", field->required);
    if (field->about)
        jw_text(json, "description", field->about);
    Field bare = *field;
    bare.about = NULL;
    field_write_schema(json, "schema", &bare, false);
    jw_end_object(json);
}

static void write_query(JsonWriter *json, const Spec *spec)
{
    for (size_t i = 0; spec && i < spec->fields_count; i++)
        write_parameter(json, "query", &spec->fields[i]);
}

/* OpenAPI's way to say "any parameters with such names" is an exploded object. */
static void write_family(Document *document, const Family *family)
{
    static const char schema[] = "{\"type\":\"object\",\"propertyNames\":{\"pattern\":\"^%s[.]\"},"
                                 "\"additionalProperties\":{\"type\":\"string\"}}";
    JsonWriter *json = &document->json;
    jw_object(json, NULL);
    jw_text(json, "name", text_format(document->arena, "%s.*", family->prefix));
    jw_text(json, "in", "query");
    jw_bool(json, "required", false);
    jw_text(json, "description", family->about);
    jw_bool(json, "explode", true);
    jw_raw(json, "schema", text_format(document->arena, schema, family->prefix));
    jw_end_object(json);
}

static void write_parameters(Document *document, const Route *route)
{
    static const Field idempotency_key = {
        SHOWN("Idempotency-Key", FIELD_TEXT), .min = 1, .max = 255,
        .about = "The same key again gives the first reply, less its secrets, and makes nothing."};
    static const Field if_match = {SHOWN("If-Match", FIELD_TEXT),
                                   .about = "The thing's ETag. If it has changed since: 412."};
    static const Field last_event = {SHOWN(LAST_EVENT_HEADER, FIELD_TEXT),
                                     .about = "For a stream: the `id` to go on from."};
    JsonWriter *json = &document->json;
    jw_array(json, "parameters");
    Pairs names = path_parameters(document->arena, route->path);
    for (size_t i = 0; i < names.count; i++)
        write_parameter(json, "path",
                        &(Field){SHOWN(names.items[i].name, FIELD_ID), .required = true});
    write_query(json, route->query);
    for (const Family *family = route->families; family && family->prefix; family++)
        write_family(document, family);
    write_query(json, route->list_by ? &page_query_spec : NULL);
    if (route->creates)
        write_parameter(json, "header", &idempotency_key);
    if (route_changes_subject(route) || (text_equal(route->method, "PUT") && route->reply))
        write_parameter(json, "header", &if_match);
    if (route->gives_file == event_stream_types)
        write_parameter(json, "header", &last_event);
    jw_end_array(json);
}

static void write_page_schema(JsonWriter *json, const Spec *item)
{
    const Field fields[] = {
        {SHOWN("items", FIELD_OBJECT), .spec = item, .list = true},
        {SHOWN("next", FIELD_TEXT), .nullable = true},
    };
    spec_write_schema(json, &(Spec){REPLY_SPEC("schema", fields)});
}

/* JSON of a spec under one media type, files of others, or both. */
typedef struct {
    const char *type;
    const Spec *spec;
    bool paged;
    const char *const *file_types;
} Content;

static void write_content(Document *document, Content content)
{
    JsonWriter *json = &document->json;
    jw_object(json, "content");
    if (content.spec) {
        remember(document, content.spec);
        jw_object(json, content.type);
        if (content.paged)
            write_page_schema(json, content.spec);
        else
            spec_write_reference(json, "schema", content.spec);
        jw_end_object(json);
    }
    for (const char *const *type = content.file_types; type && *type; type++)
        jw_raw(json, *type,
               text_equal(*type, "application/json") ? "{\"schema\":{\"type\":\"object\"}}" : "{}");
    jw_end_object(json);
}

static void write_request_body(Document *document, const Route *route)
{
    JsonWriter *json = &document->json;
    const char *file = route->takes_file;
    jw_object(json, "requestBody");
    jw_text(json, "description",
            text_format(document->arena, "%s%sAt most %zu bytes.", file ? file : "",
                        file ? " Any content type will do. " : "", route_body_limit(route)));
    static const char *const any_file[] = {"application/octet-stream", NULL};
    write_content(document,
                  (Content){"application/json", route->body, .file_types = file ? any_file : NULL});
    jw_end_object(json);
}

static void write_dry_run(Document *document, const Route *route)
{
    jw_object(&document->json, "200");
    jw_text(&document->json, "description", "With `dry_run`: what would be made.");
    write_content(document, (Content){"application/json", route->reply});
    jw_end_object(&document->json);
}

static void write_responses(Document *document, const Route *route)
{
    static const char problem[] = "{\"$ref\":\"#/components/responses/Problem\"}";
    JsonWriter *json = &document->json;
    jw_object(json, "responses");
    jw_object(json, route->creates ? "201" : route->reply || route->gives_file ? "200" : "204");
    jw_text(json, "description", route->creates ? "Made. `Location` is its address." : "Done.");
    jw_raw(json, "headers", reply_headers);
    if (route->reply || route->gives_file)
        write_content(document, (Content){"application/json", route->reply, route->list_by,
                                          route->gives_file});
    jw_end_object(json);
    if (route->rehearses)
        write_dry_run(document, route);
    if (text_equal(route->method, "GET") && route->reply)
        jw_raw(json, "304", "{\"description\":\"The ETag in If-None-Match is still right.\"}");
    jw_raw(json, "4XX", problem);
    jw_raw(json, "5XX", problem);
    jw_end_object(json);
}

static const char *security_of(const Route *route)
{
    if (route->db == DB_NONE || route->access == ACCESS_PASSWORD)
        return "[]";
    if (route->access == ACCESS_ANYONE || route->access == ACCESS_SPECTATOR)
        return "[{},{\"token\":[]},{\"cookie\":[]}]";
    return "[{\"token\":[]},{\"cookie\":[]}]";
}

/* Only a player and a token can be in a club, whose organisers then count as its owners. */
static const char *callers_of(Arena *arena, const Route *route)
{
    if (route->access != ACCESS_OWNER)
        return who_may_call[route->access];
    const char *subject = path_parameters(arena, route->path).items[0].name;
    if (text_equal(subject, "player"))
        return "That player, and the club's organisers.";
    if (text_equal(subject, "token"))
        return "Its owner, or for a club's token, the club's organisers.";
    return text_equal(subject, "user") ? "That account alone." : who_may_call[ACCESS_OWNER];
}

static void write_operation(Document *document, const RouteGroup *group, const Route *route)
{
    JsonWriter *json = &document->json;
    jw_object(json, text_key(document->arena, route->method));
    jw_text(json, "operationId", route->name);
    jw_text(json, "summary", route->summary);
    jw_text(json, "description",
            text_format(document->arena, "%s%sWho may call it: %s",
                        route->about ? route->about : "", route->about ? "\n\n" : "",
                        callers_of(document->arena, route)));
    jw_array(json, "tags");
    jw_text(json, NULL, group->name);
    jw_end_array(json);
    jw_raw(json, "security", security_of(route));
    write_parameters(document, route);
    if (route->body || route->takes_file)
        write_request_body(document, route);
    write_responses(document, route);
    jw_end_object(json);
}

/* Rows with one path stand together in their group. */
static void write_paths(Document *document, const RouteGroup *group)
{
    for (size_t i = 0; i < group->count; i++) {
        const Route *route = &group->routes[i];
        if (i == 0 || !text_equal(route->path, route[-1].path))
            jw_object(&document->json, route->path);
        write_operation(document, group, route);
        if (i + 1 == group->count || !text_equal(route->path, route[1].path))
            jw_end_object(&document->json);
    }
}

static void write_heading(JsonWriter *json, RouteTable table)
{
    jw_text(json, "openapi", "3.1.0");
    jw_object(json, "info");
    jw_text(json, "title", "Adjutant");
    jw_text(json, "version", ADJUTANT_VERSION);
    jw_text(json, "description", introduction);
    jw_end_object(json);
    jw_raw(json, "servers", "[{\"url\":\"/\"}]");
    jw_array(json, "tags");
    for (size_t i = 0; i < table.count; i++) {
        jw_object(json, NULL);
        jw_text(json, "name", table.groups[i].name);
        jw_text(json, "description", table.groups[i].about);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void index_details(void *context, const char *system, const char *type, const Spec *spec)
{
    Document *document = context;
    remember(document, spec);
    spec_write_reference(&document->json,
                         system ? text_format(document->arena, "%s/%s", system, type) : type, spec);
}

static void write_event_details(Document *document)
{
    JsonWriter *json = &document->json;
    jw_object(json, "EventDetails");
    jw_text(json, "description",
            "An index: the `details` of each type of event in a battle's log.");
    jw_text(json, "type", "object");
    jw_object(json, "properties");
    log_visit_details(index_details, document);
    jw_end_object(json);
    jw_end_object(json);
}

static void write_components(Document *document)
{
    JsonWriter *json = &document->json;
    jw_object(json, "components");
    jw_raw(json, "securitySchemes", security_schemes);
    jw_raw(json, "headers", header_components);
    jw_object(json, "responses");
    jw_object(json, "Problem");
    jw_text(json, "description", "Refused, or failed.");
    jw_raw(json, "headers", problem_headers);
    write_content(document, (Content){"application/problem+json", &problem_spec});
    jw_end_object(json);
    jw_end_object(json);
    /* No route names these, but an army's list may be one. */
    for (const Ruleset *const *ruleset = list_only_rulesets; *ruleset; ruleset++)
        remember(document, (*ruleset)->list->spec);
    jw_object(json, "schemas");
    write_event_details(document);
    for (size_t i = 0; i < document->specs_count; i++)
        spec_write_schema(json, document->specs[i]);
    jw_end_object(json);
    jw_end_object(json);
}

const char *openapi_document(Arena *arena, RouteTable table)
{
    Document document = {.json = jw_start(arena), .arena = arena};
    jw_object(&document.json, NULL);
    write_heading(&document.json, table);
    jw_object(&document.json, "paths");
    for (size_t i = 0; i < table.count; i++)
        write_paths(&document, &table.groups[i]);
    jw_end_object(&document.json);
    write_components(&document);
    jw_end_object(&document.json);
    return jw_finish(&document.json);
}
