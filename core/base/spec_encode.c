#include "core/base/spec.h"

#include <string.h>

typedef struct {
    JsonWriter json;
    bool sparse;
} Encoder;

static void encode_object(Encoder *encoder, const char *key, const Spec *spec, const char *value);

static void encode_value(Encoder *encoder, const char *key, const Field *field, const void *value)
{
    JsonWriter *json = &encoder->json;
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
    case FIELD_PAIR:
        jw_array(json, key);
        jw_number(json, NULL, ((const IntPair *)value)->first);
        jw_number(json, NULL, ((const IntPair *)value)->second);
        jw_end_array(json);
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
        encode_object(encoder, key, field->spec, value);
        break;
    case FIELD_DOCUMENT:
        jw_tree(json, key, *(json_t *const *)value);
        break;
    }
}

/* A struct from an arena starts as zeroes, padding and all. */
static bool is_unset(const Field *field, const char *owner)
{
    if (field->given_at)
        return !*(const bool *)(owner + field->given_at - 1);
    const char *bytes = owner + (field->list ? field->count_offset : field->offset);
    size_t size = field->list ? sizeof(size_t) : field_size(field);
    while (size && !bytes[size - 1])
        size--;
    return size == 0;
}

static void encode_items(Encoder *encoder, const Field *field, const NamedList *list)
{
    jw_array(&encoder->json, list->name);
    for (size_t i = 0; i < list->count; i++)
        encode_value(encoder, NULL, field, (const char *)list->items + i * field_size(field));
    jw_end_array(&encoder->json);
}

static void encode_list(Encoder *encoder, const Field *field, const char *owner)
{
    const void *items;
    size_t count;
    memcpy(&items, owner + field->offset, sizeof items);
    memcpy(&count, owner + field->count_offset, sizeof count);
    if (!field->named) {
        encode_items(encoder, field, &(NamedList){field->name, items, count});
        return;
    }
    jw_object(&encoder->json, field->name);
    for (size_t i = 0; i < count; i++)
        encode_items(encoder, field, (const NamedList *)items + i);
    jw_end_object(&encoder->json);
}

static void encode_object(Encoder *encoder, const char *key, const Spec *spec, const char *value)
{
    JsonWriter *json = &encoder->json;
    jw_object(json, key);
    for (size_t i = 0; i < spec->fields_count; i++) {
        const Field *field = &spec->fields[i];
        if ((encoder->sparse || field->sometimes) && is_unset(field, value))
            continue;
        if (field->given_at && is_unset(field, value))
            jw_raw(json, field->name, NULL);
        else if (field->list)
            encode_list(encoder, field, value);
        else
            encode_value(encoder, field->name, field, value + field->offset);
    }
    jw_end_object(json);
}

static const char *encode(Encoder encoder, const Spec *spec, const void *value)
{
    encode_object(&encoder, NULL, spec, value);
    return jw_finish(&encoder.json);
}

const char *spec_encode(Arena *arena, const Spec *spec, const void *value)
{
    return encode((Encoder){jw_start(arena), false}, spec, value);
}

const char *spec_canonical(Arena *arena, const Spec *spec, const void *decoded)
{
    return encode((Encoder){jw_start(arena), true}, spec, decoded);
}
