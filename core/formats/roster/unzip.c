#include "core/formats/roster/unzip.h"

#include "core/formats/roster/refusals.h"
#include "core/formats/roster/roster.h"
#include "core/formats/zip.h"

#include <string.h>
#include <strings.h>

typedef enum { LITTER, UNKNOWN, GAME_DATA, DATA_INDEX, MARKUP, EXPORT, ROSTER } Promise;

static Promise promise_of(const char *path)
{
    static const struct {
        const char *ending;
        Promise promise;
    } endings[] = {
        {".ros", ROSTER},     {".rosz", ROSTER},    {".json", EXPORT},
        {".xml", MARKUP},     {".bsi", DATA_INDEX}, {".gst", GAME_DATA},
        {".gstz", GAME_DATA}, {".cat", GAME_DATA},  {".catz", GAME_DATA},
    };
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (!*name || text_starts_with(name, "._") || text_equal(name, ".DS_Store"))
        return LITTER;
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i].ending) == 0)
            return endings[i].promise;
    return UNKNOWN;
}

/* Names only choose the member. What it is still goes by its content. */
const Error *roster_unzip(Arena *arena, Bytes file, ZippedRoster *found)
{
    Archive archive;
    const Error *error = archive_open(arena, file, LARGEST_ROSTER_UNPACKED, &archive);
    if (error)
        return error;
    if (archive_find(&archive, "[Content_Types].xml") >= 0 ||
        archive_find(&archive, "mimetype") >= 0)
        return not_a_roster(arena, "a spreadsheet or another office document");

    Promise best = LITTER;
    size_t chosen = 0;
    for (size_t i = 0; i < archive.names_count; i++) {
        Promise promise = promise_of(archive.names[i]);
        if (promise > best) {
            best = promise;
            chosen = i;
            *found = (ZippedRoster){.name = archive.names[i]};
        } else if (promise == best && best >= EXPORT) {
            found->rivals++;
        }
    }
    if (best == LITTER)
        return not_a_roster(arena, "an empty zip archive");
    return archive_read(&archive, chosen, &found->contents);
}
