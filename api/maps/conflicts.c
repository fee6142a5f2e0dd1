#include "api/maps/conflicts.h"

#include "api/maps/station.h"
#include "core/map/aftermath.h"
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
        const char *rightful = map_rightful_holder(engagement, place, kept);
        const char *holder = map_holder(known, place);
        if (!rightful || text_equal(rightful, holder))
            continue;
        misfits_add(
            world->arena, inquiry->misfits,
            (Misfit){text_format(world->arena, "%s/%d/%d", key, place->at.first, place->at.second),
                     "place_in_question",
                     text_format(world->arena,
                                 "By the corrected result, %s would have had %s in turn %d. It "
                                 "stays with its holder (%s) unless the umpire hands it over.",
                                 rightful, place->name, engagement->settled_in,
                                 holder ? holder : "nobody"),
                     .battle = engagement->battle});
    }
}

/* What has become of the battle that settled an engagement in a published turn. */
typedef struct {
    bool counts;
    MapSides kept;        /* if it counts */
    const char *conflict; /* with the map, as a sentence, or NULL */
} Review;

static Review review_battle(Db *db, const Map *map, const MapEngagement *engagement)
{
    Arena *arena = db_arena(db);
    MapBattle battle = map_battle_load(db, engagement->battle);
    Review review = {0};
    review.counts =
        battle.counts && text_equal(battle.report.campaign, map->campaign->id) &&
        map_report_fits(engagement, &battle.report, battle.allegiances, true, &review.kept);
    if (review.counts ? map_verdict_stands(engagement, &review.kept)
                      : engagement->status != ENGAGEMENT_FOUGHT)
        return review;

    MapSides was = map_keeping_sides(engagement);
    const char *now = review.counts ? text_format(arena, "now shows that %s kept the field",
                                                  field_words(arena, &review.kept))
                                    : "no longer counts";
    review.conflict =
        text_format(arena,
                    "The battle at %s %s, but on the map %s kept the field in turn %d. "
                    "The turns since stand, unless the umpire moves the units.",
                    map_cell_words(arena, &map->layout, engagement->at), now,
                    field_words(arena, &was), engagement->settled_in);
    return review;
}

static void find_in_battle(const Inquiry *inquiry, Db *db, const MapEngagement *engagement)
{
    Arena *arena = inquiry->world->arena;
    Review review = review_battle(db, inquiry->station->map, engagement);
    if (!review.conflict)
        return;
    const char *key = text_format(arena, "map_outcome/%s/%zu", engagement->id,
                                  battle_load(db, engagement->battle).history_count);
    misfits_add(arena, inquiry->misfits,
                (Misfit){key, "map_outcome", review.conflict, .battle = engagement->battle});
    find_places(inquiry, engagement, review.counts ? &review.kept : NULL, key);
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
                                 "%s: %s left the map in turn %d, but has troops left after "
                                 "all. It stays off unless the umpire puts it back.",
                                 picture->side,
                                 map_unit_words(arena, inquiry->world->layout, &fallen->unit),
                                 fallen->fell)});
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

static void tell_of_conflict(MapWorld *world, const MapEngagement *engagement)
{
    const char *says =
        engagement->conflict
            ? engagement->conflict
            : text_format(world->arena, "The battle at %s agrees with the map again.",
                          map_cell_words(world->arena, world->layout, engagement->at));
    MapSides fought = map_engaged_sides(engagement, false);
    for (size_t i = 0; i < fought.count; i++)
        map_tell(world, fought.names[i], NOTICE_BATTLE, engagement->at, "%s", says);
}

void map_tell_of_corrections(Db *db, const Map *map, MapWorld *world)
{
    MapEngagements corrected = map_engagements_corrected(db, map);
    for (size_t i = 0; i < corrected.count; i++) {
        MapEngagement *engagement = &corrected.items[i];
        Review review = review_battle(db, map, engagement);
        if (text_same(review.conflict, engagement->conflict))
            continue;
        engagement->conflict = review.conflict;
        tell_of_conflict(world, engagement);
        map_engagement_store(db, map, engagement);
    }
}
