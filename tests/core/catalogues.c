#include "core/army/starters.h"
#include "tests/core/shorthand.h"

START_TEST(each_starter_is_sound)
{
    ck_assert_uint_gt(catalogue_files.count, 0);
    for (size_t i = 0; i < catalogue_files.count; i++) {
        const EmbeddedFile *file = &catalogue_files.files[i];
        const Error *error;
        ck_assert_msg(starter_read(arena, file, &error), "%s: %s", file->name, faults_of(error));
    }
}

TESTS("catalogues", each_starter_is_sound)
