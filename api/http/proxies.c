#include "api/http/proxies.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const char *start, *end;
} Span;

static size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

static Span trimmed(Span span)
{
    while (span.start < span.end && (*span.start == ' ' || *span.start == '\t'))
        span.start++;
    while (span.start < span.end && (span.end[-1] == ' ' || span.end[-1] == '\t'))
        span.end--;
    return span;
}

bool proxies_parse(const char *list, Proxies *proxies)
{
    proxies->count = 0;
    for (const char *at = list;; at++) {
        Span item = trimmed((Span){at, strchrnul(at, ',')});
        if (proxies->count == MOST_PROXIES ||
            !network_parse(item.start, span_length(item), &proxies->networks[proxies->count++]))
            return false;
        at = strchr(at, ',');
        if (!at)
            return true;
    }
}

bool proxies_include(const Proxies *proxies, Address address)
{
    for (size_t i = 0; i < proxies->count; i++)
        if (network_holds(proxies->networks[i], address))
            return true;
    return false;
}

/* Some proxies add the port: 192.0.2.1:4711, or [2001:db8::1]:4711. */
static Span without_port(Span hop)
{
    const char *digits = hop.end;
    while (digits > hop.start && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    if (digits < hop.end && digits - hop.start > 1 && digits[-1] == ':' &&
        (digits[-2] == ']' || memchr(hop.start, ':', span_length(hop)) == digits - 1))
        hop.end = digits - 1;
    if (span_length(hop) > 2 && *hop.start == '[' && hop.end[-1] == ']')
        return (Span){hop.start + 1, hop.end - 1};
    return hop;
}

/* Moves `client` leftwards through one header. Returns whether to go on to the one before. */
static bool follow_hops(const Proxies *proxies, const char *hops, Address *client)
{
    for (size_t left = strlen(hops); left;) {
        const char *comma = memrchr(hops, ',', left);
        Span hop = without_port(trimmed((Span){comma ? comma + 1 : hops, hops + left}));
        left = comma ? (size_t)(comma - hops) : 0;
        if (hop.start == hop.end)
            continue;
        Address address;
        if (!address_parse(hop.start, span_length(hop), &address))
            return false;
        *client = address;
        if (!proxies_include(proxies, address))
            return false;
    }
    return true;
}

Address proxies_find_client(const Proxies *proxies, Address peer, Pairs headers)
{
    Address client = peer;
    bool trusted = proxies_include(proxies, peer);
    for (size_t i = headers.count; trusted && i-- > 0;)
        if (strcasecmp(headers.items[i].name, "X-Forwarded-For") == 0)
            trusted = follow_hops(proxies, headers.items[i].value, &client);
    return client;
}

const char *proxies_find_request_id(const Proxies *proxies, Address peer, Pairs headers)
{
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
    const char *id = proxies_include(proxies, peer) ? pairs_find(headers, REQUEST_ID_HEADER) : NULL;
    size_t length = id ? strspn(id, allowed) : 0;
    return length && length <= LONGEST_REQUEST_ID && !id[length] ? id : NULL;
}
