#include "core/army/sheet.h"
#include "core/base/numbers.h"

#include <assert.h>
#include <math.h>
#include <string.h>

const char *const part_role_names[] = {"unit", "leader", "group", NULL};

static const Field fact_fields[] = {
    {TEXT_FIELD(Fact, name), .about = "Such as `blunder`. Each rule system's page lists its own."},
    {NUMBER_FIELD(Fact, value)},
    {TEXT_FIELD(Fact, exact), .sometimes = true, .about = "A chance, in lowest terms."},
    {TEXT_FIELD(Fact, text)},
};
static const Spec fact_spec = {SPEC_OF(Fact, "Fact", fact_fields), .reply = true};

#define FACTS_FIELD(Type)                                                                          \
    .name = "facts", .kind = FIELD_OBJECT, .spec = &fact_spec, .list = true,                       \
    .offset = offsetof(Type, facts.items), .count_offset = offsetof(Type, facts.count)

static const Field line_fields[] = {
    {CHOICE_FIELD(SheetLine, role, part_role_names)},
    {INT_FIELD(SheetLine, depth), .about = "It belongs to the last line above that is less deep."},
    {TEXT_FIELD(SheetLine, pointer), .about = "A JSON pointer into the list."},
    {INNER_FIELD_(SheetLine, part, id, FIELD_TEXT), .sometimes = true},
    {INNER_FIELD_(SheetLine, part, name, FIELD_TEXT)},
    {INNER_FIELD_(SheetLine, part, entry_name, FIELD_TEXT), .sometimes = true},
    {INT_FIELD(SheetLine, number), .sometimes = true, .about = "Where the rules give it one."},
    {TEXT_FIELD(SheetLine, profile), .sometimes = true, .about = "Its numbers, in words."},
    {INNER_FIELD_(SheetLine, part, options, FIELD_TEXT), .list = true, .sometimes = true,
     .count_offset = offsetof(SheetLine, part.options_count)},
    {INNER_FIELD_(SheetLine, part, notes, FIELD_PROSE), .sometimes = true},
    {NUMBER_FIELD(SheetLine, points), .about = "With all that belongs to it."},
    {FACTS_FIELD(SheetLine), .sometimes = true},
    {TEXT_FIELD(SheetLine, counted_in), .sometimes = true,
     .about = "What it loses in a battle, such as `stand` or `model`."},
    {INT_FIELD(SheetLine, strength), .sometimes = true, .about = "How many of those it can lose."},
};
static const Spec line_spec = {SPEC_OF(SheetLine, "SheetLine", line_fields), .reply = true};

static const Field sheet_fields[] = {
    {FACTS_FIELD(Sheet), .about = "About the whole army."},
    {LIST_FIELD(Sheet, lines, SheetLine, &line_spec)},
};
const Spec sheet_spec = {SPEC_OF(Sheet, "Sheet", sheet_fields), .reply = true};

/* To six places, so that 0.1 and 0.2 make 0.3. */
static Number plus(Number total, double points)
{
    return (Number){true, to_six_places(total.value + points)};
}

SheetLine *sheet_place(Arena *arena, Sheet *sheet, int depth, const char *pointer, SheetLine line)
{
    assert(depth >= 0 && depth < MOST_SHEET_DEPTH);
    line.depth = depth;
    line.pointer = pointer;
    line.points = plus(line.points, 0);
    sheet->points = plus(sheet->points, line.points.value);
    for (int above = 0; above < depth; above++) {
        SheetLine *owner = &sheet->lines[sheet->latest[above]];
        owner->points = plus(owner->points, line.points.value);
    }
    sheet->lines =
        arena_grow(arena, sheet->lines, sheet->lines_count, &sheet->lines_capacity, sizeof line);
    sheet->latest[line.depth] = sheet->lines_count;
    sheet->lines[sheet->lines_count] = line;
    return &sheet->lines[sheet->lines_count++];
}

SheetLine sheet_line(PartRole role, Part part, const char *unnamed, double points)
{
    part.name = part.name ? part.name : unnamed;
    return (SheetLine){.role = role, .part = part, .points = {true, points}};
}

const SheetLine *sheet_find_piece(const Sheet *sheet, const char *id)
{
    for (size_t i = 0; i < sheet->lines_count; i++)
        if (sheet->lines[i].role != PART_GROUP && text_equal(sheet->lines[i].part.id, id))
            return &sheet->lines[i];
    return NULL;
}

void sheet_count(SheetLine *line, int strength, const char *counted_in)
{
    line->strength = strength;
    line->counted_in = strength ? counted_in : NULL;
}

Fact *facts_add(Arena *arena, Facts *facts, const char *name, double value, const char *format, ...)
{
    facts->items = arena_grow(arena, facts->items, facts->count, &facts->capacity, sizeof(Fact));
    va_list arguments;
    va_start(arguments, format);
    facts->items[facts->count] =
        (Fact){name, text_vformat(arena, format, arguments), .value = {true, value}};
    va_end(arguments);
    return &facts->items[facts->count++];
}

void sheet_describe(Arena *arena, SheetLine *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = text_vformat(arena, format, arguments);
    va_end(arguments);
    line->profile = line->profile ? text_format(arena, "%s, %s", line->profile, phrase) : phrase;
}

static void add_phrase(Buffer *words, const char *phrase)
{
    buffer_add_text(words, words->length ? ", " : "");
    buffer_add_text(words, phrase ? phrase : "");
}

const char *facts_words(Arena *arena, const Facts *facts)
{
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < facts->count; i++)
        add_phrase(&words, facts->items[i].text);
    return words.length ? buffer_text(&words) : NULL;
}

const char *options_words(Arena *arena, const Part *part)
{
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < part->options_count; i++)
        add_phrase(&words, part->options[i]);
    return words.length ? buffer_text(&words) : NULL;
}

const char *sheet_words(Arena *arena, const char *key)
{
    return text_replaced(arena, key, "_", ' ');
}
