#include "api/http/input.h"

#include "api/http/families.h"
#include "api/http/paging.h"
#include "api/http/url.h"
#include "api/secret.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Spec nothing_spec = {.name = "Nothing"};

static const Error not_json = ERROR_OF(ERROR_WRONG_FORMAT, "unsupported_media_type",
                                       "Send JSON, with Content-Type: application/json.");

static void release_tree(void *tree)
{
    json_decref(tree);
}

/* A query is decoded as the JSON object that it spells, so that one set of rules serves both. */
static json_t *new_object(Arena *arena)
{
    json_t *object = json_object();
    if (!object)
        arena_exhausted(arena);
    arena_defer(arena, release_tree, object);
    return object;
}

static json_t *value_for(const Field *field, const char *text)
{
    FieldKind kind = field->kind;
    const char *digits = text + (*text == '-');
    if (kind == FIELD_INT && *digits && !digits[strspn(digits, "0123456789")])
        return json_integer(strtoll(text, NULL, 10));
    if (kind == FIELD_NUMBER && *digits && !digits[strspn(digits, "0123456789.")]) {
        char *end;
        json_t *number = json_real(strtod(text, &end));
        if (number && !*end)
            return number;
        json_decref(number);
    }
    if (kind == FIELD_BOOL && (text_equal(text, "true") || text_equal(text, "false")))
        return json_boolean(*text == 't');
    return json_string(text);
}

static const Error *as_parameter_faults(Arena *arena, const Error *error)
{
    Error *converted = error_in_parameter(arena, error->faults->pointer + 1, error->faults->detail);
    converted->faults = error->faults;
    for (Fault *fault = error->faults; fault; fault = fault->next)
        *fault = (Fault){fault->next, .parameter = fault->pointer + 1, .detail = fault->detail};
    return converted;
}

static const Error *decode_query(Request *request)
{
    Arena *arena = request->arena;
    const Spec *own_spec = request->route->query ? request->route->query : &nothing_spec;
    const Spec *page_spec = request->route->list_by ? &page_query_spec : &nothing_spec;
    json_t *own = new_object(arena);
    json_t *page = new_object(arena);
    Error *error = NULL;

    for (size_t i = 0; i < request->http->query.count; i++) {
        const Pair *pair = &request->http->query.items[i];
        const char *name = url_decode(arena, pair->name, strlen(pair->name));
        const char *value = url_decode(arena, pair->value, strlen(pair->value));
        if (!name)
            return error_new(arena, ERROR_MALFORMED, "bad_parameter",
                             "A parameter's name is not percent-encoded UTF-8.");
        if (!*name && !*pair->value)
            continue; /* a stray & */
        if (family_take(request, (Pair){name, value}, &error))
            continue;
        const Field *paging = spec_field(page_spec, name);
        const Field *field = paging ? paging : spec_field(own_spec, name);
        json_t *object = paging ? page : own;
        const char *pointer = text_format(arena, "/%s", name);
        if (!field) /* spec_decode would escape a / or ~ in its name */
            error_add_fault(arena, &error, pointer, "This is not known here. Check its spelling.");
        else if (!value)
            error_add_fault(arena, &error, pointer, "This is not percent-encoded UTF-8 text.");
        else if (json_object_get(object, name))
            error_add_fault(arena, &error, pointer, "This is given more than once.");
        else if (json_object_set_new(object, name, value_for(field, value)))
            arena_exhausted(arena);
    }
    request->query = spec_decode(arena, own_spec, own, "", &error);
    request->dry_run = request->route->rehearses && json_is_true(json_object_get(own, "dry_run"));
    const PageQuery *page_query = spec_decode(arena, page_spec, page, "", &error);
    if (request->route->list_by && !paging_read(request, page_query))
        error_add_fault(arena, &error, "/cursor", "This is not a `next` that this list gave.");
    return error ? as_parameter_faults(arena, error) : NULL;
}

static bool is_json(const char *content_type)
{
    static const char json[] = "application/json";
    return content_type && strncasecmp(content_type, json, sizeof json - 1) == 0 &&
           strchr("; ", content_type[sizeof json - 1]);
}

/* No body is the same as {}. */
static const Error *decode_body(Request *request)
{
    const Buffer *body = &request->http->body;
    const Spec *spec = request->route->body ? request->route->body : &nothing_spec;
    if (body->length && !is_json(http_header(request->http, "Content-Type")))
        return &not_json;
    const Error *error;
    request->body = body->length
                        ? spec_read(request->arena, spec, body->bytes, body->length, &error)
                        : spec_read(request->arena, spec, "{}", 2, &error);
    if (!error && request->route->creates)
        request->canonical_body = spec_canonical(request->arena, spec, request->body);
    return error;
}

/* The query says how to read a file, so it is part of what an Idempotency-Key stands for. */
static const char *canonical_upload(const Request *request)
{
    Arena *arena = request->arena;
    const Buffer *file = &request->http->body;
    const Spec *spec = request->route->query ? request->route->query : &nothing_spec;
    return text_format(arena, "%s %s %s",
                       secret_digest_bytes(arena, buffer_text(file), file->length),
                       spec_canonical(arena, spec, request->query), families_canonical(request));
}

const Error *input_decode(Request *request)
{
    const Error *error = decode_query(request);
    if (error || http_only_reads(request->http))
        return error;
    if (!request->route->takes_file)
        return decode_body(request);
    if (request->route->creates)
        request->canonical_body = canonical_upload(request);
    return NULL;
}
