#include "core/map/scenario.h"

#include "core/base/json_reader.h"
#include "core/rulesets/tcs/fields.h"

#include <assert.h>
#include <string.h>

enum { MOST = 5000 };

static const Field counter_fields[] = {
    {UNIT_NUMBER_FIELD(ScenarioCounter, number), .required = true},
    {LABEL_FIELD(ScenarioCounter, type), .required = true},
    {LABEL_FIELD(ScenarioCounter, name), .required = true},
    {CELL_FIELD(ScenarioCounter, at), .required = true},
    {LABEL_FIELD(ScenarioCounter, part)},
    {BOOL_FIELD(ScenarioCounter, preplanned)},
};
static const Spec counter_spec = {SPEC_OF(ScenarioCounter, "counter", counter_fields)};

static const Field detachment_fields[] = {
    {DOCUMENT_FIELD(Detachment, commander)},
    {DOCUMENT_FIELD(Detachment, group), .required = true},
    {LIST_FIELD(Detachment, counters, ScenarioCounter, &counter_spec), .max_items = MOST},
};
static const Spec detachment_spec = {SPEC_OF(Detachment, "detachment", detachment_fields)};

static const Field side_fields[] = {
    {LABEL_FIELD(ScenarioSide, name), .required = true},
    {INT_FIELD(ScenarioSide, colour), .max = TCS_MOST_SIDES - 1},
    {TEXT_FIELD(ScenarioSide, about), .required = true, .max = MOST},
    {TEXT_FIELD(ScenarioSide, starter), .required = true, .max = MOST},
    {LABEL_FIELD(ScenarioSide, faction), .required = true},
    {CELLS_FIELD(ScenarioSide, mines), .max_items = MOST},
    {LIST_FIELD(ScenarioSide, detachments, Detachment, &detachment_spec), .max_items = MOST},
};
static const Spec side_spec = {SPEC_OF(ScenarioSide, "side", side_fields)};

static const Field scenario_fields[] = {
    {LABEL_FIELD(Scenario, id), .required = true},
    {LABEL_FIELD(Scenario, name), .required = true},
    {TEXT_FIELD(Scenario, about), .required = true, .max = MOST},
    {LABEL_FIELD(Scenario, game)},
    {PROSE_FIELD(Scenario, briefing), .required = true, .max = MOST},
    {PROSE_FIELD(Scenario, victory_conditions), .required = true, .max = MOST},
    {LABEL_FIELD(Scenario, ruleset), .required = true},
    {LABEL_FIELD(Scenario, groups), .required = true},
    {INT_FIELD(Scenario, points_limit), .max = MOST},
    {TEXTS_FIELD(Scenario, ground), .max = MOST, .max_items = MOST},
    {OBJECT_FIELD(Scenario, layout, MapLayout, &map_layout_spec), .required = true},
    {LIST_FIELD(Scenario, sides, ScenarioSide, &side_spec), .max_items = TCS_MOST_SIDES},
};
static const Spec scenario_spec = {SPEC_OF(Scenario, "scenario", scenario_fields)};

static void paint_ground(Arena *arena, Scenario *scenario)
{
    MapLayout *layout = &scenario->layout;
    const MapSheet *sheet = &layout->sheets[0];
    assert((size_t)sheet->rows == scenario->ground_count);
    layout->terrain = ARENA_NEW(arena, MapStrip, scenario->ground_count);
    for (int row = 0; row < sheet->rows; row++)
        layout->terrain[layout->terrain_count++] =
            (MapStrip){{sheet->corner.first + row, sheet->corner.second},
                       scenario->ground[sheet->rows - 1 - row]};
}

/* The files are part of the build, so a fault in one is the program's. */
const Scenario *scenario_read(Arena *arena, const EmbeddedFile *file)
{
    const Error *unread;
    Scenario *scenario = spec_read(arena, &scenario_spec, file->bytes, file->length, &unread);
    assert(scenario);
    paint_ground(arena, scenario);
    Error *error = NULL;
    map_layout_complete(arena, &scenario->layout, &error);
    assert(!error);
    return scenario;
}

const Scenario *scenario_find(Arena *arena, const char *id)
{
    const EmbeddedFile *file =
        id ? embedded_find(&scenario_files, text_format(arena, "%s.json", id)) : NULL;
    return file ? scenario_read(arena, file) : NULL;
}

