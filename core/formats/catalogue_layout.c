#include "core/formats/catalogue_layout.h"

#include "core/formats/cell_values.h"

enum { MOST_TITLE_ROWS = 50 };

static const Row *find_headings(Arena *arena, Columns columns, const Worksheet *worksheet)
{
    for (size_t i = 0; i < worksheet->rows_count && i <= MOST_TITLE_ROWS; i++)
        if (columns_find(arena, columns, &worksheet->rows[i]))
            return &worksheet->rows[i];
    return NULL;
}

static void warn_of_extras(Arena *arena, const Layout *layout, const Worksheet *worksheet,
                           Error **warnings)
{
    const Row *headings = layout->headings;
    if (headings != worksheet->rows)
        error_add_line_fault(arena, warnings, headings->line,
                             "These are taken as the headings, so the rows above were left out.");
    for (size_t place = 0; place < headings->cells_count; place++)
        if (*headings->cells[place].text && !column_at(layout->columns, place))
            error_add_line_fault(arena, warnings, headings->line, "The column %s was left out.",
                                 cell_quoted(arena, headings->cells[place]));
}

static bool is_total(Arena *arena, const Layout *layout, const Row *row)
{
    static const char *const totals[] = {"total", "totals", "subtotal", "grand total", NULL};
    const char *kind = column_cell(&layout->columns.items[COLUMN_KIND], row).text;
    const char *name = column_cell(&layout->columns.items[COLUMN_NAME], row).text;
    return text_index(text_words(arena, *kind ? kind : name), totals) >= 0;
}

/* A subheading, a footnote, a total, or the headings over again. */
static bool is_aside(Arena *arena, const Layout *layout, const Row *row)
{
    size_t filled = 0;
    size_t repeated = 0;
    for (size_t id = 0; id < layout->columns.count; id++) {
        const Column *column = &layout->columns.items[id];
        const char *text = column_cell(column, row).text;
        filled += *text != '\0';
        repeated += *text && text_equal(text, column_cell(column, layout->headings).text);
    }
    bool priced = *column_cell(&layout->columns.items[COLUMN_POINTS], row).text;
    return (filled == 1 && !priced) || repeated == filled || is_total(arena, layout, row);
}

static void gather_rows(Arena *arena, Layout *layout, const Worksheet *worksheet, Error **warnings)
{
    layout->rows = ARENA_NEW(arena, const Row *, worksheet->rows_count);
    const Row *end = worksheet->rows + worksheet->rows_count;
    for (const Row *row = layout->headings + 1; row < end; row++) {
        if (is_aside(arena, layout, row))
            error_add_line_fault(arena, warnings, row->line,
                                 "This has no cost, or is a total, so it was left out.");
        else
            layout->rows[layout->rows_count++] = row;
    }
}

const Error *layout_find(Arena *arena, const Spreadsheet *spreadsheet, const ListForm *form,
                         Layout *layout, Error **warnings)
{
    int first_line = spreadsheet->worksheets[0].rows[0].line;
    *layout = (Layout){catalogue_columns(arena, form)};
    for (size_t i = 0; i < spreadsheet->worksheets_count; i++) {
        const Worksheet *worksheet = &spreadsheet->worksheets[i];
        if (!(layout->headings = find_headings(arena, layout->columns, worksheet)))
            continue;
        if (spreadsheet->worksheets_count > 1)
            error_add_line_fault(arena, warnings, layout->headings->line,
                                 "Only the worksheet %s was read.",
                                 cell_quoted(arena, (Cell){worksheet->name}));
        warn_of_extras(arena, layout, worksheet, warnings);
        gather_rows(arena, layout, worksheet, warnings);
        return NULL;
    }
    Error *error = NULL;
    error_add_line_fault(arena, &error, first_line,
                         "Start with a row of headings that has at least Name and Points.");
    return error;
}
