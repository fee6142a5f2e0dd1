#include "core/formats/catalogue_layout.h"
#include "core/formats/catalogue_row.h"
#include "core/formats/catalogue_sheet.h"
#include "core/formats/cell_values.h"
#include "core/rulesets/registry.h"

#include <stdlib.h>
#include <string.h>

/* Where an entry came from, for the faults that catalogue_complete finds in it. */
typedef struct {
    const Row *row;
    const Row *options[MOST_OPTIONS];
    size_t options_capacity;
    bool has_key;
} Source;

typedef struct {
    RowReader rows;
    const Ruleset *ruleset;
    CatalogueReading *reading;
    Source sources[MOST_ENTRIES];
    const Row *limit_rows[MOST_CATEGORY_LIMITS];
    const Error *refusal; /* after which no more is read */
} Reader;

static void refuse(Reader *reader, const char *detail)
{
    Error *error = NULL;
    error_add_line_fault(reader->rows.arena, &error, reader->rows.row->line, "%s", detail);
    reader->refusal = error;
}

static bool has_room(Reader *reader, size_t count, size_t most, const char *what)
{
    if (count == most)
        refuse(reader,
               text_format(reader->rows.arena, "There is room for only %zu %s.", most, what));
    return count < most;
}

static void add_entry(Reader *reader, PartRole role)
{
    Catalogue *catalogue = &reader->reading->catalogue;
    if (!has_room(reader, catalogue->entries_count, MOST_ENTRIES, "units and leaders"))
        return;
    const Entry *entry =
        row_entry(&reader->rows, list_form_piece(reader->ruleset->list, role), role);
    reader->sources[catalogue->entries_count].row = reader->rows.row;

    /* One with no name still stands, or its options would pass to the unit above. */
    catalogue->entries[catalogue->entries_count++] =
        entry ? *entry : (Entry){.name = "", .role = role};
}

static void add_option(Reader *reader)
{
    Catalogue *catalogue = &reader->reading->catalogue;
    if (!catalogue->entries_count) {
        row_blame(&reader->rows, "/role", "An option goes under its unit, and none is above it.");
        return;
    }
    Entry *entry = &catalogue->entries[catalogue->entries_count - 1];
    Source *source = &reader->sources[catalogue->entries_count - 1];
    const EntryOption *option =
        row_option(&reader->rows, list_form_piece(reader->ruleset->list, entry->role));
    if (!option || !has_room(reader, entry->options_count, MOST_OPTIONS, "options on one unit"))
        return;
    entry->options = arena_grow(reader->rows.arena, entry->options, entry->options_count,
                                &source->options_capacity, sizeof *option);
    source->options[entry->options_count] = reader->rows.row;
    entry->options[entry->options_count++] = *option;
}

static void add_limit(Reader *reader)
{
    Catalogue *catalogue = &reader->reading->catalogue;
    const CategoryLimit *limit = row_category_limit(&reader->rows);
    if (!limit || !has_room(reader, catalogue->limits_count, MOST_CATEGORY_LIMITS, "limits"))
        return;
    reader->limit_rows[catalogue->limits_count] = reader->rows.row;
    catalogue->limits[catalogue->limits_count++] = *limit;
}

static void describe(Reader *reader)
{
    RowReader *rows = &reader->rows;
    const Ruleset *game =
        ruleset_find(game_canonical(rows->arena, row_take(rows, COLUMN_CATEGORY).text));
    if (game && game != reader->ruleset)
        refuse(reader,
               text_format(rows->arena, "This spreadsheet is for another game, %s.", game->name));
    if (reader->reading->described)
        row_blame(rows, "/role", "A spreadsheet holds one catalogue, and this is a second.");
    reader->reading->described = true;

    const Catalogue *description = row_description(rows, reader->ruleset->id);
    Catalogue *catalogue = &reader->reading->catalogue;
    if (description) {
        catalogue->name = description->name;
        catalogue->about = description->about;
        catalogue->only_these = description->only_these;
    }
}

