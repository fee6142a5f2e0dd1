/* One request, from its head to the end of its reply, apart from the library that carries it. */
#pragma once

#include "api/http/problem.h"
#include "api/http/request.h"

/* It lives in its own arena, which is `http.arena`. */
typedef struct {
    const App *app;
    double began;
    HttpRequest http;
    Match match;
    const char *logged_as;
    char *large_body; /* the bytes of `http.body`, if they are outside the arena */
    size_t room;      /* for the body */
    size_t received;
    HttpResponse response; /* it has a status as soon as the request is refused or answered */
} Exchange;

/* Fills in the request's headers and query, from its arena. */
typedef void HeadReader(HttpRequest *http, void *context);

/* `opening` has the method, path, peer and connection. NULL if there is no memory. A refusal that
 * needs no body is made at once. */
Exchange *exchange_begin(const App *app, HttpRequest opening, HeadReader *read, void *context);

/* Returns whether to go on reading. */
bool exchange_receive(Exchange *exchange, const char *chunk, size_t size);

void exchange_answer(Exchange *exchange);

/* Gives the response the headers that all have, and logs it. False if it must not be sent. */
bool exchange_seal(Exchange *exchange);

void exchange_end(Exchange *exchange);

/* A whole 503 as bytes, logged, for a connection that is cut before its request has been read. */
Buffer exchange_turn_away(Arena *arena, const App *app, Address peer);
