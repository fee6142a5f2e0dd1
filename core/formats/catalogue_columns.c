#include "core/formats/catalogue_columns.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_HEADING = 60, MOST_SPELLINGS = 10 };

/* What the writer calls a thing, and what else people do, as text_words would put it. */
typedef struct {
    const char *name;
    const char *others[MOST_SPELLINGS];
} Spellings;

static const struct {
    const char *field;
    Spellings spellings;
} common_columns[] = {
    [COLUMN_KIND] = {"role", {"Kind", {"row", "row type", "role"}}},
    [COLUMN_NAME] = {"name", {"Name", {"unit", "units", "unit name", "entry", "troops"}}},
    [COLUMN_CATEGORY] = {"category", {"Category", {"type", "unit type", "section", "slot"}}},
    [COLUMN_POINTS] = {"points",
                       {"Points",
                        {"pts", "cost", "points cost", "point cost", "cost pts", "price"}}},
    [COLUMN_POINTS_EACH] = {"points_each",
                            {"Points each",
                             {"each", "pts each", "cost each", "per model", "points per model",
                              "cost per model", "per figure", "points per figure"}}},
    [COLUMN_SMALLEST] = {"smallest", {"Smallest", {"min size", "minimum size", "min models"}}},
    [COLUMN_LARGEST] = {"largest", {"Largest", {"max size", "maximum size", "max models"}}},
    [COLUMN_LIMIT] = {"limit", {"Limit", {"limits", "allowed", "availability", "quota"}}},
    [COLUMN_CHOICE] = {"choice", {"Choice", {"one of", "option group"}}},
    [COLUMN_NOTES] = {"about", {"Notes", {"note", "about", "description", "special rules"}}},
    [COLUMN_KEY] = {"key", {"Key"}},
};

static const Spellings trait_spellings[] = {
    {"models", {"size", "figures"}},
    {"figures", {"size", "models"}},
    {"base_mm", {"base", "base size", "base width"}},
    {"files", {"in front", "front", "front rank"}},
    {"hits_on", {"to hit"}},
    {"attacks", {"attack dice"}},
    {"dice", {"combat defence"}},
    {"morale_per_stand", {"morale a stand"}},
    {"leadership", {"leadership die"}},
    {"type", {"arm", "unit type"}},
    {"arm", {"type", "unit type"}},

    {"stats", {"profile", "numbers"}},
};

static const Spellings row_kinds[] = {
    [ROW_UNIT] = {"Unit", {"", "units"}},
    [ROW_LEADER] = {"Leader", {"general", "commander"}},
    [ROW_OPTION] = {"Option", {"upgrade"}},
    [ROW_LIMIT] = {"Limit", {"category", "category limit"}},
    [ROW_CATALOGUE] = {"Catalogue", {"catalog", "faction"}},
};

const char only_these_words[] = "only these";

static void add_traits(Arena *arena, Columns *columns, const PieceForm *form)
{
    for (const Trait *trait = form->traits; trait && trait->name; trait++) {
        if (column_for_field(*columns, trait->name))
            continue;
        const char *heading = text_capitalised(arena, text_words(arena, trait->name));
        columns->items[columns->count++] = (Column){heading, trait->name};
    }
}

Columns catalogue_columns(Arena *arena, const ListForm *form)
{
    size_t most = FIRST_TRAIT_COLUMN + form->unit.spec->fields_count +
                  (form->leader.spec ? form->leader.spec->fields_count : 0);
    Columns columns = {ARENA_NEW(arena, Column, most), FIRST_TRAIT_COLUMN};
    for (size_t i = 0; i < FIRST_TRAIT_COLUMN; i++)
        columns.items[i] = (Column){common_columns[i].spellings.name, common_columns[i].field};
    add_traits(arena, &columns, &form->unit);
    add_traits(arena, &columns, &form->leader);
    return columns;
}

Cell column_cell(const Column *column, const Row *row)
{
    return column->found ? row_cell(row, column->place) : (Cell){.text = ""};
}

const Column *column_at(Columns columns, size_t place)
{
    for (size_t i = 0; i < columns.count; i++)
        if (columns.items[i].found && columns.items[i].place == place)
            return &columns.items[i];
    return NULL;
}

const Column *column_for_field(Columns columns, const char *field)
{
    for (size_t i = 0; i < columns.count; i++)
        if (text_equal(columns.items[i].field, field))
            return &columns.items[i];
    return NULL;
}

static const char *const *other_headings(Columns columns, size_t id)
{
    if (id < FIRST_TRAIT_COLUMN)
        return common_columns[id].spellings.others;
    for (size_t i = 0; i < COUNT_OF(trait_spellings); i++)
        if (text_equal(trait_spellings[i].name, columns.items[id].field))
            return trait_spellings[i].others;
    static const char *const none[] = {NULL};
    return none;
}

/* Gives the column the first place that is free and has one of these headings. */
static void claim(Columns columns, Column *column, const char *const *headings,
                  const char *const *row_words)
{
    for (size_t place = 0; row_words[place] && !column->found; place++) {
        if (text_index(row_words[place], headings) >= 0 && !column_at(columns, place)) {
            column->found = true;
            column->place = place;
        }
    }
}

bool columns_find(Arena *arena, Columns columns, const Row *row)
{
    const char **words = ARENA_NEW(arena, const char *, row->cells_count + 1);
    for (size_t i = 0; i < row->cells_count; i++) {
        const char *text = row->cells[i].text;
        words[i] = strnlen(text, LONGEST_HEADING) < LONGEST_HEADING ? text_words(arena, text) : "";
    }
    for (size_t id = 0; id < columns.count; id++)
        columns.items[id].found = false;

    /* Our own headings go first, and then the game's: Type is a category only if it is no trait. */
    for (size_t id = 0; id < columns.count; id++) {
        const char *const own[] = {text_words(arena, columns.items[id].heading), NULL};
        claim(columns, &columns.items[id], own, words);
    }
    for (size_t id = columns.count; id-- > 0;)
        claim(columns, &columns.items[id], other_headings(columns, id), words);
    return columns.items[COLUMN_NAME].found && columns.items[COLUMN_POINTS].found;
}

const char *row_kind_name(RowKind kind)
{
    return row_kinds[kind].name;
}

RowKind row_kind_named(Arena *arena, const char *text)
{
    const char *words = text_words(arena, text);
    RowKind kind = ROW_UNIT;
    while (kind < ROW_UNKNOWN && strcasecmp(words, row_kinds[kind].name) != 0 &&
           text_index(words, row_kinds[kind].others) < 0)
        kind++;
    return kind;
}
