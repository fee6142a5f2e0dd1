/* M6: standing orders, and that nobody else can learn anything of them. */
#include "core/base/json_reader.h"
#include "core/referee/view.h"
#include "tests/core/macduff_table.h"
#include "tests/core/random_play.h"

#include <stdint.h>
#include <string.h>

#define ORDERS "'type':'orders','details':{'orders':[%s]}"
#define ACTIVATE "'type':'activate','details':{'group':0,'steps':[%s]}"
#define TO_THE_MILL                                                                                \
    "{'kind':'move','place_name':'the ridge'},{'kind':'assault','place_name':'the mill','turn':2}"

static TestGame *ordered_to_the_mill(void)
{
    TestGame *test = mac_started("{}");
    make(test, ANN, ORDERS, "{'group':0,'steps':[" TO_THE_MILL "]}");
    make(test, BOB, ORDERS, "");
    return test;
}

static const char *first_memo(TestGame *test)
{
    return at(view(test, ANN), "/sides/0/briefing/memos/0");
}

START_TEST(m6_first_orders_are_one_event_for_each_side)
{
    TestGame *test = mac_started("{}");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'group':2}"), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, "{'group':0},{'group':0}"), "named_twice");
    ck_assert_str_eq(
        at(send_event(test, ANN, ORDERS, "{'group':0,'steps':[{'kind':'deploy'},{'kind':'move'}]}"),
           "/pointer"),
        "'/details/orders/0/steps/1/place_name'");
    ck_assert_str_eq(refusal(test, ANN, ORDERS,
                             text_format(arena, "{'group':0,'steps':[%s{'kind':'await'}]}",
                                         repeated("{'kind':'await'},", 8))),
                     "invalid");
    json_t *given = make(test, ANN, ORDERS, "{'group':0,'steps':[" TO_THE_MILL "]}");
    ck_assert_str_eq(at(given, "/says"), "['Ann gave the first orders.']");
    ck_assert_str_eq(at(given, "/says_in_secret"),
                     "['First Brigade was to move to the ridge, then assault the mill on turn 2 "
                     "(09:15).','Reserve was to await orders.']");
    ck_assert_str_eq(refusal(test, ANN, ORDERS, ""), "orders_given");
    ck_assert_str_eq(refusal(test, ANN, "'type':'draw'"), "orders_first");
}

START_TEST(m6_an_order_stands_until_it_is_changed_on_activation)
{
    TestGame *test = ordered_to_the_mill();
    const char *before = first_memo(test);
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, "{'kind':'deploy'}"), "draw_first");
    mac_activate(test, FIRST_BRIGADE);
    ck_assert_str_eq(first_memo(test), before);
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, "{'kind':'deploy'}"), "finish_first");

    make(test, ANN, "'type':'undo'");
    ck_assert_str_eq(at(make(test, ANN, ACTIVATE, TO_THE_MILL), "/says_in_secret"),
                     "['It kept its order, to move to the ridge, then assault the mill on turn 2 "
                     "(09:15).']");
    make(test, ANN, "'type':'undo'");
    ck_assert_str_eq(at(make(test, ANN, ACTIVATE, "{'kind':'form_line'}"), "/says_in_secret"),
                     "['Its new order was to form line.']");
    ck_assert_str_eq(first_memo(test), "{'group':0,'text':'Form line.','urgent':false}");
    make(test, ANN, "'type':'undo'");
    ck_assert_str_eq(first_memo(test), before);
}

START_TEST(m6_the_owner_is_reminded_when_a_step_falls_due)
{
    TestGame *test = ordered_to_the_mill();
    ck_assert_ptr_null(strstr(all_seen_by(test, ANN), "Due now"));
    mac_play_out_turn(test);
    const char *due = "{'group':0,'text':'Due now: First Brigade is to assault the mill on turn 2 "
                      "(09:15).','urgent':true}";
    ck_assert_str_eq(first_memo(test), due);
    mac_activate(test, FIRST_BRIGADE);
    ck_assert_str_eq(first_memo(test), due);
    ck_assert_ptr_null(strstr(all_seen_by(test, BOB), "Due now"));
    make(test, ANN, "'type':'finish'");
    ck_assert_ptr_null(strstr(all_seen_by(test, ANN), "Due now"));
}

START_TEST(m6_orders_are_shown_to_all_at_the_end)
{
    TestGame *test = ordered_to_the_mill();
    make(test, ANN,
         "'type':'overrule_order','text':'A slip','details':{'group':1,'steps':"
         "[{'kind':'deploy','place_name':'the wood'}]}");
    for (int who = BOB; who <= SPECTATOR; who++) {
        ck_assert_ptr_null(strstr(all_seen_by(test, who), "the mill"));
        ck_assert_ptr_null(strstr(all_seen_by(test, who), "the wood"));
    }
    make(test, BOB, "'type':'end','details':{'winner':1}");
    for (int who = ANN; who <= SPECTATOR; who++) {
        ck_assert_ptr_nonnull(strstr(all_seen_by(test, who), "then assault the mill on turn 2"));
        ck_assert_ptr_nonnull(strstr(all_seen_by(test, who), "was to deploy at the wood."));
    }
}

