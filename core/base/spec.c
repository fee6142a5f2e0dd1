#include "core/base/spec.h"

size_t field_size(const Field *field)
{
    switch (field->kind) {
    case FIELD_CHOICE:
    case FIELD_INT:
        return sizeof(int);
    case FIELD_PAIR:
        return sizeof(IntPair);
    case FIELD_NUMBER:
        return sizeof(Number);
    case FIELD_BOOL:
        return sizeof(bool);
    case FIELD_OBJECT:
        return field->spec->size;
    default:
        return sizeof(void *);
    }
}

const Field *spec_field(const Spec *spec, const char *name)
{
    for (size_t i = 0; i < spec->fields_count; i++)
        if (text_equal(spec->fields[i].name, name))
            return &spec->fields[i];
    return NULL;
}
