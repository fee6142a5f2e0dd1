#include "api/http/url.h"

#include "core/base/text.h"

#include <ctype.h>
#include <stdlib.h>

const char *url_decode(Arena *arena, const char *encoded, size_t length)
{
    char *decoded = arena_alloc(arena, length + 1);
    size_t size = 0;
    for (size_t at = 0; at < length; at++) {
        if (encoded[at] != '%') {
            decoded[size++] = encoded[at];
            continue;
        }
        if (length - at < 3 || !isxdigit((unsigned char)encoded[at + 1]) ||
            !isxdigit((unsigned char)encoded[at + 2]))
            return NULL;
        const char digits[] = {encoded[at + 1], encoded[at + 2], '\0'};
        decoded[size++] = (char)strtol(digits, NULL, 16);
        at += 2;
    }
    return text_is_utf8(decoded, size) ? decoded : NULL;
}
