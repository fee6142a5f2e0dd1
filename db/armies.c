#include "db/armies.h"

#include "core/rulesets/registry.h"
#include "db/query.h"

#include <string.h>

const char *army_add(Db *db, const char *account)
{
    return row_text(QUERY(db, army_add, .account = account), 0, "id");
}

static const char *unit_rows(Arena *arena, const Sheet *sheet)
{
    JsonWriter json = jw_start(arena);
    jw_array(&json, NULL);
    for (size_t i = 0; i < sheet->lines_count; i++) {
        const Part *part = &sheet->lines[i].part;
        if (sheet->lines[i].role != PART_UNIT)
            continue;
        const char *kind = part->entry_name ? part->entry_name : part->name;
        jw_object(&json, NULL);
        jw_text(&json, "id", part->id);
        jw_text(&json, "name_key", text_key(arena, part->name));
        jw_text(&json, "kind", kind);
        jw_text(&json, "kind_key", text_key(arena, kind));
        jw_end_object(&json);
    }
    jw_end_array(&json);
    return jw_finish(&json);
}

void army_revise(Db *db, const char *id, const Army *army, const ListCheck *check,
                 const char *sitting)
{
    Arena *arena = db->arena;
    JsonWriter list = jw_start(arena);
    jw_tree(&list, NULL, army->list);
    const Sheet *sheet = &check->sheet;
    const char *game = ruleset_find(army->ruleset) ? army->ruleset : sheet->game;
    Verdict verdict = army_verdict(army, check);

    /* This locks the army first, so that the next statement sees any battle that has just kept it.
     */
    QUERY(db, army_advance, .id = id);
    QUERY(db, army_revise, .id = id, .name = army->name, .ruleset = army->ruleset,
          .ruleset_version = sql_int(db, ruleset_for_list(army->ruleset)->version),
          .list = jw_finish(&list), .catalogue = army->catalogue,
          .catalogue_version = sql_nonzero(db, army->catalogue_version),
          .game = game ? game_canonical(arena, game) : NULL, .faction = sheet->heading.faction,
          .legal = verdict ? sql_bool(verdict == VERDICT_LEGAL) : NULL,
          .points = text_format(arena, "%.15g", sheet->points.value),
          .violations = violations_json(arena, check->violations, check->violations_count),
          .sitting = sitting);
    QUERY(db, army_list_units, .id = id, .units = unit_rows(arena, sheet));
}

const SavedArmy *army_load(Db *db, const char *id, int revision)
{
    PGresult *rows = QUERY(db, army_get, .id = id, .revision = sql_nonzero(db, revision));
    if (!PQntuples(rows))
        return NULL;
    SavedArmy *saved = ARENA_NEW(db->arena, SavedArmy, 1);
    saved->record = first_record(db, rows);
    saved->revision = row_int(rows, 0, "revision");

    JudgedArmy *judged = &saved->judged;
    judged->army = (Army){row_text(rows, 0, "name"), row_text(rows, 0, "ruleset"),
                          row_tree(db, rows, 0, "list"), row_text(rows, 0, "catalogue"),
                          row_int(rows, 0, "catalogue_version")};
    judged->catalogue_name = row_text(rows, 0, "catalogue_name");
    if (row_text(rows, 0, "legal"))
        judged->verdict = row_bool(rows, 0, "legal") ? VERDICT_LEGAL : VERDICT_ILLEGAL;
    judged->violations =
        violations_read(db->arena, row_tree(db, rows, 0, "violations"), &judged->violations_count);
    judged->sheet = army_sheet(db->arena, &judged->army);
    return saved;
}

ArmyLegacy army_legacy(Db *db, const char *id)
{
    PGresult *rows = QUERY(db, army_get, .id = id);
    return (ArmyLegacy){row_text(rows, 0, "ruleset"), row_text(rows, 0, "list"),
                        row_text(rows, 0, "catalogue"), row_int(rows, 0, "catalogue_version")};
}

Records army_page(Db *db, const char *account, const Page *page)
{
    return all_records(db, QUERY(db, army_page, .account = account, PAGED_BY_ID(db, page)));
}

Records army_revision_page(Db *db, const char *id, const Page *page)
{
    return all_records(db, QUERY(db, army_revision_page, .id = id, PAGED_BY_KEY(db, page)));
}

const char *const *army_ids(Db *db, const char *account)
{
    return column_texts(db, QUERY(db, army_ids, .account = account), "id");
}

int army_own_revision(Db *db, const char *id, const char *account)
{
    return row_int(QUERY(db, army_own_revision, .id = id, .account = account), 0, "version");
}

int army_revision_before(Db *db, const char *id, int revision)
{
    return row_int(QUERY(db, army_revision_before, .id = id, .revision = sql_int(db, revision)), 0,
                   "revision");
}

const char *army_faction(Db *db, const char *id, int revision)
{
    return row_text(QUERY(db, army_faction, .id = id, .revision = sql_int(db, revision)), 0,
                    "faction");
}

void army_delete(Db *db, const char *id)
{
    QUERY(db, army_hide, .id = id);
    QUERY(db, army_erase, .id = id);
}
