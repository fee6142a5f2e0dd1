#include "api/army_saving.h"

#include "api/secret.h"
#include "db/catalogues.h"

enum { ID_STEM_LENGTH = 8 };

static const Error *muster(Db *db, const char *account, Army *army, Muster *with,
                           const ListCheck **check)
{
    Arena *arena = db_arena(db);
    army->catalogue_version =
        army->catalogue
            ? catalogue_usable_version(db, army->catalogue, army->catalogue_version, account)
            : 0;
    if (army->catalogue && !army->catalogue_version)
        return error_at(arena, ERROR_INVALID, "no_catalogue", "/catalogue",
                        "There is no such catalogue or version, or it is not yours to see.");
    if (army->catalogue)
        with->catalogue = catalogue_load(db, army->catalogue, army->catalogue_version);
    return army_muster(arena, army, with, check);
}

static const char *new_id_stem(Db *db)
{
    return text_copy(db_arena(db), secret_new(db_arena(db), ""), ID_STEM_LENGTH);
}

const Error *army_judge(Db *db, const char *account, Army *army, JudgedArmy *judged)
{
    Muster with = {0};
    const ListCheck *check = NULL;
    const Error *error = muster(db, account, army, &with, &check);
    if (!error)
        *judged = army_judged(army, with.catalogue, check);
    return error;
}

const Error *army_save_new(Db *db, const char *account, Army *army, const char **id)
{
    const ListCheck *check = NULL;
    const Error *error = muster(db, account, army, &(Muster){.id_stem = new_id_stem(db)}, &check);
    if (error)
        return error;
    *id = army_add(db, account);
    army_revise(db, *id, army, check, NULL);
    return NULL;
}

static const Error *revise(Db *db, const char *account, const char *id, Army *army,
                           const char *earlier_list, const char *sitting)
{
    Muster with = {.id_stem = new_id_stem(db), .earlier_list = earlier_list};
    const ListCheck *check = NULL;
    const Error *error = muster(db, account, army, &with, &check);
    if (!error)
        army_revise(db, id, army, check, sitting);
    return error;
}

const Error *army_save(Db *db, const char *account, const char *id, Army *army, const char *sitting)
{
    ArmyLegacy legacy = army_legacy(db, id);
    if (!text_equal(legacy.ruleset, army->ruleset))
        return revise(db, account, id, army, NULL, sitting);
    if (!army->catalogue_given)
        army->catalogue = legacy.catalogue;
    if (!army->catalogue_version && text_equal(army->catalogue, legacy.catalogue))
        army->catalogue_version = legacy.catalogue_version;
    return revise(db, account, id, army, legacy.list, sitting);
}

const Error *army_save_as_is(Db *db, const char *account, const char *id, Army *army)
{
    return revise(db, account, id, army, NULL, NULL);
}
