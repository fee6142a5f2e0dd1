#include "core/referee/formalities.h"

#include "core/referee/lineup.h"
#include "core/referee/terms.h"

static const Error not_a_player = ERROR_OF(ERROR_FORBIDDEN, "not_your_side",
                                           "That is for the players. You can add notes and rolls.");
static const Error not_started =
    ERROR_OF(ERROR_CONFLICT, "battle_not_started", "The battle has not started yet.");
static const Error started =
    ERROR_OF(ERROR_CONFLICT, "battle_started", "The battle has started already.");
static const Error over = ERROR_OF(ERROR_CONFLICT, "battle_over",
                                   "The battle is over. Its log takes only notes and rolls now.");
static const Error rules_changed =
    ERROR_OF(ERROR_CONFLICT, "rules_changed",
             "The rules have changed since this battle began. You can add notes and rolls, and "
             "end it.");
static const Error nothing_to_undo =
    ERROR_OF(ERROR_CONFLICT, "nothing_to_undo", "There is nothing to undo.");
static const Error nothing_asked =
    ERROR_OF(ERROR_CONFLICT, "nothing_asked", "Nothing is waiting for your answer.");
static const Error asked_already =
    ERROR_OF(ERROR_CONFLICT, "asked_already", "That has been asked, and awaits an answer.");
static const Error shared_already =
    ERROR_OF(ERROR_CONFLICT, "shared_already", "One phone can act for every side already.");
static const Error not_shared =
    ERROR_OF(ERROR_CONFLICT, "not_shared", "Each side acts for itself already.");

static const Error *forbids_taking_part(const Filing *filing)
{
    if (!game_is_live(filing->game, filing->seat))
        return &over;
    return filing->side == NOBODY ? &not_a_player : NULL;
}

const Error *forbids_playing(const Filing *filing)
{
    if (filing->game->stage == STAGE_WAITING && game_is_live(filing->game, filing->seat))
        return &not_started;
    const Error *error = forbids_taking_part(filing);
    return error || filing->game->referee ? error : &rules_changed;
}

static const Error *check_note(const Filing *filing)
{
    return filing_has_note(filing)
               ? NULL
               : error_in_field(filing->arena, "/text", "A note cannot be blank.");
}

static const Error *apply_note(Filing *filing)
{
    filing->told.notable = true;
    return NULL;
}

static const Error *begin(Filing *filing)
{
    Game *game = filing->game;
    Play play = filing_play(filing);
    game->stage = STAGE_PLAYING;
    game->began_at = game->seq;
    tell_notable(&play, "The battle began.");
    return game_set_up(filing->arena, game, filing->seat, filing->ledger, &filing->told);
}

static void undo(Filing *filing)
{
    Play play = filing_play(filing);
    filing->upshot.undoes = filing->game->last.seq;
    filing->upshot.undoes_given = true;
    tell(&play, "The last %s was taken back.", filing->game->last.rolled ? "roll" : "action");
    filing_replay(filing, filing->upshot.undoes);
    if (filing->game->proposal.kind == PROPOSAL_UNDO)
        filing->game->proposal = (Proposal){0};
}

static bool proposal_has_consent_of(const Proposal *proposal, int side)
{
    for (size_t i = 0; i < proposal->agreed_count; i++)
        if (proposal->agreed[i] == side)
            return true;
    return false;
}

/* Adds the consent of these sides, and returns whether that is everyone's. */
static bool consent(Filing *filing, SideSet sides)
{
    Proposal *proposal = &filing->game->proposal;
    int *agreed = ARENA_NEW(filing->arena, int, filing->seat->sides_count);
    size_t count = 0;
    for (int side = 0; (size_t)side < filing->seat->sides_count; side++)
        if ((sides & side_set(side)) || proposal_has_consent_of(proposal, side))
            agreed[count++] = side;
    proposal->agreed = agreed;
    proposal->agreed_count = count;
    return count == filing->seat->sides_count;
}

static bool propose(Filing *filing, ProposalKind kind, SideSet agreed)
{
    filing->game->proposal = (Proposal){kind, filing->side, filing->game->seq};
    return consent(filing, agreed);
}

static const Error *carry_out(Filing *filing)
{
    Play play = filing_play(filing);
    ProposalKind kind = filing->game->proposal.kind;
    filing->game->proposal = (Proposal){0};
    if (kind == PROPOSAL_START) {
        const char *why = filing->game->terms.simple
                              ? NULL
                              : why_no_referee(filing->arena, filing->seat, filing->ledger);
        if (why)
            return error_new(filing->arena, ERROR_CONFLICT, "lists_needed", "%s", why);
        /* The battle's game, or its rules, may have changed since the terms were put. */
        const Error *error = game_take_terms(filing->arena, filing->game, filing->seat,
                                             filing->game->terms, &(Telling){0});
        return error ? error : begin(filing);
    }
    if (kind == PROPOSAL_UNDO) {
        undo(filing);
    } else {
        filing->game->shared = true;
        tell(&play, "One phone could now act for every side.");
    }
    return NULL;
}

static const Error *check_start(const Filing *filing)
{
    const Error *error = forbids_taking_part(filing);
    return error || filing->game->stage == STAGE_WAITING ? error : &started;
}

