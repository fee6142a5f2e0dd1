#include "core/rulesets/tcs/turn.h"

#include "core/rulesets/tcs/look.h"
#include "core/rulesets/tcs/movement.h"
#include "core/rulesets/tcs/orders.h"
#include "core/rulesets/tcs/reports.h"
#include "core/rulesets/tcs/set_up.h"
#include "core/rulesets/tcs/write_up.h"

#include <stdlib.h>
#include <string.h>

static const Error *too_large(Arena *arena, const char *detail)
{
    return error_at(arena, ERROR_INVALID, "turn_too_large", "/state", detail);
}

/* Once an impulse moves nobody, no later one can, and another look would see nothing new. */
static const Error *play_impulses(TcsBoard *board)
{
    TcsLookout lookout = tcs_lookout_new(board);
    tcs_drop_reached_waypoints(board);
    tcs_look(&lookout);
    for (board->impulse = 1; tcs_step(board, &lookout.survey); board->impulse++) {
        tcs_look(&lookout);
        tcs_halt(board, &lookout.survey);
    }
    if (tcs_too_many_reports(board))
        return too_large(board->arena, "A turn makes at most 250,000 reports. Use fewer zones, or "
                                       "ones that overlap less.");
    if (board->zone_tests > TCS_MOST_ZONE_TESTS)
        return too_large(board->arena, "Too many zones run close to too many units. Use fewer "
                                       "zones, or shorter ones.");
    return NULL;
}

static int compare_dispatches(const void *a, const void *b)
{
    return strcmp(((const TcsDispatch *)a)->side, ((const TcsDispatch *)b)->side);
}

/* The state must be fit for the next turn's request, so it keeps to the same limits. */
static const Error *write_state(const TcsBoard *board, TcsState *state)
{
    *state = tcs_write_up(board);
    state->impassable = tcs_list_cells(&board->impassable, &state->impassable_count);
    if (state->mines_count > TCS_MOST_WORKS || state->obstructions_count > TCS_MOST_WORKS)
        return too_large(board->arena, "A map holds at most 16,000 mines and 16,000 obstructions.");
    return NULL;
}

const Error *tcs_resolve(Arena *arena, const TcsTypeSet *types, const TcsTurn *turn,
                         TcsOutcome *outcome)
{
    TcsBoard board;
    const Error *error = tcs_set_up(arena, types, &turn->state, &board);
    if (!error)
        error = tcs_carry_out(&board, turn->orders, turn->orders_count);
    if (!error)
        error = play_impulses(&board);
    if (!error)
        error = write_state(&board, &outcome->state);
    if (error)
        return error;

    tcs_write_dispatches(&board, outcome->dispatches);
    outcome->dispatches_count = board.sides_count;
    qsort(outcome->dispatches, board.sides_count, sizeof(TcsDispatch), compare_dispatches);
    return NULL;
}
