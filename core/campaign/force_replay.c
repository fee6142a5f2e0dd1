#include "core/base/numbers.h"
#include "core/campaign/force.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Settings *settings;
    Force force;
    const ForcePart *followed;
    size_t fought;     /* how many engagements have been replayed */
    const Sheet *list; /* of the last of them */
    bool *listed;      /* whether each part was on that list */
    size_t debts_capacity;
    size_t career_capacity;
} Replay;

static int by_id(const void *a, const void *b)
{
    return strcmp((*(ForcePart *const *)a)->line->part.id, (*(ForcePart *const *)b)->line->part.id);
}

static Force muster(Arena *arena, const ForceFacts *facts)
{
    size_t count = facts->list->lines_count;
    Force force = {facts, ARENA_NEW(arena, ForcePart, count), count,
                   ARENA_NEW(arena, ForcePart *, count)};
    ForcePart *latest[MOST_SHEET_DEPTH] = {0};
    for (size_t i = 0; i < count; i++) {
        const SheetLine *line = &facts->list->lines[i];
        force.parts[i] = (ForcePart){line, line->depth ? latest[line->depth - 1] : NULL,
                                     line->strength, line->counted_in && !line->strength};
        latest[line->depth] = &force.parts[i];
        if (line->role != PART_GROUP && line->part.id)
            force.by_id[force.units_count++] = &force.parts[i];
    }
    qsort(force.by_id, force.units_count, sizeof(ForcePart *), by_id);
    return force;
}

static void add_misfit(Replay *replay, const char *kind, const char *what, const char *battle,
                       const char *detail)
{
    Arena *arena = replay->arena;
    const ForceFacts *facts = replay->force.facts;
    misfits_add(arena, &replay->force.misfits,
                (Misfit){text_format(arena, "%s:%s:%s", kind, facts->command, what), kind,
                         text_format(arena, "In %s's force: %s", facts->name, detail),
                         facts->player, battle});
}

static void add_loss_misfit(Replay *replay, const char *kind, const Loss *loss, const char *detail)
{
    const char *battle = replay->force.facts->engagements[replay->fought].battle;
    add_misfit(replay, kind, text_format(replay->arena, "%s:%s", battle, loss ? loss->unit : ""),
               battle, detail);
}

static void add_step(Replay *replay, const ForcePart *unit, CareerStep step)
{
    Force *force = &replay->force;
    if (unit != replay->followed)
        return;
    step.strength = unit->strength;
    step.destroyed = unit->destroyed;
    step.downgrades = unit->downgrades;
    force->career = arena_grow(replay->arena, force->career, force->career_count,
                               &replay->career_capacity, sizeof step);
    force->career[force->career_count++] = step;
}

static void call_roll(Replay *replay, const Sheet *list)
{
    const Force *force = &replay->force;
    if (list == replay->list)
        return;
    replay->list = list;
    memset(replay->listed, 0, force->parts_count * sizeof *replay->listed);
    for (size_t i = 0; i < list->lines_count; i++) {
        const char *id = list->lines[i].part.id;
        const ForcePart *unit = id ? force_unit(force, id) : NULL;
        if (unit)
            replay->listed[unit - force->parts] = true;
    }
}

static bool was_there(const Engagement *engagement, const ForcePart *part)
{
    return !engagement->parts || force_part_among(part, engagement->parts, engagement->parts_count);
}

static void take_loss(Replay *replay, ForcePart *unit, const Loss *loss)
{
    Arena *arena = replay->arena;
    const SheetLine *line = unit->line;
    if (loss->honour) {
        unit->honours = arena_grow(arena, unit->honours, unit->honours_count,
                                   &unit->honours_capacity, sizeof *unit->honours);
        unit->honours[unit->honours_count++] = loss->honour;
    }
    if (unit->destroyed) {
        if (loss->lost || loss->destroyed || loss->honour)
            add_loss_misfit(replay, "destroyed_unit_fought", loss,
                            text_format(arena,
                                        "%s fought after it was destroyed. It stays destroyed.",
                                        line->part.name));
        return;
    }
    if (line->counted_in && loss->lost > unit->strength)
        add_loss_misfit(replay, "losses_beyond_strength", loss,
                        text_format(arena,
                                    "%s lost %d %s%s, but had only %d. It counts as destroyed.",
                                    line->part.name, loss->lost, line->counted_in,
                                    text_plural(loss->lost), unit->strength));
    else if (!line->counted_in && loss->lost && !loss->destroyed)
        add_loss_misfit(
            replay, "losses_beyond_strength", loss,
            text_format(arena, "%s lost %d, but its list gives it no strength. It is unharmed.",
                        line->part.name, loss->lost));
    unit->strength = loss->destroyed ? 0 : max(0, unit->strength - loss->lost);
    unit->destroyed = loss->destroyed || (line->counted_in && !unit->strength);
}

