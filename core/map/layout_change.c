#include "core/map/layout_change.h"

typedef enum { RULES, GROUND, PLACES, AREAS, LIMITS, VICTORY, PACE, ASPECTS } Aspect;

static const char *const aspect_words[ASPECTS] = {
    [RULES] = "rules of movement",
    [GROUND] = "ground",
    [PLACES] = "places",
    [AREAS] = "set-up areas",
    [LIMITS] = "limits",
    [VICTORY] = "terms of victory",
    [PACE] = "pace",
};

static const char *aspect_as_text(Arena *arena, const MapLayout *of, Aspect aspect)
{
    const MapLayout aspects[ASPECTS] = {
        [RULES] = {of->grid, of->options, .types = of->types, .types_count = of->types_count},
        [GROUND] = {.sheets = of->sheets,
                    .sheets_count = of->sheets_count,
                    .terrain = of->terrain,
                    .terrain_count = of->terrain_count,
                    .impassable = of->impassable,
                    .impassable_count = of->impassable_count,
                    .ways = of->ways,
                    .ways_count = of->ways_count},
        [PLACES] = {.places = of->places, .places_count = of->places_count},
        [AREAS] = {.set_up = of->set_up, .set_up_count = of->set_up_count},
        [LIMITS] = {.limits = of->limits},
        [VICTORY] = {.victory = of->victory},
        [PACE] = {.pace = of->pace},
    };
    return spec_encode(arena, &map_layout_spec, &aspects[aspect]);
}

static bool differs(Arena *arena, const MapLayout *before, const MapLayout *after, Aspect aspect)
{
    return !text_equal(aspect_as_text(arena, before, aspect), aspect_as_text(arena, after, aspect));
}

bool map_rules_differ(Arena *arena, const MapLayout *before, const MapLayout *after)
{
    return differs(arena, before, after, RULES);
}

const char *map_change_words(Arena *arena, const MapLayout *before, const MapLayout *after)
{
    Aspect changed[ASPECTS];
    size_t count = 0;
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++)
        if (differs(arena, before, after, aspect))
            changed[count++] = aspect;
    if (!count)
        return NULL;

    const char *words = aspect_words[changed[0]];
    for (size_t i = 1; i < count; i++)
        words = text_format(arena, "%s%s%s", words, text_joint_before(i, count),
                            aspect_words[changed[i]]);
    return words;
}
