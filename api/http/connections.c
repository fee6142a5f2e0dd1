#include "api/http/connections.h"

#include <math.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

/* What there can be too little of. A request has a place from the start of its work. */
typedef enum {
    CONNECTIONS,
    PLACES,
    HASHING,
    STREAMS,
    EXPORTS,
    BODY_BYTES,
    REPLY_BYTES,
    STOCKS
} Stock;

typedef enum { ADDRESS, PAYER, HOLDER_KINDS } HolderKind;

typedef enum { AWAITING_HEAD, RECEIVING, WORKING, SENDING } Phase;

typedef struct {
    const char *name;
    size_t held[STOCKS];
} Holder;

/* The mutex guards all of this, and every holder and connection. */
struct Connections {
    pthread_mutex_t mutex;
    Wire wire;
    TAILQ_HEAD(, HttpConnection) uncut; /* oldest first */
    void *holders[HOLDER_KINDS];        /* tsearch trees of those with a connection */
    size_t held[STOCKS];
    double swept_at;
};

struct HttpConnection {
    Connections *all;
    int socket;
    Holder *holders[HOLDER_KINDS]; /* NULL once it is cut */
    size_t held[STOCKS];
    Cut cut;
    Phase phase;
    bool has_replied;
    bool takes_part; /* in what its stream follows */
    size_t received;
    Outflow outflow;   /* at the last sweep */
    double kept_up_to; /* it is behind by the time since then */
    TAILQ_ENTRY(HttpConnection) in_all;
};

/* ---- Holders */

static int compare_holders(const void *one, const void *other)
{
    return strcmp(((const Holder *)one)->name, ((const Holder *)other)->name);
}

/* Makes one if need be. NULL if there is no memory. */
static Holder *holder_named(void **tree, const char *name)
{
    Holder **known = tfind(&(Holder){name}, tree, compare_holders);
    if (known)
        return *known;
    size_t size = strlen(name) + 1;
    Holder *holder = malloc(sizeof *holder + size);
    if (!holder)
        return NULL;
    *holder = (Holder){memcpy(holder + 1, name, size)};
    if (tsearch(holder, tree, compare_holders))
        return holder;
    free(holder);
    return NULL;
}

static void hold(HttpConnection *connection, Stock stock, size_t amount)
{
    if (connection->cut)
        return;
    size_t before = connection->held[stock];
    connection->held[stock] = amount;
    connection->all->held[stock] = connection->all->held[stock] - before + amount;
    for (HolderKind kind = 0; kind < HOLDER_KINDS; kind++) {
        Holder *holder = connection->holders[kind];
        if (holder)
            holder->held[stock] = holder->held[stock] - before + amount;
    }
}

static size_t held_by(const HttpConnection *connection, HolderKind kind, Stock stock)
{
    return connection->holders[kind]->held[stock];
}

static void leave_holder(HttpConnection *connection, HolderKind kind)
{
    Holder *holder = connection->holders[kind];
    if (!holder)
        return;
    connection->holders[kind] = NULL;
    for (Stock stock = 0; stock < STOCKS; stock++)
        holder->held[stock] -= connection->held[stock];
    if (!holder->held[CONNECTIONS]) {
        tdelete(holder, &connection->all->holders[kind], compare_holders);
        free(holder);
    }
}

/* If there is no memory, it stays with the holder that it had. */
static bool join_holder(HttpConnection *connection, HolderKind kind, const char *name)
{
    Holder *holder = holder_named(&connection->all->holders[kind], name);
    if (holder && holder != connection->holders[kind]) {
        leave_holder(connection, kind);
        connection->holders[kind] = holder;
        for (Stock stock = 0; stock < STOCKS; stock++)
            holder->held[stock] += connection->held[stock];
    }
    return holder != NULL;
}

static size_t counted(size_t bytes)
{
    return bytes > UNCOUNTED_BYTES ? bytes - UNCOUNTED_BYTES : 0;
}

