/* M4. No order of cards is kept: each draw is a die with a side for every card left, red first. */
#include "core/rulesets/macduff/referee/plays.h"

typedef struct {
    MacColour colour;
} Card;

static const Field card_fields[] = {
    {CHOICE_FIELD(Card, colour, mac_colour_names), .required = true,
     .about = "Of a real card. Side 0 is red."},
};
const Spec mac_card_spec = {SPEC_OF(Card, "MacDuffCardDetails", card_fields)};

static void turn_up(Play *play, int side, bool real)
{
    MacState *state = mac_state(play);
    state->phase = MAC_CHOOSING;
    state->side = side;
    state->real_cards = real;
    tell(play, "A %s card came up, for %s.", mac_colour_names[side], play->names[side]);
}

/* A deck of one colour is never drawn from, so either colour may come up. */
const Error *mac_check_draw(const Play *play)
{
    return mac_forbid_phase(play, MAC_DRAWING);
}

void mac_draw_stakes(const Play *play, Stakes *stakes)
{
    Arena *arena = play->arena;
    int cards[] = {mac_cards_left(play, MAC_RED), mac_cards_left(play, MAC_BLACK)};
    int deck = cards[MAC_RED] + cards[MAC_BLACK];
    stakes_add_dice(arena, stakes, 1, deck, "Card");
    for (int side = MAC_RED; side <= MAC_BLACK; side++)
        stakes_add_prospect(arena, stakes, play->names[side],
                            chance_of(arena, (unsigned long)cards[side], (unsigned long)deck), 0);
    explain(arena, &stakes->explanation, "The deck has %d red and %d black.", cards[MAC_RED],
            cards[MAC_BLACK]);
    explain(arena, &stakes->explanation, "On a d%d, anything over %d is black.", deck,
            cards[MAC_RED]);
}

size_t mac_judge_draw(const Play *play)
{
    return play->faces[0] <= mac_cards_left(play, MAC_RED) ? MAC_RED : MAC_BLACK;
}

void mac_apply_draw(Play *play)
{
    turn_up(play, (int)play->outcome, false);
}

void mac_apply_card(Play *play)
{
    turn_up(play, (int)((const Card *)play->details)->colour, true);
}

/* Whichever way the last card was drawn is the main one. */
void mac_offer_cards(const Play *play, Offers *offers)
{
    bool real = mac_state(play)->real_cards;
    offer(play, offers, "draw", NULL, real ? "Have the next card drawn for you" : "Draw a card")
        ->prominence = real ? OFFER_OTHER : OFFER_MAIN;
    for (MacColour colour = MAC_RED; colour <= MAC_BLACK; colour++)
        offer(play, offers, "card", &(Card){colour}, "We drew a %s card (%s)",
              mac_colour_names[colour], play->names[colour])
            ->prominence = real ? OFFER_MAIN : OFFER_OTHER;
}
