/* Root at work in another user's data directory, such as the service's. */
#pragma once

#include "core/base/arena.h"

/* From now on, this thread and those that it starts use files as the directory's owner, so that
 * they leave none that the owner cannot open. It does nothing unless the process is root's. */
void data_owner_assume(Arena *arena, const char *data_dir);

/* Whether this thread uses files as root, though the directory is another user's. */
bool data_owner_is_overruled(const char *data_dir);

/* This thread uses files as the process's own user again. */
void data_owner_resign(void);
