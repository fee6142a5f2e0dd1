/* Reads an army list that BattleScribe or New Recruit saved, going by its content. */
#pragma once

#include "core/base/error.h"

enum {
    LARGEST_ROSTER_UPLOAD = 10 << 20,
    LARGEST_ROSTER_UNPACKED = 20 << 20,
    LARGEST_ROSTER_LIST = 1 << 20, /* as JSON, once each force and unit has its id */
};

typedef struct {
    const char *name;
    const char *list; /* JSON that roster_list_spec decodes */
    const char **warnings;
    size_t warnings_count;
} RosterFile;

/* Takes XML or JSON in any usual encoding, zipped or not. What is odd in a roster is mended, with a
 * warning if anything was lost. Refuses with ERROR_INVALID, or ERROR_TOO_LARGE. */
const Error *roster_read(Arena *arena, const char *bytes, size_t length, RosterFile *out);
