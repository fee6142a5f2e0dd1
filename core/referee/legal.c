#include "core/referee/legal.h"

#include "core/referee/common_plays.h"
#include "core/referee/formalities.h"
#include "core/referee/lineup.h"
#include "core/referee/terms.h"

#include <ctype.h>

/* Returns NULL, and adds nothing, if the side may not send it. */
static Offer *offer_formality(Filing filing, Offers *offers, const char *type, const void *details,
                              const char *label)
{
    const Formality *formality = formality_of(type);
    filing.details = details;
    if (formality->check(&filing))
        return NULL;
    const char *json = details ? spec_encode(filing.arena, formality->details, details) : NULL;
    return offers_add(offers, (Offer){.type = type,
                                      .side = filing.side,
                                      .label = label,
                                      .prominence = OFFER_OTHER,
                                      .unit = NOBODY,
                                      .details = json});
}

static const char *heading(Arena *arena, const char *key)
{
    return text_capitalised(arena, sheet_words(arena, key));
}

static void ask_house_rule(Offers *offers, const Field *rule)
{
    Arena *arena = offers->arena;
    Asking kind = rule->kind == FIELD_CHOICE ? ASK_ONE
                  : rule->kind == FIELD_BOOL ? ASK_YES_NO
                                             : ASK_COUNT;
    Question *question =
        ask(offers, kind, text_format(arena, "options/%s", rule->name), heading(arena, rule->name));
    question->hint = rule->about;
    question->section = "House rules";
    question->folded = true;
    question->least = (int)rule->min;
    question->most = (int)rule->max;
    for (const char *const *choice = rule->choices; choice && *choice; choice++)
        choice_word(offers, *choice, heading(arena, *choice));
}

static void offer_refereed_start(const Filing *filing, Offers *offers)
{
    Arena *arena = filing->arena;
    const Ruleset *ruleset = filing->seat->ruleset;
    Terms usual = {.options = filing->ledger->usual_options(filing->ledger->context)};
    terms_take_attacker(arena, &usual, filing->seat, filing->ledger);
    Game game = *filing->game;
    if (game_take_terms(arena, &game, filing->seat, usual, &(Telling){0}))
        game_take_terms(arena, &game, filing->seat, (Terms){.scenario = usual.scenario},
                        &(Telling){0});
    Offer *start = offer_formality(*filing, offers, "start", &game.terms, "Start with the referee");
    if (!start)
        return;
    start->prominence = game.proposal.kind ? OFFER_OTHER : OFFER_MAIN;
    Play play = game_as(arena, &game, filing->side, filing->seat->names);
    if (ruleset->referee->ask_scenario)
        ruleset->referee->ask_scenario(&play, offers);
    for (size_t i = 0; ruleset->options_spec && i < ruleset->options_spec->fields_count; i++)
        ask_house_rule(offers, &ruleset->options_spec->fields[i]);
}

static void offer_starts(const Filing *filing, Offers *offers)
{
    const Ruleset *ruleset = filing->seat->ruleset;
    bool refereed = !why_no_referee(filing->arena, filing->seat, filing->ledger);
    if (refereed)
        offer_refereed_start(filing, offers);
    bool has_rules = ruleset && ruleset->referee;
    Offer *simple = offer_formality(*filing, offers, "start", &(Terms){.simple = true},
                                    has_rules ? "Keep a simple log" : "Start the battle");
    if (!simple)
        return;
    simple->hint = "Turns, notes, dice, losses and a score, with no rules checked.";
    if (!refereed && !filing->game->proposal.kind)
        simple->prominence = OFFER_MAIN;
}

static int leader_on_score(const Tabletop *table)
{
    int leader = 0;
    bool level = false;
    for (int side = 1; (size_t)side < table->sides_count; side++) {
        int lead = table->sides[side].score - table->sides[leader].score;
        level = lead == 0 || (level && lead < 0);
        leader = lead > 0 ? side : leader;
    }
    return level ? NOBODY : leader;
}

