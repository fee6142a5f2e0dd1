/* The groups, leaders and units of a list in any game's form, as JSON that may be changed. */
#pragma once

#include "core/army/list_form.h"

typedef struct {
    json_t *json;
    PartRole role;
    const char *pointer;
} ListPart;

typedef struct {
    ListPart *items;
    size_t count;
    size_t capacity;
} ListParts;

/* Whether it holds groups, leaders or units, which are whatever can have an id. */
bool field_holds_parts(const Field *field);

/* In the order of the sheet. Whatever is not of the form's shape is passed over. */
ListParts list_parts(Arena *arena, const ListForm *form, json_t *list);

/* NULL if it is left out or blank. */
const char *part_text(Arena *arena, const ListPart *part, const char *key);
