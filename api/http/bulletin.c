#include "api/http/bulletin.h"

#include <stdlib.h>
#include <string.h>

Bulletin *bulletin_new(const char *text, size_t length)
{
    Bulletin *bulletin = calloc(1, sizeof *bulletin + length);
    if (!bulletin)
        return NULL;
    atomic_init(&bulletin->holders, 1);
    bulletin->length = length;
    memcpy(bulletin->text, text, length);
    return bulletin;
}

Bulletin *bulletin_hold(Bulletin *bulletin)
{
    bulletin->holders++;
    return bulletin;
}

void bulletin_drop(Bulletin *bulletin)
{
    if (bulletin && --bulletin->holders == 0)
        free(bulletin);
}