static void read_row(Reader *reader, const Row *row)
{
    RowReader *rows = &reader->rows;
    row_begin(rows, row);
    Cell written = row_take(rows, COLUMN_KIND);
    RowKind kind = row_kind_named(rows->arena, written.text);
    if (kind == ROW_UNIT || kind == ROW_LEADER)
        add_entry(reader, kind == ROW_UNIT ? PART_UNIT : PART_LEADER);
    else if (kind == ROW_OPTION)
        add_option(reader);
    else if (kind == ROW_LIMIT)
        add_limit(reader);
    else if (kind == ROW_CATALOGUE)
        describe(reader);
    else
        row_blame(rows, "/role",
                  text_format(rows->arena, "%s must be Unit, Leader, Option, Limit or Catalogue.",
                              cell_quoted(rows->arena, written)));
    row_end(rows);
}

/* A row that was copied to make a new unit has the key of the old, and either could be which. */
static void drop_shared_keys(Reader *reader)
{
    Catalogue *catalogue = &reader->reading->catalogue;
    for (size_t i = 0; i < catalogue->entries_count; i++) {
        const char *key = catalogue->entries[i].key;
        for (size_t later = i + 1; key && later < catalogue->entries_count; later++) {
            if (!text_equal(key, catalogue->entries[later].key))
                continue;
            catalogue->entries[i].key = catalogue->entries[later].key = NULL;
            error_add_line_fault(reader->rows.arena, &reader->rows.warnings,
                                 reader->sources[later].row->line,
                                 "Line %d has the same key, so both will go by their names.",
                                 reader->sources[i].row->line);
        }
        reader->sources[i].has_key = catalogue->entries[i].key != NULL;
    }
}

/* If `*pointer` starts with the list and a place in it, such as /options/2, steps past them. */
static bool step_into(const char **pointer, const char *list, size_t *index)
{
    if (!text_starts_with(*pointer, list))
        return false;
    char *rest;
    *index = strtoul(*pointer + strlen(list), &rest, 10);
    *pointer = rest;
    return true;
}

static void blame_source(Reader *reader, const Fault *fault)
{
    const char *pointer = fault->pointer;
    size_t index;
    if (step_into(&pointer, "/entries/", &index)) {
        const Source *source = &reader->sources[index];
        bool of_option = step_into(&pointer, "/options/", &index);
        reader->rows.row = of_option ? source->options[index] : source->row;
    } else {
        bool of_limit = step_into(&pointer, "/limits/", &index);
        reader->rows.row = of_limit ? reader->limit_rows[index] : reader->rows.headings;
    }
    row_blame(&reader->rows, pointer, fault->detail);
}

static void complete(Reader *reader)
{
    Catalogue *catalogue = &reader->reading->catalogue;
    drop_shared_keys(reader);
    const Error *error = catalogue_complete(reader->rows.arena, catalogue);
    for (const Fault *fault = error ? error->faults : NULL; fault; fault = fault->next)
        blame_source(reader, fault);
    for (size_t i = 0; i < catalogue->entries_count; i++)
        if (!reader->sources[i].has_key)
            catalogue->entries[i].key = NULL;
}

const Error *catalogue_from_spreadsheet(Arena *arena, const Ruleset *ruleset, Bytes file,
                                        CatalogueReading *reading)
{
    Spreadsheet spreadsheet;
    const Error *error = spreadsheet_read(arena, file.bytes, file.length, &spreadsheet);
    Layout layout;
    Error *warnings = NULL;
    if (error || (error = layout_find(arena, &spreadsheet, ruleset->list, &layout, &warnings)))
        return error;

    *reading =
        (CatalogueReading){.catalogue = {
                               .name = "New catalogue",
                               .ruleset = ruleset->id,
                               .entries = ARENA_NEW(arena, Entry, MOST_ENTRIES),
                               .limits = ARENA_NEW(arena, CategoryLimit, MOST_CATEGORY_LIMITS),
                           }};
    Reader *reader = ARENA_NEW(arena, Reader, 1);
    reader->rows = (RowReader){arena, layout.columns, layout.headings, .warnings = warnings};
    reader->ruleset = ruleset;
    reader->reading = reading;

    for (size_t i = 0; i < layout.rows_count && !reader->refusal; i++)
        read_row(reader, layout.rows[i]);
    if (reader->refusal)
        return reader->refusal;
    complete(reader);
    reading->warnings = reader->rows.warnings ? reader->rows.warnings->faults : NULL;
    return reader->rows.faults;
}
