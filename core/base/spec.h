/* Field specs: one table for a type drives its decoding, bounds, encoding and JSON Schema.
 *
 *     static const Field unit_fields[] = {
 *         {TEXT_FIELD(Unit, name), .required = true, .max = 80},
 *         {INT_FIELD(Unit, models), .min = 1, .max = 500},
 *     };
 *     const Spec unit_spec = {SPEC_OF(Unit, "Unit", unit_fields)};
 *
 * A field that is left out or null, and text that is empty, decodes as zero or NULL, or as its
 * `fallback`.
 */
#pragma once

#include "core/base/error.h"
#include "core/base/json_writer.h"

typedef enum {
    FIELD_TEXT = 1, /* const char *: one line, trimmed */
    FIELD_PROSE,    /* const char *: any number of lines */
    FIELD_SECRET,   /* const char *: taken exactly as typed, and never encoded */
    FIELD_ID,       /* const char * */
    FIELD_DATE,     /* const char * */
    FIELD_INSTANT,  /* const char *: in replies only */
    FIELD_CHOICE,   /* an enum: the index into `choices` */
    FIELD_INT,      /* int */
    FIELD_PAIR,     /* IntPair: two whole numbers, written [a, b] */
    FIELD_NUMBER,   /* Number */
    FIELD_BOOL,     /* bool */
    FIELD_OBJECT,   /* the struct that `spec` describes */
    FIELD_DOCUMENT, /* json_t *: an object whose spec depends on another field */
} FieldKind;

/* A number for which zero and "none" differ. */
typedef struct {
    bool given;
    double value;
} Number;

typedef struct {
    int first;
    int second;
} IntPair;

/* One member of an object whose keys are data. See NAMED_LISTS_FIELD. */
typedef struct {
    const char *name;
    const void *items;
    size_t count;
} NamedList;

typedef struct Spec Spec;

typedef struct {
    const char *name;
    FieldKind kind;
    size_t offset;
    const char *about;
    bool required;   /* in a request */
    bool nullable;   /* in a reply */
    bool sometimes;  /* left out of a reply when it is not set */
    int fallback;    /* for a whole number or a bool that is left out */
    bool null_given; /* for GIVEN, a null is something said, unlike a field left out */
    size_t given_at; /* see GIVEN */
    double min;      /* of a number, or of a text's characters */
    double max;
    const char *const *choices; /* ends with NULL; a first choice of "" means none */
    const Spec *spec;

    /* A list of such values, stored as a pointer to the first and a size_t count. */
    bool list;
    size_t count_offset;
    size_t min_items;
    size_t max_items;
    bool named; /* see NAMED_LISTS_FIELD */
} Field;

struct Spec {
    const char *name;
    size_t size;
    const Field *fields;
    size_t fields_count;
    bool reply; /* its schema says what a client gets, not what it may send; decoding ignores it */
};

// clang-format off

/* The member's offset. It does not compile unless the member has the C type of its kind. */
#define MEMBER_(Type, member, ...) \
    .name = #member, .offset = _Generic(((Type *)0)->member, __VA_ARGS__: offsetof(Type, member))

#define TEXT_FIELD(Type, member)     MEMBER_(Type, member, const char *), .kind = FIELD_TEXT
#define PROSE_FIELD(Type, member)    MEMBER_(Type, member, const char *), .kind = FIELD_PROSE
#define SECRET_FIELD(Type, member)   MEMBER_(Type, member, const char *), .kind = FIELD_SECRET
#define ID_FIELD(Type, member)       MEMBER_(Type, member, const char *), .kind = FIELD_ID
#define DATE_FIELD(Type, member)     MEMBER_(Type, member, const char *), .kind = FIELD_DATE
#define INSTANT_FIELD(Type, member)  MEMBER_(Type, member, const char *), .kind = FIELD_INSTANT
#define INT_FIELD(Type, member)      MEMBER_(Type, member, int), .kind = FIELD_INT
#define PAIR_FIELD(Type, member)     MEMBER_(Type, member, IntPair), .kind = FIELD_PAIR
#define NUMBER_FIELD(Type, member)   MEMBER_(Type, member, Number), .kind = FIELD_NUMBER
#define BOOL_FIELD(Type, member)     MEMBER_(Type, member, bool), .kind = FIELD_BOOL
#define DOCUMENT_FIELD(Type, member) MEMBER_(Type, member, json_t *), .kind = FIELD_DOCUMENT
#define CHOICE_FIELD(Type, member, names) \
    MEMBER_(Type, member, unsigned), .kind = FIELD_CHOICE, .choices = (names)
