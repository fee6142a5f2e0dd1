#include "db/force_facts.h"

#include "core/rulesets/registry.h"
#include "db/armies.h"
#include "db/query.h"

#include <string.h>

typedef struct {
    Db *db;
    const Command *command;
    const Sheet **sheets; /* of each of its lists, once that has been needed */
} Loader;

static const Sheet *sheet_of(Loader *loader, const Submission *list)
{
    const Sheet **sheet = &loader->sheets[list - loader->command->lists];
    if (!*sheet)
        *sheet = army_load(loader->db, list->army, list->revision)->judged.sheet;
    return *sheet;
}

/* The first row whose command is not before this one; or with `past`, that is after it. */
static int find_row(const PGresult *rows, const char *command, bool past)
{
    int low = 0, high = PQntuples(rows);
    while (low < high) {
        int middle = low + (high - low) / 2;
        int order = strcmp(row_text(rows, middle, "command"), command);
        if (order < 0 || (past && order == 0))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Engagement load_engagement(Loader *loader, const PGresult *rows, int row)
{
    const Command *command = loader->command;
    const char *day = row_text(rows, row, "day");
    const Submission *played =
        submission_of(command->lists, command->lists_count, row_text(rows, row, "army_id"),
                      row_int(rows, row, "army_revision"));
    if (!played)
        played = submission_on(command->lists, command->lists_count, day);
    Engagement engagement = {
        .battle = row_text(rows, row, "battle_id"),
        .day = day,
        .title = row_text(rows, row, "title"),
        .opponents = row_text(rows, row, "opponents"),
        .result = (Result)row_choice(rows, row, "result", result_names),
        .voluntary_retreat = row_bool(rows, row, "voluntary_retreat"),
        .list = sheet_of(loader, played),
    };
    engagement.parts = row_texts(loader->db, rows, row, "parts", &engagement.parts_count);
    return engagement;
}

static void load_engagements(Loader *loader, const PGresult *rows, ForceFacts *facts)
{
    Arena *arena = loader->db->arena;
    int first = find_row(rows, facts->command, false), end = find_row(rows, facts->command, true);
    Loss *loss = ARENA_NEW(arena, Loss, (size_t)(end - first));
    Engagement *last = NULL;
    size_t capacity = 0;
    for (int row = first; row < end; row++) {
        if (!last || !text_equal(last->battle, row_text(rows, row, "battle_id"))) {
            facts->engagements = arena_grow(arena, facts->engagements, facts->engagements_count,
                                            &capacity, sizeof *last);
            last = &facts->engagements[facts->engagements_count++];
            *last = load_engagement(loader, rows, row);
            last->losses = loss;
        }
        const char *unit = row_text(rows, row, "unit_id");
        if (!unit)
            continue;
        *loss++ = (Loss){unit, row_int(rows, row, "lost"), row_bool(rows, row, "destroyed"),
                         row_text(rows, row, "honour")};
        last->losses_count++;
    }
}

static void load_orders(Arena *arena, const PGresult *rows, ForceFacts *facts)
{
    int first = find_row(rows, facts->command, false), end = find_row(rows, facts->command, true);
    facts->orders = ARENA_NEW(arena, ForceOrder, (size_t)(end - first));
    for (int row = first; row < end; row++)
        facts->orders[facts->orders_count++] = (ForceOrder){
            .id = row_text(rows, row, "id"),
            .kind = (ForceOrderKind)row_choice(rows, row, "kind", force_order_names),
            .unit = row_text(rows, row, "unit_id"),
            .amount = row_int(rows, row, "amount"),
            .day = row_text(rows, row, "day"),
            .battle = row_text(rows, row, "battle_id"),
            .reason = row_text(rows, row, "reason"),
        };
}

static ForceFacts load_facts(Db *db, const Command *command, const PGresult *engagements,
                             const PGresult *orders)
{
    Loader loader = {db, command, ARENA_NEW(db->arena, const Sheet *, command->lists_count)};
    ForceFacts facts = {command->id, command->player, command->name,
                        ruleset_for_list(command->list->ruleset)->list,
                        sheet_of(&loader, command->list)};
    load_engagements(&loader, engagements, &facts);
    load_orders(db->arena, orders, &facts);
    return facts;
}

const ForceFacts *force_facts(Db *db, const Campaign *campaign, const Command *command)
{
    ForceFacts *facts = ARENA_NEW(db->arena, ForceFacts, 1);
    *facts = load_facts(
        db, command, QUERY(db, force_engagements, .campaign = campaign->id, .command = command->id),
        QUERY(db, force_orders, .campaign = campaign->id, .command = command->id));
    return facts;
}

const ForceFacts *force_facts_of_all(Db *db, const Campaign *campaign, Commands commands,
                                     size_t *count)
{
    *count = 0;
    if (commands.count == 0)
        return NULL;
    const char *only = commands.count == 1 ? commands.items->id : NULL;
    const PGresult *engagements =
        QUERY(db, force_engagements, .campaign = campaign->id, .command = only);
    const PGresult *orders = QUERY(db, force_orders, .campaign = campaign->id, .command = only);
    ForceFacts *facts = ARENA_NEW(db->arena, ForceFacts, commands.count);
    for (size_t i = 0; i < commands.count; i++)
        if (commands.items[i].list)
            facts[(*count)++] = load_facts(db, &commands.items[i], engagements, orders);
    return facts;
}

const char *force_order_add(Db *db, const Campaign *campaign, const Command *command,
                            ForceOrder order)
{
    return row_text(QUERY(db, force_order_add, .campaign = campaign->id, .command = command->id,
                          .kind = force_order_names[order.kind], .unit = order.unit,
                          .amount = sql_nonzero(db, order.amount),
                          .day = order.kind == FORCE_DOWNGRADE ? NULL : order.day,
                          .battle = order.battle, .reason = order.reason),
                    0, "id");
}

void force_order_undo(Db *db, const char *id)
{
    QUERY(db, force_order_undo, .id = id);
}
