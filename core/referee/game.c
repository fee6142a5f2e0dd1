#include "core/referee/game.h"

#include "core/referee/plain_referee.h"
#include "core/rulesets/registry.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

const char *const stage_names[] = {"waiting", "playing", "ended", NULL};
const char *const proposal_names[] = {"", "start", "share", "undo", NULL};

static const Field terms_fields[] = {
    {BOOL_FIELD(Terms, simple), .about = "Keeps turns, losses and a score, and checks no rules."},
    {DOCUMENT_FIELD(Terms, options), .nullable = true, .about = "The system's house rules."},
    {DOCUMENT_FIELD(Terms, scenario), .nullable = true, .about = "Its `…Scenario` schema."},
};
const Spec terms_spec = {SPEC_OF(Terms, "StartDetails", terms_fields)};

#define SIDE_FIELD(Type, member) INT_FIELD(Type, member), .min = NOBODY, .max = MOST_TABLE_SIDES

static const Field proposal_fields[] = {
    {CHOICE_FIELD(Proposal, kind, proposal_names)},
    {SIDE_FIELD(Proposal, side)},
    {INT_FIELD(Proposal, seq), .max = INT_MAX},
    {INTS_FIELD(Proposal, agreed), .max = MOST_TABLE_SIDES, .max_items = MOST_TABLE_SIDES},
};
static const Spec proposal_spec = {SPEC_OF(Proposal, "Proposal", proposal_fields)};

static const Field last_fields[] = {
    {INT_FIELD(LastPlay, seq), .max = INT_MAX},
    {SIDE_FIELD(LastPlay, side)},
    {BOOL_FIELD(LastPlay, rolled)},
};
static const Spec last_spec = {SPEC_OF(LastPlay, "LastPlay", last_fields)};

/* Old games are decoded by this, so it may only ever grow more lenient. */
static const Field game_fields[] = {
    {INT_FIELD(Game, seq), .max = INT_MAX},
    {CHOICE_FIELD(Game, stage, stage_names)},
    {INT_FIELD(Game, began_at), .max = INT_MAX},
    {TEXT_FIELD(Game, rules), .max = LONGEST_GAME},
    {INT_FIELD(Game, rules_version), .max = INT_MAX},
    {OBJECT_FIELD(Game, terms, Terms, &terms_spec)},
    {BOOL_FIELD(Game, shared)},
    {OBJECT_FIELD(Game, proposal, Proposal, &proposal_spec)},
    {OBJECT_FIELD(Game, last, LastPlay, &last_spec)},
    {OBJECT_FIELD(Game, table, Tabletop, &tabletop_spec)},
};
static const Spec game_spec = {SPEC_OF(Game, "Game", game_fields)};

/* Leaves the game with no referee unless its rules are those that it began under. */
static void find_referee(Arena *arena, Game *game, const char *state)
{
    const Ruleset *ruleset = ruleset_find(game->rules);
    if (!ruleset || !ruleset->referee || ruleset->version != game->rules_version || !state)
        return;
    const Error *unreadable;
    Error *faults = NULL;
    game->state = spec_read(arena, ruleset->referee->state, state, strlen(state), &unreadable);
    if (ruleset->options_spec)
        game->options = spec_decode(arena, ruleset->options_spec, game->terms.options, "", &faults);
    if (!unreadable && !faults)
        game->referee = ruleset->referee;
}

Game game_open(Arena *arena, SavedGame saved)
{
    if (!saved.game)
        return (Game){.referee = &plain_referee};
    const Error *error;
    Game *game = spec_read(arena, &game_spec, saved.game, strlen(saved.game), &error);
    assert(game);
    if (game->rules && game->stage != STAGE_WAITING)
        find_referee(arena, game, saved.state);
    else
        game->referee = &plain_referee;
    return *game;
}

SavedGame game_save(Arena *arena, const Game *game)
{
    const Spec *state = game->referee ? game->referee->state : NULL;
    return (SavedGame){spec_encode(arena, &game_spec, game),
                       state ? spec_encode(arena, state, game->state) : NULL};
}

bool game_is_live(const Game *game, const Seat *seat)
{
    return game->stage != STAGE_ENDED && seat->status == STATUS_OPEN;
}

SideSet game_commands(const Game *game, const Seat *seat)
{
    return game->shared && seat->own ? seat_all_sides(seat) : seat->own;
}

Onlooker game_onlooker(const Game *game, const Seat *seat)
{
    /* A report alone opens nothing, since one player can make it and then take it back. */
    bool over = game->stage == STAGE_ENDED || seat->status == STATUS_CONFIRMED;
    return (Onlooker){seat->names, seat->sides_count,
                      over ? seat_all_sides(seat) : game_commands(game, seat)};
}

Play game_as(Arena *arena, Game *game, int side, const char *const *names)
{
    return (Play){arena,         game->referee ? game->referee : &plain_referee,
                  &game->table,  game->state,
                  game->options, side,
                  names};
}
