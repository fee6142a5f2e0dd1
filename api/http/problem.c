#include "api/http/problem.h"

#define PROBLEM_TYPE "application/problem+json"

enum { USUAL_RETRY_SECONDS = 5 };

static const struct {
    int status;
    const char *title;
} http_of[] = {
    [ERROR_MALFORMED] = {400, "Bad Request"},
    [ERROR_UNAUTHENTICATED] = {401, "Unauthorized"},
    [ERROR_FORBIDDEN] = {403, "Forbidden"},
    [ERROR_NOT_FOUND] = {404, "Not Found"},
    [ERROR_WRONG_METHOD] = {405, "Method Not Allowed"},
    [ERROR_CONFLICT] = {409, "Conflict"},
    [ERROR_STALE] = {412, "Precondition Failed"},
    [ERROR_TOO_LARGE] = {413, "Content Too Large"},
    [ERROR_WRONG_FORMAT] = {415, "Unsupported Media Type"},
    [ERROR_INVALID] = {422, "Unprocessable Content"},
    [ERROR_TOO_OFTEN] = {429, "Too Many Requests"},
    [ERROR_INTERNAL] = {500, "Internal Server Error"},
    [ERROR_UNAVAILABLE] = {503, "Service Unavailable"},
};

static const Field fault_fields[] = {
    {SHOWN("pointer", FIELD_TEXT), .sometimes = true, .about = "A JSON pointer into the body."},
    {SHOWN("parameter", FIELD_TEXT), .sometimes = true, .about = "A query parameter or header."},
    {SHOWN("line", FIELD_INT), .sometimes = true, .about = "A spreadsheet's row, from 1."},
    {SHOWN("detail", FIELD_TEXT)},
};
const Spec fault_spec = {REPLY_SPEC("Fault", fault_fields)};

static const Field problem_fields[] = {
    {SHOWN("type", FIELD_TEXT)},
    {SHOWN("title", FIELD_TEXT)},
    {SHOWN("status", FIELD_INT)},
    {SHOWN("code", FIELD_TEXT), .about = "Stable, for programs."},
    {SHOWN("detail", FIELD_TEXT), .about = "A sentence for people."},
    {SHOWN("errors", FIELD_OBJECT), .spec = &fault_spec, .list = true, .max_items = MOST_FAULTS},
};
const Spec problem_spec = {REPLY_SPEC("Problem", problem_fields)};

void problem_write_faults(JsonWriter *json, const char *key, const Fault *faults)
{
    jw_array(json, key);
    for (const Fault *fault = faults; fault; fault = fault->next) {
        jw_object(json, NULL);
        if (fault->pointer)
            jw_text(json, "pointer", fault->pointer);
        if (fault->parameter)
            jw_text(json, "parameter", fault->parameter);
        if (fault->line)
            jw_number(json, "line", fault->line);
        jw_text(json, "detail", fault->detail);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_problem(JsonWriter *json, const Error *error)
{
    jw_object(json, NULL);
    jw_text(json, "type", "about:blank");
    jw_text(json, "title", http_of[error->kind].title);
    jw_number(json, "status", http_of[error->kind].status);
    jw_text(json, "code", error->code);
    jw_text(json, "detail", error->detail);
    problem_write_faults(json, "errors", error->faults);
    jw_end_object(json);
}

void problem_respond(const HttpRequest *http, const Error *error, HttpResponse *response)
{
    JsonWriter json = jw_start(http->arena);
    write_problem(&json, error);
    response->status = http_of[error->kind].status;
    http_set_body(response, PROBLEM_TYPE, jw_finish(&json), json.out.length);
    http_add_header(response, "Cache-Control", "no-store");
    if (error->kind == ERROR_UNAUTHENTICATED)
        http_add_header(response, "WWW-Authenticate", "Bearer");
    if (error->retry_after || error->kind == ERROR_TOO_OFTEN || error->kind == ERROR_UNAVAILABLE) {
        int seconds = error->retry_after > 0 ? error->retry_after : USUAL_RETRY_SECONDS;
        http_add_header(response, "Retry-After", text_format(http->arena, "%d", seconds));
    }
}

void problem_respond_exhausted(HttpResponse *response)
{
    static const char body[] =
        "{\"type\":\"about:blank\",\"title\":\"Content Too Large\",\"status\":413,"
        "\"code\":\"too_large\",\"detail\":\"This needs more memory than one request may use.\","
        "\"errors\":[]}";
    *response = (HttpResponse){.status = 413};
    http_set_body(response, PROBLEM_TYPE, body, sizeof body - 1);
}
