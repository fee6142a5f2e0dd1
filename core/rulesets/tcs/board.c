#include "core/rulesets/tcs/board.h"

#include <string.h>

unsigned tcs_side_named(const TcsBoard *board, const char *name)
{
    unsigned side = 0;
    while (side < board->sides_count && !text_equal(board->sides[side].name, name))
        side++;
    return side;
}

static uint64_t number_key(unsigned side, int number)
{
    return (uint64_t)side << 32 | (uint32_t)number;
}

TcsCounter *tcs_counter_numbered(const TcsBoard *board, unsigned side, int number)
{
    uint64_t place = tcs_table_get(&board->numbers, number_key(side, number));
    return place ? &board->counters[place - 1] : NULL;
}

bool tcs_enrol(TcsBoard *board, const TcsCounter *counter)
{
    uint64_t *place =
        tcs_table_at(&board->numbers, number_key(counter->side, counter->unit.number));
    if (*place)
        return false;
    *place = (uint64_t)(counter - board->counters) + 1;
    return true;
}

/* Sets `*place` to where the name is among the side's zones, or else to where it belongs. */
static bool find_zone(const TcsSide *side, const char *name, size_t *place)
{
    size_t end = side->watches_count;
    for (*place = 0; *place < end;) {
        size_t middle = *place + (end - *place) / 2;
        if (strcmp(side->watches[middle]->zone.name, name) < 0)
            *place = middle + 1;
        else
            end = middle;
    }
    return *place < side->watches_count && text_equal(side->watches[*place]->zone.name, name);
}

TcsWatch *tcs_watch_named(const TcsSide *side, const char *name)
{
    size_t place;
    return find_zone(side, name, &place) ? side->watches[place] : NULL;
}

bool tcs_set_zone(Arena *arena, TcsSide *side, const TcsZone *zone)
{
    size_t place;
    if (!find_zone(side, zone->name, &place)) {
        if (side->watches_count == TCS_MOST_ZONES_A_SIDE)
            return false;
        memmove(side->watches + place + 1, side->watches + place,
                (side->watches_count++ - place) * sizeof(TcsWatch *));
        side->watches[place] = ARENA_NEW(arena, TcsWatch, 1);
    }
    side->watches[place]->zone = *zone;
    return true;
}

bool tcs_remove_zone(TcsSide *side, const char *name)
{
    size_t place;
    if (!find_zone(side, name, &place))
        return false;
    memmove(side->watches + place, side->watches + place + 1,
            (--side->watches_count - place) * sizeof(TcsWatch *));
    return true;
}
