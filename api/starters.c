#include "api/starters.h"

#include "api/log.h"
#include "db/catalogues.h"

#include <stdlib.h>

void starters_seed(Db *db)
{
    for (size_t i = 0; i < catalogue_files.count; i++) {
        const EmbeddedFile *file = &catalogue_files.files[i];
        const Error *error;
        const Starter *starter = starter_read(db_arena(db), file, &error);
        if (!starter) {
            log_failure("this build's %s is wrong: %s", file->name, error->detail);
            abort();
        }
        catalogue_seed(db, file->name, starter);
    }
}
