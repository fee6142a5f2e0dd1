#include "core/formats/catalogue_row.h"

#include "core/base/json_reader.h"
#include "core/formats/cell_values.h"
#include "core/formats/quota_text.h"
#include "core/formats/trait_cells.h"

#include <string.h>

void row_begin(RowReader *reader, const Row *row)
{
    reader->row = row;
    reader->taken = ARENA_NEW(reader->arena, bool, reader->columns.count);
}

Cell row_take(RowReader *reader, size_t column)
{
    reader->taken[column] = true;
    return column_cell(&reader->columns.items[column], reader->row);
}

/* As the file spells it, if it has the column. */
static const char *heading_of(const RowReader *reader, const Column *column)
{
    return column->found ? row_cell(reader->headings, column->place).text : column->heading;
}

void row_end(RowReader *reader)
{
    const Row *row = reader->row;
    for (size_t place = 0; place < row->cells_count; place++) {
        const Column *column = column_at(reader->columns, place);
        Cell cell = row->cells[place];
        if (*cell.text && column && !reader->taken[column - reader->columns.items])
            error_add_line_fault(reader->arena, &reader->warnings, row->line,
                                 "%s: This kind of row has no use for %s, so it was left out.",
                                 heading_of(reader, column), cell_quoted(reader->arena, cell));
        else if (*cell.text && !*row_cell(reader->headings, place).text)
            error_add_line_fault(reader->arena, &reader->warnings, row->line,
                                 "%s is under no heading, so it was left out.",
                                 cell_quoted(reader->arena, cell));
    }
}

static void blame_column(RowReader *reader, size_t column, const char *detail)
{
    error_add_line_fault(reader->arena, &reader->faults, reader->row->line, "%s: %s",
                         heading_of(reader, &reader->columns.items[column]), detail);
}

static const char *first_step(Arena *arena, const char *pointer)
{
    return text_copy(arena, pointer + 1, strcspn(pointer + 1, "/"));
}

void row_blame(RowReader *reader, const char *pointer, const char *detail)
{
    if (text_starts_with(pointer, "/profile/"))
        pointer += strlen("/profile");
    const Column *column = column_for_field(reader->columns, first_step(reader->arena, pointer));
    blame_column(reader, column ? (size_t)(column - reader->columns.items) : COLUMN_NAME, detail);
}

/* People break a long name over two lines of its cell. */
static const char *on_one_line(Arena *arena, const char *text)
{
    return text_replaced(arena, text, "\n\t", ' ');
}

static void put_text(RowReader *reader, json_t *object, ColumnId column)
{
    const char *text = row_take(reader, column).text;
    if (*text)
        json_put_text(reader->arena, object, reader->columns.items[column].field,
                      column == COLUMN_NOTES ? text : on_one_line(reader->arena, text));
}

/* Returns whether the cell has anything in it. */
static bool put_number(RowReader *reader, json_t *object, const char *key, ColumnId column)
{
    Cell cell = row_take(reader, column);
    if (!*cell.text)
        return false;
    int number;
    const char *refusal = cell_whole_number(reader->arena, cell, &number);
    if (refusal)
        blame_column(reader, column, refusal);
    else
        json_put_number(reader->arena, object, key, number);
    return true;
}

static void put_limit(RowReader *reader, json_t *object)
{
    json_t *quota;
    const char *refusal = quota_from_cell(reader->arena, row_take(reader, COLUMN_LIMIT), &quota);
    if (refusal)
        blame_column(reader, COLUMN_LIMIT, refusal);
    else
        json_put(reader->arena, object, "limit", quota);
}

static void put_profile(RowReader *reader, json_t *object, const PieceForm *form)
{
    json_t *profile = json_new_object(reader->arena);
    for (size_t column = FIRST_TRAIT_COLUMN; column < reader->columns.count; column++) {
        const Field *field = trait_field(form, reader->columns.items[column].field);
        if (!field)
            continue;
        Cell cell = row_take(reader, column);
        const char *refusal = *cell.text ? trait_read(reader->arena, field, cell, profile) : NULL;
        if (refusal)
            blame_column(reader, column, refusal);
    }
    if (json_object_size(profile))
        json_put(reader->arena, object, "profile", profile);
}

/* Blames what the spec refuses, and tries once more without it. */
static void *decode(RowReader *reader, const Spec *spec, json_t *object)
{
    Error *error = NULL;
    void *value = spec_decode(reader->arena, spec, object, "", &error);
    if (!error)
        return value;
    for (const Fault *fault = error->faults; fault; fault = fault->next) {
        row_blame(reader, fault->pointer, fault->detail);
        json_put(reader->arena, object, first_step(reader->arena, fault->pointer), NULL);
    }
    error = NULL;
    value = spec_decode(reader->arena, spec, object, "", &error);
    return error ? NULL : value;
}

Entry *row_entry(RowReader *reader, const PieceForm *form, PartRole role)
{
    static const ColumnId texts[] = {COLUMN_NAME, COLUMN_CATEGORY, COLUMN_NOTES, COLUMN_KEY};
    static const ColumnId sizes[] = {COLUMN_POINTS_EACH, COLUMN_SMALLEST, COLUMN_LARGEST};
    json_t *entry = json_new_object(reader->arena);
    json_put_text(reader->arena, entry, "role", part_role_names[role]);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        put_text(reader, entry, texts[i]);
    if (!put_number(reader, entry, "points", COLUMN_POINTS))
        blame_column(reader, COLUMN_POINTS, "Give its cost, or 0 if it is free.");
    put_profile(reader, entry, form);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        put_number(reader, entry, reader->columns.items[sizes[i]].field, sizes[i]);
    put_limit(reader, entry);
    return decode(reader, &entry_spec, entry);
}

EntryOption *row_option(RowReader *reader, const PieceForm *form)
{
    json_t *option = json_new_object(reader->arena);
    put_text(reader, option, COLUMN_NAME);
    put_text(reader, option, COLUMN_CHOICE);
    bool once = put_number(reader, option, "points", COLUMN_POINTS);
    bool each = put_number(reader, option, "points", COLUMN_POINTS_EACH);
    if (once && each)
        blame_column(reader, COLUMN_POINTS_EACH,
                     "An option is paid for once, or for each model. Give only one cost.");
    json_put(reader->arena, option, "each", json_boolean(each));
    put_profile(reader, option, form);
    return decode(reader, spec_field(&entry_spec, "options")->spec, option);
}

CategoryLimit *row_category_limit(RowReader *reader)
{
    json_t *limit = json_new_object(reader->arena);
    put_text(reader, limit, COLUMN_CATEGORY);
    if (!json_object_size(limit) && *row_take(reader, COLUMN_NAME).text)
        json_put_text(reader->arena, limit, "category", row_take(reader, COLUMN_NAME).text);
    put_limit(reader, limit);
    return decode(reader, &category_limit_spec, limit);
}

Catalogue *row_description(RowReader *reader, const char *ruleset)
{
    Arena *arena = reader->arena;
    json_t *catalogue = json_new_object(arena);
    json_put_text(arena, catalogue, "ruleset", ruleset);
    put_text(reader, catalogue, COLUMN_NAME);
    put_text(reader, catalogue, COLUMN_NOTES);
    const char *limit = text_words(arena, row_take(reader, COLUMN_LIMIT).text);
    if (*limit && !text_equal(limit, only_these_words))
        blame_column(
            reader, COLUMN_LIMIT,
            text_format(arena, "For a whole catalogue, write “%s” or nothing.", only_these_words));
    json_put(arena, catalogue, "only_these", json_boolean(*limit));
    return decode(reader, &catalogue_spec, catalogue);
}
