/* A reply that is a file to save. */
#pragma once

#include "api/http/message.h"

typedef struct {
    const char *type;
    const char *name; /* any text at all */
    const char *bytes;
    size_t length;
} Download;

void download_respond(Arena *arena, const Download *file, HttpResponse *response);
