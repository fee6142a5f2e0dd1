#include "core/rulesets/tcs/zone_search.h"

#include "core/rulesets/tcs/reports.h"
#include "core/rulesets/tcs/zone_shape.h"

#include <stdlib.h>

typedef struct {
    uint32_t rank; /* along a Z-shaped curve, which keeps near cells together */
    TcsCell cell;
    const TcsCounter *counter;
} Leaf;

typedef struct {
    TcsBox box;
    TcsSides sides;
} Node;

/* The leaves from `first` up to `end`. A branch splits them in half, and its node is kept at the
 * index of the split, which no other branch shares. */
typedef struct {
    size_t first;
    size_t end;
} Branch;

struct TcsZoneSearch {
    TcsBoard *board;
    Leaf *leaves;
    Node *nodes;
};

TcsZoneSearch *tcs_zone_search_new(TcsBoard *board)
{
    size_t cells = board->counters_count;
    for (size_t i = 0; i < board->counters_count; i++)
        cells += board->counters[i].unit.deployed_count;
    TcsZoneSearch *search = ARENA_NEW(board->arena, TcsZoneSearch, 1);
    *search = (TcsZoneSearch){board, ARENA_NEW(board->arena, Leaf, cells),
                              ARENA_NEW(board->arena, Node, cells)};
    return search;
}

/* Puts a zero between each two bits of a coordinate. */
static uint32_t spread_bits(int coordinate)
{
    uint32_t bits = (uint32_t)coordinate;
    bits = (bits | bits << 8) & 0x00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0fU;
    bits = (bits | bits << 2) & 0x33333333U;
    return (bits | bits << 1) & 0x55555555U;
}

/* Ties are broken by side and number, so that the count of tests owes nothing to input order. */
static int compare_leaves(const void *a, const void *b)
{
    const Leaf *left = a;
    const Leaf *right = b;
    if (left->rank != right->rank)
        return left->rank < right->rank ? -1 : 1;
    return tcs_compare_units(&left->counter->unit, &right->counter->unit);
}

/* A unit that has not moved would only repeat its reports, so it is left out. */
static size_t gather_leaves(TcsZoneSearch *search)
{
    size_t count = 0;
    for (size_t i = 0; i < search->board->counters_count; i++) {
        const TcsCounter *counter = &search->board->counters[i];
        if (!counter->moved || counter->type->air)
            continue;
        TcsFootprint footprint = tcs_footprint(counter);
        for (size_t k = 0; k < footprint.count; k++) {
            TcsCell cell = footprint.cells[k];
            uint32_t rank = spread_bits(cell.first) << 1 | spread_bits(cell.second);
            search->leaves[count++] = (Leaf){rank, cell, counter};
        }
    }
    qsort(search->leaves, count, sizeof(Leaf), compare_leaves);
    return count;
}

static size_t split_of(Branch branch)
{
    return branch.first + (branch.end - branch.first) / 2;
}

static Node build(TcsZoneSearch *search, Branch branch)
{
    size_t split = split_of(branch);
    if (split == branch.first) {
        const Leaf *leaf = &search->leaves[split];
        return (Node){{leaf->cell, leaf->cell}, tcs_only(leaf->counter->side)};
    }
    Node low = build(search, (Branch){branch.first, split});
    Node high = build(search, (Branch){split, branch.end});
    search->nodes[split] = (Node){tcs_box_around(low.box, high.box), low.sides | high.sides};
    return search->nodes[split];
}

static void search_zone(TcsZoneSearch *search, unsigned side, size_t watch, Branch branch)
{
    TcsBoard *board = search->board;
    if (++board->zone_tests > TCS_MOST_ZONE_TESTS || tcs_too_many_reports(board))
        return;
    const TcsZone *zone = &board->sides[side].watches[watch]->zone;
    size_t split = split_of(branch);
    if (split == branch.first) {
        const Leaf *leaf = &search->leaves[split];
        if (leaf->counter->side != side && tcs_zone_covers(board->sight, zone, leaf->cell))
            tcs_report(board, tcs_only(side), TCS_REPORT_ZONE, (TcsSubject){leaf->counter, watch},
                       leaf->cell);
        return;
    }
    const Node *node = &search->nodes[split];
    if ((node->sides & tcs_enemies_of(side)) && tcs_zone_nears(zone, node->box)) {
        search_zone(search, side, watch, (Branch){branch.first, split});
        search_zone(search, side, watch, (Branch){split, branch.end});
    }
}

void tcs_search_zones(TcsZoneSearch *search)
{
    const TcsBoard *board = search->board;
    Branch root = {0, gather_leaves(search)};
    if (root.end == 0)
        return;
    build(search, root);
    for (unsigned side = 0; side < board->sides_count; side++)
        for (size_t watch = 0; watch < board->sides[side].watches_count; watch++)
            if (!board->sides[side].watches[watch]->lost)
                search_zone(search, side, watch, root);
}