static void lay_out_side(MapWorld *world, const ScenarioSide *side)
{
    MapPicture *picture = map_picture_of(world, side->name);
    for (size_t i = 0; i < side->detachments_count; i++) {
        for (size_t k = 0; k < side->detachments[i].counters_count; k++) {
            const ScenarioCounter *counter = &side->detachments[i].counters[k];
            TcsUnit unit = {side->name, counter->number, counter->type, counter->name, counter->at};
            map_put_unit(world->arena, picture, (MapUnit){unit, .preplanned = counter->preplanned});
        }
    }
    for (size_t i = 0; i < side->mines_count; i++) {
        ARENA_APPEND(world->arena, world->truth.mines, (TcsMine){side->name, side->mines[i]});
        map_note_work(world->arena, picture, (MapWork){WORK_MINE, side->mines[i], side->name});
    }
}

void scenario_lay_out(MapWorld *world, const Scenario *scenario)
{
    for (size_t i = 0; i < scenario->sides_count; i++)
        lay_out_side(world, &scenario->sides[i]);
}

ScenarioHand scenario_hand(const Scenario *scenario, const ScenarioSide *side, size_t player,
                           size_t players)
{
    size_t all = side->detachments_count, hands = players < all ? players : all;
    if (player >= hands)
        return (ScenarioHand){scenario, side};
    return (ScenarioHand){scenario, side, player * all / hands, (player + 1) * all / hands};
}

Army scenario_army(Arena *arena, ScenarioHand hand)
{
    const Detachment *first = &hand.side->detachments[hand.first];
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "faction", hand.side->faction);
    jw_number(&json, "points_limit", hand.scenario->points_limit);
    if (first->commander)
        jw_tree(&json, "commander", first->commander);
    jw_array(&json, hand.scenario->groups);
    for (size_t i = hand.first; i < hand.end; i++)
        jw_tree(&json, NULL, hand.side->detachments[i].group);
    jw_end_array(&json);
    jw_end_object(&json);

    /* A battle shows its armies' names, so this one says nothing of what else is in it. */
    Army army = {text_format(arena, "%s: %s", hand.scenario->name, hand.side->name),
                 hand.scenario->ruleset};
    const char *list = jw_finish(&json);
    json_read(arena, list, strlen(list), &army.list);
    return army;
}

static const ScenarioCounter *counter_numbered(const ScenarioSide *side, int number)
{
    for (size_t i = 0; i < side->detachments_count; i++)
        for (size_t k = 0; k < side->detachments[i].counters_count; k++)
            if (side->detachments[i].counters[k].number == number)
                return &side->detachments[i].counters[k];
    return NULL;
}

bool scenario_awaits_deal(const MapPicture *picture, const ScenarioSide *side)
{
    bool any = false;
    for (size_t i = 0; i < picture->units_count; i++) {
        const ScenarioCounter *counter = counter_numbered(side, picture->units[i].unit.number);
        if (!counter || !counter->part)
            continue;
        if (picture->units[i].parts_count)
            return false;
        any = true;
    }
    return any;
}

void scenario_deal_counters(Arena *arena, MapPicture *picture, ScenarioHand hand,
                            const char *command)
{
    for (size_t i = hand.first; i < hand.end; i++) {
        const Detachment *detachment = &hand.side->detachments[i];
        for (size_t k = 0; k < detachment->counters_count; k++) {
            const ScenarioCounter *counter = &detachment->counters[k];
            MapUnit *unit = map_unit_numbered(picture, counter->number);
            if (!unit || unit->parts_count)
                continue;
            unit->command = command;
            unit->parts = ARENA_NEW(arena, const char *, 2);
            if (counter->part)
                unit->parts[unit->parts_count++] = counter->part;
            if (detachment->commander && i == hand.first && k == 0)
                unit->parts[unit->parts_count++] = json_text_at(detachment->commander, "id");
            picture->changed = true;
        }
    }
}

void scenario_recall_counters(MapPicture *picture, const ScenarioSide *side,
                              const char *const *withdrawn)
{
    for (size_t i = picture->units_count; i--;) {
        MapUnit *unit = &picture->units[i];
        const ScenarioCounter *counter = counter_numbered(side, unit->unit.number);
        bool listless = unit->parts_count && text_index(unit->command, withdrawn) >= 0;
        if (counter && (listless || !unit->parts_count || text_equal(*unit->parts, counter->part)))
            *unit = (MapUnit){unit->unit, .preplanned = unit->preplanned};
        else if (listless)
            map_take_unit(picture, unit->unit.number);
    }
    picture->changed = true;
}