/* F14 and F15 of Field of Battle. */
static int downgrades_for(const Settings *settings, const Engagement *engagement)
{
    const int for_result[] = {[RESULT_WIN] = settings->win_downgrades,
                              [RESULT_DRAW] = settings->draw_downgrades,
                              [RESULT_LOSS] = settings->loss_downgrades};
    return for_result[engagement->result] + engagement->voluntary_retreat;
}

/* NULL unless the group has a debt for the engagement that is being replayed, or just was. */
static Debt *latest_debt(const Force *force, size_t engagement, const ForcePart *group)
{
    for (size_t i = force->debts_count; i && force->debts[i - 1].engagement == engagement; i--)
        if (force->debts[i - 1].group == group)
            return &force->debts[i - 1];
    return NULL;
}

/* A group that was not there owes none, and nor does one with no unit left to take them. */
static void owe_downgrades(Replay *replay, const Engagement *engagement)
{
    int count = downgrades_for(replay->settings, engagement);
    Force *force = &replay->force;
    for (ForcePart *part = force->parts; part < force->parts + force->parts_count; part++) {
        if (part->destroyed || !replay->listed[part - force->parts]) {
            part->fit_since = replay->fought + 1;
        } else if (count && force_is_graded(force, part) && was_there(engagement, part) &&
                   !latest_debt(force, replay->fought, part->group)) {
            force->debts = arena_grow(replay->arena, force->debts, force->debts_count,
                                      &replay->debts_capacity, sizeof(Debt));
            force->debts[force->debts_count++] = (Debt){replay->fought, part->group, count};
        }
    }
}

static void fight(Replay *replay, const Engagement *engagement)
{
    Force *force = &replay->force;
    call_roll(replay, engagement->list);
    const ForcePart *followed = replay->followed;
    ForcePart before = followed ? *followed : (ForcePart){0};
    for (size_t i = 0; i < force->parts_count; i++)
        force->parts[i].battles += replay->listed[i] && !force->parts[i].destroyed &&
                                   was_there(engagement, &force->parts[i]);

    bool strangers = false;
    const char *honour = NULL;
    for (size_t i = 0; i < engagement->losses_count; i++) {
        const Loss *loss = &engagement->losses[i];
        ForcePart *unit = force_unit(force, loss->unit);
        strangers |= !unit;
        if (unit)
            take_loss(replay, unit, loss);
        if (unit == followed)
            honour = loss->honour;
    }
    if (strangers)
        add_loss_misfit(replay, "unit_not_in_force", NULL,
                        "a battle has losses for a unit that is not on the list now. They count "
                        "for nothing.");
    if (followed &&
        (followed->battles > before.battles || followed->strength != before.strength || honour))
        add_step(replay, followed,
                 (CareerStep){engagement, .change = followed->strength - before.strength, honour});
    owe_downgrades(replay, engagement);
    replay->fought++;
}

/* Each of these four carries out what it can of an order, and says why if that is not all. */

static const char *downgrade(Replay *replay, ForcePart *unit, const ForceOrder *order)
{
    const Force *force = &replay->force;
    size_t last = replay->fought - 1;
    bool counts =
        replay->fought && text_equal(force->facts->engagements[last].battle, order->battle);
    Debt *debt = counts ? latest_debt(force, last, unit->group) : NULL;
    if (!debt || !debt->count)
        return "was picked for a downgrade that is no longer owed. It keeps its dice.";
    if (unit->fit_since > last)
        return "was picked for a downgrade, but did not come through that battle. Another unit "
               "must take it.";
    debt->count--;
    unit->downgrades++;
    add_step(replay, unit, (CareerStep){.order = order});
    return NULL;
}

