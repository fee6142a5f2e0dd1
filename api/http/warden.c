#include "api/http/warden.h"

#include "api/http/clock.h"
#include "api/http/exchange.h"

#include <linux/tcp.h>
#include <pthread.h>
#include <semaphore.h>
#include <sys/socket.h>

enum { FAREWELL_MEMORY = 64 * KIB };

struct Warden {
    const App *app;
    Connections *connections;
    pthread_t thread;
    sem_t stop;
};

typedef struct {
    const App *app;
    Arena *arena;
    int socket;
} Farewell;

/* The library says nothing of how a reply is going, so the kernel is asked. */
static Outflow measure(void *warden, int socket)
{
    (void)warden;
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return (Outflow){info.tcpi_bytes_acked, info.tcpi_notsent_bytes || info.tcpi_retransmits};
}

static void say_farewell(void *context)
{
    const Farewell *farewell = context;
    struct sockaddr_storage peer;
    if (getpeername(farewell->socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) != 0)
        return;
    Buffer reply = exchange_turn_away(farewell->arena, farewell->app,
                                      address_of_socket((struct sockaddr *)&peer));
    send(farewell->socket, reply.bytes, reply.length, MSG_DONTWAIT | MSG_NOSIGNAL);
}

/* Shutting the socket wakes its own thread, and the library then closes it. */
static void cut(void *context, int socket, Cut why, Owed owed)
{
    const Warden *warden = context;
    if (why == CUT_FOR_ROOM && owed == OWED_A_REPLY) {
        Farewell farewell = {warden->app, arena_new(FAREWELL_MEMORY), socket};
        if (farewell.arena)
            arena_guard(farewell.arena, say_farewell, &farewell);
        arena_free(farewell.arena);
    }
    if (owed ==
        OWED_THE_REST) /* or the kernel would keep megabytes for a client that never reads */
        setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
                   sizeof(struct linger));
    shutdown(socket, SHUT_RDWR);
}

static void *sweep_until_stopped(void *context)
{
    Warden *warden = context;
    for (;;) {
        struct timespec next;
        clock_gettime(CLOCK_MONOTONIC, &next);
        next.tv_sec++;
        if (sem_clockwait(&warden->stop, CLOCK_MONOTONIC, &next) == 0)
            return NULL;
        connections_sweep(warden->connections, seconds_now());
    }
}

Warden *warden_start(Arena *arena, const App *app)
{
    Warden *warden = ARENA_NEW(arena, Warden, 1);
    warden->app = app;
    warden->connections = connections_new(arena, (Wire){measure, cut, warden});
    sem_init(&warden->stop, 0, 0);
    return pthread_create(&warden->thread, NULL, sweep_until_stopped, warden) == 0 ? warden : NULL;
}

void warden_stop(Warden *warden)
{
    sem_post(&warden->stop);
    pthread_join(warden->thread, NULL);
}

Connections *warden_connections(const Warden *warden)
{
    return warden->connections;
}