enum { TWINS = 10, TWIN_STEPS = 100 };

/* Two battles that differ only in the orders of `keeper`. */
typedef struct {
    TestGame *games[2];
    int keeper;
} Twins;

/* It may have no steps, and so change nothing. */
static void put_random_steps(json_t *order, int turn)
{
    static const char *const kinds[] = {"await", "move", "form_line", "deploy", "assault"};
    Buffer steps = {.arena = arena};
    for (int left = seeded_between(0, 3); left; left--) {
        const char *kind = kinds[seeded_between(0, 4)];
        int hill = seeded_between(1, 2000), due = seeded_between(0, turn + 2);
        buffer_add_text(&steps,
                        text_format(arena, "{'kind':'%s','place_name':'hill %d','turn':%d}%s", kind,
                                    hill, due, left > 1 ? "," : ""));
    }
    json_put(arena, order, "steps",
             parsed(quoted(text_format(arena, "[%s]", buffer_text(&steps)))));
}

static NewEvent event_from(const TestGame *test, const Offer *offer, bool own_orders)
{
    NewEvent sent = {test->game.seq, offer->type,
                     .details = offer->details ? parsed(offer->details) : NULL};
    if (offer->prominence == OFFER_OVERRULE || text_equal(offer->type, "note"))
        sent.text = "Agreed.";
    if (text_equal(offer->type, "roll"))
        sent.dice = "d6";
    json_t *order;
    size_t index;
    if (own_orders && json_object_get(sent.details, "steps"))
        put_random_steps(sent.details, test->game.table.turn);
    json_array_foreach (json_object_get(own_orders ? sent.details : NULL, "orders"), index, order)
        put_random_steps(order, 1);
    return sent;
}

/* All that someone learns by asking the odds of an event. */
static const char *answer_to(TestGame *test, int who, const NewEvent *sent)
{
    Stakes stakes;
    const Error *error =
        log_stakes(arena, &test->game, &test->seats[who], &test->ledger, sent, &stakes);
    return error ? refusal_json(error) : spec_encode(arena, &stakes_spec, &stakes);
}

static void throw_by_hand(TestGame *test, int who, NewEvent *sent)
{
    Stakes stakes;
    ck_assert_ptr_null(
        log_stakes(arena, &test->game, &test->seats[who], &test->ledger, sent, &stakes));
    sent->faces = ARENA_NEW(arena, int, stakes.dice_count);
    for (; sent->faces_count < stakes.dice_count; sent->faces_count++)
        sent->faces[sent->faces_count] = seeded_between(1, stakes.dice[sent->faces_count].sides);
}

static void assert_alike(const char *first, const char *second)
{
    size_t same = 0;
    while (first[same] && first[same] == second[same])
        same++;
    ck_assert_msg(first[same] == second[same], "%.200s\n%.200s", first + same, second + same);
}

static const char *table_seen_by(TestGame *test, int who)
{
    return table_view(arena, &test->game, &test->seats[who], &test->ledger);
}

static void play_alike(const Twins *twins)
{
    TestGame *first = twins->games[0], *second = twins->games[1];
    const Offer *offer = random_offer(choices_now(first), MAINLY);
    bool keepers = offer->side == twins->keeper;
    NewEvent sent = event_from(first, offer, keepers), other = event_from(second, offer, keepers);
    int watchers[] = {opponent_of(twins->keeper), SPECTATOR};
    assert_alike(answer_to(first, watchers[0], &sent), answer_to(second, watchers[0], &sent));

    throw_by_hand(first, offer->side, &sent);
    other.faces = sent.faces;
    other.faces_count = sent.faces_count;
    ck_assert_ptr_null(append(first, offer->side, sent));
    ck_assert_ptr_null(append(second, offer->side, other));
    for (size_t i = 0; i < COUNT_OF(watchers); i++)
        assert_alike(table_seen_by(first, watchers[i]), table_seen_by(second, watchers[i]));
}

START_TEST(m6_changing_an_order_changes_nothing_that_others_see)
{
    Arena *outer = arena;
    for (int i = 0; i < TWINS; i++) {
        arena = arena_new(SIZE_MAX);
        Twins twins = {{mac_started("{}"), mac_started("{}")}, i % 2};
        TestGame *first = twins.games[0], *second = twins.games[1];
        while (first->game.seq < TWIN_STEPS)
            play_alike(&twins);
        int opponent = opponent_of(twins.keeper);
        assert_alike(all_seen_by(first, opponent), all_seen_by(second, opponent));
        assert_alike(all_seen_by(first, SPECTATOR), all_seen_by(second, SPECTATOR));
        ck_assert(!text_equal(all_seen_by(first, twins.keeper), all_seen_by(second, twins.keeper)));
        ck_assert_int_gt(first->game.table.turn, 1);
        arena_free(arena);
    }
    arena = outer;
}

TESTS("macduff orders", m6_first_orders_are_one_event_for_each_side,
      m6_an_order_stands_until_it_is_changed_on_activation,
      m6_the_owner_is_reminded_when_a_step_falls_due, m6_orders_are_shown_to_all_at_the_end,
      m6_changing_an_order_changes_nothing_that_others_see)
