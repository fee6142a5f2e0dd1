/* Why something was refused. A function that can refuse returns an Error, or NULL for success. */
#pragma once

#include "core/base/text.h"

typedef enum {
    ERROR_MALFORMED,
    ERROR_UNAUTHENTICATED,
    ERROR_FORBIDDEN,
    ERROR_NOT_FOUND,
    ERROR_WRONG_METHOD,
    ERROR_CONFLICT,
    ERROR_STALE,
    ERROR_TOO_LARGE,
    ERROR_WRONG_FORMAT,
    ERROR_INVALID,
    ERROR_TOO_OFTEN,
    ERROR_INTERNAL,
    ERROR_UNAVAILABLE,
} ErrorKind;

/* One bad field, named by a JSON pointer into the body, a parameter, or a line of a file. */
typedef struct Fault {
    struct Fault *next;
    const char *pointer;
    const char *parameter;
    int line;
    const char *detail;
} Fault;

typedef struct {
    ErrorKind kind;
    const char *code;   /* stable, for programs */
    const char *detail; /* a sentence for people */
    Fault *faults;
    int retry_after; /* seconds, or 0 */
} Error;

enum { MOST_FAULTS = 100 };

/* An error that is, or may be, a constant. */
#define ERROR_OF(kind_, code_, detail_)                                                            \
    {                                                                                              \
        .kind = (kind_), .code = (code_), .detail = (detail_)                                      \
    }

PRINTF_LIKE(4, 5)
Error *error_new(Arena *arena, ErrorKind kind, const char *code, const char *format, ...);

/* An error that one field of the body is to blame for. */
Error *error_at(Arena *arena, ErrorKind kind, const char *code, const char *pointer,
                const char *detail);

/* The same, for an ERROR_INVALID that needs no code of its own. */
Error *error_in_field(Arena *arena, const char *pointer, const char *detail);

/* An error that one query parameter or header is to blame for. */
Error *error_in_parameter(Arena *arena, const char *parameter, const char *detail);

/* Adds a bad field to `*error`, making it an ERROR_INVALID if it is NULL. Keeps MOST_FAULTS. */
PRINTF_LIKE(4, 5)
void error_add_fault(Arena *arena, Error **error, const char *pointer, const char *format, ...);

/* The same for a line of a file. The faults are kept in order of line. */
PRINTF_LIKE(4, 5)
void error_add_line_fault(Arena *arena, Error **error, int line, const char *format, ...);

/* Names the query parameter that would mend the faults with this sentence. */
void error_name_parameter(Error *error, const char *detail, const char *parameter);
