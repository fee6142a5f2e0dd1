#include "api/http/message.h"

#include "core/base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *pairs_find(Pairs pairs, const char *name)
{
    for (size_t i = 0; i < pairs.count; i++)
        if (strcasecmp(pairs.items[i].name, name) == 0)
            return pairs.items[i].value;
    return NULL;
}

const char *http_header(const HttpRequest *http, const char *name)
{
    return pairs_find(http->headers, name);
}

static const char *const *split(Arena *arena, const char *text, const char *separator)
{
    const char **items = ARENA_NEW(arena, const char *, text ? strlen(text) + 1 : 1);
    for (size_t count = 0; text && *text; count++) {
        size_t length = strcspn(text, separator);
        items[count] = text_trim(arena, text_copy(arena, text, length));
        text += length + (text[length] != '\0');
    }
    return items;
}

const char *const *http_header_items(const HttpRequest *http, const char *name)
{
    return split(http->arena, http_header(http, name), ",");
}

const char *http_cookie(const HttpRequest *http, const char *name)
{
    const char *const *cookies = split(http->arena, http_header(http, "Cookie"), ";");
    for (; *cookies; cookies++)
        if (text_starts_with(*cookies, name) && (*cookies)[strlen(name)] == '=')
            return *cookies + strlen(name) + 1;
    return NULL;
}

size_t http_preferred_type(const HttpRequest *http, const char *const *offered)
{
    size_t preferred = 0;
    double heaviest = 0;
    for (const char *const *item = http_header_items(http, "Accept"); *item; item++) {
        size_t length = strcspn(*item, "; ");
        const char *given = strstr(*item + length, "q=");
        double weight = given ? strtod(given + 2, NULL) : 1;
        for (size_t i = 0; offered[i] && weight > heaviest; i++) {
            if (strcspn(offered[i], ";") == length && strncasecmp(offered[i], *item, length) == 0) {
                preferred = i;
                heaviest = weight;
            }
        }
    }
    return preferred;
}

bool http_only_reads(const HttpRequest *http)
{
    return text_equal(http->method, "GET") || text_equal(http->method, "HEAD");
}

bool http_is_local(const HttpRequest *http)
{
    static const char *const proxy_headers[] = {"Forwarded", "Via", "X-Forwarded-", "X-Real-IP",
                                                "CF-Connecting-IP"};
    for (size_t i = 0; i < http->headers.count; i++)
        for (size_t j = 0; j < COUNT_OF(proxy_headers); j++)
            if (!strncasecmp(http->headers.items[i].name, proxy_headers[j],
                             strlen(proxy_headers[j])))
                return false;
    AddressName peer = address_name(http->peer);
    return text_starts_with(peer.text, "127.") || text_equal(peer.text, "::1");
}

bool http_length_is_ambiguous(const HttpRequest *http)
{
    int ways = 0;
    for (size_t i = 0; i < http->headers.count; i++)
        ways += strcasecmp(http->headers.items[i].name, "Content-Length") == 0 ||
                strcasecmp(http->headers.items[i].name, "Transfer-Encoding") == 0;
    const char *encoding = http_header(http, "Transfer-Encoding");
    return ways > 1 || (encoding && strcasecmp(encoding, "chunked") != 0);
}

void http_add_header(HttpResponse *response, const char *name, const char *value)
{
    assert(response->headers_count < MOST_RESPONSE_HEADERS);
    response->headers[response->headers_count++] = (Pair){name, value};
}

void http_set_body(HttpResponse *response, const char *type, const char *body, size_t length)
{
    http_add_header(response, "Content-Type", type);
    response->body = body;
    response->length = length;
}

void http_allow_any_origin(HttpResponse *response)
{
    http_add_header(response, "Access-Control-Allow-Origin", "*");
    http_add_header(response, "Access-Control-Expose-Headers",
                    "ETag, Location, Retry-After, " REQUEST_ID_HEADER);
}

void http_copy_response(Arena *arena, HttpResponse *response)
{
    for (Pair *header = response->headers; header < response->headers + response->headers_count;
         header++)
        header->value = text_format(arena, "%s", header->value);
    if (response->body)
        response->body = text_copy(arena, response->body, response->length);
    if (response->cause)
        response->cause = text_format(arena, "%s", response->cause);
}
