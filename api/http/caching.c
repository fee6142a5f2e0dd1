#include "api/http/caching.h"

#include "api/http/request.h"
#include "api/secret.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

static const Error stale =
    ERROR_OF(ERROR_STALE, "stale", "This has been changed since you loaded it. Nothing was saved.");

const char *etag_of(Arena *arena, const char *version, const char *body, bool gzipped)
{
    return text_format(arena, "\"%s-%.16s%s\"", version ? version : "0", secret_digest(arena, body),
                       gzipped ? "-gzip" : "");
}

/* A proxy that compresses a reply marks its ETag as weak. */
static const char *without_weakness(const char *etag)
{
    return text_starts_with(etag, "W/") ? etag + 2 : etag;
}

static const Error *check_etag_begins(const Request *request, const char *beginning)
{
    const char *const *etags = http_header_items(request->http, "If-Match");
    if (!*etags)
        return NULL;
    for (; *etags; etags++)
        if (text_equal(*etags, "*") || text_starts_with(without_weakness(*etags), beginning))
            return NULL;
    return &stale;
}

const Error *check_if_match(const Request *request, const char *version)
{
    return check_etag_begins(request,
                             text_format(request->arena, "\"%s-", version ? version : "0"));
}

const Error *check_if_match_record(const Request *request, Record current)
{
    const char *etag = etag_of(request->arena, current.version, current.json, false);
    return check_etag_begins(request, text_copy(request->arena, etag, strlen(etag) - 1));
}

bool respond_if_unchanged(const HttpRequest *http, const char *etag, HttpResponse *response)
{
    http_add_header(response, "ETag", etag);
    if (!http_only_reads(http))
        return false;
    for (const char *const *held = http_header_items(http, "If-None-Match"); *held; held++) {
        if (text_equal(*held, "*") || text_equal(without_weakness(*held), etag)) {
            response->status = 304;
            return true;
        }
    }
    return false;
}

bool accepts_gzip(const HttpRequest *http)
{
    for (const char *const *item = http_header_items(http, "Accept-Encoding"); *item; item++) {
        const char *weight = strstr(*item, "q=");
        if (text_starts_with(*item, "gzip"))
            return !weight || strtod(weight + 2, NULL) > 0;
    }
    return false;
}

void gzip_body(Arena *arena, HttpResponse *response)
{
    enum { GZIP_WINDOW = 16 + MAX_WBITS, MEMORY_LEVEL = 8, GZIP_FRAME = 18 };
    size_t room = compressBound(response->length) + GZIP_FRAME;
    unsigned char *packed = arena_alloc(arena, room);
    z_stream stream = {
        .next_in = (const unsigned char *)response->body,
        .avail_in = (uInt)response->length,
        .next_out = packed,
        .avail_out = (uInt)room,
    };
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        arena_exhausted(arena);
    int status = deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    if (status != Z_STREAM_END)
        arena_exhausted(arena);
    response->body = (const char *)packed;
    response->length = stream.total_out;
    http_add_header(response, "Content-Encoding", "gzip");
}
