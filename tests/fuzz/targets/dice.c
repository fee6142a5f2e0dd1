/* Dice as players write them, and a free roll of them. A second line is the score needed. */
#include "core/base/json_reader.h"
#include "core/dice/notation.h"
#include "tests/core/games.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>
#include <string.h>

static void assert_reads_back(const WrittenDice *dice)
{
    ck_assert(dice->count >= 1 && dice->count <= MOST_WRITTEN_DICE);
    ck_assert_int_le(abs(dice->bonus), MOST_BONUS);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < dice->count; i++) {
        ck_assert(dice->sides[i] >= 2 && dice->sides[i] <= MOST_DIE_SIDES);
        buffer_add_text(&text, text_format(arena, "%sd%d", i ? "+" : "", dice->sides[i]));
    }
    WrittenDice again;
    ck_assert_ptr_null(
        dice_read(text_format(arena, "%s%+d", buffer_text(&text), dice->bonus), &again));
    ck_assert(again.count == dice->count && again.bonus == dice->bonus);
    ck_assert_mem_eq(again.sides, dice->sides, sizeof again.sides);
}

static void assert_odds_sum_to_one(const Stakes *stakes)
{
    mpq_t sum, chance;
    mpq_inits(sum, chance, NULL);
    for (size_t i = 0; i < stakes->prospects_count; i++) {
        ck_assert_int_eq(mpq_set_str(chance, stakes->prospects[i].chance.exact, 10), 0);
        mpq_add(sum, sum, chance);
    }
    ck_assert(!stakes->prospects_count || mpq_cmp_ui(sum, 1, 1) == 0);
    mpq_clears(sum, chance, NULL);
}

static void assert_counted(const TestGame *test, const WrittenDice *dice, int needs)
{
    const NewEvent *rolled = &test->sent[0];
    ck_assert_uint_eq(rolled->faces_count, dice->count);
    int total = dice->bonus;
    for (size_t i = 0; i < dice->count; i++) {
        ck_assert(rolled->faces[i] >= 1 && rolled->faces[i] <= dice->sides[i]);
        total += needs ? rolled->faces[i] >= needs : rolled->faces[i];
    }
    ck_assert_int_eq(strtol(strrchr(test->events[0].says, ':') + 1, NULL, 10), total);
}

static void try_rolling(const char *text, const WrittenDice *dice, int needs)
{
    TestGame *test = game_between("Chain of Command", NULL, NULL);
    NewEvent sent = {.type = "roll", .dice = text, .details = json_new_object(arena)};
    json_put_number(arena, sent.details, "needs", needs);
    Stakes stakes;
    const Error *error =
        log_stakes(arena, &test->game, &test->seats[ANN], &test->ledger, &sent, &stakes);
    ck_assert(!append(test, ANN, sent) == !error);
    if (error) {
        ck_assert_int_ne(needs, 0);
        assert_explained(error);
        return;
    }
    assert_odds_sum_to_one(&stakes);
    assert_counted(test, dice, needs);
}

static void try(Bytes input)
{
    const char *text = as_text(take_until(&input, '\n'));
    WrittenDice dice;
    const char *fault = dice_read(text, &dice);
    if (fault) {
        assert_readable(fault);
        return;
    }
    assert_reads_back(&dice);
    if (strlen(text) <= LONGEST_DICE)
        try_rolling(text, &dice, (int)(strtol(as_text(input), NULL, 10) % 10000));
}

static void sow(void)
{
    SEEDS("3d6", "d20", "2d6 + D8 - 1", "10d6\n4", "100d1000\n500", "60d6+10000");
}

const Target dice_target = {"dice", USUAL_MEMORY, try, sow};
