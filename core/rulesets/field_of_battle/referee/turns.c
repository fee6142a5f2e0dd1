/* Turns, and divisions that come on during them. The players' own cards say when. */
#include "core/referee/next_turn.h"
#include "core/rulesets/field_of_battle/referee/plays.h"

const Error *fob_check_next_turn(const Play *play)
{
    const Error *error = check_next_turn(play);
    return error ? error : fob_forbid_play(play);
}

typedef struct {
    int turn;
} TurnRuling;

static const Field turn_ruling_fields[] = {
    {INT_FIELD(TurnRuling, turn), .required = true, .min = 1, .max = MOST_TURNS},
};
const Spec fob_turn_ruling_spec = {
    SPEC_OF(TurnRuling, "FieldOfBattleOverruleTurnDetails", turn_ruling_fields)};

void fob_apply_turn_ruling(Play *play)
{
    play->table->turn = ((const TurnRuling *)play->details)->turn;
    tell(play, "It counted as turn %d.", play->table->turn);
}

void fob_offer_turn_ruling(const Play *play, Offers *offers)
{
    offer(play, offers, "overrule_turn", &(TurnRuling){play->table->turn}, "Put the turn right");
    ask_count(offers, "turn", "Turn", 1, MOST_TURNS);
}

typedef struct {
    int division;
} Arrival;

static const Field arrival_fields[] = {{GROUP_FIELD(Arrival, division)}};
const Spec fob_arrival_spec = {SPEC_OF(Arrival, "FieldOfBattleArriveDetails", arrival_fields)};

const Error *fob_check_arrival(const Play *play)
{
    int division = ((const Arrival *)play->details)->division;
    const Error *error = fob_forbid_play(play);
    if (!error)
        error = fob_forbid_division(play, "division", division);
    if (error || fob_is_off_table(play, division))
        return error;
    return forbid(play, "on_table", "division", "%s is on the table already.",
                  play->table->groups[division].name);
}

void fob_apply_arrival(Play *play)
{
    int division = ((const Arrival *)play->details)->division;
    FobLayout *layout = &fob_army(play, play->side)->layout;
    size_t waiting = 0;
    for (size_t i = 0; i < layout->off_table_count; i++)
        if (layout->off_table[i] != division)
            layout->off_table[waiting++] = layout->off_table[i];
    layout->off_table_count = waiting;
    tell_notable(play, "%s brought %s on to the table.", play->names[play->side],
                 play->table->groups[division].name);
}

void fob_offer_arrivals(const Play *play, Offers *offers)
{
    const FobLayout *layout = &fob_army(play, play->side)->layout;
    for (size_t i = 0; i < layout->off_table_count; i++) {
        int division = layout->off_table[i];
        if (fob_division_serves(play, division, play->side))
            offer(play, offers, "arrive", &(Arrival){division}, "Bring on %s",
                  play->table->groups[division].name);
    }
}
