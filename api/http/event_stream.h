/* Server-sent events: a reply that follows the request's subject until one end has had enough. */
#pragma once

#include "api/http/request.h"

#define LAST_EVENT_HEADER "Last-Event-ID"

/* For a route's `gives_file`. */
extern const char *const event_stream_types[];

typedef struct {
    int id;
    const char *line;
} Message;

typedef struct {
    Message *items; /* in order of id */
    size_t count;
    bool takes_part; /* the caller is more than a spectator, and so is served first */
} Messages;

/* Finds up to `most` messages after an id. It is called as a handler is, in a new transaction and
 * after a new access check. A refusal ends the stream, and must be a constant. */
typedef const Error *MessageFinder(Request *request, int after, int most, Messages *messages);

bool event_stream_is_wanted(const Request *request);

/* For a Reply's `stream`. It starts after `Last-Event-ID`, or without that, after `after`. */
const Error *event_stream_begin(const Request *request, MessageFinder *find, int after,
                                HttpResponse *response);
