#include "core/rulesets/book_of_war/referee/sequence.h"

#include "core/rulesets/book_of_war/initiative.h"

enum { INITIATIVE_LOST, INITIATIVE_UNDECIDED, INITIATIVE_WON };

bool bow_awaits(const Play *play, BowStep step)
{
    const BowBattle *battle = play->state;
    int side = step == STEP_STRESS ? opponent_of(battle->active) : battle->active;
    return battle->step == step && play->side != NOBODY &&
           (step == STEP_INITIATIVE || play->side == side);
}

const char *bow_awaited_words(const Play *play)
{
    const BowBattle *battle = play->state;
    const char *active = play->names[battle->active];
    if (battle->step == STEP_INITIATIVE)
        return "The initiative has yet to be rolled for.";
    if (battle->step == STEP_PRECEDENCE)
        return text_format(play->arena, "%s is to choose who activates first.", active);
    if (battle->step == STEP_ACTIVATION)
        return text_format(play->arena, "%s is to activate %s group.", active,
                           battle->holding ? "another" : "a");
    const char *group = play->table->groups[battle->group].name;
    if (battle->step == STEP_STRESS)
        return text_format(play->arena, "%s may spend stress against %s.",
                           play->names[opponent_of(battle->active)], group);
    return text_format(play->arena, "%s is to %s orders for %s.", active,
                       battle->step == STEP_ORDER_ROLL ? "roll" : "give", group);
}

const Error *bow_forbid_step(const Play *play, BowStep step)
{
    return bow_awaits(play, step)
               ? NULL
               : forbid(play, "out_of_turn", NULL, "%s", bow_awaited_words(play));
}

const Error *bow_check_initiative(const Play *play)
{
    return bow_forbid_step(play, STEP_INITIATIVE);
}

void bow_initiative_stakes(const Play *play, Stakes *stakes)
{
    Arena *arena = play->arena;
    const BowArmy *armies = ((const BowBattle *)play->state)->armies;
    for (int side = 0; side < BOW_SIDES; side++) {
        stakes_add_dice(arena, stakes, 1, D6, play->names[side]);
        explain(arena, &stakes->explanation, "%s succeeds on %d or less", play->names[side],
                armies[side].will);
    }
    int own = play->side, other = opponent_of(own);
    unsigned long throws = (unsigned long)D6 * D6;
    unsigned long wins = bow_ways_to_win(armies[own].will, armies[other].will);
    unsigned long losses = bow_ways_to_win(armies[other].will, armies[own].will);
    Chance in_the_end = chance_of(arena, wins, wins + losses);
    stakes_add_prospect(arena, stakes, text_format(arena, "%s wins", play->names[other]),
                        chance_of(arena, losses, throws), 0);
    stakes_add_prospect(arena, stakes, "Roll again",
                        chance_of(arena, throws - wins - losses, throws), in_the_end.value.value);
    stakes_add_prospect(arena, stakes, text_format(arena, "%s wins", play->names[own]),
                        chance_of(arena, wins, throws), 1);
    explain(arena, &stakes->explanation,
            "The higher success wins. With re-rolls, %s's chance is %s", play->names[own],
            in_the_end.exact);
    stakes->measure = "initiative";
    stakes->opposed = true;
}

size_t bow_judge_initiative(const Play *play)
{
    const BowArmy *armies = ((const BowBattle *)play->state)->armies;
    int winner = bow_initiative_winner((int[]){armies[0].will, armies[1].will}, play->faces);
    if (winner == BOW_ROLL_AGAIN)
        return INITIATIVE_UNDECIDED;
    return winner == play->side ? INITIATIVE_WON : INITIATIVE_LOST;
}

void bow_apply_initiative(Play *play)
{
    BowBattle *battle = play->state;
    if (play->outcome == INITIATIVE_UNDECIDED) {
        tell(play, "Neither side won the initiative, so it had to be rolled again.");
        return;
    }
    battle->active = play->outcome == INITIATIVE_WON ? play->side : opponent_of(play->side);
    battle->step = STEP_PRECEDENCE;
    tell_notable(play, "%s won the initiative.", play->names[battle->active]);
}

typedef struct {
    bool first;
} Precedence;

static const Field precedence_fields[] = {
    {BOOL_FIELD(Precedence, first), .required = true,
     .about = "Whether the winner takes the first activation of every turn."},
};
const Spec bow_precedence_spec = {
    SPEC_OF(Precedence, "BookOfWarPrecedenceDetails", precedence_fields)};

const Error *bow_check_precedence(const Play *play)
{
    return bow_forbid_step(play, STEP_PRECEDENCE);
}

void bow_apply_precedence(Play *play)
{
    BowBattle *battle = play->state;
    bool first = ((const Precedence *)play->details)->first;
    battle->first = first ? play->side : opponent_of(play->side);
    bow_hand_to(play, battle->first, false);
    tell_notable(play, "%s chose to activate %s in every turn.", play->names[play->side],
                 first ? "first" : "second");
}

void bow_offer_initiative(const Play *play, Offers *offers)
{
    if (bow_awaits(play, STEP_INITIATIVE))
        offer(play, offers, "initiative", NULL, "Roll for the initiative")->hint =
            "One roll has a die for each side.";
    if (bow_awaits(play, STEP_PRECEDENCE)) {
        offer(play, offers, "precedence", &(Precedence){true}, "Go first");
        offer(play, offers, "precedence", &(Precedence){false}, "Go second");
    }
}

bool bow_group_waits(const Play *play, int group)
{
    const BowBattle *battle = play->state;
    return !battle->groups[group].acted && bow_members(play, group).count;
}

bool bow_side_waits(const Play *play, int side)
{
    for (int group = 0; (size_t)group < play->table->groups_count; group++)
        if (play->table->groups[group].side == side && bow_group_waits(play, group))
            return true;
    return false;
}

const char *bow_why_no_holding(const Play *play)
{
    const BowBattle *battle = play->state;
    if (battle->holding)
        return "The initiative can be held for a second activation, but never a third.";
    if (!bow_side_waits(play, battle->active))
        return "You have no other group to activate this turn.";
    if (!bow_side_waits(play, opponent_of(battle->active)))
        return "The enemy has no group left to activate, so yours go on without penalty.";
    return NULL;
}

void bow_hand_to(Play *play, int side, bool holding)
{
    BowBattle *battle = play->state;
    battle->step = STEP_ACTIVATION;
    battle->active = side;
    battle->holding = holding;
    battle->roll_count = 0;
}

static void begin_turn(Play *play)
{
    BowBattle *battle = play->state;
    for (size_t i = 0; i < battle->groups_count; i++)
        battle->groups[i].acted = false;
    bow_hand_to(play, battle->first, false);
    tell_notable(play, "Turn %d began.", ++play->table->turn);
}

void bow_settle_sequence(Play *play)
{
    BowBattle *battle = play->state;
    if (battle->step > STEP_ACTIVATION && !bow_members(play, battle->group).count)
        bow_hand_to(play, opponent_of(battle->active), false);
    if (battle->step != STEP_ACTIVATION || play->table->decided)
        return;
    int other = opponent_of(battle->active);
    if (!bow_side_waits(play, other))
        battle->holding = false;
    if (bow_side_waits(play, battle->active))
        return;
    if (bow_side_waits(play, other))
        bow_hand_to(play, other, false);
    else
        begin_turn(play);
}