static const Error *apply_start(Filing *filing)
{
    Arena *arena = filing->arena;
    const Seat *seat = filing->seat;
    Terms terms = *(const Terms *)filing->details;
    terms.simple |= !seat->ruleset || !seat->ruleset->referee || seat->sides_count != 2;
    terms_take_attacker(arena, &terms, seat, filing->ledger);
    const char *why = terms.simple ? NULL : why_no_referee(arena, seat, filing->ledger);
    if (why)
        return error_new(arena, ERROR_CONFLICT, "lists_needed", "%s", why);

    Play play = filing_play(filing);
    bool agreed = propose(filing, PROPOSAL_START, game_commands(filing->game, seat));
    if (!agreed)
        tell(&play, "%s was ready to start, with %s.", play.names[filing->side],
             terms.simple ? "a simple log" : "the referee");
    const Error *error = game_take_terms(arena, filing->game, seat, terms, &filing->told);
    if (error || agreed)
        return error ? error : carry_out(filing);
    Game trial = *filing->game;
    return game_set_up(arena, &trial, seat, filing->ledger, &(Telling){0});
}

static const Error *check_share(const Filing *filing)
{
    const Error *error = forbids_taking_part(filing);
    if (error)
        return error;
    if (game_commands(filing->game, filing->seat) == seat_all_sides(filing->seat))
        return &shared_already;
    return filing->game->proposal.kind ? &asked_already : NULL;
}

static const Error *apply_share(Filing *filing)
{
    Play play = filing_play(filing);
    propose(filing, PROPOSAL_SHARE, filing->seat->own);
    tell(&play, "%s asked to play on one phone.", play.names[filing->side]);
    return NULL;
}

static const Error *check_unshare(const Filing *filing)
{
    const Error *error = forbids_taking_part(filing);
    return error || filing->game->shared ? error : &not_shared;
}

static const Error *apply_unshare(Filing *filing)
{
    Play play = filing_play(filing);
    filing->game->shared = false;
    tell(&play, "Each side went back to its own phone.");
    return NULL;
}

static bool undoes_at_once(const Filing *filing)
{
    return filing->game->last.side == filing->side && !filing->game->last.rolled;
}

static const Error *check_undo(const Filing *filing)
{
    const Game *game = filing->game;
    const Error *error = forbids_taking_part(filing);
    if (error)
        return error;
    if (!game->referee)
        return &rules_changed;
    if (!game->last.seq)
        return &nothing_to_undo;
    return game->proposal.kind && !undoes_at_once(filing) ? &asked_already : NULL;
}

/* Even on one phone, the opponent's consent is a tap of its own. */
static const Error *apply_undo(Filing *filing)
{
    Play play = filing_play(filing);
    if (undoes_at_once(filing)) {
        undo(filing);
        return NULL;
    }
    propose(filing, PROPOSAL_UNDO, side_set(filing->side));
    tell(&play, "%s asked to take back the last %s.", play.names[filing->side],
         filing->game->last.rolled ? "roll" : "action");
    return NULL;
}

static const Error *check_decline(const Filing *filing)
{
    const Error *error = forbids_taking_part(filing);
    return error || filing->game->proposal.kind ? error : &nothing_asked;
}

static const Error *apply_decline(Filing *filing)
{
    Play play = filing_play(filing);
    tell(&play, "%s %s.", play.names[filing->side],
         filing->game->proposal.side == filing->side ? "withdrew the request" : "did not agree");
    filing->game->proposal = (Proposal){0};
    return NULL;
}

static const Error *check_agree(const Filing *filing)
{
    const Proposal *proposal = &filing->game->proposal;
    const Error *error = check_decline(filing);
    if (error)
        return error;
    if (proposal->kind == PROPOSAL_UNDO && !filing->game->referee)
        return &rules_changed;
    return proposal_has_consent_of(proposal, filing->side) ? &nothing_asked : NULL;
}

static const Error *apply_agree(Filing *filing)
{
    Play play = filing_play(filing);
    tell(&play, "%s agreed.", play.names[filing->side]);
    return consent(filing, side_set(filing->side)) ? carry_out(filing) : NULL;
}

static const Field ending_fields[] = {
    {INT_FIELD(Ending, winner), GIVEN(Ending, winner), .min = NOBODY, .max = MOST_TABLE_SIDES - 1,
     .about = "A side, or -1 for a draw. It may be left out once the rules have decided."},
};
const Spec ending_spec = {SPEC_OF(Ending, "EndDetails", ending_fields)};

static const Error *check_end(const Filing *filing)
{
    const Ending *ending = filing->details;
    const Error *error = forbids_playing(filing);
    if (error && error != &rules_changed)
        return error;
    bool named = ending->winner_given ? ending->winner < (int)filing->seat->sides_count
                                      : filing->game->table.decided;
    return named ? NULL
                 : error_at(filing->arena, ERROR_INVALID, "result_needed", "/details/winner",
                            "Say which side won, or that it was a draw.");
}

static const Error *apply_end(Filing *filing)
{
    const Ending *ending = filing->details;
    Game *game = filing->game;
    Play play = filing_play(filing);
    if (ending->winner_given)
        game->table.winner = ending->winner;
    game->table.decided = true;
    game->stage = STAGE_ENDED;
    game->proposal = (Proposal){0};
    if (game->table.winner == NOBODY)
        tell_notable(&play, "The battle ended in a draw, in turn %d.", game->table.turn);
    else
        tell_notable(&play, "%s won the battle, in turn %d.", play.names[game->table.winner],
                     game->table.turn);
    return NULL;
}

static const Formality formalities[] = {
    {"note", NULL, check_note, apply_note},
    {"start", &terms_spec, check_start, apply_start},
    {"share", NULL, check_share, apply_share},
    {"unshare", NULL, check_unshare, apply_unshare},
    {"undo", NULL, check_undo, apply_undo},
    {"agree", NULL, check_agree, apply_agree},
    {"decline", NULL, check_decline, apply_decline},
    {"end", &ending_spec, check_end, apply_end},
};

const Formality *formality_of(const char *type)
{
    for (size_t i = 0; i < COUNT_OF(formalities); i++)
        if (text_equal(formalities[i].type, type))
            return &formalities[i];
    return NULL;
}
