#include "api/http/assets.h"

#include "api/http/caching.h"
#include "core/base/text.h"

#include <string.h>

static const Pair content_types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".woff2", "font/woff2"},
};

static const char *content_type(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(content_types); i++)
        if (text_equal(strrchr(name, '.'), content_types[i].name))
            return content_types[i].value;
    return NULL;
}

const EmbeddedFile *asset_for(const char *path)
{
    if (*path != '/' || text_equal(path, "/api") || text_starts_with(path, "/api/"))
        return NULL;
    if (strchr(path, '.'))
        return content_type(path) ? embedded_find(&web_files, path + 1) : NULL;
    return embedded_find(&web_files, "index.html");
}

void asset_respond(const HttpRequest *http, const EmbeddedFile *file, HttpResponse *response)
{
    /* Under assets/, a file's name holds a hash of its contents. */
    bool immutable = text_starts_with(file->name, "assets/");
    const EmbeddedFile *packed =
        accepts_gzip(http)
            ? embedded_find(&web_files, text_format(http->arena, "%s.gz", file->name))
            : NULL;
    const EmbeddedFile *sent = packed ? packed : file;

    response->status = 200;
    http_set_body(response, content_type(file->name), sent->bytes, sent->length);
    if (packed)
        http_add_header(response, "Content-Encoding", "gzip");
    http_add_header(response, "Vary", "Accept-Encoding");
    http_add_header(response, "Cache-Control",
                    immutable ? "public, max-age=31536000, immutable" : "no-cache");
    respond_if_unchanged(
        http, etag_of(http->arena, NULL, immutable ? file->name : file->bytes, packed), response);
}
