/* Armies in a file: Adjutant's own JSON, which loses nothing, and on the way in, rosters too. */
#pragma once

#include "core/army/judged_army.h"

enum { MOST_ARMIES_IN_A_FILE = 500 };

/* Between these two, call army_file_add for each army. */
JsonWriter army_file_start(Arena *arena);
const char *army_file_finish(JsonWriter *json);
void army_file_add(JsonWriter *json, const JudgedArmy *judged);

typedef struct {
    Army *armies; /* at least one; their lists have not been checked */
    size_t count;
    const char *const *warnings;
    size_t warnings_count;
} ArmyFile;

/* It goes by the bytes, whatever the file was called. */
const Error *army_file_read(Arena *arena, const char *bytes, size_t length, ArmyFile *file);
