/* Who holds this server's connections, and which to cut so that slow clients shut nobody out.
 *
 * A connection has two *holders*: its client's address, and the payer of its latest request
 * (payers.h). Payers are cheap to make, so the address bounds what all of its payers hold.
 *
 * While a connection waits for its client it falls behind, and each PACE bytes that move win a
 * second back. One that is too far behind is cut. When something runs short, so is the furthest
 * behind of the payer with most of it, at the address with most. A head wins nothing back, and a
 * connection that the server is working for is never cut.
 *
 * This is only the policy: it is told the time, in seconds, and reaches sockets through a Wire. */
#pragma once

#include "core/base/arena.h"

enum {
    MOST_CONNECTIONS = 2000,
    MOST_IN_HAND = 1800, /* so that some connection can always be cut for a new one */
    MOST_EXPORTS = 12,
    MOST_BODY_BYTES = 200 << 20,
    MOST_REPLY_BYTES = 200 << 20,
    UNCOUNTED_BYTES = 64 << 10, /* of each body and reply, so that small ones always have room */
    FAIR_STREAMS = 128,         /* a holder with no more than these never loses one to another */

    PACE = 1024,
    MOST_SECONDS_BEHIND = 30,
    PRESSED_EXPORT_SECONDS = 2, /* how far behind it may be while another waits for its place */
    PRESSED_REPLY_SECONDS = 5,  /* and a reply, while they hold too much memory */
};

typedef struct Connections Connections;
typedef struct HttpConnection HttpConnection;

typedef enum { CUT_NONE, CUT_TOO_SLOW, CUT_FOR_ROOM } Cut;

typedef enum {
    OWED_NOTHING,  /* it is idle after a reply */
    OWED_A_REPLY,  /* it is new, or in the middle of a request */
    OWED_THE_REST, /* of a reply that has begun */
} Owed;

typedef struct {
    unsigned long long taken; /* bytes that the client has had, since the connection opened */
    bool backed_up;           /* more are waiting for it */
} Outflow;

/* Both are called under a lock, from any thread, and never after `connection_closed`. */
typedef struct {
    Outflow (*measure)(void *context, int socket);
    void (*cut)(void *context, int socket, Cut why, Owed owed);
    void *context;
} Wire;

/* The most that one payer may hold, and all the payers at one address. */
typedef struct {
    size_t payer, address;
} Share;

typedef enum { PLACE_GIVEN, PLACE_OVER_SHARE, PLACE_NONE_LEFT } Placing;

Connections *connections_new(Arena *arena, Wire wire);

/* To be called about once a second. */
void connections_sweep(Connections *all, double now);

/* NULL if there is no memory. */
HttpConnection *connection_opened(Connections *all, int socket, const char *address, double now);
void connection_closed(HttpConnection *connection);

/* Once it is cut, it holds nothing and is given nothing. */
Cut connection_cut_for(HttpConnection *connection);

void connection_pass_to(HttpConnection *connection, const char *payer, const char *address);

/* The steps of a request, in order. Any but the last may be left out. */

void connection_expect_body(HttpConnection *connection, double now);

/* More of the body has come. Returns whether to keep it: not if it is `unwanted`, or there is no
 * room. The caller must then let go of the whole body. */
bool connection_receive(HttpConnection *connection, size_t bytes, bool unwanted, double now);

/* `share` is of requests in hand, apart from streams. */
Placing connection_begin_work(HttpConnection *connection, Share share);

/* It hashes a password, or waits to. False if its address has `share` of those already. */
bool connection_begin_hashing(HttpConnection *connection, size_t share);

/* False if its payer has `share` streams already. Unless it `takes_part`, it is a spectator's. */
bool connection_begin_stream(HttpConnection *connection, size_t share, bool takes_part);

/* Cuts the oldest stream of whoever has most, if that is more than is fair. Returns whether. */
bool connection_displace_stream(HttpConnection *connection);

/* It has, or is waiting for, one of the database connections that exports use. If its address has
 * `share` of those already, a stalled one is cut. False if there is none to cut. */
bool connection_begin_export(HttpConnection *connection, size_t share);

/* `bytes` are kept in memory until they are sent. False if it has been cut, and must not reply. */
bool connection_begin_reply(HttpConnection *connection, size_t bytes, double now);

void connection_finish(HttpConnection *connection, double now);
