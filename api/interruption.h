/* Ctrl-C and its like, for work that must tidy up before it stops. */
#pragma once

#include "core/base/arena.h"

#include <signal.h>

typedef struct {
    int descriptor; /* it can be read while a signal waits; or -1 */
    sigset_t held_before;
} Interruption;

/* Holds back SIGINT, SIGTERM and SIGHUP from now on. The arena owns the result. */
const Interruption *interruption_watch(Arena *arena);

/* Lets them act as they did before, even one that is waiting. */
void interruption_allow(const Interruption *interruption);
