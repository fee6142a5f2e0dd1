#include "api/demo/sample_maps.h"

#include "api/demo/sample.h"

enum { MOST = 1000 };

static const Field loss_fields[] = {
    {TEXT_FIELD(SampleLoss, name), .required = true, .max = MOST},
    {INT_FIELD(SampleLoss, lost), .max = MOST},
};
static const Spec sample_loss_spec = {SPEC_OF(SampleLoss, "loss", loss_fields)};

static const Field battle_fields[] = {
    {TEXT_FIELD(SampleMapBattle, title), .required = true, .max = MOST},
    {PROSE_FIELD(SampleMapBattle, story), .max = MOST},
    {OBJECT_FIELD(SampleMapBattle, winner, MapUnitName, &map_unit_name_spec), .required = true},
    {LIST_FIELD(SampleMapBattle, losses, SampleLoss, &sample_loss_spec), .max_items = MOST},
};
static const Spec battle_spec = {SPEC_OF(SampleMapBattle, "battle", battle_fields)};

static const Field turn_fields[] = {
    {LIST_FIELD(SampleMapTurn, orders, TcsOrder, &tcs_order_spec), .max_items = MOST},
    {LIST_FIELD(SampleMapTurn, battles, SampleMapBattle, &battle_spec), .max_items = MOST},
};
static const Spec turn_spec = {SPEC_OF(SampleMapTurn, "turn", turn_fields)};

static const Field side_fields[] = {
    {TEXT_FIELD(SampleMapSide, name), .required = true, .max = MOST},
    {INTS_FIELD(SampleMapSide, players), .max = MOST, .max_items = MOST},
};
static const Spec side_spec = {SPEC_OF(SampleMapSide, "side", side_fields)};

static const Field map_fields[] = {
    {OBJECT_FIELD(SampleMap, league, Campaign, &sample_league_spec), .required = true},
    {TEXT_FIELD(SampleMap, scenario), .required = true, .max = MOST},
    {INT_FIELD(SampleMap, days_ago), .max = MOST},
    {LIST_FIELD(SampleMap, sides, SampleMapSide, &side_spec), .min_items = 2, .max_items = 2},
    {LIST_FIELD(SampleMap, turns, SampleMapTurn, &turn_spec), .max_items = MOST},
};
static const Spec map_spec = {SPEC_OF(SampleMap, "map", map_fields)};

static const Field maps_fields[] = {
    {LIST_FIELD(SampleMaps, maps, SampleMap, &map_spec), .max_items = MOST},
};
static const Spec maps_spec = {SPEC_OF(SampleMaps, "maps", maps_fields)};

const SampleMaps *sample_maps(Arena *arena)
{
    return sample_read(arena, "maps.json", &maps_spec);
}
