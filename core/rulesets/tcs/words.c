#include "core/rulesets/tcs/words.h"

const char *tcs_cell_words(Arena *arena, TcsCell cell, const char *place)
{
    if (tcs_is_safe_zone(cell))
        return "the safe zone";
    const char *reference = text_format(arena, "%dN %dW", cell.first, cell.second);
    return place ? text_format(arena, "%s (%s)", place, reference) : reference;
}

const char *tcs_unit_words(Arena *arena, const TcsUnit *unit, const char *title)
{
    return unit->name ? text_format(arena, "%s (%d)", unit->name, unit->number)
                      : text_format(arena, "%s %d", title, unit->number);
}

const char *tcs_report_words(Arena *arena, const TcsReport *report, TcsMentions mentions)
{
    const char *where = tcs_cell_words(arena, report->at, mentions.place);
    const char *type = mentions.type;
    const char *ours = mentions.ours ? tcs_unit_words(arena, mentions.ours, mentions.our_type)
                                     : text_format(arena, "Unit %d", report->unit);
    switch (report->kind) {
    case TCS_REPORT_CONTACT:
        return text_format(arena, "%s %d (%s) seen at %s.", type, report->number, report->side,
                           where);
    case TCS_REPORT_ZONE:
        return text_format(arena, "%s seen at %s, from our zone “%s”.", type, where, report->zone);
    case TCS_REPORT_SPOTTER:
        return text_format(arena, "The enemy has a lookout at %s.", where);
    case TCS_REPORT_ZONE_LOST:
        return text_format(arena, "The base of our zone “%s” was overrun. The zone is lost.",
                           report->zone);
    case TCS_REPORT_SHELLED:
        return text_format(arena, "%s came under shellfire at %s.", ours, where);
    case TCS_REPORT_MINE:
        return text_format(arena, "%s ran into mines at %s.", ours, where);
    case TCS_REPORT_BLOCKED:
        return text_format(arena, "%s found the way blocked at %s, and halted.", ours, where);
    case TCS_REPORT_AIR:
        break;
    }
    return text_format(arena, "Enemy aircraft seen over %s.", where);
}
