/* Catalogues: the starters, and each club's own. A save adds a version, and armies are pinned to
 * one. */
#pragma once

#include "core/army/starters.h"
#include "db/db.h"

typedef struct {
    const char *club;
    const char *ruleset;
} CatalogueFilter;

/* Both take a catalogue that catalogue_complete has passed. */
Record catalogue_add(Db *db, const char *club, const Catalogue *catalogue);
Record catalogue_revise(Db *db, const char *id, const Catalogue *catalogue);

/* Stores this version of the starter in the named file, unless that has been done. */
void catalogue_seed(Db *db, const char *file, const Starter *starter);

/* The id of the starter in the named file, or NULL if it has not been stored. */
const char *catalogue_starter(Db *db, const char *file);

/* Version 0 is the newest. */
Record catalogue_get(Db *db, const char *id, int version);

/* NULL if there is no such version. */
const Catalogue *catalogue_load(Db *db, const char *id, int version);

/* The version that this account may pin an army to, or 0. That is any version of a catalogue that
 * they can see, or one that an army of theirs already has. */
int catalogue_usable_version(Db *db, const char *id, int version, const char *account);

/* Without a club in the filter: the starters, and those of the viewer's own clubs. */
Records catalogue_page(Db *db, const CatalogueFilter *filter, Viewer viewer, const Page *page);
Records catalogue_version_page(Db *db, const char *id, const Page *page);

/* Armies keep the versions that they are pinned to. */
void catalogue_delete(Db *db, const char *id);