/* ---- Cutting */

static void strike_off(HttpConnection *connection)
{
    TAILQ_REMOVE(&connection->all->uncut, connection, in_all);
    for (HolderKind kind = 0; kind < HOLDER_KINDS; kind++)
        leave_holder(connection, kind);
    for (Stock stock = 0; stock < STOCKS; stock++)
        hold(connection, stock, 0);
}

static void cut(HttpConnection *connection, Cut why)
{
    bool idle = connection->phase == AWAITING_HEAD && connection->has_replied;
    Owed owed = connection->phase == SENDING ? OWED_THE_REST : idle ? OWED_NOTHING : OWED_A_REPLY;
    const Wire *wire = &connection->all->wire;
    wire->cut(wire->context, connection->socket, why, owed);
    strike_off(connection);
    connection->cut = why;
}

static bool waits_for_client(const HttpConnection *connection)
{
    return connection->phase == SENDING ? connection->outflow.backed_up
                                        : connection->phase != WORKING;
}

static bool goes_first(const HttpConnection *one, const HttpConnection *other, Stock stock)
{
    for (HolderKind kind = 0; kind < HOLDER_KINDS; kind++)
        if (held_by(one, kind, stock) != held_by(other, kind, stock))
            return held_by(one, kind, stock) > held_by(other, kind, stock);
    return one->kept_up_to < other->kept_up_to;
}

static bool is_in_share(const HttpConnection *connection, const Holder *whose)
{
    return !connection->held[STREAMS] &&
           (connection->holders[ADDRESS] == whose || connection->holders[PAYER] == whose);
}

/* Of those with some of the stock that have been behind since `since`, and are in the share of
 * `whose`, unless that is NULL. NULL if there are none. */
static HttpConnection *first_to_go(Connections *all, Stock stock, double since, const Holder *whose)
{
    HttpConnection *first = NULL;
    HttpConnection *each;
    TAILQ_FOREACH (each, &all->uncut, in_all)
        if (each->held[stock] && waits_for_client(each) && each->kept_up_to <= since &&
            (!whose || is_in_share(each, whose)) && (!first || goes_first(each, first, stock)))
            first = each;
    return first;
}

/* Neighbours are weighed as payers, and so is a player against a spectator. Others are weighed by
 * their addresses. */
static bool gives_way(const HttpConnection *stream, const HttpConnection *newcomer, Stock stock)
{
    bool neighbours = stream->holders[ADDRESS] == newcomer->holders[ADDRESS];
    bool for_spectator = stock == STREAMS && !newcomer->takes_part;
    HolderKind kind = neighbours || (for_spectator && stream->takes_part) ? PAYER : ADDRESS;
    return held_by(stream, kind, STREAMS) > FAIR_STREAMS &&
           held_by(stream, kind, stock) > held_by(newcomer, kind, stock);
}

/* A quiet stream is never behind, so it is cut only for one who has less of what is short. */
static bool displace_stream(const HttpConnection *newcomer, Stock stock)
{
    HttpConnection *first = NULL;
    HttpConnection *each;
    TAILQ_FOREACH (each, &newcomer->all->uncut, in_all)
        if (each->held[STREAMS] && each->phase == SENDING && gives_way(each, newcomer, stock) &&
            (!first || goes_first(each, first, STREAMS)))
            first = each;
    if (first)
        cut(first, CUT_FOR_ROOM);
    return first != NULL;
}

/* Cuts until no more than `most` is held. Returns whether that could be done. */
static bool make_room(Connections *all, Stock stock, size_t most, double since)
{
    while (all->held[stock] > most) {
        HttpConnection *first = first_to_go(all, stock, since, NULL);
        if (!first)
            return false;
        cut(first, CUT_FOR_ROOM);
    }
    return true;
}

/* Nothing is saved up, or a quick start would buy hours of dawdling. */
static void catch_up(HttpConnection *connection, double bytes, double now)
{
    connection->kept_up_to = fmin(now, connection->kept_up_to + bytes / PACE);
}

