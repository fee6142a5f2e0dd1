/* Reads a zip archive that is in memory, and believes nothing that it says of itself. */
#pragma once

#include "core/base/error.h"
#include "core/formats/encoding.h"

enum { MOST_ZIP_MEMBERS = 1000 };

typedef struct {
    const char **names; /* with their folders, in UTF-8 */
    size_t names_count;

    Arena *arena;
    struct zip *zip;
    size_t most_unpacked;
    size_t unpacked;
} Archive;

/* `file` must last as long as the archive is read. All its reads together may unpack
 * `most_unpacked` bytes. Refuses with broken_zip or too_many_files. */
const Error *archive_open(Arena *arena, Bytes file, size_t most_unpacked, Archive *archive);

/* The place in `names` of this name, in any case, or -1. */
int archive_find(const Archive *archive, const char *name);

/* Unpacks the member at that place in `names`, and puts a NUL after it. Refuses with broken_zip,
 * encrypted_zip or unpacks_too_large, and in each case has allocated nothing for it. */
const Error *archive_read(Archive *archive, size_t index, Bytes *member);
