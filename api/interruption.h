/* Ctrl-C and its like, for work that must tidy up before it stops. */
#pragma once

#include "core/base/arena.h"

/* Holds back SIGINT, SIGTERM and SIGHUP from now on. Returns a descriptor, which the arena owns,
 * that can be read while one of them waits; or -1. */
int watch_for_interruption(Arena *arena);
