#include "api/maps/notice_shapes.h"
#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "core/map/damage.h"
#include "core/map/words.h"
#include "core/rulesets/tcs/fields.h"
#include "db/force_facts.h"
#include "db/map_notices.h"
#include "db/map_worlds.h"

enum { MOST_LOSSES = 500, DAMAGE_BODY_LIMIT = 128 * KIB };

static const Field damage_fields[] = {
    {UNIT_NUMBER_FIELD(MapDamage, unit), .required = true, .about = "The counter's number."},
    {LIST_FIELD(MapDamage, losses, Loss, &loss_spec), .max_items = MOST_LOSSES,
     .about = "For a formation, as in a battle's report, but with no honours."},
    {INT_FIELD(MapDamage, lost), .max = MAP_WHOLE,
     .about = "For any other counter: a percentage of its full strength."},
    {PROSE_FIELD(MapDamage, reason), .max = LONGEST_REASON},
};
static const Spec damage_spec = {SPEC_OF(MapDamage, "MapDamage", damage_fields)};

static const Field undoing_fields[] = {
    {UNIT_NUMBER_FIELD(MapDamage, unit), .required = true, .about = "The counter's number."},
};
static const Spec undoing_spec = {SPEC_OF(MapDamage, "MapDamageUndoing", undoing_fields)};

/* The body's counter, as the caller comes to it. */
typedef struct {
    Station station;
    MapWorld *world;
    MapPicture *picture;
    MapUnit *unit;   /* good until it leaves the map, or comes back */
    TcsUnit counter; /* as it was found */
} Casualty;

static const Error *approach_counter(Request *request, bool fallen_too, Casualty *at)
{
    int number = ((const MapDamage *)request->body)->unit;
    const MapSide *side;
    const Error *error = station_take(request, &at->station);
    if (!error)
        error = named_side(request, &at->station, &side);
    if (error || at->station.map->campaign->closed)
        return error ? error : &campaign_over;
    at->world = map_world_load(request->db, at->station.map);
    at->picture = map_picture_of(at->world, side->name);
    at->unit = map_unit_numbered(at->picture, number);
    if (!at->unit && fallen_too)
        at->unit = map_fallen_numbered(at->picture, number);
    if (!at->unit)
        return error_in_field(request->arena, "/unit", "This side has no such unit.");
    at->counter = at->unit->unit;
    return map_is_barred(station_barred(request->arena, &at->station, side), at->unit)
               ? error_in_field(request->arena, "/unit", "Another player commands this unit.")
               : NULL;
}

/* Writes the counter's name and `news` in its side's diary, and replies with that line. */
static Reply note_and_keep(Db *db, const Casualty *at, const char *news, const char *reason)
{
    Arena *arena = db_arena(db);
    Map *map = at->station.map;
    const char *says =
        text_format(arena, "%s %s.", map_unit_words(arena, &map->layout, &at->counter), news);
    MapNotice loss = {at->picture->side, NOTICE_LOSS, says, at->counter.at};
    const char *notice = map_notices_add(db, map, &loss, 1, at->station.player, reason);
    at->picture->changed = true;
    map_catch_up(db, map, at->world);
    map_keep(db, map, at->world, NULL, NULL);
    return reply_with(map_notice_get(db, map, NULL, notice));
}

static const Error *damage_formation(Db *db, const Casualty *at, const MapDamage *damage,
                                     const char **news)
{
    const Map *map = at->station.map;
    const Force *force = map_force_of(map_forces_load(db, map), at->unit->command);
    const Error *error = map_damage_formation(db_arena(db), at->unit, force, damage, news);
    for (size_t i = 0; !error && i < damage->losses_count; i++)
        force_order_add(db, map->campaign, &(Command){at->unit->command},
                        map_damage_order(force, damage, i, map->campaign->today));
    return error;
}

static Reply enter_damage(Request *request)
{
    const MapDamage *damage = request->body;
    Casualty at = {0};
    const Error *error = approach_counter(request, false, &at);
    if (error)
        return refuse(error);
    const char *news = NULL;
    error = at.unit->parts_count ? damage_formation(request->db, &at, damage, &news)
                                 : map_damage_counter(at.world, at.picture, at.unit, damage, &news);
    return error ? refuse(error) : note_and_keep(request->db, &at, news, damage->reason);
}

static Reply undo_damage(Request *request)
{
    Casualty at = {0};
    const char *news = NULL;
    const Error *error = approach_counter(request, true, &at);
    if (!error)
        error = map_undo_damage(at.world, at.picture, at.unit, &news);
    return error ? refuse(error) : note_and_keep(request->db, &at, news, NULL);
}

// clang-format off
static const Route rows[] = {
    {"POST", CAMPAIGN_PATH "/sides/{side}/damage", "enterDamage", "Take losses off a counter",
     "From mines or shells; or from a battle, for a counter that stands for no list. For its player, "
     "or an umpire who has no side. One with nothing left leaves the map.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &damage_spec,
     .body_limit = DAMAGE_BODY_LIMIT, .reply = &map_notice_spec,
     .creates = CAMPAIGN_PATH "/notices/{notice}", .elastic = true, .handle = enter_damage},
    {"POST", CAMPAIGN_PATH "/sides/{side}/damage/undo", "undoDamage", "Take back a counter's losses",
     "All that were entered in the open turn, for a counter that stands for no list. For whoever may "
     "enter them. One that they destroyed comes back.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &undoing_spec,
     .reply = &map_notice_spec, .elastic = true, .handle = undo_damage},
};
// clang-format on

const RouteGroup map_damage_routes =
    ROUTE_GROUP("Damage", "Mines and shells do none by themselves.", rows);
