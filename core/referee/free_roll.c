#include "core/dice/notation.h"
#include "core/referee/common_plays.h"

/* Beyond these the list of totals says nothing, and is slow to count. */
enum { MOST_TOTALS = 300 };

typedef struct {
    int needs;
} FreeRoll;

static const Field fields[] = {
    {INT_FIELD(FreeRoll, needs), .max = MOST_DIE_SIDES,
     .about = "Counts each die that shows this or more as a hit, in place of adding them up."},
};
static const Spec spec = {SPEC_OF(FreeRoll, "RollDetails", fields)};

static WrittenDice dice_of(const Play *play)
{
    WrittenDice dice;
    dice_read(play->dice, &dice);
    return dice;
}

static bool all_alike(const WrittenDice *dice)
{
    for (size_t i = 1; i < dice->count; i++)
        if (dice->sides[i] != dice->sides[0])
            return false;
    return true;
}

static const Error *check(const Play *play)
{
    const FreeRoll *roll = play->details;
    WrittenDice dice;
    const char *fault = dice_read(play->dice ? play->dice : "", &dice);
    if (fault)
        return error_at(play->arena, ERROR_INVALID, "bad_dice", "/dice", fault);
    if (roll->needs && (dice.bonus || !all_alike(&dice)))
        return forbid(play, "bad_dice", "needs",
                      "Hits are counted on like dice with nothing added.");
    if (roll->needs > dice.sides[0])
        return forbid(play, "bad_dice", "needs", "A d%d cannot show %d.", dice.sides[0],
                      roll->needs);
    return NULL;
}

static int score_of(const FreeRoll *roll, int face)
{
    return roll->needs ? face >= roll->needs : face - 1;
}

static void stakes(const Play *play, Stakes *stakes)
{
    Arena *arena = play->arena;
    const FreeRoll *roll = play->details;
    WrittenDice dice = dice_of(play);
    for (size_t i = 0; i < dice.count; i++)
        stakes_add_dice(arena, stakes, 1, dice.sides[i], NULL);
    int sides = dice.sides[0];
    if (!roll->needs && (!all_alike(&dice) || (int)dice.count * (sides - 1) > MOST_TOTALS)) {
        explain(arena, &stakes->explanation, "Odds are given for like dice with up to %d totals.",
                MOST_TOTALS);
        return;
    }

    int *scores = ARENA_NEW(arena, int, (size_t)sides);
    for (int face = 1; face <= sides; face++)
        scores[face - 1] = score_of(roll, face);
    stakes_count(arena, stakes, tally_of_dice(arena, scores, sides, dice.count), "hit");
    /* A high total is not always a good one, so it is nobody's luck. */
    if (!roll->needs || play->side == NOBODY)
        stakes->measure = NULL;
    for (size_t i = 0; !roll->needs && i < stakes->prospects_count; i++) {
        int total = (int)(i + dice.count) + dice.bonus;
        stakes->prospects[i].label = text_format(arena, "%d", total);
        stakes->prospects[i].worth.value = total;
    }
}

static size_t judge(const Play *play)
{
    size_t score = 0;
    for (size_t i = 0; i < play->faces_count; i++)
        score += (size_t)score_of(play->details, play->faces[i]);
    return score;
}

static void apply(Play *play)
{
    const FreeRoll *roll = play->details;
    const char *who = play->side == NOBODY ? "The organiser" : play->names[play->side];
    int count = (int)play->outcome;
    if (roll->needs)
        tell(play, "%s rolled %s, needing %d: %d hit%s.", who, play->dice, roll->needs, count,
             text_plural(count));
    else
        tell(play, "%s rolled %s: %d.", who, play->dice,
             count + (int)play->faces_count + dice_of(play).bonus);
}

const PlayKind free_roll = {"roll", &spec, check, stakes, judge, apply};

void offer_free_roll(const Play *play, Offers *offers)
{
    offer(play, offers, "roll", &(FreeRoll){0}, "Roll dice")->prominence = OFFER_OTHER;
    Question *dice = ask(offers, ASK_WIDGET, "/dice", "Dice");
    dice->widget = "dice";
    dice->most = LONGEST_DICE;
    ask_count(offers, "needs", "Score needed", 0, MOST_DIE_SIDES)->hint =
        "Leave it at 0 to add the dice up.";
}
