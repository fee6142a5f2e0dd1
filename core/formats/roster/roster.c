#include "core/formats/roster/roster.h"

#include "core/formats/roster/json.h"
#include "core/formats/roster/refusals.h"
#include "core/formats/roster/unzip.h"
#include "core/formats/sniff.h"
#include "core/rulesets/roster/costs.h"

#include <string.h>
#include <strings.h>

enum {
    MOST_ZIP_LAYERS = 2, /* mail and chat programs zip a .rosz again */
    MOST_WARNINGS = MOST_ZIP_LAYERS + LOSS_KINDS + 1,
    PART_ID_BYTES = sizeof "\"id\":\"00000000-0000-0000-0000-000000000000\"",
};

static void warn(RosterFile *out, const char *warning)
{
    if (warning)
        out->warnings[out->warnings_count++] = warning;
}

/* Leaves the text of the file, or of what is zipped in it, in `*file`. */
static const Error *unwrap(Arena *arena, Bytes *file, RosterFile *out)
{
    int layers = 0;
    FileKind kind;
    while ((kind = sniff(*file)) == FILE_ZIP && layers < MOST_ZIP_LAYERS) {
        ZippedRoster found = {0};
        const Error *error = roster_unzip(arena, *file, &found);
        if (error)
            return error;
        if (found.rivals)
            warn(out, text_format(arena, "The archive holds %zu rosters. Only “%s” was imported.",
                                  found.rivals + 1,
                                  mend_name(&(Mender){arena}, found.name, LONGEST_PART_NAME)));
        *file = found.contents;
        layers++;
    }
    if (kind != FILE_TEXT)
        return not_a_roster(arena,
                            text_format(arena, layers ? "a zip archive of a file that is %s" : "%s",
                                        file_kind_name(kind)));
    *file = encoding_to_utf8(arena, *file);
    return NULL;
}

static bool starts_with(Bytes text, const char *prefix)
{
    return text.length >= strlen(prefix) && strncasecmp(text.bytes, prefix, strlen(prefix)) == 0;
}

static const Error *read_text(Arena *arena, Bytes text, Draft *draft)
{
    while (text.length && (unsigned char)*text.bytes <= ' ')
        text = (Bytes){text.bytes + 1, text.length - 1};
    if (starts_with(text, "<!DOCTYPE html"))
        return wrong_document(arena, "html");
    if (starts_with(text, "<"))
        return xml_read(arena, text, &draft_handlers, draft);
    if (starts_with(text, "{") || starts_with(text, "[{") || starts_with(text, "[["))
        return roster_json_read(arena, text, draft);
    return not_a_roster(arena, file_kind_name(text.length ? FILE_TEXT : FILE_EMPTY));
}

/* An army's name must show something. */
static const char *army_name(Arena *arena, const Draft *draft)
{
    const RosterList *list = &draft->list;
    const char *const names[] = {draft->name, list->forces_count ? list->forces[0].catalogue : NULL,
                                 list->game};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i] && *text_key(arena, names[i]))
            return names[i];
    return "Imported army";
}

static const Error *finish(Arena *arena, Draft *draft, RosterFile *out)
{
    out->name = army_name(arena, draft);
    out->list = spec_canonical(arena, &roster_list_spec, &draft->list);
    if (strlen(out->list) + draft->parts_count * PART_ID_BYTES > LARGEST_ROSTER_LIST)
        return &roster_too_large;

    const Totals *totals = roster_totals(arena, &draft->list);
    warn(out, totals_dispute(arena, &draft->list, totals));
    draft->mender.lost[LOSS_ITEMS] |= totals->incomplete;
    for (Loss loss = 0; loss < LOSS_KINDS; loss++)
        if (draft->mender.lost[loss])
            warn(out, loss_warning(loss));
    return NULL;
}

const Error *roster_read(Arena *arena, const char *bytes, size_t length, RosterFile *out)
{
    *out = (RosterFile){.warnings = ARENA_NEW(arena, const char *, MOST_WARNINGS)};
    if (length > LARGEST_ROSTER_UPLOAD)
        return error_new(arena, ERROR_TOO_LARGE, "roster_too_large",
                         "This file is larger than the limit of %d MiB.",
                         LARGEST_ROSTER_UPLOAD >> 20);
    Bytes text = {bytes, length};
    const Error *error = unwrap(arena, &text, out);
    if (error)
        return error;
    Draft *draft = draft_new(arena);
    error = read_text(arena, text, draft);
    return error ? error : finish(arena, draft, out);
}
