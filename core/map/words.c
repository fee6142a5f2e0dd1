#include "core/map/words.h"

#include "core/rulesets/tcs/words.h"

static const char *place_name(const MapLayout *layout, TcsCell cell)
{
    const MapPlace *place = map_place_at(layout, cell);
    return place ? place->name : NULL;
}

const char *map_cell_words(Arena *arena, const MapLayout *layout, TcsCell cell)
{
    return tcs_cell_words(arena, cell, place_name(layout, cell));
}

const char *map_type_words(const MapLayout *layout, const char *type)
{
    const TcsType *found = map_type(layout, type);
    return found ? found->title : type;
}

const char *map_unit_words(Arena *arena, const MapLayout *layout, const TcsUnit *unit)
{
    return tcs_unit_words(arena, unit, map_type_words(layout, unit->type));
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

const char *map_report_words(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                             const TcsReport *report)
{
    TcsMentions mentions = {place_name(layout, report->at), map_type_words(layout, report->type)};
    const MapUnit *ours = report->unit_given ? map_unit_numbered(picture, report->unit) : NULL;
    if (ours) {
        mentions.ours = &ours->unit;
        mentions.our_type = map_type_words(layout, ours->unit.type);
    }
    return tcs_report_words(arena, report, mentions);
}