static const char *replace(Replay *replay, ForcePart *unit, const ForceOrder *order)
{
    if (unit->destroyed)
        return "was sent replacements after it was destroyed. They count for nothing.";
    int taken = min(order->amount, unit->line->strength - unit->strength);
    unit->strength += taken;
    if (taken)
        add_step(replay, unit, (CareerStep){.order = order, .change = taken});
    return taken < order->amount
               ? "was sent more replacements than it had lost. It stops at full strength."
               : NULL;
}

static const char *raise_again(Replay *replay, ForcePart *unit, const ForceOrder *order)
{
    if (!unit->destroyed)
        return "was raised again, but had not been destroyed. That counts for nothing.";
    if (unit->line->counted_in && !unit->line->strength)
        return "was raised again, but its list gives it no strength. It stays destroyed.";
    unit->destroyed = false;
    unit->strength = unit->line->strength;
    add_step(replay, unit, (CareerStep){.order = order, .change = unit->strength});
    return NULL;
}

static const char *damage(Replay *replay, ForcePart *unit, const ForceOrder *order)
{
    if (unit->destroyed)
        return "was damaged after it was destroyed. That counts for nothing.";
    int taken = order->amount ? min(order->amount, unit->strength) : unit->strength;
    unit->strength -= taken;
    unit->destroyed = !unit->strength;
    add_step(replay, unit, (CareerStep){.order = order, .change = -taken});
    return taken < order->amount ? "took more damage than it had left. It is destroyed." : NULL;
}

static void obey(Replay *replay, ForceOrder *order)
{
    ForcePart *unit = force_unit(&replay->force, order->unit);
    const char *fault = "is not on the list now, so an order for it counts for nothing.";
    if (unit)
        fault = order->kind == FORCE_DOWNGRADE      ? downgrade(replay, unit, order)
                : order->kind == FORCE_REPLACEMENTS ? replace(replay, unit, order)
                : order->kind == FORCE_DAMAGE       ? damage(replay, unit, order)
                                                    : raise_again(replay, unit, order);
    order->unit_name = unit ? unit->line->part.name : NULL;
    order->misfit = NULL;
    if (!fault)
        return;
    order->misfit = text_format(replay->arena, "%s %s", unit ? order->unit_name : "A unit", fault);
    bool picked = order->kind == FORCE_DOWNGRADE;
    const char *kind = picked                        ? "downgrade_not_owed"
                       : order->kind == FORCE_DAMAGE ? "damage_too_great"
                                                     : "reinforcement_not_needed";
    add_misfit(replay, kind, order->id, picked ? order->battle : NULL, order->misfit);
}

static bool comes_before(const ForceOrder *order, const Engagement *engagement)
{
    int by_day = strcmp(order->day ? order->day : "", engagement->day ? engagement->day : "");
    return by_day ? by_day < 0 : !order->battle || strcmp(order->battle, engagement->battle) < 0;
}

/* Keeps the debts that are unpaid, and that some unit is still there to pay. */
static void total_debts(Force *force)
{
    const ForcePart *end = force->parts + force->parts_count;
    size_t kept = 0;
    for (size_t i = 0; i < force->debts_count; i++) {
        Debt debt = force->debts[i];
        const ForcePart *unit = debt.group + 1;
        while (unit < end && unit->group == debt.group &&
               (unit->destroyed || unit->fit_since > debt.engagement))
            unit++;
        if (!debt.count || unit == end || unit->group != debt.group)
            continue;
        force->debts[kept++] = debt;
        debt.group->owed += debt.count;
        force->owed += debt.count;
    }
    force->debts_count = kept;
}

Force force_replay(Arena *arena, const Settings *settings, const ForceFacts *facts,
                   const char *followed)
{
    Replay replay = {arena, settings, muster(arena, facts),
                     .listed = ARENA_NEW(arena, bool, facts->list->lines_count)};
    replay.followed = followed ? force_unit(&replay.force, followed) : NULL;
    size_t obeyed = 0;
    for (size_t i = 0; i < facts->engagements_count; i++) {
        while (obeyed < facts->orders_count &&
               comes_before(&facts->orders[obeyed], &facts->engagements[i]))
            obey(&replay, &facts->orders[obeyed++]);
        fight(&replay, &facts->engagements[i]);
    }
    while (obeyed < facts->orders_count)
        obey(&replay, &facts->orders[obeyed++]);
    total_debts(&replay.force);
    return replay.force;
}
