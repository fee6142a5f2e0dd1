#include "db/armies.h"

#include "core/rulesets/registry.h"
#include "db/query.h"

Record army_add(Db *db, const char *account, const Army *army, const ListCheck *check)
{
    const char *id = row_text(QUERY(db, army_add, .account = account), 0, "id");
    return army_revise(db, id, army, check);
}

Record army_revise(Db *db, const char *id, const Army *army, const ListCheck *check)
{
    JsonWriter list = jw_start(db->arena);
    jw_tree(&list, NULL, army->list);
    return first_record(
        db, QUERY(db, army_revise, .id = id, .name = army->name, .ruleset = army->ruleset,
                  .ruleset_version = sql_int(db, ruleset_find(army->ruleset)->version),
                  .list = jw_finish(&list), .faction = check->sheet.heading.faction,
                  .legal = sql_bool(check->legal),
                  .points = sql_int(db, (long)check->sheet.points.value),
                  .verdict = spec_encode(db->arena, &list_check_spec, check)));
}

Record army_get(Db *db, const char *id, int revision)
{
    return first_record(
        db, QUERY(db, army_get, .id = id, .revision = revision ? sql_int(db, revision) : NULL));
}

Records army_page(Db *db, const char *account, const Page *page)
{
    return all_records(db, QUERY(db, army_page, .account = account, PAGED_BY_ID(db, page)));
}

int army_own_revision(Db *db, const char *id, const char *account)
{
    return row_int(QUERY(db, army_own_revision, .id = id, .account = account), 0, "version");
}

const char *army_faction(Db *db, const char *id, int revision)
{
    return row_text(QUERY(db, army_get, .id = id, .revision = sql_int(db, revision)), 0, "faction");
}

void army_delete(Db *db, const char *id)
{
    QUERY(db, army_delete, .id = id);
}
