#include "core/base/forms.h"
#include "core/base/json_reader.h"
#include "core/base/spec.h"

#include <string.h>

/* The way from the top of the document to a value. It is only spelled out for a fault. */
typedef struct Path {
    const struct Path *parent;
    const char *key; /* NULL in a list; at the top, the document's own pointer */
    size_t index;
} Path;

typedef struct {
    Arena *arena;
    Error **error;
    bool outlives_tree;
} Decoder;

static const char *lasting(const Decoder *decoder, const char *text)
{
    return text && decoder->outlives_tree ? text_copy(decoder->arena, text, strlen(text)) : text;
}

static void decode_object(Decoder *decoder, const Spec *spec, json_t *tree, const Path *path,
                          char *target);

static void write_pointer(Buffer *pointer, const Path *path)
{
    if (!path->parent) {
        buffer_add_text(pointer, path->key);
        return;
    }
    write_pointer(pointer, path->parent);
    buffer_add_char(pointer, '/');
    const char *step = path->key ? path->key : text_format(pointer->arena, "%zu", path->index);
    for (; *step; step++) {
        if (*step == '~' || *step == '/')
            buffer_add_text(pointer, *step == '~' ? "~0" : "~1");
        else
            buffer_add_char(pointer, *step);
    }
}

PRINTF_LIKE(3, 4) static void fault(Decoder *decoder, const Path *path, const char *format, ...)
{
    Buffer pointer = {.arena = decoder->arena};
    write_pointer(&pointer, path);
    va_list arguments;
    va_start(arguments, format);
    const char *detail = text_vformat(decoder->arena, format, arguments);
    va_end(arguments);
    error_add_fault(decoder->arena, decoder->error, buffer_text(&pointer), "%s", detail);
}

static const char *decode_text(Decoder *decoder, const Field *field, json_t *tree, const Path *path)
{
    const char *text = json_string_value(tree);
    if (!text) {
        fault(decoder, path, "This must be text.");
        return NULL;
    }
    text = field->kind == FIELD_TEXT ? text_trim(decoder->arena, text) : lasting(decoder, text);
    double length = (double)text_length(text);

    if (length > field->max)
        fault(decoder, path, "Use at most %.0f characters; this has %.0f.", field->max, length);
    else if (text_has_control(text, "\t\r\n"))
        fault(decoder, path, "This cannot hold a NUL or another control character.");
    else if (field->kind != FIELD_PROSE && text_has_control(text, ""))
        fault(decoder, path, "This must be one line, with no tabs.");
    else if (field->required ? !*text_key(decoder->arena, text) : field->list && !*text)
        fault(decoder, path, "This cannot be blank.");
    else if (*text && length < field->min)
        fault(decoder, path, "Use at least %.0f characters.", field->min);
    return *text ? text : NULL;
}

static const char *decode_form(Decoder *decoder, const Field *field, json_t *tree, const Path *path)
{
    const char *text = json_string_value(tree);
    if (field->kind == FIELD_ID && !(text && is_id(text)))
        fault(decoder, path, "Nothing has this id.");
    if (field->kind == FIELD_DATE && !(text && is_date(text)))
        fault(decoder, path, "This must be a real date, written like 2026-03-14.");
    return lasting(decoder, text);
}

static unsigned decode_choice(Decoder *decoder, const Field *field, json_t *tree, const Path *path)
{
    int index = text_index(json_string_value(tree), field->choices);
    if (index >= 0 && *field->choices[index])
        return (unsigned)index;

    Buffer names = {.arena = decoder->arena};
    for (const char *const *choice = field->choices; *choice; choice++) {
        if (names.length)
            buffer_add_text(&names, choice[1] ? ", " : " or ");
        buffer_add_text(&names, *choice);
    }
    fault(decoder, path, "This must be %s.", buffer_text(&names));
    return 0;
}

static double decode_number(Decoder *decoder, const Field *field, json_t *tree, const Path *path)
{
    double number = json_number_value(tree);
    bool whole = field->kind != FIELD_NUMBER;
    if (json_is_number(tree) && number >= field->min && number <= field->max &&
        (!whole || number == (int)number))
        return number;
    fault(decoder, path, "This must be a %snumber from %.15g to %.15g.", whole ? "whole " : "",
          field->min, field->max);
    return 0;
}

static IntPair decode_pair(Decoder *decoder, const Field *field, json_t *tree, const Path *path)
{
    int numbers[2] = {0};
    if (json_array_size(tree) != COUNT_OF(numbers)) {
        fault(decoder, path, "This must be a list of two whole numbers.");
        return (IntPair){0};
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] =
            (int)decode_number(decoder, field, json_array_get(tree, i), &(Path){path, NULL, i});
    return (IntPair){numbers[0], numbers[1]};
}

static void fall_back(const Field *field, char *target)
{
    if (field->list)
        return;
    if (field->kind == FIELD_INT)
        memcpy(target, &field->fallback, sizeof field->fallback);
    if (field->kind == FIELD_BOOL)
        *(bool *)target = field->fallback;
    for (size_t i = 0; field->kind == FIELD_OBJECT && i < field->spec->fields_count; i++)
        fall_back(&field->spec->fields[i], target + field->spec->fields[i].offset);
}

