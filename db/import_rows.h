/* Storing an import's guests and battles, by COPY. */
#pragma once

#include "db/imports.h"

/* Stores the roll's guests, giving each an id, and then `import->imported` battles with their
 * import keys. Progress is announced as it goes. */
void import_store_rows(Db *db, const char *id, const NewImport *import, Roll *roll,
                       const SheetBattle *battles, const char *const *keys);
