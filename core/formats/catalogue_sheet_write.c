#include "core/formats/catalogue_columns.h"
#include "core/formats/catalogue_sheet.h"
#include "core/formats/quota_text.h"
#include "core/formats/trait_cells.h"
#include "core/rulesets/registry.h"

typedef struct {
    CsvWriter csv;
    Columns columns;
} Writer;

typedef struct {
    const char *texts[FIRST_TRAIT_COLUMN];
    Number numbers[FIRST_TRAIT_COLUMN];
    json_t *profile;
} Line;

/* The column that is written in this place: the traits stand straight after the points. */
static size_t column_in_place(const Writer *writer, size_t place)
{
    size_t traits = writer->columns.count - FIRST_TRAIT_COLUMN;
    if (place <= COLUMN_POINTS)
        return place;
    size_t past_points = place - COLUMN_POINTS - 1;
    return past_points < traits ? FIRST_TRAIT_COLUMN + past_points : place - traits;
}

static void write_headings(Writer *writer)
{
    for (size_t place = 0; place < writer->columns.count; place++)
        csv_text(&writer->csv, writer->columns.items[column_in_place(writer, place)].heading);
    csv_end_row(&writer->csv);
}

static void write_line(Writer *writer, RowKind kind, Line line)
{
    line.texts[COLUMN_KIND] = row_kind_name(kind);
    for (size_t place = 0; place < writer->columns.count; place++) {
        size_t id = column_in_place(writer, place);
        if (id >= FIRST_TRAIT_COLUMN)
            trait_write(&writer->csv, writer->columns.items[id].field, line.profile);
        else if (line.numbers[id].given)
            csv_number(&writer->csv, line.numbers[id].value);
        else
            csv_text(&writer->csv, line.texts[id]);
    }
    csv_end_row(&writer->csv);
}

static Number unless_zero(int number)
{
    return (Number){number != 0, number};
}

static void write_option(Writer *writer, const EntryOption *option)
{
    Line line = {.texts = {[COLUMN_NAME] = option->name, [COLUMN_CHOICE] = option->choice},
                 .profile = option->profile};
    line.numbers[option->each ? COLUMN_POINTS_EACH : COLUMN_POINTS] =
        (Number){true, option->points};
    write_line(writer, ROW_OPTION, line);
}

static void write_entry(Writer *writer, const Entry *entry)
{
    Line line = {
        .texts[COLUMN_NAME] = entry->name,
        .texts[COLUMN_CATEGORY] = entry->category,
        .texts[COLUMN_LIMIT] = quota_text(writer->csv.out.arena, entry->limit),
        .texts[COLUMN_NOTES] = entry->about,
        .texts[COLUMN_KEY] = entry->key,
        .numbers[COLUMN_POINTS] = {true, entry->points},
        .numbers[COLUMN_POINTS_EACH] = unless_zero(entry->points_each),
        .numbers[COLUMN_SMALLEST] = unless_zero(entry->smallest),
        .numbers[COLUMN_LARGEST] = unless_zero(entry->largest),
        .profile = entry->profile,
    };
    write_line(writer, entry->role == PART_LEADER ? ROW_LEADER : ROW_UNIT, line);
    for (size_t i = 0; i < entry->options_count; i++)
        write_option(writer, &entry->options[i]);
}

static void write_limit(Writer *writer, const CategoryLimit *limit)
{
    Line line = {
        .texts[COLUMN_CATEGORY] = limit->category,
        .texts[COLUMN_LIMIT] = quota_text(writer->csv.out.arena, limit->limit),
    };
    write_line(writer, ROW_LIMIT, line);
}

static void write_description(Writer *writer, const Catalogue *catalogue)
{
    const Ruleset *game = ruleset_find(catalogue->ruleset);
    Line line = {
        .texts[COLUMN_NAME] = catalogue->name,
        .texts[COLUMN_CATEGORY] = game ? game->name : NULL,
        .texts[COLUMN_LIMIT] = catalogue->only_these ? only_these_words : NULL,
        .texts[COLUMN_NOTES] = catalogue->about,
    };
    write_line(writer, ROW_CATALOGUE, line);
}

Bytes catalogue_to_csv(Arena *arena, const Catalogue *catalogue)
{
    const ListForm *form = ruleset_for_list(catalogue->ruleset)->list;
    Writer writer = {csv_start(arena), catalogue_columns(arena, form)};
    write_headings(&writer);
    write_description(&writer, catalogue);
    for (size_t i = 0; i < catalogue->entries_count; i++)
        write_entry(&writer, &catalogue->entries[i]);
    for (size_t i = 0; i < catalogue->limits_count; i++)
        write_limit(&writer, &catalogue->limits[i]);
    return (Bytes){writer.csv.out.bytes, writer.csv.out.length};
}
