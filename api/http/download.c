#include "api/http/download.h"

#include "core/base/text.h"

#include <string.h>

static bool is_plain(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || strchr(".-_", character);
}

/* RFC 6266: the name in ASCII for old clients, then whole, in percent-encoded UTF-8. */
static const char *disposition(Arena *arena, const Download *file)
{
    Buffer ascii = {.arena = arena};
    Buffer encoded = {.arena = arena};
    for (const char *at = text_disarmed(arena, file->name); *at; at++) {
        buffer_add_char(&ascii, (char)(is_plain(*at) || *at == ' ' ? *at : '_'));
        if (is_plain(*at) || strchr("/\\", *at))
            buffer_add_char(&encoded, (char)(is_plain(*at) ? *at : '_'));
        else
            buffer_add_text(&encoded, text_format(arena, "%%%02X", (unsigned char)*at));
    }
    return text_format(arena, "%s; filename=\"%s\"; filename*=UTF-8''%s",
                       file->is_picture ? "inline" : "attachment", buffer_text(&ascii),
                       buffer_text(&encoded));
}

void download_respond(Arena *arena, const Download *file, HttpResponse *response)
{
    *response = (HttpResponse){.status = 200};
    http_add_header(response, "Cache-Control",
                    file->is_picture ? "private, max-age=86400" : "no-store");
    if (file->is_picture)
        http_add_header(response, "Vary", "Accept, Authorization, Cookie");
    http_add_header(response, "Content-Disposition", disposition(arena, file));
    http_set_body(response, file->type, file->bytes, file->length);
    response->source = file->source;
    response->source_length = file->source_length;
}
