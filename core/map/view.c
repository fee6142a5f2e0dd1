#include "core/map/view.h"

#include "core/map/words.h"

static const Field last_seen_fields[] = {
    {TEXT_FIELD(MapLastSeen, side)},
    {INT_FIELD(MapLastSeen, number)},
    {TEXT_FIELD(MapLastSeen, type)},
    {PAIR_FIELD(MapLastSeen, at)},
    {INT_FIELD(MapLastSeen, turn), .about = "In which it was last seen."},
    {INT_FIELD(MapLastSeen, age), .about = "0 if that was the turn just resolved."},
};
const Spec map_last_seen_spec = {SPEC_OF(MapLastSeen, "MapSighting", last_seen_fields),
                                 .reply = true};

static const Field score_fields[] = {
    {TEXT_FIELD(MapScore, side)},
    {INT_FIELD(MapScore, places)},
    {INT_FIELD(MapScore, points)},
};
static const Spec map_score_spec = {SPEC_OF(MapScore, "MapScore", score_fields), .reply = true};

static const Field view_fields[] = {
    {INT_FIELD(MapView, turn)},
    {TEXT_FIELD(MapView, side), .nullable = true, .about = "Whose view it is."},
    {BOOL_FIELD(MapView, everything), .about = "It has every side's units, and no reports."},
    {LIST_FIELD(MapView, units, MapUnit, &map_unit_spec), .about = "Before this turn's orders."},
    {LIST_FIELD(MapView, fallen, MapUnit, &map_unit_spec), .about = "Those destroyed so far."},
    {LIST_FIELD(MapView, reports, TcsReport, &tcs_report_spec), .about = "From the turn before."},
    {TEXTS_FIELD(MapView, dispatches), .about = "Each of the reports, in plain words."},
    {LIST_FIELD(MapView, sightings, MapLastSeen, &map_last_seen_spec),
     .about = "Where each enemy unit was last seen."},
    {LIST_FIELD(MapView, zones, TcsZone, &tcs_zone_spec)},
    {OBJECT_FIELD(MapView, overlay, TcsOverlay, &tcs_overlay_spec)},
    {LIST_FIELD(MapView, works, MapWork, &map_work_spec),
     .about = "The mines and obstructions that are known of."},
    {LIST_FIELD(MapView, places, MapPlace, &map_place_spec),
     .about = "Each with its last known holder."},
    {LIST_FIELD(MapView, scores, MapScore, &map_score_spec), .about = "By those holders."},
};
const Spec map_view_spec = {SPEC_OF(MapView, "MapView", view_fields), .reply = true};

MapLastSeen map_last_seen(const MapSighting *sighting, int turn)
{
    return (MapLastSeen){sighting->side, sighting->number, sighting->type,
                         sighting->at,   sighting->turn,   turn - 1 - sighting->turn};
}

static void show_places(Arena *arena, const MapLayout *layout, const MapSides *sides,
                        const MapHoldings *holdings, MapView *view)
{
    view->places = ARENA_NEW(arena, MapPlace, layout->places_count);
    for (size_t i = 0; i < layout->places_count; i++) {
        view->places[i] = layout->places[i];
        view->places[i].holder = map_holder(holdings, &layout->places[i]);
    }
    view->places_count = layout->places_count;
    view->scores = ARENA_NEW(arena, MapScore, sides->count);
    for (size_t i = 0; i < sides->count; i++)
        view->scores[view->scores_count++] = map_score(layout, holdings, sides->names[i]);
}

static void show_forces(Arena *arena, const MapPicture *picture, MapView *view)
{
    for (size_t i = 0; i < picture->units_count; i++)
        ARENA_APPEND(arena, view->units, picture->units[i]);
    for (size_t i = 0; i < picture->fallen_count; i++)
        ARENA_APPEND(arena, view->fallen, picture->fallen[i]);
    for (size_t i = 0; i < picture->zones_count; i++)
        ARENA_APPEND(arena, view->zones, picture->zones[i]);
}

static TcsOverlay overlay_of(Arena *arena, const MapLayout *layout, const MapView *view)
{
    return tcs_overlay(arena, &(TcsState){layout->grid, layout->options, .zones = view->zones,
                                          .zones_count = view->zones_count});
}

MapView map_view_of_side(Arena *arena, const MapLayout *layout, const MapSides *sides, int turn,
                         const MapPicture *picture)
{
    MapView view = {
        .turn = turn,
        .side = picture->side,
        .reports = picture->reports,
        .reports_count = picture->reports_count,
        .dispatches = ARENA_NEW(arena, const char *, picture->reports_count),
        .sightings = ARENA_NEW(arena, MapLastSeen, picture->sightings_count),
        .works = picture->works,
        .works_count = picture->works_count,
    };
    for (size_t i = 0; i < picture->reports_count; i++)
        view.dispatches[view.dispatches_count++] =
            map_report_words(arena, layout, picture, &picture->reports[i]);
    for (size_t i = 0; i < picture->sightings_count; i++)
        if (!picture->sightings[i].destroyed)
            view.sightings[view.sightings_count++] = map_last_seen(&picture->sightings[i], turn);
    show_forces(arena, picture, &view);
    show_places(arena, layout, sides, &picture->places, &view);
    view.overlay = overlay_of(arena, layout, &view);
    return view;
}

MapView map_view_of_all(const MapWorld *world)
{
    const MapTruth *truth = &world->truth;
    MapView view = {.turn = world->turn, .everything = true};
    for (size_t i = 0; i < world->pictures_count; i++)
        show_forces(world->arena, &world->pictures[i], &view);
    for (size_t i = 0; i < truth->mines_count; i++)
        ARENA_APPEND(world->arena, view.works,
                     (MapWork){WORK_MINE, truth->mines[i].at, truth->mines[i].side});
    for (size_t i = 0; i < truth->obstructions_count; i++)
        ARENA_APPEND(world->arena, view.works, (MapWork){WORK_OBSTRUCTION, truth->obstructions[i]});
    MapSides sides = map_world_sides(world);
    show_places(world->arena, world->layout, &sides, &truth->places, &view);
    view.overlay = overlay_of(world->arena, world->layout, &view);
    return view;
}
