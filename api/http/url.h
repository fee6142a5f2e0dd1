#pragma once

#include "core/base/arena.h"

/* Undoes the percent-encoding of one segment, name or value, which has been split off first.
 * NULL if an escape is bad, or the result holds a NUL or is not UTF-8. */
const char *url_decode(Arena *arena, const char *encoded, size_t length);
