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

static const Field undoing_fields[] = {
    {UNIT_NUMBER_FIELD(Damage, unit), .required = true, .about = "The counter's number."},
};
static const Spec undoing_spec = {SPEC_OF(Damage, "MapDamageUndoing", undoing_fields)};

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
    unit->damage += damage->lost;
    buffer_add_text(
        words, text_format(arena, "it lost %d%%, and has %d%% left", damage->lost, unit->strength));
    return NULL;
}

/* The body's counter, as the caller comes to it. */
typedef struct {
    Station station;
    MapWorld *world;
    MapPicture *picture;
    MapUnit *unit;
} Casualty;

static const Error *approach_counter(Request *request, bool fallen_too, Casualty *at)
{
    int number = ((const Damage *)request->body)->unit;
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
        return fault(request->arena, "/unit", "This side has no such unit.");
    return map_is_barred(station_barred(request->arena, &at->station, side), at->unit)
               ? fault(request->arena, "/unit", "Another player commands this unit.")
               : NULL;
}

/* Writes the counter's name and `news` in its side's diary, and returns the line's id. */
static const char *note(Db *db, const Casualty *at, const char *news, const char *reason)
{
    const Map *map = at->station.map;
    const TcsUnit *unit = &at->unit->unit;
    const char *says =
        text_format(db_arena(db), "%s %s.", map_unit_words(db_arena(db), &map->layout, unit), news);
    return map_notices_add(db, map, &(MapNotice){at->picture->side, NOTICE_LOSS, says, unit->at}, 1,
                           at->station.player, reason);
}

static Reply keep_and_reply(Db *db, const Casualty *at, const char *notice)
{
    at->picture->changed = true;
    map_catch_up(db, at->station.map, at->world);
    map_keep(db, at->station.map, at->world, NULL, NULL);
    return reply_with(map_notice_get(db, at->station.map, NULL, notice));
}

static Reply enter_damage(Request *request)
{
    Db *db = request->db;
    Arena *arena = request->arena;
    const Damage *damage = request->body;
    Casualty at = {0};
    const Error *error = approach_counter(request, false, &at);
    if (error)
        return refuse(error);
    MapUnit *unit = at.unit;
    Buffer words = {.arena = arena};
    buffer_add_text(&words, "took losses: ");
    error = unit->parts_count ? damage_formation(db, at.station.map, unit, damage, &words)
                              : damage_counter(arena, unit, damage, &words);
    if (error)
        return refuse(error);
    const char *notice = note(db, &at, buffer_text(&words), damage->reason);
    if (!unit->parts_count && !unit->strength)
        map_destroy(at.world, at.picture, damage->unit);
    return keep_and_reply(db, &at, notice);
}

static Reply undo_damage(Request *request)
{
    Arena *arena = request->arena;
    Casualty at = {0};
    const Error *error = approach_counter(request, true, &at);
    if (error)
        return refuse(error);
    MapUnit *unit = at.unit;
    if (!unit->damage)
        return refuse(fault(arena, "/unit",
                            unit->parts_count ? "A formation's damage is undone in its force."
                                              : "No damage to it has been entered in this turn."));
    unit->strength += unit->damage;
    unit->damage = 0;
    const char *notice = note(
        request->db, &at,
        text_format(arena, "has this turn's losses taken back, and is at %d%%", unit->strength),
        NULL);
    if (unit->fell && !map_revive(at.world, at.picture, unit))
        return refuse(fault(arena, "/unit", "The map has no place for it now. Ask for a ruling."));
    return keep_and_reply(request->db, &at, notice);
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
