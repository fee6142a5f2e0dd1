#include "api/demo/armoury.h"

#include "api/army_saving.h"
#include "db/armies.h"
#include "db/catalogues.h"

static const char *starter_id(Db *db, const char *file)
{
    const char *id = catalogue_starter(db, file);
    if (!id)
        sample_is_wrong(file, "there is no such starter");
    return id;
}

const char *armoury_issue(Db *db, const char *account, const SampleArmy *sample)
{
    Army army = sample->army;
    army.catalogue = sample->starter ? starter_id(db, sample->starter) : NULL;
    const char *id;
    const Error *error = army_save_new(db, account, &army, &id);
    if (error)
        sample_is_wrong(army.name, error->detail);
    const JudgedArmy *judged = &army_load(db, id, 0)->judged;
    if (judged->violations_count)
        sample_is_wrong(army.name, judged->violations[0].detail);
    return id;
}

void armoury_add_catalogue(Db *db, const char *club, const SampleCatalogue *sample)
{
    const Catalogue *starter = catalogue_load(db, starter_id(db, sample->starter), 0);
    const Catalogue *changes = &sample->changes;
    Catalogue copy = *starter;
    copy.name = changes->name;
    copy.about = changes->about;
    copy.entries = ARENA_NEW(db_arena(db), Entry, starter->entries_count + changes->entries_count);
    for (size_t i = 0; i < starter->entries_count; i++)
        copy.entries[i] = starter->entries[i];
    for (size_t i = 0; i < changes->entries_count; i++)
        copy.entries[copy.entries_count++] = changes->entries[i];

    const Error *error = catalogue_complete(db_arena(db), &copy);
    if (error)
        sample_is_wrong(copy.name, error->detail);
    catalogue_add(db, club, &copy);
}
