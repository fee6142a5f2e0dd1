#include "api/maps/engagement_shapes.h"

#include "api/maps/upkeep.h"
#include "core/map/words.h"
#include "core/rulesets/registry.h"

#include <string.h>

static const char *const action_names[] = {"report",  "call_guns", "postpone", "concede",
                                           "propose", "rule",      "reopen",   NULL};

// clang-format off
#define CONTACT_FIELDS \
    {INT_FIELD(ShownEngagement, turn), .about = "That ended in this contact."}, \
    {PAIR_FIELD(ShownEngagement, at)}, \
    {TEXT_FIELD(ShownEngagement, where), .about = "Such as \"Lodi (12N 5W)\"."}, \
    {TEXTS_FIELD(ShownEngagement, sides), .about = "That fight."}, \
    {TEXT_FIELD(ShownEngagement, defender)}

#define PROGRESS_FIELDS \
    {ID_FIELD(ShownEngagement, id)}, \
    {CHOICE_FIELD(ShownEngagement, status, map_engagement_status_names), \
     .about = "It waits until its battle is confirmed."}, \
    {ID_FIELD(ShownEngagement, battle), .nullable = true}, \
    {DATE_FIELD(ShownEngagement, due_on), .nullable = true, \
     .about = "After this day, either side can have it diced for, unless it has been played."}, \
    {INT_FIELD(ShownEngagement, settled_in), GIVEN(ShownEngagement, settled_in), .nullable = true, \
     .about = "The turn that was then open."}, \
    {TEXTS_FIELD(ShownEngagement, kept), .about = "The sides that kept the field."}, \
    {LIST_FIELD(ShownEngagement, wishes, MapWish, &map_wish_spec), \
     .about = "Proposals to have it diced for, released or postponed, until every side agrees."}
// clang-format on

static const Field previewed_fields[] = {CONTACT_FIELDS};
const Spec previewed_engagement_spec = {
    SPEC_OF(ShownEngagement, "PreviewedEngagement", previewed_fields), .reply = true};

static const Field engagement_fields[] = {CONTACT_FIELDS, PROGRESS_FIELDS};
const Spec engagement_spec = {SPEC_OF(ShownEngagement, "Engagement", engagement_fields),
                              .reply = true};

static const Field sheet_fields[] = {
    CONTACT_FIELDS,
    PROGRESS_FIELDS,
    {LIST_FIELD(ShownEngagement, forces, SheetForce, &sheet_force_spec),
     .about = "The defender's first."},
    {CHOICES_FIELD(ShownEngagement, actions, action_names),
     .about = "What the caller may do. To `propose` or `rule` is to dice for it or release it; one "
              "who may rule may also award it."},
};
const Spec engagement_sheet_spec = {SPEC_OF(ShownEngagement, "EngagementSheet", sheet_fields),
                                    .reply = true};

ShownEngagement show_engagement(Arena *arena, const Map *map, const MapEngagement *engagement)
{
    MapSides sides = map_engaged_sides(engagement, false);
    return (ShownEngagement){
        .id = engagement->id,
        .turn = engagement->turn,
        .at = engagement->at,
        .where = map_cell_words(arena, &map->layout, engagement->at),
        .sides = memcpy(arena_alloc(arena, sizeof sides.names), sides.names, sizeof sides.names),
        .sides_count = sides.count,
        .defender = engagement->defender,
        .status = engagement->status,
        .battle = engagement->battle,
        .due_on = engagement->due_on,
        .settled_in = engagement->settled_in,
        .settled_in_given = engagement->settled_in,
        .kept = engagement->kept,
        .kept_count = engagement->kept_count,
        .wishes = engagement->wishes,
        .wishes_count = engagement->wishes_count,
    };
}

Record engagement_sheet(Db *db, const Station *station, MapWorld *world,
                        const MapEngagement *engagement, int table_length)
{
    Arena *arena = db_arena(db);
    const Map *map = station->map;
    ShownEngagement shown = show_engagement(arena, map, engagement);
    SheetSources sources = {world, &map->roster, map_forces_load(db, map),
                            ruleset_find(map->campaign->game), table_length};
    station_filter(station, &sources.reader);
    shown.forces = map_battle_sheet(&sources, engagement, &shown.forces_count);
    shown.actions = ARENA_NEW(arena, EngagementAction, CAN_NO_MORE);
    for (EngagementAction action = 0; action < CAN_NO_MORE; action++)
        if (!engagement_forbids(station, engagement, action))
            shown.actions[shown.actions_count++] = action;
    return (Record){spec_encode(arena, &engagement_sheet_spec, &shown), engagement->id};
}
