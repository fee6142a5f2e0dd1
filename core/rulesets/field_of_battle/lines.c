#include "core/rulesets/field_of_battle/lines.h"

#include "core/rulesets/field_of_battle/army.h"
#include "core/rulesets/field_of_battle/deployment.h"

SheetLine fob_unit_line(Arena *arena, const void *piece)
{
    const FobUnit *unit = piece;
    SheetLine line = sheet_line(PART_UNIT, unit->part, "Unnamed unit", unit->points);
    Error *unreadable = NULL;
    FobDice dice = fob_read_dice(arena, &unit->written, "", &unreadable);
    bool has_dice = fob_has_both(dice);
    sheet_describe(arena, &line, "%s%s", fob_type_names[unit->type],
                   has_dice ? text_format(arena, " %s", fob_dice_name(arena, dice)) : "");
    if (unit->morale_per_stand != 1)
        sheet_describe(arena, &line, "%d morale points a stand", unit->morale_per_stand);
    if (unit->stands_lost)
        sheet_describe(arena, &line, "%d stand%s lost", unit->stands_lost,
                       text_plural(unit->stands_lost));
    int stands = fob_stands_to_lose(unit);
    line.counted_in = "stand";
    line.strength = stands;
    line.piece = unit;
    if (stands)
        facts_add(arena, &line.facts, "stands_to_lose", stands, "Destroyed on losing %d stand%s",
                  stands, text_plural(stands));
    return line;
}

SheetLine fob_commander_line(Arena *arena, const void *piece)
{
    const FobCommander *commander = piece;
    SheetLine line = sheet_line(PART_LEADER, commander->part, "Commander", commander->points);
    Error *unreadable = NULL;
    FobDie die = fob_read_die(arena, commander->leadership, "", &unreadable);
    sheet_describe(arena, &line, "commander");
    if (die != FOB_NO_DIE)
        sheet_describe(arena, &line, "leadership %s", fob_die_name(arena, die));
    return line;
}

void fob_add_army_facts(Arena *arena, const FobList *list, Facts *facts)
{
    int morale = fob_starting_morale(list);
    facts_add(arena, facts, "morale_points", morale, "%d Army Morale Point%s", morale,
              text_plural(morale));
    int divisions = (int)list->divisions_count;
    int most = fob_most_off_table(divisions);
    facts_add(arena, facts, "most_off_table", most, "%d of %d division%s may start off table", most,
              divisions, text_plural(divisions));
}
