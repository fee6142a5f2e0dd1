/* Which reverse proxies are believed, and what they say of a request. These are pure functions. */
#pragma once

#include "api/http/message.h"

enum { MOST_PROXIES = 64 };

typedef struct {
    Network networks[MOST_PROXIES];
    size_t count;
} Proxies;

/* ADDRESS[/BITS], with commas between. False if one is wrong, or there are too many. */
bool proxies_parse(const char *list, Proxies *proxies);

bool proxies_include(const Proxies *proxies, Address address);

/* Each proxy appends its own peer to X-Forwarded-For, so the client is the rightmost address that
 * is not a trusted proxy's. Whatever stands left of it is the client's own invention. If an entry
 * cannot be read, the proxy that wrote it stands for the client. */
Address proxies_find_client(const Proxies *proxies, Address peer, Pairs headers);

/* The id that a trusted peer gave the request, if it is fit for a log and a header. Else NULL. */
const char *proxies_find_request_id(const Proxies *proxies, Address peer, Pairs headers);
