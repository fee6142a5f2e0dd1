#include "api/http/download.h"

#include "core/base/text.h"

#include <string.h>

static bool is_plain(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || strchr(".-_", character);
}

/* RFC 6266: the name in ASCII for old clients, then whole, in percent-encoded UTF-8. */
static const char *disposition(Arena *arena, const char *name)
{
    Buffer ascii = {.arena = arena};
    Buffer encoded = {.arena = arena};
    for (const char *at = name; *at; at++) {
        buffer_add_char(&ascii, (char)(is_plain(*at) || *at == ' ' ? *at : '_'));
        if (is_plain(*at) || strchr("/\\", *at))
            buffer_add_char(&encoded, (char)(is_plain(*at) ? *at : '_'));
        else
            buffer_add_text(&encoded, text_format(arena, "%%%02X", (unsigned char)*at));
    }
    return text_format(arena, "attachment; filename=\"%s\"; filename*=UTF-8''%s",
                       buffer_text(&ascii), buffer_text(&encoded));
}

void download_respond(Arena *arena, const Download *file, HttpResponse *response)
{
    *response = (HttpResponse){.status = 200};
    http_add_header(response, "Cache-Control", "no-store");
    http_add_header(response, "Content-Disposition", disposition(arena, file->name));
    http_set_body(response, file->type, file->bytes, file->length);
}
