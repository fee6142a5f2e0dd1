/* Files that the build puts inside the program. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *bytes; /* followed by a NUL */
    size_t length;
} EmbeddedFile;

/* In order of name. */
typedef struct {
    const EmbeddedFile *files;
    size_t count;
} EmbeddedFiles;

const EmbeddedFile *embedded_find(const EmbeddedFiles *set, const char *name);
