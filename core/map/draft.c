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

/* Where an order of the merged list came from: its place in what was sent, or this. */
enum { ANOTHERS = -1 };

typedef struct {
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

/* The others' orders keep their order. Those that were sent back keep their places too, since an
 * order to a unit may need to follow the one that dropped it. */
static Merger merge(Arena *arena, const MapPicture *picture, MapOrders saved, MapOrders sent,
                    MapBarred barred)
{
    size_t most = saved.orders_count + sent.orders_count;
    Merger merger = {{ARENA_NEW(arena, TcsOrder, most)},
                     ARENA_NEW(arena, int, most),
                     ARENA_NEW(arena, TcsRefused, sent.orders_count)};
    const char **texts = ARENA_NEW(arena, const char *, saved.orders_count);
    for (size_t i = 0; i < saved.orders_count; i++)
        if (is_to_a_unit(&saved.orders[i]) && is_barred(picture, barred, saved.orders[i].unit))
            texts[i] = spec_canonical(arena, &map_order_spec, &saved.orders[i]);

    bool any_sent_back = false;
    for (size_t i = 0; i < sent.orders_count; i++)
        any_sent_back |=
            is_to_a_unit(&sent.orders[i]) && is_barred(picture, barred, sent.orders[i].unit);
    size_t next = 0;
    for (; !any_sent_back && next < saved.orders_count; next++)
        if (texts[next])
            take(&merger, saved.orders[next], ANOTHERS);

    for (size_t i = 0; i < sent.orders_count; i++) {
        const TcsOrder *order = &sent.orders[i];
        if (!is_to_a_unit(order) || !is_barred(picture, barred, order->unit)) {
            take(&merger, *order, (int)i);
            continue;
        }
        const char *text = spec_canonical(arena, &map_order_spec, order);
        size_t match = next;
        while (match < saved.orders_count && !text_equal(texts[match], text))
            match++;
        if (match == saved.orders_count)
            merger.trespasses[merger.trespasses_count++] =
                (TcsRefused){(int)i, "not_your_unit", "Another player commands this unit."};
        for (; match < saved.orders_count && next <= match; next++)
            if (texts[next])
                take(&merger, saved.orders[next], ANOTHERS);
    }
    for (; next < saved.orders_count; next++)
        if (texts[next])
            take(&merger, saved.orders[next], ANOTHERS);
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
