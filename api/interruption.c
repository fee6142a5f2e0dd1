#include "api/interruption.h"

#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

static void stop_watching(void *descriptor)
{
    close(*(int *)descriptor);
}

int watch_for_interruption(Arena *arena)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) /* not nohup */
        sigaddset(&signals, SIGHUP);

    int *descriptor = ARENA_NEW(arena, int, 1);
    *descriptor = signalfd(-1, &signals, SFD_CLOEXEC);
    if (*descriptor >= 0) {
        pthread_sigmask(SIG_BLOCK, &signals, NULL);
        arena_defer(arena, stop_watching, descriptor);
    }
    return *descriptor;
}
