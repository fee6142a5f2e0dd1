#include "core/formats/trait_cells.h"

#include "core/base/json_reader.h"
#include "core/formats/cell_values.h"

#include <string.h>

const Field *trait_field(const PieceForm *form, const char *name)
{
    for (const Trait *trait = form->traits; trait && trait->name; trait++)
        if (text_equal(trait->name, name))
            return spec_field(form->spec, name);
    return NULL;
}

static bool is_dice(const char *trait)
{
    return text_equal(trait, "dice");
}

/* Excel takes 10/4 for a day in April or October, but leaves d10/d4 alone. */
static const char *dice_with_letters(Arena *arena, const char *dice)
{
    Buffer text = {.arena = arena};
    for (const char *at = dice; *at; at++) {
        if (strchr("0123456789", *at) && (at == dice || strchr("/ ", at[-1])))
            buffer_add_char(&text, 'd');
        buffer_add_char(&text, *at);
    }
    return buffer_text(&text);
}

static const char *dice_without_letters(Arena *arena, const char *dice)
{
    Buffer text = {.arena = arena};
    for (const char *at = dice; *at; at++)
        if (!strchr("dD", *at))
            buffer_add_char(&text, *at);
    return buffer_text(&text);
}

void trait_write(CsvWriter *csv, const char *name, json_t *profile)
{
    json_t *value = json_object_get(profile, name);
    const char *text = json_string_value(value);
    if (json_is_number(value))
        csv_number(csv, json_number_value(value));
    else if (json_is_boolean(value))
        csv_text(csv, json_is_true(value) ? "yes" : "no");
    else
        csv_text(csv, text && is_dice(name) ? dice_with_letters(csv->out.arena, text) : text);
}

/* The rules know "Horse artillery" as horse_artillery. */
static const char *as_rules_word(Arena *arena, const char *text)
{
    return text_replaced(arena, text_key(arena, text), " ", '_');
}

static const char *read_text(Arena *arena, const Field *field, Cell cell, json_t *profile)
{
    const char *text = cell.text;
    if (is_dice(field->name)) {
        if (cell_looks_like_date(arena, cell))
            return text_format(arena,
                               "The spreadsheet has turned these dice into a date, %s. Write them "
                               "like d10/d4.",
                               cell_quoted(arena, cell));
        text = dice_without_letters(arena, text);
    } else if (field->kind == FIELD_CHOICE || text_equal(field->name, "type")) {
        text = as_rules_word(arena, text);
    }
    json_put_text(arena, profile, field->name, text);
    return NULL;
}

const char *trait_read(Arena *arena, const Field *field, Cell cell, json_t *profile)
{
    const char *refusal;
    if (field->kind == FIELD_INT) {
        int number;
        if (!(refusal = cell_whole_number(arena, cell, &number)))
            json_put_number(arena, profile, field->name, number);
    } else if (field->kind == FIELD_BOOL) {
        bool yes;
        if (!(refusal = cell_yes_or_no(arena, cell, &yes)))
            json_put(arena, profile, field->name, json_boolean(yes));
    } else {
        refusal = read_text(arena, field, cell, profile);
    }
    return refusal;
}
