#include "core/map/engagement.h"

#include "core/rulesets/tcs/fields.h"

#include <limits.h>

const char *const map_engagement_status_names[] = {"waiting", "fought",   "awarded",
                                                   "diced",   "released", NULL};

static const Field combatant_fields[] = {
    {OBJECT_FIELD(MapCombatant, counter, MapUnit, &map_unit_spec)},
    {CELL_FIELD(MapCombatant, from)},
    {BOOL_FIELD(MapCombatant, late), .sometimes = true},
    {BOOL_FIELD(MapCombatant, withdrawn), .sometimes = true},
    {BOOL_FIELD(MapCombatant, fell_first), .sometimes = true},
    {BOOL_FIELD(MapCombatant, destroyed), .sometimes = true},
    {CELL_FIELD(MapCombatant, fell_back_to), .sometimes = true},
};
static const Spec combatant_spec = {SPEC_OF(MapCombatant, "StoredCombatant", combatant_fields)};

static const Field wish_fields[] = {
    {LABEL_FIELD(MapWish, side)},
    {CHOICE_FIELD(MapWish, wish, map_engagement_status_names),
     .about = "`diced`, `released`, or `waiting` for another last day."},
    {DATE_FIELD(MapWish, due_on), .sometimes = true, .about = "That day. Absent for none."},
};
const Spec map_wish_spec = {SPEC_OF(MapWish, "EngagementWish", wish_fields), .reply = true};

static const Field call_fields[] = {
    {LABEL_FIELD(MapCall, side)},
    {UNIT_NUMBER_FIELD(MapCall, number)},
    {LABEL_FIELD(MapCall, type)},
};
static const Spec call_spec = {SPEC_OF(MapCall, "StoredCall", call_fields)};

static const Field document_fields[] = {
    {CELL_FIELD(MapEngagement, at)},
    {LABEL_FIELD(MapEngagement, defender)},
    {LIST_FIELD(MapEngagement, combatants, MapCombatant, &combatant_spec), .max_items = INT_MAX},
    {LIST_FIELD(MapEngagement, wishes, MapWish, &map_wish_spec), .max_items = TCS_MOST_SIDES},
    {LIST_FIELD(MapEngagement, calls, MapCall, &call_spec), .max_items = INT_MAX},
    {TEXTS_FIELD(MapEngagement, kept), .max = TCS_LONGEST_LABEL, .max_items = TCS_MOST_SIDES},
    {OBJECT_FIELD(MapEngagement, taken, MapHoldings, &map_holdings_spec)},
    {TEXT_FIELD(MapEngagement, conflict), .max = INT_MAX},
};
const Spec map_engagement_document_spec = {
    SPEC_OF(MapEngagement, "StoredEngagement", document_fields)};

bool map_sides_include(const MapSides *sides, const char *side)
{
    for (size_t i = 0; i < sides->count; i++)
        if (text_equal(sides->names[i], side))
            return true;
    return false;
}

MapSides map_engaged_sides(const MapEngagement *engagement, bool late_too)
{
    MapSides sides = {0};
    for (size_t i = 0; i < engagement->combatants_count; i++) {
        const MapCombatant *combatant = &engagement->combatants[i];
        const char *side = combatant->counter.unit.side;
        if ((late_too || !combatant->late) && !map_sides_include(&sides, side))
            sides.names[sides.count++] = side;
    }
    return sides;
}

bool map_kept_the_field(const MapEngagement *engagement, const char *side)
{
    for (size_t i = 0; i < engagement->kept_count; i++)
        if (text_equal(engagement->kept[i], side))
            return true;
    return false;
}

MapSides map_keeping_sides(const MapEngagement *engagement)
{
    MapSides kept = {.count = engagement->kept_count};
    for (size_t i = 0; i < kept.count; i++)
        kept.names[i] = engagement->kept[i];
    return kept;
}

bool map_has_wish(const MapEngagement *engagement, MapWish wish)
{
    for (size_t i = 0; i < engagement->wishes_count; i++) {
        const MapWish *made = &engagement->wishes[i];
        if (text_equal(made->side, wish.side))
            return made->wish == wish.wish && text_same(made->due_on, wish.due_on);
    }
    return false;
}

bool map_drop_wish(MapEngagement *engagement, const char *side)
{
    size_t others = 0, before = engagement->wishes_count;
    for (size_t i = 0; i < before; i++)
        if (!text_equal(engagement->wishes[i].side, side))
            engagement->wishes[others++] = engagement->wishes[i];
    engagement->wishes_count = others;
    engagement->changed = true;
    return others < before;
}

bool map_wish(Arena *arena, MapEngagement *engagement, MapWish wish)
{
    map_drop_wish(engagement, wish.side);
    ARENA_APPEND(arena, engagement->wishes, wish);
    MapSides sides = map_engaged_sides(engagement, false);
    for (size_t i = 0; i < sides.count; i++)
        if (!map_has_wish(engagement, (MapWish){sides.names[i], wish.wish, wish.due_on}))
            return false;
    return true;
}

bool map_is_on_call(const MapLayout *layout, const MapPicture *picture, const MapUnit *gun)
{
    return map_type(layout, gun->unit.type)->artillery && map_is_nowhere(gun->unit.target) &&
           !gun->preplanned && !gun->engaged && !map_carrier_of(picture, gun->unit.number);
}

bool map_has_called(const MapEngagement *engagement, const char *side, int gun)
{
    for (size_t i = 0; i < engagement->calls_count; i++)
        if (engagement->calls[i].number == gun && text_equal(engagement->calls[i].side, side))
            return true;
    return false;
}
