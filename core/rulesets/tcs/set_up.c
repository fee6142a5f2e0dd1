#include "core/rulesets/tcs/set_up.h"

/* What is wrong with one item of the state. */
typedef struct {
    const char *field; /* NULL if nothing is */
    const char *detail;
} Flaw;

static const Flaw no_flaw = {0};
static const Flaw ninth_side = {"side", "A map holds at most 8 sides."};

static TcsFlaw flaw_in(const char *list, size_t index, Flaw flaw)
{
    return (TcsFlaw){list, index, flaw.field, flaw.detail};
}

/* Finds the side, or adds it. False if there is no room. */
static bool admit_side(TcsBoard *board, const char *name, unsigned *side)
{
    *side = tcs_side_named(board, name);
    if (*side == TCS_MOST_SIDES)
        return false;
    if (*side == board->sides_count)
        board->sides[board->sides_count++] =
            (TcsSide){name, ARENA_NEW(board->arena, TcsWatch *, TCS_MOST_ZONES_A_SIDE)};
    return true;
}

/* T12 */
static Flaw check_deployment(const TcsBoard *board, const TcsCounter *counter)
{
    const TcsUnit *unit = &counter->unit;
    if (!unit->deployed_count)
        return unit->rally_given ? (Flaw){"rally", "Only a deployed unit has a rally point."}
                                 : no_flaw;
    if (!tcs_can_deploy(counter->type))
        return (Flaw){"deployed", "A unit of this type cannot be deployed."};
    if (!tcs_is_deployment(board->grid, unit->at, unit->deployed, unit->deployed_count))
        return (Flaw){"deployed", "These must be different cells that include the unit's own, join "
                                  "up, lie within 2 of it and keep out of the safe zone."};
    if (unit->path_count)
        return (Flaw){"path", "A deployed unit cannot have a path."};
    if (!board->options.free_rally &&
        !tcs_cells_include(unit->deployed, unit->deployed_count, unit->rally))
        return (Flaw){"rally", "The rally point must be one of the deployed cells."};
    return no_flaw;
}

static Flaw place_unit(TcsBoard *board, const TcsTypeSet *types, const TcsUnit *unit)
{
    TcsCounter *counter = &board->counters[board->counters_count++];
    *counter = (TcsCounter){*unit, tcs_type_named(types, unit->type), .moved = true};
    if (unit->deployed_count && !unit->rally_given) {
        counter->unit.rally = unit->at;
        counter->unit.rally_given = true;
    }
    if (!admit_side(board, unit->side, &counter->side))
        return ninth_side;
    if (!counter->type)
        return (Flaw){"type",
                      text_format(board->arena, "There is no type called “%s”.", unit->type)};
    if (unit->number == TCS_DESTROYED_NUMBER)
        return (Flaw){"number", "999 stands for a destroyed unit. Choose another number."};
    if (!tcs_enrol(board, counter))
        return (Flaw){"number", "Another unit of this side has the same number."};
    if (!counter->type->artillery && !tcs_is_safe_zone(unit->target))
        return (Flaw){"target", "Only artillery has a target."};
    return check_deployment(board, counter);
}

/* T11. Cargo carries nothing itself, which also rules out every cycle. */
static Flaw load_cargo(TcsBoard *board, TcsCounter *carrier)
{
    if (!carrier->unit.carrying_given)
        return no_flaw;
    TcsCounter *cargo = tcs_counter_numbered(board, carrier->side, carrier->unit.carrying);
    if (!cargo)
        return (Flaw){"carrying", "This side has no unit of that number."};
    if (!tcs_type_carries(carrier->type, cargo->type))
        return (Flaw){"carrying", "A unit of this type cannot carry one of that type."};
    if (cargo->unit.carrying_given)
        return (Flaw){"carrying", "A unit that is carried cannot carry one itself."};
    if (cargo->carried)
        return (Flaw){"carrying", "Another transport carries the same unit."};
    if (tcs_is_safe_zone(cargo->unit.at)) /* which is also what leaving it out gives */
        cargo->unit.at = carrier->unit.at;
    if (!tcs_same_cell(cargo->unit.at, carrier->unit.at))
        return (Flaw){"carrying", "The cargo must be in its carrier's cell."};
    if (cargo->unit.deployed_count || cargo->unit.path_count ||
        !tcs_is_safe_zone(cargo->unit.target))
        return (Flaw){"carrying", "Cargo cannot be deployed, or have a path or a target."};
    carrier->cargo = cargo;
    cargo->carried = true;
    return no_flaw;
}

