#include "core/map/turn.h"

#include "core/map/contact.h"
#include "core/map/intelligence.h"
#include "core/map/places.h"
#include "core/map/words.h"

#include <string.h>

static const Error too_many_reports = ERROR_OF(
    ERROR_CONFLICT, "turn_too_large",
    "A side gets at most 100,000 reports in a turn. Use fewer zones, or ones that overlap less.");

static void tell_of_lapse(MapWorld *world, const MapPicture *picture, const TcsOrder *order,
                          const char *why)
{
    const MapUnit *unit = map_unit_numbered(picture, order->unit);
    const char *to = order->order == TCS_ZONE || order->order == TCS_REMOVE_ZONE ? "for a zone"
                     : unit ? text_format(world->arena, "to %s",
                                          map_unit_words(world->arena, world->layout, &unit->unit))
                            : text_format(world->arena, "to unit %d", order->unit);
    map_tell(world, picture->side, NOTICE_ORDERS, MAP_NOWHERE,
             "An order %s could not be carried out. %s", to, why);
}

static void gather_orders(MapWorld *world, const MapOrders *orders, TcsTurn *turn)
{
    size_t most = 0;
    for (size_t i = 0; i < world->pictures_count; i++)
        most += orders[i].orders_count;
    turn->orders = ARENA_NEW(world->arena, TcsOrder, most);
    TcsState ground = {turn->state.grid, turn->state.options, .impassable = turn->state.impassable,
                       .impassable_count = turn->state.impassable_count};
    for (size_t i = 0; i < world->pictures_count; i++) {
        MapPicture *picture = &world->pictures[i];
        if (!orders[i].orders_count)
            continue;
        MapVetting vetting = map_vet(world->arena, world->layout, &ground, picture, orders[i]);
        memcpy(turn->orders + turn->orders_count, vetting.obeyed,
               vetting.obeyed_count * sizeof(TcsOrder));
        turn->orders_count += vetting.obeyed_count;
        for (size_t k = 0; k < vetting.refusals_count; k++)
            tell_of_lapse(world, picture, &orders[i].orders[vetting.refusals[k].order],
                          vetting.refusals[k].detail);
        *picture = vetting.after;
    }
}

/* A turn neither adds nor removes a unit. */
static void take_outcome(MapWorld *world, const TcsOutcome *outcome)
{
    const TcsState *state = &outcome->state;
    for (size_t i = 0; i < world->pictures_count; i++)
        world->pictures[i].zones_count = world->pictures[i].reports_count = 0;
    for (size_t i = 0; i < state->units_count; i++)
        map_find_unit(world, state->units[i].side, state->units[i].number)->unit = state->units[i];
    for (size_t i = 0; i < state->zones_count; i++) {
        MapPicture *picture = map_picture_of(world, state->zones[i].side);
        ARENA_APPEND(world->arena, picture->zones, state->zones[i]);
    }
    for (size_t i = 0; i < outcome->dispatches_count; i++) {
        MapPicture *picture = map_picture_of(world, outcome->dispatches[i].side);
        picture->reports = outcome->dispatches[i].reports;
        picture->reports_count = outcome->dispatches[i].count;
    }
    world->truth =
        (MapTruth){state->mines, state->mines_count, .obstructions = state->obstructions,
                   .obstructions_count = state->obstructions_count, .places = world->truth.places};
}

static void make_damage_final(MapPicture *picture)
{
    for (size_t i = 0; i < picture->units_count; i++)
        picture->units[i].damage = 0;
    for (size_t i = 0; i < picture->fallen_count; i++)
        picture->fallen[i].damage = 0;
}

const Error *map_resolve(MapWorld *world, const MapOrders *orders)
{
    TcsTurn turn = {map_state(world)};
    gather_orders(world, orders, &turn);
    TcsTypeSet types = map_types(world->layout);
    TcsOutcome outcome;
    const Error *error = tcs_resolve(world->arena, &types, &turn, &outcome);
    if (error)
        return error_new(world->arena, ERROR_CONFLICT, error->code, "%s", error->faults->detail);
    for (size_t i = 0; i < outcome.dispatches_count; i++)
        if (outcome.dispatches[i].count > MAP_MOST_REPORTS_A_SIDE)
            return &too_many_reports;

    take_outcome(world, &outcome);
    TcsBoard board = map_board(world);
    for (size_t i = 0; i < world->pictures_count; i++) {
        map_digest_reports(world->arena, &board, &world->pictures[i], world->turn);
        make_damage_final(&world->pictures[i]);
    }
    map_judge_places(world, &board);
    map_find_contacts(world, &board, turn.state.units);
    world->turn++;
    return NULL;
}
