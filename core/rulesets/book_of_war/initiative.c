#include "core/rulesets/book_of_war/initiative.h"

#include "core/dice/odds.h"
#include "core/rulesets/book_of_war/list.h"
#include "core/rulesets/explanation.h"

enum { SIDES = 2 };

typedef struct {
    int *will;
    size_t will_count;
    Throw dice;
} Contest;

typedef struct {
    Chance *wins;
    size_t wins_count;
} ContestOdds;

typedef struct {
    int *roll;
    size_t roll_count;
    int winner;
    bool winner_given;
} ContestResult;

typedef struct {
    ContestOdds odds;
    ContestResult result;
    bool result_given;
    Explanation explanation;
} ContestReply;

static const Field contest_fields[] = {
    {INTS_FIELD(Contest, will), .required = true, .min_items = SIDES, .max_items = SIDES,
     .max = BOW_MOST_WILL, .about = "Of each side's commander-in-chief."},
    THROW_FIELDS(Contest, "A d6 for each side."),
};
const Spec bow_initiative_spec = {SPEC_OF(Contest, "BookOfWarInitiative", contest_fields)};

static const Field odds_fields[] = {
    {LIST_FIELD(ContestOdds, wins, Chance, &chance_spec), .about = "With the re-rolls."},
};
static const Spec odds_spec = {SPEC_OF(ContestOdds, "BookOfWarInitiativeOdds", odds_fields),
                               .reply = true};

static const Field result_fields[] = {
    {INTS_FIELD(ContestResult, roll)},
    {INT_FIELD(ContestResult, winner), GIVEN(ContestResult, winner), .nullable = true,
     .about = "0 or 1; null to roll again."},
};
static const Spec result_spec = {SPEC_OF(ContestResult, "BookOfWarInitiativeResult", result_fields),
                                 .reply = true};

static const Field reply_fields[] = {
    {OBJECT_FIELD(ContestReply, odds, ContestOdds, &odds_spec)},
    {OBJECT_FIELD(ContestReply, result, ContestResult, &result_spec), GIVEN(ContestReply, result),
     .sometimes = true},
    {EXPLANATION_FIELD(ContestReply)},
};
const Spec bow_initiative_reply_spec = {
    SPEC_OF(ContestReply, "BookOfWarInitiativeReply", reply_fields), .reply = true};

static int success(int will, int roll)
{
    return roll <= will ? roll : 0;
}

int bow_initiative_winner(const int *will, const int *roll)
{
    int first = success(will[0], roll[0]);
    int second = success(will[1], roll[1]);
    return first == second ? BOW_ROLL_AGAIN : second > first;
}

/* A side that succeeds with a face beats each lower success, and each failure. */
unsigned long bow_ways_to_win(int will, int other_will)
{
    int other_successes = other_will < D6 ? other_will : D6;
    int ways = 0;
    for (int face = 1; face <= will && face <= D6; face++)
        ways += (face - 1 < other_successes ? face - 1 : other_successes) + D6 - other_successes;
    return (unsigned long)ways;
}

const Error *bow_initiative_run(Arena *arena, const Roller *roller, const void *input,
                                const void **output)
{
    const Contest *contest = input;
    const int *will = contest->will;
    ContestReply *reply = ARENA_NEW(arena, ContestReply, 1);
    *output = reply;

    /* A re-roll is the same contest again, so only the throws that decide it count. */
    const unsigned long ways[] = {bow_ways_to_win(will[0], will[1]),
                                  bow_ways_to_win(will[1], will[0])};
    if (ways[0] + ways[1] == 0)
        return error_in_field(arena, "/will",
                              "With no Will on either side, neither can ever succeed.");
    reply->odds = (ContestOdds){ARENA_NEW(arena, Chance, SIDES), SIDES};
    for (int side = 0; side < SIDES; side++) {
        reply->odds.wins[side] = chance_of(arena, ways[side], ways[0] + ways[1]);
        explain(arena, &reply->explanation,
                "Side %d succeeds on %d or less, and wins %lu of the 36 throws", side + 1,
                will[side], ways[side]);
    }
    explain(arena, &reply->explanation, "The other %lu are rolled again", 36 - ways[0] - ways[1]);

    reply->result_given = throw_is_made(&contest->dice);
    if (!reply->result_given)
        return NULL;
    int *faces;
    const Error *error = throw_d6(arena, &contest->dice, roller, SIDES, &faces);
    if (!error) {
        int winner = bow_initiative_winner(will, faces);
        reply->result = (ContestResult){faces, SIDES, winner, winner != BOW_ROLL_AGAIN};
    }
    return error;
}
