#include "api/maps/notice_shapes.h"
#include "api/maps/station.h"
#include "api/maps/upkeep.h"
#include "api/routes/table.h"
#include "core/map/words.h"
#include "core/rulesets/tcs/fields.h"
#include "db/force_facts.h"
#include "db/map_notices.h"
#include "db/map_worlds.h"

enum { MOST_LOSSES = 500, DAMAGE_BODY_LIMIT = 128 * KIB };

typedef struct {
    int unit;
    Loss *losses;
    size_t losses_count;
    int lost;
    const char *reason;
} Damage;

static const Field damage_fields[] = {
    {UNIT_NUMBER_FIELD(Damage, unit), .required = true, .about = "The counter's number."},
    {LIST_FIELD(Damage, losses, Loss, &loss_spec), .max_items = MOST_LOSSES,
     .about = "For a formation, as in a battle's report, but with no honours."},
    {INT_FIELD(Damage, lost), .max = MAP_WHOLE,
     .about = "For any other counter: a percentage of its full strength."},
    {PROSE_FIELD(Damage, reason), .max = LONGEST_REASON},
};
static const Spec damage_spec = {SPEC_OF(Damage, "MapDamage", damage_fields)};

static const Error *fault(Arena *arena, const char *pointer, const char *detail)
{
    return error_at(arena, ERROR_INVALID, "invalid", pointer, detail);
}

static const char *why_not_lose(const Damage *damage, const MapUnit *unit, const ForcePart *part,
                                const Loss *loss)
{
    if (!part || !map_unit_includes(unit, part))
        return "This counter has no such unit.";
    for (const Loss *earlier = damage->losses; earlier < loss; earlier++)
        if (text_equal(earlier->unit, loss->unit))
            return "This unit is named twice.";
    if (part->destroyed)
        return "This unit is destroyed already.";
    if (loss->honour)
        return "Honours are won in battles.";
    if (loss->destroyed)
        return NULL;
    if (!loss->lost)
        return "Say how many it lost, or that it is destroyed.";
    return part->line->counted_in && loss->lost <= part->strength
               ? NULL
               : "That is more than it has left.";
}

/* Adds what was lost to `words`. */
static const Error *damage_formation(Db *db, const Map *map, const MapUnit *unit,
                                     const Damage *damage, Buffer *words)
{
    Arena *arena = db_arena(db);
    const Force *force = map_force_of(map_forces_load(db, map), unit->command);
    if (!force || !damage->losses_count || damage->lost)
        return fault(arena, "/losses", "Say what each unit of this formation lost.");
    if (force->facts->orders_count + damage->losses_count > MOST_FORCE_ORDERS)
        return fault(arena, "/losses", "This force has had as many orders as it can keep.");
    for (size_t i = 0; i < damage->losses_count; i++) {
        const Loss *loss = &damage->losses[i];
        const ForcePart *part = force_unit(force, loss->unit);
        const char *why_not = why_not_lose(damage, unit, part, loss);
        if (why_not)
            return fault(arena, text_format(arena, "/losses/%zu", i), why_not);
        ForceOrder order = {.kind = FORCE_DAMAGE,
                            .unit = loss->unit,
                            .amount = loss->destroyed ? 0 : loss->lost,
                            .reason = damage->reason};
        force_date_order(force->facts, &order, NULL, map->campaign->today);
        force_order_add(db, map->campaign, &(Command){unit->command}, order);

        const SheetLine *line = part->line;
        buffer_add_text(words, i ? "; " : "");
        buffer_add_text(words,
                        loss->destroyed
                            ? text_format(arena, "%s is destroyed", line->part.name)
                            : text_format(arena, "%s lost %d %s%s", line->part.name, loss->lost,
                                          line->counted_in, text_plural(loss->lost)));
    }
    return NULL;
}

static const Error *damage_counter(Arena *arena, MapUnit *unit, const Damage *damage, Buffer *words)
{
    int left = unit->full_strength ? unit->strength : MAP_WHOLE;
    if (!damage->lost || damage->losses_count)
        return fault(arena, "/lost", "Say what percentage this counter lost.");
    if (damage->lost > left)
        return fault(arena, "/lost", text_format(arena, "It has only %d%% left.", left));
    unit->full_strength = MAP_WHOLE;
    unit->strength = left - damage->lost;
    buffer_add_text(
        words, text_format(arena, "it lost %d%%, and has %d%% left", damage->lost, unit->strength));
    return NULL;
}

static Reply enter_damage(Request *request)
{
    Db *db = request->db;
    Arena *arena = request->arena;
    const Damage *damage = request->body;
    Station station;
    const MapSide *side;
    const Error *error = station_take(request, &station);
    if (!error)
        error = named_side(request, &station, &side);
    if (error || station.map->campaign->closed)
        return refuse(error ? error : &campaign_over);

    Map *map = station.map;
    MapWorld *world = map_world_load(db, map);
    MapPicture *picture = map_picture_of(world, side->name);
    MapUnit *unit = map_unit_numbered(picture, damage->unit);
    if (!unit || map_is_barred(station_barred(arena, &station, side), unit))
        return refuse(
            fault(arena, "/unit",
                  unit ? "Another player commands this unit." : "This side has no such unit."));
    Buffer words = {.arena = arena};
    error = unit->parts_count ? damage_formation(db, map, unit, damage, &words)
                              : damage_counter(arena, unit, damage, &words);
    if (error)
        return refuse(error);

    const char *says =
        text_format(arena, "%s took losses: %s.", map_unit_words(arena, &map->layout, &unit->unit),
                    buffer_text(&words));
    const char *notice =
        map_notices_add(db, map, &(MapNotice){side->name, NOTICE_LOSS, says, unit->unit.at}, 1,
                        station.player, damage->reason);
    picture->changed = true;
    if (!unit->parts_count && !unit->strength)
        map_destroy(world, picture, damage->unit);
    map_catch_up(db, map, world);
    map_keep(db, map, world, NULL, NULL);
    return reply_with(map_notice_get(db, map, NULL, notice));
}

// clang-format off
static const Route rows[] = {
    {"POST", CAMPAIGN_PATH "/sides/{side}/damage", "enterDamage", "Take losses off a counter",
     "From mines or shells; or from a battle, for a counter that stands for no list. For its player, "
     "or an umpire who has no side. One with nothing left leaves the map.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &damage_spec,
     .body_limit = DAMAGE_BODY_LIMIT, .reply = &map_notice_spec,
     .creates = CAMPAIGN_PATH "/notices/{notice}", .elastic = true, .handle = enter_damage},
};
// clang-format on

const RouteGroup map_damage_routes =
    ROUTE_GROUP("Damage", "Mines and shells do none by themselves.", rows);
