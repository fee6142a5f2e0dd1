#include "tests/core/starter_catalogues.h"

#include "core/army/starters.h"
#include "tests/core/shorthand.h"

const Catalogue *const *starter_catalogues(void)
{
    ck_assert_uint_gt(catalogue_files.count, 0);
    const Catalogue **all = ARENA_NEW(arena, const Catalogue *, catalogue_files.count + 1);
    for (size_t i = 0; i < catalogue_files.count; i++) {
        const EmbeddedFile *file = &catalogue_files.files[i];
        const Error *error;
        const Starter *starter = starter_read(arena, file, &error);
        ck_assert_msg(starter, "%s: %s", file->name, faults_of(error));
        all[i] = &starter->catalogue;
    }
    return all;
}
