/* A private file that takes its name only once it is whole and on the disk. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    Arena *arena;
    const char *directory;
    const char *destination;
    const char *path; /* NULL once it has taken its name */
    int descriptor;   /* for reading and writing */
} PartialFile;

/* Begins one beside `destination`, and removes any that a killed process left there. These two
 * return NULL, or why they could not. Close the file either way. */
const char *partial_file_open(Arena *arena, const char *destination, PartialFile *file);
const char *partial_file_keep(PartialFile *file);

/* Removes it, unless it was kept. */
void partial_file_close(PartialFile *file);