#define OBJECT_FIELD(Type, member, Inner, inner_spec) \
    MEMBER_(Type, member, Inner), .kind = FIELD_OBJECT, .spec = (inner_spec)

/* A list of structs, whose count is in the member `<member>_count`. */
#define LIST_FIELD(Type, member, Item, item_spec) \
    MEMBER_(Type, member, __typeof__(Item) *), .kind = FIELD_OBJECT, .spec = (item_spec), .list = true, \
    .count_offset = offsetof(Type, member##_count)

/* A list of lines of text, where `max` bounds each. */
#define TEXTS_FIELD(Type, member) \
    MEMBER_(Type, member, const char **), .kind = FIELD_TEXT, .list = true, \
    .count_offset = offsetof(Type, member##_count)

/* A list of enums, and one of ids. */
#define CHOICES_FIELD(Type, member, names) \
    MEMBER_(Type, member, unsigned *), .kind = FIELD_CHOICE, .choices = (names), .list = true, \
    .count_offset = offsetof(Type, member##_count)
#define IDS_FIELD(Type, member) \
    MEMBER_(Type, member, const char **), .kind = FIELD_ID, .list = true, \
    .count_offset = offsetof(Type, member##_count)

/* A list of ints, and one of IntPairs. `min` and `max` bound each number. */
#define INTS_FIELD(Type, member) \
    MEMBER_(Type, member, int *), .kind = FIELD_INT, .list = true, \
    .count_offset = offsetof(Type, member##_count)
#define PAIRS_FIELD(Type, member) \
    MEMBER_(Type, member, IntPair *), .kind = FIELD_PAIR, .list = true, \
    .count_offset = offsetof(Type, member##_count)

/* In replies only: lists of structs, written as an object with a key for each list. */
#define NAMED_LISTS_FIELD(Type, member, item_spec) \
    MEMBER_(Type, member, NamedList *), .kind = FIELD_OBJECT, .spec = (item_spec), .list = true, \
    .named = true, .count_offset = offsetof(Type, member##_count)

/* For a field whose zero is a real value: the bool `<member>_given` says whether it is set. One
 * that is not is encoded as null, or left out if it is `sometimes`. */
#define GIVEN(Type, member) .given_at = (1 + offsetof(Type, member##_given))

#define SPEC_OF(Type, name_, fields_) \
    .name = (name_), .size = sizeof(Type), .fields = (fields_), .fields_count = COUNT_OF(fields_)

/* A reply that is written from a query's columns has no struct. Its spec only describes it. */
#define SHOWN(name_, kind_) .name = (name_), .kind = (kind_)
#define REPLY_SPEC(name_, fields_) \
    .name = (name_), .fields = (fields_), .fields_count = COUNT_OF(fields_), .reply = true

// clang-format on

/* The size of one value of the field, which for a list is one item. */
size_t field_size(const Field *field);
const Field *spec_field(const Spec *spec, const char *name);

/* Returns a new struct filled from `tree`. Each bad field is added to `*error`, under `pointer`,
 * and then the struct must not be used. */
void *spec_decode(Arena *arena, const Spec *spec, json_t *tree, const char *pointer, Error **error);

/* Reads JSON text, then decodes it. Returns NULL and sets `*error` if either fails. */
void *spec_read(Arena *arena, const Spec *spec, const char *bytes, size_t length,
                const Error **error);

/* As spec_read, but the tree, which is many times the size of the struct, is given back at once.
 * The spec must have no documents in it. */
void *spec_read_bulky(Arena *arena, const Spec *spec, const char *bytes, size_t length,
                      const Error **error);

/* A struct as JSON, without its secrets. */
const char *spec_encode(Arena *arena, const Spec *spec, const void *value);

/* As spec_encode, less the fields that are not set. Two bodies that mean the same give the same
 * text, even after a later release has added fields. */
const char *spec_canonical(Arena *arena, const Spec *spec, const void *decoded);

/* JSON Schemas, which refer to other specs as #/components/schemas/NAME. */
void spec_write_schema(JsonWriter *json, const Spec *spec);
void spec_write_reference(JsonWriter *json, const char *key, const Spec *spec);
void field_write_schema(JsonWriter *json, const char *key, const Field *field, bool nullable);
