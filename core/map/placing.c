#include "core/map/placing.h"

#include "core/map/orders.h"
#include "core/map/words.h"

typedef struct {
    Arena *arena;
    const MapLayout *layout;
    const MapPicture *picture;
} Placer;

static TcsRefusal cell_refusal(Placer placer, TcsCell cell)
{
    const char *side = placer.picture->side;
    const MapPlace *place = map_place_at(placer.layout, cell);
    const char *holder = place ? map_holder(&placer.picture->places, place) : NULL;
    if (holder && !text_equal(holder, side))
        return (TcsRefusal){"place_held",
                            text_format(placer.arena, "%s is held by %s. Take it in play.",
                                        map_cell_words(placer.arena, placer.layout, cell), holder)};
    if (!tcs_is_safe_zone(cell) && !map_is_in_set_up_area(placer.layout, side, cell))
        return (TcsRefusal){"outside_set_up_area",
                            text_format(placer.arena, "%s is outside your side's set-up area.",
                                        map_cell_words(placer.arena, placer.layout, cell))};
    return (TcsRefusal){0};
}

static bool takes_on_cargo(const TcsUnit *before, const TcsUnit *unit)
{
    return unit->carrying_given && !(before->carrying_given && before->carrying == unit->carrying);
}

/* A unit may stay wherever the umpire put it, but cannot bring cargo there. */
static TcsRefusal unit_refusal(Placer placer, const TcsUnit *unit)
{
    if (map_any_is_off(placer.layout, unit->path, unit->path_count))
        return (TcsRefusal){"off_the_map", "Its route has a waypoint that is off the map."};
    const MapUnit *before = map_unit_numbered(placer.picture, unit->number);
    bool may_stay = before && !takes_on_cargo(&before->unit, unit);
    TcsRefusal refusal = {0};
    for (size_t i = 0; !refusal.code && i <= unit->deployed_count; i++) {
        TcsCell cell = i ? unit->deployed[i - 1] : unit->at;
        if (!may_stay || !map_stands_in(&before->unit, cell))
            refusal = cell_refusal(placer, cell);
    }
    return refusal;
}

static const Error *fault(Arena *arena, const char *list, size_t index, TcsRefusal refusal)
{
    return refusal.code ? error_at(arena, ERROR_INVALID, refusal.code,
                                   text_format(arena, "/%s/%zu", list, index), refusal.detail)
                        : NULL;
}

const Error *map_check_placing(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                               const MapRuling *ruling)
{
    Placer placer = {arena, layout, picture};
    const Error *error = NULL;
    for (size_t i = 0; !error && i < ruling->units_count; i++)
        error = fault(arena, "units", i, unit_refusal(placer, &ruling->units[i].unit));
    for (size_t i = 0; !error && i < ruling->zones_count; i++)
        error = fault(arena, "zones", i, cell_refusal(placer, ruling->zones[i].base));
    for (size_t i = 0; !error && i < ruling->works_count; i++)
        error = fault(arena, "works", i, cell_refusal(placer, ruling->works[i].at));
    return error;
}
