/* What one reading of a topic found. Once it is filled in, any number of threads may hold it. */
#pragma once

#include "core/base/error.h"

#include <stdatomic.h>

typedef struct {
    atomic_int holders;
    const Error *error; /* a constant. With one, the rest says nothing. */
    bool takes_part;    /* the reader is more than a spectator */
    int last;           /* the id to read on from */
    bool more;          /* it stopped short of the newest */
    size_t length;
    char text[];
} Bulletin;

/* With one holder. NULL if there is no memory. */
Bulletin *bulletin_new(const char *text, size_t length);

Bulletin *bulletin_hold(Bulletin *bulletin);

/* Takes NULL. */
void bulletin_drop(Bulletin *bulletin);
