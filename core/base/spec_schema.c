#include "core/base/spec.h"

static const struct {
    const char *type;
    const char *format;
} schema_of[] = {
    [FIELD_TEXT] = {"string", NULL},         [FIELD_PROSE] = {"string", NULL},
    [FIELD_SECRET] = {"string", "password"}, [FIELD_ID] = {"string", NULL},
    [FIELD_DATE] = {"string", "date"},       [FIELD_INSTANT] = {"string", "date-time"},
    [FIELD_CHOICE] = {"string", NULL},       [FIELD_INT] = {"integer", NULL},
    [FIELD_NUMBER] = {"number", NULL},       [FIELD_BOOL] = {"boolean", NULL},
    [FIELD_PAIR] = {"array", NULL},          [FIELD_OBJECT] = {"object", NULL},
    [FIELD_DOCUMENT] = {"object", NULL},
};

void spec_write_reference(JsonWriter *json, const char *key, const Spec *spec)
{
    jw_object(json, key);
    jw_text(json, "$ref", text_format(json->out.arena, "#/components/schemas/%s", spec->name));
    jw_end_object(json);
}

static void write_type(JsonWriter *json, const char *type, bool nullable)
{
    if (!nullable) {
        jw_text(json, "type", type);
        return;
    }
    jw_array(json, "type");
    jw_text(json, NULL, type);
    jw_text(json, NULL, "null");
    jw_end_array(json);
}

static void write_choices(JsonWriter *json, const Field *field, bool nullable)
{
    jw_array(json, "enum");
    for (const char *const *choice = field->choices; *choice; choice++)
        if (**choice)
            jw_text(json, NULL, *choice);
    if (nullable)
        jw_raw(json, NULL, NULL);
    jw_end_array(json);
}

static void write_bounds(JsonWriter *json, const Field *field)
{
    if (field->kind == FIELD_INT || field->kind == FIELD_NUMBER) {
        jw_number(json, "minimum", field->min);
        jw_number(json, "maximum", field->max);
        return;
    }
    if (field->min > 0 || field->required)
        jw_number(json, "minLength", field->min > 0 ? field->min : 1);
    jw_number(json, "maxLength", field->max);
}

static void write_value_keywords(JsonWriter *json, const Field *field, bool nullable)
{
    if (field->kind == FIELD_OBJECT) {
        jw_array(json, nullable ? "anyOf" : "allOf");
        spec_write_reference(json, NULL, field->spec);
        if (nullable)
            jw_raw(json, NULL, "{\"type\":\"null\"}");
        jw_end_array(json);
        return;
    }
    write_type(json, schema_of[field->kind].type, nullable);
    if (schema_of[field->kind].format)
        jw_text(json, "format", schema_of[field->kind].format);
    if (field->kind == FIELD_DOCUMENT)
        jw_bool(json, "additionalProperties", true);
    if (field->choices)
        write_choices(json, field, nullable);
    if (field->fallback && field->kind == FIELD_BOOL)
        jw_bool(json, "default", true);
    else if (field->fallback)
        jw_number(json, "default", field->fallback);
    if (field->kind == FIELD_PAIR) {
        jw_number(json, "minItems", 2);
        jw_number(json, "maxItems", 2);
        field_write_schema(json, "items",
                           &(Field){.kind = FIELD_INT, .min = field->min, .max = field->max},
                           false);
    } else if (field->max > field->min)
        write_bounds(json, field);
}

static void write_list_keywords(JsonWriter *json, const Field *field, bool nullable)
{
    write_type(json, "array", nullable);
    if (field->min_items)
        jw_number(json, "minItems", (double)field->min_items);
    if (field->max_items)
        jw_number(json, "maxItems", (double)field->max_items);
    if (field->kind == FIELD_OBJECT) {
        spec_write_reference(json, "items", field->spec);
        return;
    }
    jw_object(json, "items");
    write_value_keywords(json, field, false);
    jw_end_object(json);
}

void field_write_schema(JsonWriter *json, const char *key, const Field *field, bool nullable)
{
    jw_object(json, key);
    if (field->named) {
        write_type(json, "object", nullable);
        jw_object(json, "additionalProperties");
        write_list_keywords(json, field, false);
        jw_end_object(json);
    } else if (field->list) {
        write_list_keywords(json, field, nullable);
    } else {
        write_value_keywords(json, field, nullable);
    }
    if (field->about)
        jw_text(json, "description", field->about);
    jw_end_object(json);
}

void spec_write_schema(JsonWriter *json, const Spec *spec)
{
    jw_object(json, spec->name);
    jw_text(json, "type", "object");
    jw_object(json, "properties");
    for (size_t i = 0; i < spec->fields_count; i++) {
        const Field *field = &spec->fields[i];
        field_write_schema(json, field->name, field,
                           spec->reply ? field->nullable : !field->required);
    }
    jw_end_object(json);

    jw_array(json, "required");
    for (size_t i = 0; i < spec->fields_count; i++) {
        const Field *field = &spec->fields[i];
        if (spec->reply ? !field->sometimes : field->required)
            jw_text(json, NULL, field->name);
    }
    jw_end_array(json);

    /* Replies stay open, so that a later release can add to them. */
    if (!spec->reply)
        jw_bool(json, "additionalProperties", false);
    jw_end_object(json);
}