static void watch_sending(HttpConnection *connection, double now)
{
    const Wire *wire = &connection->all->wire;
    Outflow outflow = wire->measure(wire->context, connection->socket);
    double moved = (double)outflow.taken - (double)connection->outflow.taken;
    catch_up(connection, outflow.backed_up ? moved : INFINITY, now);
    connection->outflow = outflow;
}

void connections_sweep(Connections *all, double now)
{
    pthread_mutex_lock(&all->mutex);
    all->swept_at = now;
    HttpConnection *next = TAILQ_FIRST(&all->uncut);
    while (next) {
        HttpConnection *each = next;
        next = TAILQ_NEXT(each, in_all);
        if (each->phase == SENDING)
            watch_sending(each, now);
        if (waits_for_client(each) && now - each->kept_up_to > MOST_SECONDS_BEHIND)
            cut(each, CUT_TOO_SLOW);
    }
    make_room(all, EXPORTS, MOST_EXPORTS, now - PRESSED_EXPORT_SECONDS);
    make_room(all, REPLY_BYTES, MOST_REPLY_BYTES, now - PRESSED_REPLY_SECONDS);
    pthread_mutex_unlock(&all->mutex);
}

/* ---- A connection's life */

Connections *connections_new(Arena *arena, Wire wire)
{
    Connections *all = ARENA_NEW(arena, Connections, 1);
    pthread_mutex_init(&all->mutex, NULL);
    TAILQ_INIT(&all->uncut);
    all->wire = wire;
    return all;
}

static Connections *lock(const HttpConnection *connection)
{
    pthread_mutex_lock(&connection->all->mutex);
    return connection->all;
}

static void unlock(Connections *all)
{
    pthread_mutex_unlock(&all->mutex);
}

HttpConnection *connection_opened(Connections *all, int socket, const char *address, double now)
{
    HttpConnection *connection = malloc(sizeof *connection);
    if (!connection)
        return NULL;
    *connection = (HttpConnection){all, socket, .kept_up_to = now};
    lock(connection);
    make_room(all, CONNECTIONS, MOST_CONNECTIONS - 1, INFINITY);
    hold(connection, CONNECTIONS, 1);
    TAILQ_INSERT_TAIL(&all->uncut, connection, in_all);
    if (!join_holder(connection, ADDRESS, address) || !join_holder(connection, PAYER, address)) {
        strike_off(connection);
        free(connection);
        connection = NULL;
    }
    unlock(all);
    return connection;
}

void connection_closed(HttpConnection *connection)
{
    Connections *all = lock(connection);
    if (!connection->cut)
        strike_off(connection);
    unlock(all);
    free(connection);
}

Cut connection_cut_for(HttpConnection *connection)
{
    Connections *all = lock(connection);
    Cut why = connection->cut;
    unlock(all);
    return why;
}

void connection_pass_to(HttpConnection *connection, const char *payer, const char *address)
{
    Connections *all = lock(connection);
    if (!connection->cut) {
        join_holder(connection, ADDRESS, address);
        join_holder(connection, PAYER, payer);
    }
    unlock(all);
}

void connection_expect_body(HttpConnection *connection, double now)
{
    Connections *all = lock(connection);
    connection->phase = RECEIVING;
    connection->received = 0;
    connection->kept_up_to = now;
    unlock(all);
}

/* If the connection is itself the first to go, it is left to hear why at the end of its body. */
static bool make_room_for_body(HttpConnection *connection)
{
    Connections *all = connection->all;
    while (connection->held[BODY_BYTES] && all->held[BODY_BYTES] > MOST_BODY_BYTES) {
        HttpConnection *first = first_to_go(all, BODY_BYTES, INFINITY, NULL);
        if (first == connection)
            return false;
        cut(first, CUT_FOR_ROOM);
    }
    return true;
}

