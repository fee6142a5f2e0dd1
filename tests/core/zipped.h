/* Files for the tests of what reads them. */
#pragma once

#include "core/formats/encoding.h"

typedef struct {
    const char *name;
    Bytes contents;
    const char *password;
} Member;

Bytes bytes_of(const char *text);

/* `start`, then `middle` so many times. */
Bytes long_file(const char *start, const char *middle, size_t times);

/* A zip archive, which the caller may change. */
Bytes zipped(const Member *members, size_t count);

#define ZIPPED(...) zipped((const Member[]){__VA_ARGS__}, COUNT_OF(((const Member[]){__VA_ARGS__})))
