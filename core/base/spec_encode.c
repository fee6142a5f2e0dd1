#include "core/base/spec.h"

#include <string.h>

static void encode_object(JsonWriter *json, const char *key, const Spec *spec, const char *value);

static void encode_value(JsonWriter *json, const char *key, const Field *field, const void *value)
{
    switch (field->kind) {
    case FIELD_SECRET:
        break;
    case FIELD_TEXT:
    case FIELD_PROSE:
    case FIELD_ID:
    case FIELD_DATE:
    case FIELD_INSTANT:
        jw_text(json, key, *(const char *const *)value);
        break;
    case FIELD_CHOICE: {
        const char *choice = field->choices[*(const unsigned *)value];
        jw_text(json, key, *choice ? choice : NULL);
        break;
    }
    case FIELD_INT:
        jw_number(json, key, *(const int *)value);
        break;
    case FIELD_NUMBER: {
        const Number *number = value;
        if (number->given)
            jw_number(json, key, number->value);
        else
            jw_raw(json, key, NULL);
        break;
    }
    case FIELD_BOOL:
        jw_bool(json, key, *(const bool *)value);
        break;
    case FIELD_OBJECT:
        encode_object(json, key, field->spec, value);
        break;
    case FIELD_DOCUMENT:
        jw_tree(json, key, *(json_t *const *)value);
        break;
    }
}

static void encode_list(JsonWriter *json, const Field *field, const char *owner)
{
    const char *items;
    size_t count;
    memcpy(&items, owner + field->offset, sizeof items);
    memcpy(&count, owner + field->count_offset, sizeof count);
    jw_array(json, field->name);
    for (size_t i = 0; i < count; i++)
        encode_value(json, NULL, field, items + i * field_size(field));
    jw_end_array(json);
}

static void encode_object(JsonWriter *json, const char *key, const Spec *spec, const char *value)
{
    jw_object(json, key);
    for (size_t i = 0; i < spec->fields_count; i++) {
        const Field *field = &spec->fields[i];
        if (field->list)
            encode_list(json, field, value);
        else
            encode_value(json, field->name, field, value + field->offset);
    }
    jw_end_object(json);
}

const char *spec_encode(Arena *arena, const Spec *spec, const void *value)
{
    JsonWriter json = jw_start(arena);
    encode_object(&json, NULL, spec, value);
    return jw_finish(&json);
}
