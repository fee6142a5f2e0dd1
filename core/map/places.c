#include "core/map/places.h"

#include "core/map/words.h"
#include "core/rulesets/tcs/survey.h"

static void learn_holder(MapWorld *world, MapPicture *picture, const MapPlace *place)
{
    if (!picture)
        return;
    const char *holder = map_holder(&world->truth.places, place);
    const char *believed = map_holder(&picture->places, place);
    if (text_same(believed, holder))
        return;
    map_set_holder(world->arena, &picture->places, place->at, holder);
    picture->changed = true;

    const char *where = map_cell_words(world->arena, world->layout, place->at);
    if (text_equal(holder, picture->side))
        map_tell(world, picture->side, NOTICE_PLACE, place->at, "%s is ours.", where);
    else if (holder && text_equal(believed, picture->side))
        map_tell(world, picture->side, NOTICE_PLACE, place->at, "%s took %s from us.", holder,
                 where);
    else if (holder)
        map_tell(world, picture->side, NOTICE_PLACE, place->at, "%s took %s.", holder, where);
    else
        map_tell(world, picture->side, NOTICE_PLACE, place->at, "Nobody now holds %s.", where);
}

void map_hand_over_place(MapWorld *world, const MapPlace *place, const char *holder)
{
    const char *before = map_holder(&world->truth.places, place);
    map_set_holder(world->arena, &world->truth.places, place->at, holder);
    learn_holder(world, map_picture_of(world, before), place);
    learn_holder(world, map_picture_of(world, holder), place);
}

static TcsSides sides_beside(const TcsSurvey *survey, TcsCell cell)
{
    TcsSides sides = 0;
    for (size_t i = 0; i < survey->near.count; i++)
        sides |= tcs_place_at(survey, (TcsCell){cell.first + survey->near.offsets[i].first,
                                                cell.second + survey->near.offsets[i].second})
                     ->units;
    return sides;
}

void map_judge_places(MapWorld *world, const TcsBoard *board)
{
    if (!world->layout->places_count)
        return;
    TcsSurvey survey = tcs_survey_new(board);
    tcs_survey(&survey, board);
    for (size_t i = 0; i < world->layout->places_count; i++) {
        const MapPlace *place = &world->layout->places[i];
        TcsSides garrisons = tcs_place_at(&survey, place->at)->holding_ground;
        for (unsigned side = 0; side < board->sides_count; side++) {
            const char *name = board->sides[side].name;
            if (garrisons == tcs_only(side) &&
                !text_equal(map_holder(&world->truth.places, place), name))
                map_hand_over_place(world, place, name);
        }
        TcsSides onlookers = sides_beside(&survey, place->at);
        for (unsigned side = 0; side < board->sides_count; side++)
            if (onlookers & tcs_only(side))
                learn_holder(world, map_picture_of(world, board->sides[side].name), place);
    }
}

MapScore map_score(const MapLayout *layout, const MapHoldings *holdings, const char *side)
{
    MapScore score = {side};
    for (size_t i = 0; i < layout->places_count; i++) {
        if (text_equal(map_holder(holdings, &layout->places[i]), side)) {
            score.places++;
            score.points += layout->places[i].points;
        }
    }
    return score;
}

static int measure(const MapLayout *layout, const MapHoldings *holdings, const char *side)
{
    MapScore score = map_score(layout, holdings, side);
    return layout->victory.by == VICTORY_BY_PLACES ? score.places : score.points;
}

bool map_has_turn(const MapLayout *layout, int turn)
{
    return turn <= (layout->victory.last_turn ? layout->victory.last_turn : MAP_LAST_TURN);
}

bool map_is_over(const MapWorld *world)
{
    int target = world->layout->victory.target;
    for (size_t i = 0; target && i < world->pictures_count; i++)
        if (measure(world->layout, &world->truth.places, world->pictures[i].side) >= target)
            return true;
    for (size_t i = 0; i < world->engagements_count; i++)
        if (world->engagements[i].status == ENGAGEMENT_WAITING)
            return false;
    return !map_has_turn(world->layout, world->turn);
}

MapSides map_leaders(const MapLayout *layout, const MapHoldings *holdings, const MapSides *sides)
{
    MapSides leaders = {0};
    int best = 1;
    for (size_t i = 0; i < sides->count; i++) {
        int score = measure(layout, holdings, sides->names[i]);
        if (score > best) {
            best = score;
            leaders.count = 0;
        }
        if (score == best)
            leaders.names[leaders.count++] = sides->names[i];
    }
    return leaders;
}