bool connection_receive(HttpConnection *connection, size_t bytes, bool unwanted, double now)
{
    Connections *all = lock(connection);
    catch_up(connection, (double)bytes, now);
    connection->received += bytes;
    hold(connection, BODY_BYTES, counted(connection->received));
    bool kept = !unwanted && !connection->cut && make_room_for_body(connection);
    if (!kept)
        hold(connection, BODY_BYTES, 0);
    unlock(all);
    return kept;
}

/* Phones that are not logged in have one share between them, so a stalled one must give way. */
static bool make_room_in_share(const HttpConnection *connection, HolderKind kind, size_t share)
{
    const Holder *holder = connection->holders[kind];
    if (holder->held[PLACES] - holder->held[STREAMS] < share)
        return true;
    HttpConnection *first = first_to_go(connection->all, PLACES, INFINITY, holder);
    if (first)
        cut(first, CUT_FOR_ROOM);
    return first != NULL;
}

static Placing find_place(const HttpConnection *connection, Share share)
{
    if (connection->cut)
        return PLACE_NONE_LEFT;
    if (!make_room_in_share(connection, PAYER, share.payer) ||
        !make_room_in_share(connection, ADDRESS, share.address))
        return PLACE_OVER_SHARE;
    bool room = make_room(connection->all, PLACES, MOST_IN_HAND - 1, INFINITY) ||
                displace_stream(connection, PLACES);
    return room ? PLACE_GIVEN : PLACE_NONE_LEFT;
}

Placing connection_begin_work(HttpConnection *connection, Share share)
{
    Connections *all = lock(connection);
    connection->phase = WORKING;
    Placing placing = find_place(connection, share);
    hold(connection, PLACES, placing == PLACE_GIVEN);
    unlock(all);
    return placing;
}

/* Only for one that has a place, and so cannot have been cut. */
static bool take_one(HttpConnection *connection, Stock stock, HolderKind kind, size_t share)
{
    bool room = held_by(connection, kind, stock) < share;
    hold(connection, stock, room);
    return room;
}

bool connection_begin_hashing(HttpConnection *connection, size_t share)
{
    Connections *all = lock(connection);
    bool taken = take_one(connection, HASHING, ADDRESS, share);
    unlock(all);
    return taken;
}

bool connection_begin_stream(HttpConnection *connection, size_t share, bool takes_part)
{
    Connections *all = lock(connection);
    connection->takes_part = takes_part;
    bool taken = take_one(connection, STREAMS, PAYER, share);
    unlock(all);
    return taken;
}

bool connection_displace_stream(HttpConnection *connection)
{
    Connections *all = lock(connection);
    bool displaced = displace_stream(connection, STREAMS);
    unlock(all);
    return displaced;
}

bool connection_begin_export(HttpConnection *connection, size_t share)
{
    Connections *all = lock(connection);
    const Holder *address = connection->holders[ADDRESS];
    if (address->held[EXPORTS] >= share) {
        HttpConnection *stalled =
            first_to_go(all, EXPORTS, all->swept_at - PRESSED_EXPORT_SECONDS, address);
        if (stalled)
            cut(stalled, CUT_FOR_ROOM);
    }
    bool taken = take_one(connection, EXPORTS, ADDRESS, share);
    unlock(all);
    return taken;
}

bool connection_begin_reply(HttpConnection *connection, size_t bytes, double now)
{
    Connections *all = lock(connection);
    connection->phase = SENDING;
    connection->has_replied = true;
    connection->outflow.backed_up = false;
    connection->kept_up_to = now;
    hold(connection, REPLY_BYTES, counted(bytes));
    bool open = !connection->cut;
    unlock(all);
    return open;
}

void connection_finish(HttpConnection *connection, double now)
{
    Connections *all = lock(connection);
    for (Stock stock = PLACES; stock < STOCKS; stock++)
        hold(connection, stock, 0);
    connection->phase = AWAITING_HEAD;
    connection->kept_up_to = now;
    unlock(all);
}
