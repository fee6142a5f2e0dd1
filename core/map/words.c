#include "core/map/words.h"

const char *map_cell_words(Arena *arena, const MapLayout *layout, TcsCell cell)
{
    if (tcs_is_safe_zone(cell))
        return "the safe zone";
    const char *reference = text_format(arena, "%dN %dW", cell.first, cell.second);
    const MapPlace *place = map_place_at(layout, cell);
    return place ? text_format(arena, "%s (%s)", place->name, reference) : reference;
}

const char *map_type_words(const MapLayout *layout, const char *type)
{
    const TcsType *found = map_type(layout, type);
    return found ? found->title : type;
}

const char *map_unit_words(Arena *arena, const MapLayout *layout, const TcsUnit *unit)
{
    return unit->name
               ? text_format(arena, "%s (%d)", unit->name, unit->number)
               : text_format(arena, "%s %d", map_type_words(layout, unit->type), unit->number);
}

const char *map_sides_words(Arena *arena, const MapSides *sides, const char *but)
{
    Buffer words = {.arena = arena};
    size_t count = sides->count - map_sides_include(sides, but);
    for (size_t i = 0, named = 0; i < sides->count; i++) {
        if (text_equal(sides->names[i], but))
            continue;
        buffer_add_text(&words, text_joint_before(named++, count));
        buffer_add_text(&words, sides->names[i]);
    }
    return buffer_text(&words);
}

static const char *our_unit(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                            int number)
{
    const MapUnit *unit = map_unit_numbered(picture, number);
    return unit ? map_unit_words(arena, layout, &unit->unit)
                : text_format(arena, "Unit %d", number);
}

const char *map_report_words(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                             const TcsReport *report)
{
    const char *where = map_cell_words(arena, layout, report->at);
    const char *type = map_type_words(layout, report->type);
    const char *ours = report->unit_given ? our_unit(arena, layout, picture, report->unit) : "";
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
