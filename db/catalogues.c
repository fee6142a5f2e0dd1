#include "db/catalogues.h"

#include "db/query.h"

#include <string.h>

static void add_version(Db *db, const char *id, int version, const Catalogue *catalogue)
{
    QUERY(db, catalogue_add_version, .id = id, .version = sql_int(db, version),
          .name_key = text_key(db->arena, catalogue->name),
          .document = spec_canonical(db->arena, &catalogue_spec, catalogue));
}

Record catalogue_add(Db *db, const char *club, const Catalogue *catalogue)
{
    const char *id =
        row_text(QUERY(db, catalogue_add, .club = club, .ruleset = catalogue->ruleset), 0, "id");
    add_version(db, id, 1, catalogue);
    return catalogue_get(db, id, 1);
}

Record catalogue_revise(Db *db, const char *id, const Catalogue *catalogue)
{
    int version = row_int(QUERY(db, catalogue_advance, .id = id), 0, "version");
    add_version(db, id, version, catalogue);
    return catalogue_get(db, id, version);
}

void catalogue_seed(Db *db, const char *file, const Starter *starter)
{
    PGresult *rows = QUERY(db, catalogue_seed, .file = file, .ruleset = starter->catalogue.ruleset,
                           .version = sql_int(db, starter->version));
    if (PQntuples(rows))
        add_version(db, row_text(rows, 0, "id"), starter->version, &starter->catalogue);
}

const char *catalogue_starter(Db *db, const char *file)
{
    return row_text(QUERY(db, catalogue_starter, .file = file), 0, "id");
}

Record catalogue_get(Db *db, const char *id, int version)
{
    return first_record(db,
                        QUERY(db, catalogue_get, .id = id, .version = sql_nonzero(db, version)));
}

const Catalogue *catalogue_load(Db *db, const char *id, int version)
{
    PGresult *rows = QUERY(db, catalogue_load, .id = id, .version = sql_nonzero(db, version));
    const char *document = row_text(rows, 0, "document");
    if (!document)
        return NULL;
    const Error *error;
    const Catalogue *catalogue =
        spec_read(db->arena, &catalogue_spec, document, strlen(document), &error);
    if (!catalogue)
        db_reject_document(db);
    return catalogue;
}

int catalogue_usable_version(Db *db, const char *id, int version, const char *account)
{
    return row_int(QUERY(db, catalogue_usable_version, .id = id,
                         .version = sql_nonzero(db, version), .viewer = account),
                   0, "version");
}

Records catalogue_page(Db *db, const CatalogueFilter *filter, Viewer viewer, const Page *page)
{
    return all_records(db, QUERY(db, catalogue_page, .club = filter->club,
                                 .ruleset = filter->ruleset, SEEN_BY(viewer), PAGED(db, page)));
}

Records catalogue_version_page(Db *db, const char *id, const Page *page)
{
    return all_records(db, QUERY(db, catalogue_version_page, .id = id, PAGED_BY_KEY(db, page)));
}

void catalogue_delete(Db *db, const char *id)
{
    QUERY(db, catalogue_delete, .id = id);
}
