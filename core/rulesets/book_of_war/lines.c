#include "core/rulesets/book_of_war/lines.h"

#include "core/base/numbers.h"
#include "core/rulesets/book_of_war/breaking.h"
#include "core/rulesets/book_of_war/orders.h"

static void describe_ranks(Arena *arena, SheetLine *line, const BowUnit *unit)
{
    int files = min(unit->files, unit->models);
    if (!files || text_equal(unit->type, "artillery"))
        return;
    int ranks = (unit->models + files - 1) / files;
    facts_add(arena, &line->facts, "ranks", ranks, "%d wide, %d deep", files, ranks);
    if (unit->base_mm)
        facts_add(arena, &line->facts, "frontage_mm", files * unit->base_mm, "%d mm front",
                  files * unit->base_mm);
}

SheetLine bow_unit_line(Arena *arena, const void *piece)
{
    const BowUnit *unit = piece;
    SheetLine line = sheet_line(PART_UNIT, unit->part, "Unnamed unit", unit->points);
    if (unit->type)
        sheet_describe(arena, &line, "%s", sheet_words(arena, unit->type));
    if (unit->will)
        sheet_describe(arena, &line, "Will %d", unit->will);
    if (unit->models)
        sheet_describe(arena, &line, "%d model%s", unit->models, text_plural(unit->models));
    if (unit->attacks)
        sheet_describe(arena, &line, "%d attack%s%s", unit->attacks, text_plural(unit->attacks),
                       unit->hits_on ? text_format(arena, " at %d+", unit->hits_on) : "");
    if (unit->dread)
        sheet_describe(arena, &line, "Dread");
    if (unit->mindless)
        sheet_describe(arena, &line, "Mindless");
    if (unit->impetuous)
        sheet_describe(arena, &line, "Impetuous");
    describe_ranks(arena, &line, unit);
    sheet_count(&line, unit->models, "model");
    return line;
}

SheetLine bow_general_line(Arena *arena, const void *piece)
{
    const BowGeneral *general = piece;
    SheetLine line = sheet_line(PART_LEADER, general->part, "General", general->points);
    sheet_describe(arena, &line, general->commander_in_chief ? "commander-in-chief" : "general");
    if (general->will)
        sheet_describe(arena, &line, "Will %d", general->will);
    return line;
}

/* B11 */
static void add_order_odds(Arena *arena, const BowGroup *group, Facts *facts)
{
    int will[BOW_MOST_WILL];
    for (size_t i = 0; i < group->units_count; i++)
        will[i] = group->units[i].will;
    Tally orders =
        bow_orders_tally(arena, &(BowPool){will, group->units_count, group->units_count});
    Chance blunder = tally_exactly(arena, orders, 0);
    double percent = 100 * blunder.value.value;
    bool tiny = percent < 0.1 && !text_equal(blunder.exact, "0");
    const char *rounded = tiny ? "under 0.1" : text_format(arena, "%.3g", percent);
    facts_add(arena, facts, "blunder", blunder.value.value, "Blunders %s%% (%s)", rounded,
              blunder.exact)
        ->exact = blunder.exact;
    double mean = tally_mean(orders).value;
    facts_add(arena, facts, "expected_orders", mean, "%.2f orders expected", mean);
}

SheetLine bow_group_line(Arena *arena, const BowGroup *group, size_t index)
{
    SheetLine line =
        sheet_line(PART_GROUP, group->part, text_format(arena, "Group %zu", index + 1), 0);
    int units = (int)group->units_count;
    if (!units)
        return line;
    if (units <= BOW_MOST_WILL) /* no general can lead more, and the work grows as the cube */
        add_order_odds(arena, group, &line.facts);
    int losses = bow_break_point(units);
    facts_add(arena, &line.facts, "breaks_at", losses, "Breaks on losing %d", losses);
    return line;
}

/* B18. The fewest units whose loss breaks the army. A broken group counts whole for about half its
 * losses, so this is a knapsack. fewest[n] is the fewest losses that count for n or more, and
 * starts as if no group broke. */
static int bow_fewest_losses(Arena *arena, const BowList *list, int needed)
{
    int *fewest = ARENA_NEW(arena, int, (size_t)needed + 1);
    for (int counted = 0; counted <= needed; counted++)
        fewest[counted] = counted;
    for (size_t i = 0; i < list->groups_count; i++) {
        int size = (int)list->groups[i].units_count;
        int to_break = bow_break_point(size);
        for (int counted = needed; counted > 0; counted--)
            fewest[counted] = min(fewest[counted], fewest[max(0, counted - size)] + to_break);
    }
    return fewest[needed];
}

/* It begins with the referee's words for the same army, which count a broken group whole. */
void bow_add_army_facts(Arena *arena, const BowList *list, Facts *facts)
{
    int units = 0;
    for (size_t i = 0; i < list->groups_count; i++)
        units += (int)list->groups[i].units_count;
    if (!units)
        return;
    int needed = bow_break_point(units);
    int losses = bow_fewest_losses(arena, list, needed);
    const char *sooner =
        losses < needed
            ? text_format(arena, ", but a broken group counts whole, so losing %d can do it",
                          losses)
            : "";
    facts_add(arena, facts, "fewest_losses", losses, "The army starts %d unit%s from breaking%s",
              needed, text_plural(needed), sooner);
}
