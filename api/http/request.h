/* What a handler is given, and what it returns. */
#pragma once

#include "api/http/audience.h"
#include "api/http/download.h"
#include "api/http/lane.h"
#include "api/http/meter.h"
#include "api/http/proxies.h"
#include "api/http/router.h"
#include "api/http/traffic.h"
#include "db/servers.h"
#include "db/subjects.h"
#include "db/tokens.h"

typedef struct {
    Meter *accounts;
    Meter *addresses;
    Meter *tools; /* for `metered` routes, as well as one of the others */
} Meters;

/* Fixed before the first request. */
typedef struct {
    Pool *pool;
    Pool *export_pool;
    RouteTable routes;
    const char *openapi;
    const char *public_url;
    const Presence *presence;
    const Proxies *proxies;
    bool limited; /* whether rate limits apply */
    Lane *password_lane;
    Lane *counting_lane;
    Lane *heavy_lane;
    Lane *bulk_lane;
    Meters meters;
    Payers *payers;
    Audience *audience;
    struct BackupKeeper *backups; /* NULL with an outside database */
    Traffic *traffic;
} App;

/* By the time a handler runs, the caller has passed the route's access level, the input has
 * passed its specs, and a transaction is open if the route asked for one. */
struct Request {
    Arena *arena;
    const App *app;
    const HttpRequest *http;
    const Route *route;
    Pairs parameters;

    const void *query;
    Pairs family_members; /* under their whole names; see request_family */
    bool dry_run;
    void *body;
    const char *canonical_body; /* of a create, from before a handler could fill anything in */
    Page page;

    Db *db;
    Caller caller;
    const char *session; /* the login cookie's secret, if that is how the caller is known */
    Subject subject;
    bool commit_refusal; /* keep the writes, even if the reply is an error */
};

struct Reply {
    const Error *error;
    Record record;
    Download file;

    /* Begins a streamed reply, once the transaction has ended and its connection is free. */
    const Error *(*stream)(const Request *request, HttpResponse *response);

    Pair secrets[2];     /* added to the record's JSON, and so kept out of stored replies */
    const char *session; /* a new login cookie; "" clears it */
};

extern const Error not_found;

static inline Reply refuse(const Error *error)
{
    return (Reply){.error = error};
}

static inline Reply reply_with(Record record)
{
    return record.json ? (Reply){.record = record} : refuse(&not_found);
}

static inline Reply reply_json(const char *json)
{
    return (Reply){.record = {.json = json}};
}

static inline Reply reply_file(Download file)
{
    return (Reply){.file = file};
}

static inline Reply reply_nothing(void)
{
    return (Reply){0};
}

/* A path parameter after the subject. NULL, which finds nothing, if it is not an id. */
const char *id_in_path(const Request *request, const char *name);

/* 0 unless that parameter is a number from 1 to `most`. */
int number_in_path(const Request *request, const char *name, int most);

/* The keys and values that were given for one of the route's families. */
Pairs request_family(const Request *request, const char *prefix);

/* A page that the store has already cut to `request->page`. */
Reply reply_page(const Request *request, Records records);

/* The page asked for, out of a whole list that is in byte order of its sort keys. */
Reply reply_page_of(const Request *request, Records all);

/* An error if the request's If-Match names another version; or, for a thing that has none of its
 * own, other contents. */
const Error *check_if_match(const Request *request, const char *version);
const Error *check_if_match_record(const Request *request, Record current);
