#include "core/base/error.h"

Error *error_new(Arena *arena, ErrorKind kind, const char *code, const char *format, ...)
{
    Error *error = ARENA_NEW(arena, Error, 1);
    va_list arguments;
    va_start(arguments, format);
    *error = (Error)ERROR_OF(kind, code, text_vformat(arena, format, arguments));
    va_end(arguments);
    return error;
}

Error *error_at(Arena *arena, ErrorKind kind, const char *code, const char *pointer,
                const char *detail)
{
    Error *error = error_new(arena, kind, code, "%s", detail);
    error_add_fault(arena, &error, pointer, "%s", detail);
    return error;
}

Error *error_in_field(Arena *arena, const char *pointer, const char *detail)
{
    return error_at(arena, ERROR_INVALID, "invalid", pointer, detail);
}

Error *error_in_parameter(Arena *arena, const char *parameter, const char *detail)
{
    Error *error = error_new(arena, ERROR_MALFORMED, "bad_parameter", "%s: %s", parameter, detail);
    error->faults = ARENA_NEW(arena, Fault, 1);
    *error->faults = (Fault){.parameter = parameter, .detail = detail};
    return error;
}

void error_add_fault(Arena *arena, Error **error, const char *pointer, const char *format, ...)
{
    Fault **end = *error ? &(*error)->faults : NULL;
    for (int count = 1; end && *end; end = &(*end)->next)
        if (count++ == MOST_FAULTS)
            return;

    Fault *fault = ARENA_NEW(arena, Fault, 1);
    va_list arguments;
    va_start(arguments, format);
    *fault = (Fault){.pointer = pointer, .detail = text_vformat(arena, format, arguments)};
    va_end(arguments);

    if (!end) {
        *error = error_new(arena, ERROR_INVALID, "invalid", "%s: %s",
                           *pointer ? pointer + 1 : "The body", fault->detail);
        end = &(*error)->faults;
    }
    *end = fault;
}

void error_add_line_fault(Arena *arena, Error **error, int line, const char *format, ...)
{
    if (!*error)
        *error = error_new(arena, ERROR_INVALID, "invalid", "%s", "");
    Fault **place = &(*error)->faults;
    int count = 0;
    for (; *place && (*place)->line <= line; place = &(*place)->next)
        if (++count == MOST_FAULTS)
            return;

    Fault *fault = ARENA_NEW(arena, Fault, 1);
    va_list arguments;
    va_start(arguments, format);
    *fault = (Fault){*place, .line = line, .detail = text_vformat(arena, format, arguments)};
    va_end(arguments);
    *place = fault;
    if (!count)
        (*error)->detail = text_format(arena, "Line %d: %s", line, fault->detail);

    for (; fault; fault = fault->next)
        if (++count == MOST_FAULTS)
            fault->next = NULL;
}

void error_name_parameter(Error *error, const char *detail, const char *parameter)
{
    for (Fault *fault = error->faults; fault; fault = fault->next)
        if (text_equal(fault->detail, detail))
            fault->parameter = parameter;
}
