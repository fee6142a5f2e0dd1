#include "core/base/buffer.h"
#include "core/formats/battle_sheet/layout.h"
#include "core/formats/cell_values.h"

enum { LONGEST_SAMPLE = 60, SAMPLED_ROWS = 1000, MOST_LISTED = 12 };

static void take_samples(Arena *arena, const ResultsLayout *layout, size_t index, SheetColumn *out)
{
    for (size_t i = 0; i < layout->rows_count && i < SAMPLED_ROWS; i++) {
        const char *text = row_cell(&layout->rows[i], index).text;
        if (*text && out->samples_count < MOST_SAMPLES)
            out->samples[out->samples_count++] = text_cut(arena, text, LONGEST_SAMPLE);
    }
}

static const char *reference_to(Spellings *spellings, const ResultsLayout *layout, size_t index)
{
    const char *key = spelling_key(spellings, layout->columns[index].header);
    bool unique = *key;
    for (size_t i = 0; unique && i < layout->columns_count; i++)
        unique = i == index || !text_equal(key, spelling_key(spellings, layout->columns[i].header));
    return unique ? layout->columns[index].header
                  : text_format(spellings->arena, "#%zu", index + 1);
}

/* An export names each battle's club and armies, which an import has no use for. */
static bool is_expected_extra(const ResultsLayout *layout, const HeaderMeaning *meaning)
{
    return text_equal(meaning->words, "club") ||
           (text_starts_with(meaning->words, "army") && meaning->role.side &&
            layout->by_role[meaning->role.side][HOLDS_FACTION]);
}

static void warn_of_extras(Arena *arena, const ResultsLayout *layout, const BattleSheet *sheet,
                           Error **warnings)
{
    Buffer list = {.arena = arena};
    long count = 0;
    for (size_t i = 0; i < sheet->columns_count; i++) {
        const SheetColumn *column = &sheet->columns[i];
        if (column->role || !column->samples_count || layout->columns[i].like_army_sizes ||
            is_expected_extra(layout, &layout->columns[i].meaning) || ++count > MOST_LISTED)
            continue;
        buffer_add_text(&list, list.length ? ", " : "");
        buffer_add_text(&list, *column->header ? cell_quoted(arena, (Cell){.text = column->header})
                                               : column->reference);
    }
    if (count)
        error_add_line_fault(arena, warnings, sheet->header_line, "%s not read: %s%s.",
                             count == 1 ? "This column is" : "These columns are",
                             buffer_text(&list), count > MOST_LISTED ? " and more" : "");
}

static void warn_of_army_sizes(Arena *arena, const ResultsLayout *layout, Error **warnings)
{
    Buffer list = {.arena = arena};
    for (size_t i = 0, count = 0; i < layout->columns_count && count < MOST_LISTED; i++) {
        const ResultsColumn *column = &layout->columns[i];
        if (!column->like_army_sizes || column->role.holds)
            continue;
        buffer_add_text(&list, count++ ? ", " : "");
        buffer_add_text(&list, cell_quoted(arena, (Cell){.text = column->header}));
    }
    if (list.length)
        error_add_line_fault(arena, warnings, layout->header->line,
                             "The numbers under %s look like the sizes of armies, and are not "
                             "read. If they are scores, choose them as such.",
                             buffer_text(&list));
}

void results_layout_describe(Spellings *spellings, const ResultsLayout *layout, BattleSheet *sheet,
                             Error **warnings)
{
    Arena *arena = spellings->arena;
    sheet->worksheet = layout->worksheet->name;
    sheet->header_line = layout->header->line;
    sheet->rows_are = layout->rows_are;
    int sides = layout->sides < 2 ? 2 : layout->sides;
    sheet->roles = column_roles(arena, sides + (sides < MOST_SHEET_SIDES), &sheet->roles_count);
    sheet->columns_count = layout->columns_count;
    sheet->columns = ARENA_NEW(arena, SheetColumn, layout->columns_count);
    for (size_t i = 0; i < layout->columns_count; i++) {
        const ResultsColumn *column = &layout->columns[i];
        sheet->columns[i] = (SheetColumn){column->header, reference_to(spellings, layout, i),
                                          column_role_name(arena, column->role), column->mapped};
        take_samples(arena, layout, i, &sheet->columns[i]);
    }
    if (layout->rows_are) {
        warn_of_extras(arena, layout, sheet, warnings);
        warn_of_army_sizes(arena, layout, warnings);
    }
}