static void offer_ending(const Filing *filing, Offers *offers)
{
    const Tabletop *table = &filing->game->table;
    Ending ending = {table->decided ? table->winner : leader_on_score(table), true};
    Offer *end = offer_formality(*filing, offers, "end", &ending, "End the battle");
    if (!end)
        return;
    end->prominence = table->decided || !filing->game->referee ? OFFER_MAIN : OFFER_OTHER;
    end->hint = "This reports the result and the losses. It cannot be undone, but the report can "
                "be corrected.";
    ask(offers, ASK_ONE, "winner", "Who won?")->open = !table->decided && ending.winner == NOBODY;
    for (size_t side = 0; side < table->sides_count; side++)
        choice_number(offers, (int)side, filing->seat->names[side]);
    choice_number(offers, NOBODY, "A draw");
}

static void offer_answers(const Filing *filing, Offers *offers)
{
    static const char *const agreeing[] = {
        [PROPOSAL_START] = "Start the battle",
        [PROPOSAL_SHARE] = "Play on one phone",
        [PROPOSAL_UNDO] = "Let it be taken back",
    };
    const Proposal *proposal = &filing->game->proposal;
    Offer *agree = offer_formality(*filing, offers, "agree", NULL, agreeing[proposal->kind]);
    if (agree)
        agree->prominence = OFFER_MAIN;
    offer_formality(*filing, offers, "decline", NULL,
                    proposal->side == filing->side ? "Withdraw" : "Refuse");
}

static void offer_plays(const Filing *filing, Offers *offers)
{
    Play play = game_as(filing->arena, filing->game, filing->side, filing->seat->names);
    Offers plays = {filing->arena};
    play.referee->legal(&play, &plays);
    offer_common_plays(&play, &plays);
    for (const Offer *each = plays.first; each; each = each->next) {
        const PlayKind *kind = play_kind(play.referee, each->type);
        if (play.table->decided && !play_outlasts_decision(kind))
            continue;
        offers_add(offers, *each)->next = NULL;
        if (!kind->overrules)
            continue;
        Question *why = ask(offers, ASK_TEXT, "/text", "Why?");
        why->open = true;
        why->most = LONGEST_NOTE;
    }
}

static void offer_notes_and_dice(const Filing *filing, Offers *offers)
{
    Play play = game_as(filing->arena, filing->game, filing->side, filing->seat->names);
    offer_free_roll(&play, offers);
    offers_add(offers, (Offer){.type = "note",
                               .side = filing->side,
                               .label = "Add a note",
                               .prominence = OFFER_OTHER,
                               .unit = NOBODY});
    Question *text = ask(offers, ASK_TEXT, "/text", "Note");
    text->open = true;
    text->most = LONGEST_NOTE;
}

static void offer_to_side(const Filing *filing, Offers *offers)
{
    if (filing->game->seq >= MOST_EVENTS) {
        offer_ending(filing, offers);
        return;
    }
    offer_answers(filing, offers);
    if (filing->game->stage == STAGE_WAITING && game_is_live(filing->game, filing->seat))
        offer_starts(filing, offers);
    if (!forbids_playing(filing))
        offer_plays(filing, offers);
    offer_notes_and_dice(filing, offers);
    offer_formality(*filing, offers, "undo", NULL, "Undo");
    Offer *share = offer_formality(*filing, offers, "share", NULL, "Play on one phone");
    if (share)
        share->hint = "Once all agree, any player can act for every side, and sees its secrets.";
    offer_formality(*filing, offers, "unshare", NULL, "Go back to a phone each");
    offer_ending(filing, offers);
}

Offers legal_events(Arena *arena, Game *game, const Seat *seat, const Ledger *ledger)
{
    Offers offers = {arena};
    if (!seat->writes || seat->status == STATUS_VOID)
        return offers;
    SideSet commands = game_commands(game, seat);
    for (int side = commands ? 0 : NOBODY; side < (int)seat->sides_count; side++)
        if (side == NOBODY || (commands & side_set(side)))
            offer_to_side(&(Filing){arena, game, seat, ledger, .side = side}, &offers);
    return offers;
}
