#include "core/referee/next_turn.h"

typedef struct {
    int from;
} NextTurn;

static const Field fields[] = {
    {INT_FIELD(NextTurn, from), .max = MOST_TURNS,
     .about = "The turn that is ending, so that two players do not both end it. 0 for any."},
};
const Spec next_turn_spec = {SPEC_OF(NextTurn, "NextTurnDetails", fields)};

const Error *check_next_turn(const Play *play)
{
    int from = ((const NextTurn *)play->details)->from, turn = play->table->turn;
    if (from && from != turn)
        return forbid(play, "wrong_turn", "from", "It is turn %d now.", turn);
    if (turn == MOST_TURNS)
        return forbid(play, "last_turn", NULL, "A battle can have %d turns.", MOST_TURNS);
    return NULL;
}

void apply_next_turn(Play *play)
{
    tell_notable(play, "Turn %d began.", ++play->table->turn);
}

void offer_next_turn(const Play *play, Offers *offers)
{
    int turn = play->table->turn;
    if (turn < MOST_TURNS)
        offer(play, offers, "next_turn", &(NextTurn){turn}, "Begin turn %d", turn + 1);
}