static void decode_value(Decoder *decoder, const Field *field, json_t *tree, const Path *path,
                         void *target)
{
    switch (field->kind) {
    case FIELD_TEXT:
    case FIELD_PROSE:
    case FIELD_SECRET:
    case FIELD_INSTANT:
        *(const char **)target = decode_text(decoder, field, tree, path);
        break;
    case FIELD_ID:
    case FIELD_DATE:
        *(const char **)target = decode_form(decoder, field, tree, path);
        break;
    case FIELD_CHOICE:
        *(unsigned *)target = decode_choice(decoder, field, tree, path);
        break;
    case FIELD_INT:
        *(int *)target = (int)decode_number(decoder, field, tree, path);
        break;
    case FIELD_PAIR:
        *(IntPair *)target = decode_pair(decoder, field, tree, path);
        break;
    case FIELD_NUMBER:
        *(Number *)target = (Number){true, decode_number(decoder, field, tree, path)};
        break;
    case FIELD_BOOL:
        if (!json_is_boolean(tree))
            fault(decoder, path, "This must be true or false.");
        *(bool *)target = json_is_true(tree);
        break;
    case FIELD_OBJECT:
        decode_object(decoder, field->spec, tree, path, target);
        break;
    case FIELD_DOCUMENT:
        if (!json_is_object(tree))
            fault(decoder, path, "This must be an object.");
        *(json_t **)target = tree;
        break;
    }
}

static void decode_list(Decoder *decoder, const Field *field, json_t *tree, const Path *path,
                        char *owner)
{
    size_t count = json_array_size(tree);
    if (!json_is_array(tree) || count < field->min_items || count > field->max_items) {
        fault(decoder, path, "This must be a list of %zu to %zu.", field->min_items,
              field->max_items);
        return;
    }
    char *items = arena_array(decoder->arena, count, field_size(field));
    for (size_t i = 0; i < count; i++)
        decode_value(decoder, field, json_array_get(tree, i), &(Path){path, NULL, i},
                     items + i * field_size(field));
    memcpy(owner + field->offset, &items, sizeof items);
    memcpy(owner + field->count_offset, &count, sizeof count);
}

static void decode_object(Decoder *decoder, const Spec *spec, json_t *tree, const Path *path,
                          char *target)
{
    if (!json_is_object(tree)) {
        fault(decoder, path, "This must be an object.");
        return;
    }
    size_t known = 0;
    for (size_t i = 0; i < spec->fields_count; i++) {
        const Field *field = &spec->fields[i];
        const Path here = {path, field->name, 0};
        json_t *member = json_object_get(tree, field->name);
        known += member != NULL;
        bool given = member && !json_is_null(member);
        if (field->given_at)
            *(bool *)(target + field->given_at - 1) = given || (member && field->null_given);
        if (!given) {
            if (field->required)
                fault(decoder, &here, "This is required.");
            fall_back(field, target + field->offset);
        } else if (field->list) {
            decode_list(decoder, field, member, &here, target);
        } else {
            decode_value(decoder, field, member, &here, target + field->offset);
        }
    }
    if (known == json_object_size(tree))
        return;
    const char *key;
    json_t *member;
    json_object_foreach (tree, key, member)
        if (!spec_field(spec, key))
            fault(decoder, &(Path){path, key, 0}, "This is not known here. Check its spelling.");
}

void *spec_decode(Arena *arena, const Spec *spec, json_t *tree, const char *pointer, Error **error)
{
    char *value = arena_alloc(arena, spec->size);
    decode_object(&(Decoder){arena, error}, spec, tree, &(Path){.key = pointer}, value);
    return value;
}

void *spec_read(Arena *arena, const Spec *spec, const char *bytes, size_t length,
                const Error **error)
{
    json_t *tree;
    *error = json_read(arena, bytes, length, &tree);
    if (*error)
        return NULL;
    Error *faults = NULL;
    void *value = spec_decode(arena, spec, tree, "", &faults);
    *error = faults;
    return faults ? NULL : value;
}

typedef struct {
    Arena *arena;
    const Spec *spec;
    const char *bytes;
    size_t length;
    char *value;
    Error *faults;
} Reading;

static void read_through(Arena *scratch, void *context)
{
    Reading *reading = context;
    json_t *tree;
    const Error *error = json_read(scratch, reading->bytes, reading->length, &tree);
    if (error)
        reading->faults = error_new(reading->arena, error->kind, error->code, "%s", error->detail);
    else
        decode_object(&(Decoder){reading->arena, &reading->faults, true}, reading->spec, tree,
                      &(Path){.key = ""}, reading->value);
}

void *spec_read_bulky(Arena *arena, const Spec *spec, const char *bytes, size_t length,
                      const Error **error)
{
    Reading reading = {arena, spec, bytes, length, arena_alloc(arena, spec->size)};
    arena_with_scratch(arena, read_through, &reading);
    *error = reading.faults;
    return reading.faults ? NULL : reading.value;
}
