#include "api/interruption.h"

#include <sys/signalfd.h>
#include <unistd.h>

static void stop_watching(void *descriptor)
{
    close(*(int *)descriptor);
}

const Interruption *interruption_watch(Arena *arena)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) /* not nohup */
        sigaddset(&signals, SIGHUP);

    Interruption *interruption = ARENA_NEW(arena, Interruption, 1);
    interruption->descriptor = signalfd(-1, &signals, SFD_CLOEXEC);
    if (interruption->descriptor >= 0) {
        pthread_sigmask(SIG_BLOCK, &signals, &interruption->held_before);
        arena_defer(arena, stop_watching, &interruption->descriptor);
    }
    return interruption;
}

void interruption_allow(const Interruption *interruption)
{
    if (interruption->descriptor >= 0)
        pthread_sigmask(SIG_SETMASK, &interruption->held_before, NULL);
}
