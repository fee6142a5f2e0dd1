#include "core/map/settlement.h"

#include "core/club/deeds.h"
#include "core/map/words.h"

#include <string.h>

/* "The battle at Lodi (12N 5W): `news`." */
static void tell_fighters(MapWorld *world, MapEngagement *engagement, MapNoticeKind kind,
                          const char *news)
{
    MapSides sides = map_engaged_sides(engagement, false);
    for (size_t i = 0; i < sides.count; i++)
        map_tell(world, sides.names[i], kind, engagement->at, "The battle at %s: %s.",
                 map_cell_words(world->arena, world->layout, engagement->at), news);
    engagement->changed = true;
}

MapSides map_opponents(const MapEngagement *engagement, const char *side)
{
    MapSides sides = map_engaged_sides(engagement, false), rest = {0};
    for (size_t i = 0; i < sides.count; i++)
        if (!text_equal(sides.names[i], side))
            rest.names[rest.count++] = sides.names[i];
    return rest;
}

const char *map_dice_for(const MapEngagement *engagement, const Roller *roller)
{
    MapSides sides = map_engaged_sides(engagement, false);
    return sides.names[roller->roll(roller->context, (int)sides.count) - 1];
}

static const char *wish_words(Arena *arena, MapWish wish)
{
    if (wish.wish != ENGAGEMENT_WAITING)
        return wish.wish == ENGAGEMENT_DICED ? "dice for it" : "call it off";
    return wish.due_on ? text_format(arena, "fight it by %s", date_in_words(arena, wish.due_on))
                       : "it had no last day";
}

static void tell_of_wish(MapWorld *world, MapEngagement *engagement, const char *side,
                         const char *words)
{
    tell_fighters(world, engagement, NOTICE_BATTLE,
                  text_format(world->arena, "%s would rather %s", side, words));
}

bool map_propose(MapWorld *world, MapEngagement *engagement, MapWish wish, bool unopposed)
{
    bool repeated = map_has_wish(engagement, wish);
    if (map_wish(world->arena, engagement, wish) || unopposed)
        return true;
    if (!repeated)
        tell_of_wish(world, engagement, wish.side, wish_words(world->arena, wish));
    return false;
}

void map_withdraw_proposal(MapWorld *world, MapEngagement *engagement, const char *side)
{
    if (map_drop_wish(engagement, side))
        tell_of_wish(world, engagement, side, "fight it after all");
}

bool map_is_overdue(const MapEngagement *engagement, const char *today)
{
    return engagement->due_on && strcmp(engagement->due_on, today) < 0;
}

bool map_is_fair_notice(const MapEngagement *engagement, const char *day, const char *earliest)
{
    const char *before = engagement->due_on;
    return day && (!before || strcmp(day, before) < 0) && strcmp(day, earliest) >= 0;
}

void map_postpone(MapWorld *world, MapEngagement *engagement, const char *day)
{
    Arena *arena = world->arena;
    for (size_t i = engagement->wishes_count; i--;)
        if (engagement->wishes[i].wish == ENGAGEMENT_WAITING)
            map_drop_wish(engagement, engagement->wishes[i].side);
    engagement->due_on = day;
    tell_fighters(world, engagement, NOTICE_BATTLE,
                  day ? text_format(arena, "it is to be fought by %s", date_in_words(arena, day))
                      : "it no longer has a last day");
}

bool map_call_gun(MapWorld *world, MapEngagement *engagement, const char *side, int number)
{
    if (map_has_called(engagement, side, number))
        return true;
    const MapUnit *gun = map_find_unit(world, side, number);
    if (!gun || !map_is_on_call(world->layout, map_picture_of(world, side), gun))
        return false;
    ARENA_APPEND(world->arena, engagement->calls, (MapCall){side, number, gun->unit.type});
    tell_fighters(world, engagement, NOTICE_GUNS,
                  text_format(world->arena, "%s called on %s %d", side,
                              map_type_words(world->layout, gun->unit.type), number));
    return true;
}
