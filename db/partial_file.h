/* A private file that takes its name only once it is whole and on the disk. */
#pragma once

#include "core/base/arena.h"

/* Fills an empty file, which it can also read. Returns NULL, or why it could not. */
typedef const char *(*FileWriter)(const void *context, int file);

/* Has one written beside `destination`, and renames it to that. Returns NULL, or why it could not,
 * and then leaves nothing behind. It also removes any that a killed process left there. */
const char *partial_file_write(Arena *arena, const char *destination, FileWriter writer,
                               const void *context);
