#include "core/army/starters.h"

#include <limits.h>

static const Field starter_fields[] = {
    {INT_FIELD(Starter, version), .required = true, .min = 1, .max = INT_MAX},
    {OBJECT_FIELD(Starter, catalogue, Catalogue, &catalogue_spec), .required = true},
};
static const Spec starter_spec = {SPEC_OF(Starter, "Starter", starter_fields)};

const Starter *starter_read(Arena *arena, const EmbeddedFile *file, const Error **error)
{
    Starter *starter = spec_read(arena, &starter_spec, file->bytes, file->length, error);
    if (starter)
        *error = catalogue_complete(arena, &starter->catalogue);
    return *error ? NULL : starter;
}
