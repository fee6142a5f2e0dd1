#include "core/formats/army_text.h"

#include <string.h>

typedef struct {
    Buffer *out;
    const char *title;   /* before the army's name */
    const char *bold;    /* around other names */
    const char *special; /* the characters to escape */
    const char *line_end;
} Writer;

static void put(const Writer *writer, const char *markup)
{
    buffer_add_text(writer->out, markup);
}

/* On one line, and never read as markup. */
static void put_words(const Writer *writer, const char *text)
{
    for (text = text_disarmed(writer->out->arena, text); *text; text++) {
        if (strchr(writer->special, *text))
            buffer_add_char(writer->out, '\\');
        buffer_add_char(writer->out, (char)(*text == '\n' ? ' ' : *text));
    }
}

/* At the start of an item, Markdown would take "- " or "1. " for a list inside it. */
static void put_item(const Writer *writer, const char *text)
{
    text = text_disarmed(writer->out->arena, text);
    size_t digits = strspn(text, "0123456789");
    if (*writer->special && text[digits] && strchr(digits ? ".)" : "-+", text[digits])) {
        buffer_add(writer->out, text, digits);
        put(writer, "\\");
        text += digits;
    }
    put_words(writer, text);
}

/* Nothing if there is no text. */
static void put_after(const Writer *writer, const char *markup, const char *text)
{
    if (!text)
        return;
    put(writer, markup);
    put_words(writer, text);
}

static void put_bold(const Writer *writer, const char *text)
{
    put_after(writer, writer->bold, text);
    put(writer, writer->bold);
}

static void put_totals(const Writer *writer, const Sheet *sheet)
{
    Arena *arena = writer->out->arena;
    int limit = sheet->heading.points_limit;
    put(writer, limit ? text_format(arena, "%.15g of %d points", sheet->points.value, limit)
                      : points_words(arena, sheet->points.value));
    for (size_t i = 0; sheet->costs_count > 1 && i < sheet->costs_count; i++) {
        const Cost *cost = &sheet->costs[i];
        put_after(writer, i ? ", " : " (",
                  text_format(arena, "%.15g %s", cost->value.value, cost->name));
        put(writer, i + 1 == sheet->costs_count ? ")" : "");
    }
}

static void put_heading(const Writer *writer, const JudgedArmy *judged)
{
    Arena *arena = writer->out->arena;
    const Sheet *sheet = judged->sheet;
    put_after(writer, writer->title, judged->army.name);
    put(writer, "\n");
    put_bold(writer, verdict_words(arena, judged));
    put(writer, " · ");
    put_totals(writer, sheet);
    put_after(writer, " · ", army_game(judged));
    put_after(writer, " · ", sheet->heading.faction);
    put_after(writer, text_format(arena, "%sCatalogue: ", writer->line_end),
              catalogue_words(arena, judged));
    put_after(writer, writer->line_end, facts_words(arena, &sheet->facts));
    put_after(writer, text_format(arena, "%sNotes: ", writer->line_end), sheet->heading.notes);
    put(writer, "\n");
}

static void put_line(const Writer *writer, const SheetLine *line)
{
    Arena *arena = writer->out->arena;
    const Part *part = &line->part;
    const char *name =
        line->number ? text_format(arena, "%d %s", line->number, part->name) : part->name;
    put(writer, line->depth ? text_format(arena, "%*s- ", 2 * (line->depth - 1), "") : "\n");
    if (line->role == PART_GROUP || !line->depth)
        put_bold(writer, name);
    else
        put_item(writer, name);
    if (part->entry_name && !text_equal(part->entry_name, part->name))
        put_after(writer, ", ", part->entry_name);
    put(writer, text_format(arena, " (%.15g)", line->points.value));
    put_after(writer, ": ", line->profile);
    put_after(writer, line->profile ? "; " : ": ", facts_words(arena, &line->facts));
    put_after(writer, ". With ", options_words(arena, part));
    put_after(writer, ". Note: ", part->notes);
    put(writer, "\n");
}

static void put_army(const Writer *writer, const JudgedArmy *judged)
{
    put_heading(writer, judged);
    for (size_t i = 0; i < judged->sheet->lines_count; i++)
        put_line(writer, &judged->sheet->lines[i]);
    if (judged->violations_count) {
        put(writer, "\n");
        put_bold(writer, "To look at");
        put(writer, "\n");
    }
    for (size_t i = 0; i < judged->violations_count; i++) {
        const Violation *violation = &judged->violations[i];
        put_after(writer, violation->severity == SEVERITY_ERROR ? "- Fault: " : "- Warning: ",
                  violation->detail);
        put(writer, "\n");
    }
}

void army_write_text(Buffer *out, const JudgedArmy *judged)
{
    put_army(&(Writer){out, "", "", "", "\n"}, judged);
}

void army_write_markdown(Buffer *out, const JudgedArmy *judged)
{
    put_army(&(Writer){out, "# ", "**", "\\`*_[]<>#|~&", "  \n"}, judged);
}
