#include "core/base/embedded.h"

#include "core/base/text.h"

const EmbeddedFile *embedded_find(const EmbeddedFiles *set, const char *name)
{
    for (size_t i = 0; i < set->count; i++)
        if (text_equal(set->files[i].name, name))
            return &set->files[i];
    return NULL;
}
