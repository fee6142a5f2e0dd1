/* Text files as people have them, made UTF-8. */
#pragma once

#include "core/base/arena.h"

/* Bytes that need not be text, nor be followed by a NUL. */
typedef struct {
    const char *bytes;
    size_t length;
} Bytes;

/* Whether the file is UTF-16, going by its byte order mark or else by where its zeroes fall. */
bool encoding_is_utf16(Bytes file);

/* The file as well-formed UTF-8, with no byte order mark and no NUL in it. It is read as UTF-16, or
 * else as UTF-8, or else as Windows-1252, and what has no meaning there becomes U+FFFD. A file that
 * needs no change is not copied, so the result may not be followed by a NUL. */
Bytes encoding_to_utf8(Arena *arena, Bytes file);
