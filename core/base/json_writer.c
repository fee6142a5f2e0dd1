#include "core/base/json_writer.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

JsonWriter jw_start(Arena *arena)
{
    return (JsonWriter){.out = {.arena = arena}};
}

JsonWriter jw_reopen(Arena *arena, const char *object)
{
    JsonWriter json = {.out = {.arena = arena}, .after_value = true};
    buffer_add(&json.out, object, (size_t)(strrchr(object, '}') - object));
    return json;
}

const char *jw_finish(const JsonWriter *json)
{
    return buffer_text(&json->out);
}

static bool needs_escape(char character)
{
    return character == '"' || character == '\\' || (unsigned char)character < ' ';
}

static void write_string(Buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (;;) {
        size_t plain = 0;
        while (!needs_escape(text[plain]))
            plain++;
        buffer_add(out, text, plain);
        char special = text[plain];
        if (!special)
            break;
        char escape[sizeof "\\u0000"] = {'\\', (char)(special == '\n' ? 'n' : special)};
        if (special != '\n' && special < ' ')
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)special);
        buffer_add_text(out, escape);
        text += plain + 1;
    }
    buffer_add_char(out, '"');
}

static void begin_value(JsonWriter *json, const char *key)
{
    if (json->after_value)
        buffer_add_char(&json->out, ',');
    if (key) {
        write_string(&json->out, key);
        buffer_add_char(&json->out, ':');
    }
    json->after_value = true;
}

void jw_raw(JsonWriter *json, const char *key, const char *value)
{
    begin_value(json, key);
    buffer_add_text(&json->out, value ? value : "null");
}

void jw_object(JsonWriter *json, const char *key)
{
    jw_raw(json, key, "{");
    json->after_value = false;
}

void jw_end_object(JsonWriter *json)
{
    buffer_add_char(&json->out, '}');
    json->after_value = true;
}

void jw_array(JsonWriter *json, const char *key)
{
    jw_raw(json, key, "[");
    json->after_value = false;
}

void jw_end_array(JsonWriter *json)
{
    buffer_add_char(&json->out, ']');
    json->after_value = true;
}

void jw_text(JsonWriter *json, const char *key, const char *text)
{
    if (!text) {
        jw_raw(json, key, NULL);
        return;
    }
    begin_value(json, key);
    write_string(&json->out, text);
}

void jw_texts(JsonWriter *json, const char *key, const char *const *texts, size_t count)
{
    jw_array(json, key);
    for (size_t i = 0; i < count; i++)
        jw_text(json, NULL, texts[i]);
    jw_end_array(json);
}

void jw_number(JsonWriter *json, const char *key, double number)
{
    /* Fifteen digits always survive a double, so 0.1 comes back as it was typed. */
    char digits[32];
    if (fabs(number) < INT_MAX && number == (int)number) /* far quicker, and never -0 */
        snprintf(digits, sizeof digits, "%d", (int)number);
    else
        snprintf(digits, sizeof digits, "%.15g", number);
    jw_raw(json, key, digits);
}

void jw_bool(JsonWriter *json, const char *key, bool value)
{
    jw_raw(json, key, value ? "true" : "false");
}

void jw_tree(JsonWriter *json, const char *key, json_t *tree)
{
    const char *name;
    size_t index;
    json_t *member;
    if (json_is_object(tree)) {
        jw_object(json, key);
        json_object_foreach (tree, name, member)
            jw_tree(json, name, member);
        jw_end_object(json);
    } else if (json_is_array(tree)) {
        jw_array(json, key);
        json_array_foreach (tree, index, member)
            jw_tree(json, NULL, member);
        jw_end_array(json);
    } else if (json_is_number(tree)) {
        jw_number(json, key, json_number_value(tree));
    } else if (json_is_boolean(tree)) {
        jw_bool(json, key, json_is_true(tree));
    } else {
        jw_text(json, key, json_string_value(tree));
    }
}
