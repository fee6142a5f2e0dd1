#include "tests/fuzz/any_json.h"

#include "tests/core/shorthand.h"

#include <math.h>
#include <string.h>

enum { SMALL = 9, MOST_ITEMS = 3, MOST_DEPTH = 6, LONGEST_TEXT = 250 };

/* Words that mean something in fields of these names. The last row is for all the others. */
static const struct {
    const char *field;
    const char *words;
} vocabulary[] = {
    {"side", "blue|red|green"},
    {"holder", "blue|red|green"},
    {"type", "infantry|armored|engineer|scout|mortar|light_transport|air_transport"},
    {"dice", "10/6|4/4|12/12|12+1/8|3d6"},
    {"leadership", "d4|d8|d12+1"},
    {"ruleset", "book-of-war|field-of-battle|macduff|tcs|plain|roster"},
    {"entry", "0|1|2|3|4|5|6|7|8|9"},
    {"options", "0|1|2|3"},
    {NULL, "Guard|guard|Watch|d8|10/6|10:45|Émile|田中|=1+1|<b>|\"|\u200b|ﷺ"},
};

static bool one_in(int odds)
{
    return seeded_between(1, odds) == 1;
}

static const char *any_text(const Field *field)
{
    if (one_in(40))
        return repeated("é", (size_t)fmin(field->max, LONGEST_TEXT));
    size_t row = one_in(20) ? COUNT_OF(vocabulary) - 1 : 0;
    while (vocabulary[row].field && !text_equal(vocabulary[row].field, field->name))
        row++;
    const char *chosen = vocabulary[row].words;
    int seen = 1;
    for (const char *bar = chosen; (bar = strchr(bar, '|')); bar++)
        if (one_in(++seen))
            chosen = bar + 1;
    return text_copy(arena, chosen, strcspn(chosen, "|"));
}

static double any_number(const Field *field)
{
    if (one_in(12))
        return one_in(3) ? field->min : field->max;
    double small = seeded_between(one_in(8) ? -SMALL : 0, one_in(8) ? 100 : SMALL);
    if (field->kind == FIELD_NUMBER && one_in(3))
        small /= 3;
    return fmax(field->min, fmin(field->max, small));
}

static const char *any_choice(const Field *field)
{
    int last = 0;
    while (field->choices[last + 1])
        last++;
    return field->choices[seeded_between(!*field->choices[0], last)];
}

static void write_object(JsonWriter *json, const char *key, const Spec *spec, int depth);

static void write_value(JsonWriter *json, const char *key, const Field *field, int depth)
{
    switch (field->kind) {
    case FIELD_TEXT:
    case FIELD_PROSE:
    case FIELD_SECRET:
    case FIELD_INSTANT:
        jw_text(json, key, any_text(field));
        break;
    case FIELD_ID:
        jw_text(json, key,
                text_format(arena, "00000000-0000-7000-8000-%012d", seeded_between(0, SMALL)));
        break;
    case FIELD_DATE:
        jw_text(json, key, text_format(arena, "2026-03-%02d", seeded_between(1, 31)));
        break;
    case FIELD_CHOICE:
        jw_text(json, key, any_choice(field));
        break;
    case FIELD_INT:
    case FIELD_NUMBER:
        jw_number(json, key, any_number(field));
        break;
    case FIELD_PAIR:
        jw_array(json, key);
        jw_number(json, NULL, any_number(field));
        jw_number(json, NULL, any_number(field));
        jw_end_array(json);
        break;
    case FIELD_BOOL:
        jw_bool(json, key, one_in(2));
        break;
    case FIELD_OBJECT:
        write_object(json, key, field->spec, depth + 1);
        break;
    case FIELD_DOCUMENT:
        jw_raw(json, key, "{}");
        break;
    }
}

static void write_field(JsonWriter *json, const Field *field, int depth)
{
    if (!field->list) {
        write_value(json, field->name, field, depth);
        return;
    }
    size_t count = field->min_items + (size_t)seeded_between(0, MOST_ITEMS);
    jw_array(json, field->name);
    for (size_t i = 0; i < count && i < field->max_items; i++)
        write_value(json, NULL, field, depth);
    jw_end_array(json);
}

static void write_object(JsonWriter *json, const char *key, const Spec *spec, int depth)
{
    jw_object(json, key);
    for (size_t i = 0; i < spec->fields_count; i++)
        if (spec->fields[i].required || (depth < MOST_DEPTH && one_in(3)))
            write_field(json, &spec->fields[i], depth);
    jw_end_object(json);
}

const char *any_json(const Spec *spec)
{
    JsonWriter json = jw_start(arena);
    write_object(&json, NULL, spec, 0);
    return jw_finish(&json);
}

/* Changes one of its items, or else adds one. */
static void write_varied_list(JsonWriter *json, const Field *field, json_t *items)
{
    size_t count = json_array_size(items);
    size_t changed = (size_t)seeded_between(0, (int)count);
    jw_array(json, field->name);
    for (size_t i = 0; i < count; i++) {
        if (i != changed)
            jw_tree(json, NULL, json_array_get(items, i));
        else if (field->kind == FIELD_OBJECT)
            jw_raw(json, NULL, varied_json(field->spec, json_array_get(items, i)));
        else
            write_value(json, NULL, field, 0);
    }
    if (changed == count)
        write_value(json, NULL, field, 0);
    jw_end_array(json);
}

static void write_varied_field(JsonWriter *json, const Field *field, json_t *member)
{
    if (member && !field->required && one_in(10))
        return;
    if (member && field->list && !one_in(10))
        write_varied_list(json, field, member);
    else if (member && !field->list && field->kind == FIELD_OBJECT)
        jw_raw(json, field->name, varied_json(field->spec, member));
    else
        write_field(json, field, 0);
}

/* Fields that hold others are likelier, since there is more in them to change. */
static const Field *any_field(const Spec *spec, json_t *tree)
{
    const Field *chosen = NULL;
    int total = 0;
    for (const Field *field = spec->fields; field < spec->fields + spec->fields_count; field++) {
        int weight = field->spec && json_object_get(tree, field->name) ? 8 : 1;
        total += weight;
        if (seeded_between(1, total) <= weight)
            chosen = field;
    }
    return chosen;
}

const char *varied_json(const Spec *spec, json_t *tree)
{
    if (!json_is_object(tree))
        return any_json(spec);
    const Field *changed = any_field(spec, tree);
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    for (const Field *field = spec->fields; field < spec->fields + spec->fields_count; field++) {
        json_t *member = json_object_get(tree, field->name);
        if (field == changed)
            write_varied_field(&json, field, member);
        else if (member)
            jw_tree(&json, field->name, member);
    }
    jw_end_object(&json);
    return jw_finish(&json);
}
