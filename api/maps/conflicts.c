#include "api/maps/conflicts.h"

#include "api/maps/station.h"
#include "core/map/words.h"
#include "db/battles.h"
#include "db/map_battles.h"
#include "db/map_engagements.h"
#include "db/map_worlds.h"

typedef struct {
    const Station *station;
    MapWorld *world;
    Misfits *misfits;
} Inquiry;

static const char *field_words(Arena *arena, const MapSides *kept)
{
    return kept->count ? map_sides_words(arena, kept, NULL) : "nobody";
}

/* The side that the corrected result would have left the place with, or NULL if it is not at
 * stake. `kept` is NULL for a battle that no longer counts. */
static const char *rightful_holder(const MapEngagement *engagement, const MapPlace *place,
                                   const MapSides *kept)
{
    const char *victor = kept && kept->count == 1 ? kept->names[0] : NULL;
    for (size_t i = 0; i < engagement->taken.holdings_count; i++) {
        const MapHolding *before = &engagement->taken.holdings[i];
        if (tcs_same_cell(before->at, place->at))
            return victor ? victor : before->holder;
    }
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const TcsUnit *unit = &engagement->combatants[i].counter.unit;
        if (map_kept_the_field(engagement, unit->side) && tcs_same_cell(unit->at, place->at))
            return victor;
    }
    return NULL;
}

/* Each holder is as the caller knows it. */
static void find_places(const Inquiry *inquiry, const MapEngagement *engagement,
                        const MapSides *kept, const char *key)
{
    MapWorld *world = inquiry->world;
    const MapHoldings *known = inquiry->station->sees_all
                                   ? &world->truth.places
                                   : &map_picture_of(world, inquiry->station->side->name)->places;
    for (size_t i = 0; i < world->layout->places_count; i++) {
        const MapPlace *place = &world->layout->places[i];
        const char *rightful = rightful_holder(engagement, place, kept);
        const char *holder = map_holder(known, place);
        if (!rightful || text_equal(rightful, holder))
            continue;
        misfits_add(
            world->arena, inquiry->misfits,
            (Misfit){text_format(world->arena, "%s/%d/%d", key, place->at.first, place->at.second),
                     "place_in_question",
                     text_format(world->arena,
                                 "By the corrected result, %s would have had %s in turn %d. It is "
                                 "held by %s, and stays so unless the umpire hands it over.",
                                 rightful, place->name, engagement->settled_in,
                                 holder ? holder : "nobody"),
                     .battle = engagement->battle});
    }
}

static void find_in_battle(const Inquiry *inquiry, Db *db, const MapEngagement *engagement)
{
    Arena *arena = inquiry->world->arena;
    MapBattle battle = map_battle_load(db, engagement->battle);
    MapSides kept;
    bool counts = battle.counts &&
                  text_equal(battle.report.campaign, inquiry->station->map->campaign->id) &&
                  map_report_fits(engagement, &battle.report, battle.allegiances, true, &kept);
    if (counts ? map_verdict_stands(engagement, &kept) : engagement->status != ENGAGEMENT_FOUGHT)
        return;

    MapSides was = map_keeping_sides(engagement);
    const char *key = text_format(arena, "map_outcome/%s/%zu", engagement->id,
                                  battle_load(db, engagement->battle).history_count);
    const char *now =
        counts ? text_format(arena, "now leaves the field to %s", field_words(arena, &kept))
               : "no longer counts";
    misfits_add(arena, inquiry->misfits,
                (Misfit){key, "map_outcome",
                         text_format(arena,
                                     "The battle at %s %s, but in turn %d the map left it to %s. "
                                     "The turns since stand, unless the umpire moves the units.",
                                     map_cell_words(arena, inquiry->world->layout, engagement->at),
                                     now, engagement->settled_in, field_words(arena, &was)),
                         .battle = engagement->battle});
    find_places(inquiry, engagement, counts ? &kept : NULL, key);
}

static void find_survivors(const Inquiry *inquiry, const MapPicture *picture)
{
    Arena *arena = inquiry->world->arena;
    for (size_t i = 0; i < picture->fallen_count; i++) {
        const MapUnit *fallen = &picture->fallen[i];
        if (!fallen->strength)
            continue;
        misfits_add(
            arena, inquiry->misfits,
            (Misfit){text_format(arena, "counter_survived/%s/%d/%d", fallen->command,
                                 fallen->unit.number, fallen->fell),
                     "counter_survived",
                     text_format(arena,
                                 "%s, of %s, left the map in turn %d, but has troops left after "
                                 "all. It stays off unless the umpire puts it back.",
                                 map_unit_words(arena, inquiry->world->layout, &fallen->unit),
                                 picture->side, fallen->fell)});
    }
}

void map_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits)
{
    if (campaign->kind != CAMPAIGN_MAP)
        return;
    Db *db = request->db;
    Station station = station_at(request, map_load(db, campaign->id));
    const Map *map = station.map;
    const char *side;
    if (!station_filter(&station, &side))
        return;
    Inquiry inquiry = {&station, map_world_at(db, map, (MapMoment){map->turn}), misfits};
    MapEngagements corrected = map_engagements_corrected(db, map);
    for (size_t i = 0; i < corrected.count; i++) {
        MapSides fought = map_engaged_sides(&corrected.items[i], false);
        if (!side || map_sides_include(&fought, side))
            find_in_battle(&inquiry, db, &corrected.items[i]);
    }
    for (size_t i = 0; i < inquiry.world->pictures_count; i++)
        if (station_sees(&station, inquiry.world->pictures[i].side))
            find_survivors(&inquiry, &inquiry.world->pictures[i]);
}
