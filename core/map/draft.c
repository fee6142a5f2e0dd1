#include "core/map/draft.h"

#include <stdlib.h>

static bool is_to_a_unit(const TcsOrder *order)
{
    return order->order != TCS_ZONE && order->order != TCS_REMOVE_ZONE;
}

bool map_is_barred(MapBarred barred, const MapUnit *unit)
{
    for (size_t i = 0; i < barred.count; i++)
        if (text_equal(barred.commands[i], unit->command))
            return true;
    return false;
}

static bool is_barred(const MapPicture *picture, MapBarred barred, int number)
{
    const MapUnit *unit = map_unit_numbered(picture, number);
    return unit && map_is_barred(barred, unit);
}

static bool is_anothers(const MapPicture *picture, MapBarred barred, const TcsOrder *order)
{
    return is_to_a_unit(order) && is_barred(picture, barred, order->unit);
}

/* Where an order of the merged list came from: its place in what was sent, or this. */
enum { ANOTHERS = -1 };

typedef struct {
    MapOrders saved;
    const char **texts; /* of the saved orders that are another's; NULL for the rest */
    size_t next;        /* the first saved order that has not been passed */
    MapOrders all;
    int *origins;
    TcsRefused *trespasses;
    size_t trespasses_count;
} Merger;

static void take(Merger *merger, TcsOrder order, int origin)
{
    merger->origins[merger->all.orders_count] = origin;
    merger->all.orders[merger->all.orders_count++] = order;
}

static void keep_others_before(Merger *merger, size_t end)
{
    for (; merger->next < end; merger->next++)
        if (merger->texts[merger->next])
            take(merger, merger->saved.orders[merger->next], ANOTHERS);
}

static void take_back(Merger *merger, const char *text, int origin)
{
    for (size_t i = merger->next; i < merger->saved.orders_count; i++) {
        if (text_equal(merger->texts[i], text)) {
            keep_others_before(merger, i + 1);
            return;
        }
    }
    merger->trespasses[merger->trespasses_count++] =
        (TcsRefused){origin, "not_your_unit", "Another player commands this unit."};
}

/* The others' orders keep their order. Those that were sent back keep their places too, since an
 * order to a unit may need to follow the one that dropped it. */
static Merger merge(Arena *arena, const MapPicture *picture, MapOrders saved, MapOrders sent,
                    MapBarred barred)
{
    size_t most = saved.orders_count + sent.orders_count;
    Merger merger = {.saved = saved,
                     .texts = ARENA_NEW(arena, const char *, saved.orders_count),
                     .all = {ARENA_NEW(arena, TcsOrder, most)},
                     .origins = ARENA_NEW(arena, int, most),
                     .trespasses = ARENA_NEW(arena, TcsRefused, sent.orders_count)};
    for (size_t i = 0; i < saved.orders_count; i++)
        if (is_anothers(picture, barred, &saved.orders[i]))
            merger.texts[i] = spec_canonical(arena, &map_order_spec, &saved.orders[i]);

    bool any_sent_back = false;
    for (size_t i = 0; i < sent.orders_count; i++)
        any_sent_back |= is_anothers(picture, barred, &sent.orders[i]);
    if (!any_sent_back)
        keep_others_before(&merger, saved.orders_count);

    for (size_t i = 0; i < sent.orders_count; i++) {
        if (is_anothers(picture, barred, &sent.orders[i]))
            take_back(&merger, spec_canonical(arena, &map_order_spec, &sent.orders[i]), (int)i);
        else
            take(&merger, sent.orders[i], (int)i);
    }
    keep_others_before(&merger, saved.orders_count);
    return merger;
}

static void narrow_prospect(const MapPicture *picture, MapBarred barred, TcsProspect *prospect)
{
    size_t kept = 0;
    for (size_t i = 0; i < prospect->cargo_count; i++)
        if (!map_is_engaged(picture, prospect->cargo[i]))
            prospect->cargo[kept++] = prospect->cargo[i];
    prospect->cargo_count = kept;

    bool engaged = map_is_engaged(picture, prospect->unit);
    size_t offered = is_barred(picture, barred, prospect->unit) ? 0 : prospect->can_count;
    prospect->can_count = 0;
    for (size_t i = 0; i < offered; i++) {
        TcsOrderKind kind = prospect->can[i];
        if (!(engaged && map_needs_freedom(kind)) && (kind != TCS_PICK_UP || prospect->cargo_count))
            prospect->can[prospect->can_count++] = kind;
    }
}

static int by_place(const void *a, const void *b)
{
    return ((const TcsRefused *)a)->order - ((const TcsRefused *)b)->order;
}

MapDraft map_draft(Arena *arena, const MapLayout *layout, const MapPicture *picture,
                   MapOrders saved, MapOrders sent, MapBarred barred)
{
    Merger merger = merge(arena, picture, saved, sent, barred);
    TcsState ground = map_bare_state(arena, layout);
    MapVetting vetting = map_vet(arena, layout, &ground, picture, merger.all);
    TcsPlan plan = tcs_plan_of(&vetting.board);
    for (size_t i = 0; i < plan.prospects_count; i++)
        narrow_prospect(picture, barred, &plan.prospects[i]);

    plan.refusals = merger.trespasses;
    plan.refusals_count = merger.trespasses_count;
    for (size_t i = 0; i < vetting.refusals_count; i++) {
        TcsRefused refused = vetting.refusals[i];
        refused.order = merger.origins[refused.order];
        if (refused.order != ANOTHERS)
            plan.refusals[plan.refusals_count++] = refused;
    }
    qsort(plan.refusals, plan.refusals_count, sizeof(TcsRefused), by_place);
    return (MapDraft){merger.all, plan};
}
