/* An HTTP request and response, apart from the library that carries them. */
#pragma once

#include "api/http/address.h"
#include "api/http/body_source.h"
#include "api/http/connections.h"
#include "api/http/payers.h"

#define REQUEST_ID_HEADER "X-Request-Id"

enum { LONGEST_REQUEST_ID = 64 };

typedef struct {
    const char *name;
    const char *value;
} Pair;

typedef struct {
    Pair *items;
    size_t count;
} Pairs;

typedef struct {
    Arena *arena;
    const char *method;
    const char *path; /* still percent-encoded, as is the query */
    Pairs query;
    Pairs headers;
    Buffer body;
    Address peer;      /* the other end of the connection, which may be a proxy */
    Address client;    /* the peer, or whoever a trusted proxy speaks for */
    AddressName block; /* the client, as limits count it */
    Payer payer;
    char id[LONGEST_REQUEST_ID + 1];
    int socket;
    HttpConnection *connection;
} HttpRequest;

enum { MOST_RESPONSE_HEADERS = 24 };

typedef struct {
    int status;
    Pair headers[MOST_RESPONSE_HEADERS];
    size_t headers_count;
    const char *body;
    size_t length;
    BodySource *source;     /* in place of a body */
    uint64_t source_length; /* 0 if it is not known */
    const char *cause;      /* of a failure, for the log only */
} HttpResponse;

/* NULL if there is none. */
const char *pairs_find(Pairs pairs, const char *name);
const char *http_header(const HttpRequest *http, const char *name);
const char *http_cookie(const HttpRequest *http, const char *name);

/* The comma-separated items of a header, trimmed, in a list that ends with NULL. */
const char *const *http_header_items(const HttpRequest *http, const char *name);

/* The place of the media type that Accept weighs highest, or 0 if it names none of them. */
size_t http_preferred_type(const HttpRequest *http, const char *const *offered);

/* GET or HEAD. */
bool http_only_reads(const HttpRequest *http);

/* Straight from this machine, and not passed on by a proxy. */
bool http_is_local(const HttpRequest *http);

/* Whether the length of the body is given in two ways, which a proxy might read differently. */
bool http_length_is_ambiguous(const HttpRequest *http);

void http_add_header(HttpResponse *response, const char *name, const char *value);
void http_set_body(HttpResponse *response, const char *type, const char *body, size_t length);

/* Lets any site's page read this. With "*", a browser withholds the reply if it sent a cookie. */
void http_allow_any_origin(HttpResponse *response);

/* Moves what the response points at into `arena`, so that the one that it was in can go. */
void http_copy_response(Arena *arena, HttpResponse *response);
