#include "core/rulesets/macduff/lines.h"

#include "core/rulesets/macduff/volley.h"

static void describe_battery(Arena *arena, SheetLine *line, int guns)
{
    sheet_describe(arena, line, "%d gun%s", guns, text_plural(guns));
    sheet_count(line, guns, "gun");
    int shot = mac_dice(&(MacFirer){MAC_SHOT, .guns = guns});
    int canister = mac_dice(&(MacFirer){MAC_CANISTER, .guns = guns});
    facts_add(arena, &line->facts, "dice", shot, "%d %s with shot", shot, mac_dice_word(shot));
    facts_add(arena, &line->facts, "canister_dice", canister, "%d with canister", canister);
}

static void describe_figures(Arena *arena, SheetLine *line, const MacUnit *unit)
{
    int figures = unit->figures;
    sheet_describe(arena, line, "%d figure%s", figures, text_plural(figures));
    sheet_count(line, figures, "figure");
    if (unit->arm == MAC_INFANTRY && unit->weapon_given && mac_is_small_arm(unit->weapon)) {
        sheet_describe(arena, line, "%ss", mac_weapon_names[unit->weapon]);
        int dice = mac_dice(&(MacFirer){unit->weapon, figures});
        facts_add(arena, &line->facts, "dice", dice, "%d %s", dice, mac_dice_word(dice));
    }
    int left = figures - mac_losses_to_shake((MacStrength){figures, figures});
    facts_add(arena, &line->facts, "shaken_at", left, "Shaken at %d figure%s", left,
              text_plural(left));
}

SheetLine mac_unit_line(Arena *arena, const void *piece)
{
    const MacUnit *unit = piece;
    SheetLine line = sheet_line(PART_UNIT, unit->part, "Unnamed unit", unit->points);
    sheet_describe(arena, &line, "%s", sheet_words(arena, mac_arm_names[unit->arm]));
    if (mac_is_battery(unit->arm) && unit->guns)
        describe_battery(arena, &line, unit->guns);
    if (!mac_is_battery(unit->arm) && unit->figures)
        describe_figures(arena, &line, unit);
    return line;
}
