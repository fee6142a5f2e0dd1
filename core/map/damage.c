#include "core/map/damage.h"

#include "core/base/buffer.h"

static const char *why_not_lose(const MapDamage *damage, const MapUnit *unit, const ForcePart *part,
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

static const char *loss_words(Arena *arena, const SheetLine *line, const Loss *loss)
{
    return loss->destroyed ? text_format(arena, "%s is destroyed", line->part.name)
                           : text_format(arena, "%s lost %d %s%s", line->part.name, loss->lost,
                                         line->counted_in, text_plural(loss->lost));
}

const Error *map_damage_formation(Arena *arena, const MapUnit *unit, const Force *force,
                                  const MapDamage *damage, const char **news)
{
    if (!force || !damage->losses_count || damage->lost)
        return error_in_field(arena, "/losses", "Say what each unit of this formation lost.");
    if (force->facts->orders_count + damage->losses_count > MOST_FORCE_ORDERS)
        return error_in_field(arena, "/losses",
                              "This force has had as many orders as it can keep.");
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < damage->losses_count; i++) {
        const Loss *loss = &damage->losses[i];
        const ForcePart *part = force_unit(force, loss->unit);
        const char *why_not = why_not_lose(damage, unit, part, loss);
        if (why_not)
            return error_in_field(arena, text_format(arena, "/losses/%zu", i), why_not);
        buffer_add_text(&words, i ? "; " : "took losses: ");
        buffer_add_text(&words, loss_words(arena, part->line, loss));
    }
    *news = buffer_text(&words);
    return NULL;
}

ForceOrder map_damage_order(const Force *force, const MapDamage *damage, size_t index,
                            const char *today)
{
    const Loss *loss = &damage->losses[index];
    ForceOrder order = {.kind = FORCE_DAMAGE,
                        .unit = loss->unit,
                        .amount = loss->destroyed ? 0 : loss->lost,
                        .reason = damage->reason};
    force_date_order(force->facts, &order, NULL, today);
    return order;
}

const Error *map_damage_counter(MapWorld *world, MapPicture *picture, MapUnit *unit,
                                const MapDamage *damage, const char **news)
{
    Arena *arena = world->arena;
    int left = unit->full_strength ? unit->strength : MAP_WHOLE;
    if (!damage->lost || damage->losses_count)
        return error_in_field(arena, "/lost", "Say what percentage this counter lost.");
    if (damage->lost > left)
        return error_in_field(arena, "/lost", text_format(arena, "It has only %d%% left.", left));
    unit->full_strength = MAP_WHOLE;
    unit->strength = left - damage->lost;
    unit->damage += damage->lost;
    *news = text_format(arena, "took losses: it lost %d%%, and has %d%% left", damage->lost,
                        unit->strength);
    if (!unit->strength)
        map_destroy(world, picture, unit->unit.number);
    return NULL;
}

const Error *map_undo_damage(MapWorld *world, MapPicture *picture, MapUnit *unit, const char **news)
{
    Arena *arena = world->arena;
    if (!unit->damage)
        return error_in_field(arena, "/unit",
                              unit->parts_count ? "A formation's damage is undone in its force."
                                                : "No damage to it has been entered in this turn.");
    unit->strength += unit->damage;
    unit->damage = 0;
    *news = text_format(arena, "has this turn's losses taken back, and is at %d%%", unit->strength);
    return unit->fell && !map_revive(world, picture, unit)
               ? error_in_field(arena, "/unit",
                                "The map has no place for it now. Ask for a ruling.")
               : NULL;
}