static Flaw place_zone(TcsBoard *board, const TcsZone *zone)
{
    unsigned side;
    if (!admit_side(board, zone->side, &side))
        return ninth_side;
    if (tcs_watch_named(&board->sides[side], zone->name))
        return (Flaw){"name", "Another zone of this side has the same name."};
    if (!tcs_set_zone(board->arena, &board->sides[side], zone))
        return (Flaw){"side", "A side has at most 1,000 zones."};
    return no_flaw;
}

static Flaw place_mine(TcsBoard *board, const TcsMine *mine)
{
    unsigned side;
    if (!admit_side(board, mine->side, &side))
        return ninth_side;
    *tcs_table_at(&board->mines, tcs_cell_key(mine->at)) |= tcs_only(side);
    return no_flaw;
}

static TcsTable set_of_cells(Arena *arena, const TcsCell *cells, size_t count)
{
    TcsTable set = tcs_table_new(arena, count);
    for (size_t i = 0; i < count; i++)
        *tcs_table_at(&set, tcs_cell_key(cells[i])) = 1;
    return set;
}

TcsFlaw tcs_lay_out(Arena *arena, const TcsTypeSet *types, const TcsState *state, TcsBoard *board)
{
    *board = (TcsBoard){
        .arena = arena,
        .grid = state->grid,
        .sight = tcs_sight(state),
        .options = state->options,
        .counters = ARENA_NEW(arena, TcsCounter, state->units_count),
        .numbers = tcs_table_new(arena, state->units_count),
        .mines = tcs_table_new(arena, state->mines_count),
        .obstructions = set_of_cells(arena, state->obstructions, state->obstructions_count),
        .impassable = set_of_cells(arena, state->impassable, state->impassable_count),
        .reports = tcs_table_new(arena, state->units_count),
    };
    for (size_t i = 0; i < state->units_count; i++) {
        Flaw flaw = place_unit(board, types, &state->units[i]);
        if (flaw.field)
            return flaw_in("units", i, flaw);
    }
    for (size_t i = 0; i < state->units_count; i++) {
        Flaw flaw = load_cargo(board, &board->counters[i]);
        if (flaw.field)
            return flaw_in("units", i, flaw);
    }
    for (size_t i = 0; i < state->zones_count; i++) {
        Flaw flaw = place_zone(board, &state->zones[i]);
        if (flaw.field)
            return flaw_in("zones", i, flaw);
    }
    for (size_t i = 0; i < state->mines_count; i++) {
        Flaw flaw = place_mine(board, &state->mines[i]);
        if (flaw.field)
            return flaw_in("mines", i, flaw);
    }
    return (TcsFlaw){0};
}

const Error *tcs_flaw_error(Arena *arena, const char *state_at, TcsFlaw flaw)
{
    return error_at(arena, ERROR_INVALID, "invalid_state",
                    text_format(arena, "%s/%s/%zu/%s", state_at, flaw.list, flaw.index, flaw.field),
                    flaw.detail);
}

const Error *tcs_set_up(Arena *arena, const TcsTypeSet *types, const TcsState *state,
                        TcsBoard *board)
{
    TcsFlaw flaw = tcs_lay_out(arena, types, state, board);
    return flaw.list ? tcs_flaw_error(arena, "/state", flaw) : NULL;
}
