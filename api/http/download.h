/* A reply that is a file to save, or a picture to show. */
#pragma once

#include "api/http/message.h"

typedef struct {
    const char *type;
    const char *name; /* any text at all */
    const char *bytes;
    size_t length;
    bool is_picture;    /* it is shown in place, and never changes, so the browser may keep it */
    BodySource *source; /* of a file too large to hold, whose `bytes` are "" */
    uint64_t source_length; /* 0 if it is not known */
} Download;

void download_respond(Arena *arena, const Download *file, HttpResponse *response);
