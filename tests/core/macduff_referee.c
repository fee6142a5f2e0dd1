/* The sequence of play: the clock, the deck and activations. M3 to M5. */
#include "core/rulesets/macduff/macduff.h"
#include "tests/core/macduff_table.h"

#include <string.h>

#define ACTIVATE "'type':'activate','details':{'group':%d}"
#define OVERRULE_FORMATION                                                                         \
    "'type':'overrule_formation','text':'Misdealt','details':{'group':%d,'standing':'%s'}"

START_TEST(m3_the_clock_runs_a_quarter_hour_a_turn)
{
    TestGame *test = mac_ordered("{'scenario':{'hour':23,'minute':30}}");
    ck_assert_str_eq(at(view(test, SPECTATOR), "/briefing/phase"), "'23:30'");
    mac_play_out_turn(test);
    ck_assert_str_eq(at(view(test, SPECTATOR), "/briefing/phase"), "'23:45'");
    ck_assert_ptr_nonnull(strstr(all_seen_by(test, SPECTATOR), "Turn 2 began, at 23:45."));
    mac_play_out_turn(test);
    ck_assert_str_eq(at(view(test, SPECTATOR), "/briefing/phase"), "'00:00, day 2'");
    ck_assert_str_eq(at(view(mac_started("{}"), ANN), "/briefing/phase"), "'09:00'");
    ck_assert_str_eq(at(view(mac_started("{'scenario':{'hour':0}}"), ANN), "/briefing/phase"),
                     "'00:00'");

    test = game_between("macduff", sample_list("macduff", ANN), sample_list("macduff", BOB));
    ck_assert_str_eq(refusal(test, ANN, "'type':'start','details':{'scenario':{'hour':24}}"),
                     "invalid");
}

START_TEST(the_last_turn_ends_in_a_draw)
{
    TestGame *test = mac_ordered("{}");
    test->game.table.turn = MOST_TURNS;
    for (int group = FIRST_BRIGADE; group <= HORSE; group++) {
        mac_activate(test, group);
        make(test, test->game.table.groups[group].side, "'type':'finish'");
    }
    ck_assert_str_eq(at(view(test, ANN), "/briefing/prompt"),
                     "'The battle is decided. It is a draw.'");
}

static const char *refused_start(const char *unit)
{
    const char *list = text_format(arena, "{'formations':[{'units':[%s]}]}", unit);
    return refusal(game_between("macduff", list, sample_list("macduff", BOB)), ANN,
                   "'type':'start'");
}

START_TEST(refuses_lists_that_it_cannot_referee)
{
    ck_assert_str_eq(refused_start("{'arm':'foot_artillery','figures':4}"), "no_strength");
    ck_assert_str_eq(refused_start("{'figures':1204,'weapon':'rifle'}"), "too_many_dice");
    const char *hundred =
        text_format(arena, "{'formations':[{'units':[%s{'figures':4}]},{'units':[{'figures':4}]}]}",
                    repeated("{'figures':4},", 99));
    ck_assert_str_eq(refusal(game_between("macduff", hundred, hundred), ANN, "'type':'start'"),
                     "too_many_units");
}

START_TEST(an_empty_formation_has_no_card)
{
    const char *list = "{'formations':[{'units':[]},{'units':[{'figures':8}]}]}";
    TestGame *test = game_started("macduff", list, list, "{}");
    make(test, ANN, "'type':'orders'");
    make(test, BOB, "'type':'orders'");
    ck_assert_str_eq(at(odds(test, ANN, "'type':'draw'"), "/dice/0/sides"), "2");
    make(test, BOB, "'type':'draw','faces':[1]");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, 0), "formation_gone");
    make(test, ANN, ACTIVATE, 1);
    ck_assert_ptr_null(offered(test, ANN, "shoot"));
}

START_TEST(m4_the_deck_has_a_card_for_each_formation_left)
{
    TestGame *test = mac_ordered("{}");
    json_t *stakes = odds(test, BOB, "'type':'draw'");
    ck_assert_str_eq(at(stakes, "/dice/0/sides"), "5");
    ck_assert_str_eq(at(stakes, "/prospects/0/chance/exact"), "'2/5'");
    ck_assert_str_eq(at(stakes, "/prospects/1/chance/exact"), "'3/5'");
    ck_assert_str_eq(refusal(test, BOB, "'type':'draw','faces':[6]"), "wrong_dice");
    json_t *drawn = make(test, BOB, "'type':'draw','faces':[2]");
    ck_assert_str_eq(at(drawn, "/says"), "['A red card came up, for Ann.']");
    ck_assert_str_eq(at(drawn, "/luck"), "[]");
    make(test, ANN, ACTIVATE, RESERVE);
    make(test, ANN, "'type':'finish'");

    ck_assert_str_eq(at(odds(test, BOB, "'type':'draw'"), "/prospects/0/chance/exact"), "'1/4'");
    ck_assert_str_eq(at(make(test, ANN, "'type':'draw','faces':[2]"), "/says"),
                     "['A black card came up, for Bob.']");
    make(test, BOB, ACTIVATE, LEFT);
    mac_play_out_turn(test);
    ck_assert_str_eq(at(odds(test, BOB, "'type':'draw'"), "/dice/0/sides"), "5");
}

START_TEST(m4_a_card_activates_one_fresh_formation_of_its_side)
{
    TestGame *test = mac_ordered("{}");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, RESERVE), "draw_first");
    make(test, BOB, "'type':'card','details':{'colour':'red'}");
    ck_assert_str_eq(refusal(test, BOB, "'type':'draw'"), "activate_first");
    ck_assert_str_eq(refusal(test, BOB, ACTIVATE, LEFT), "not_your_card");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, LEFT), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, 999), "no_such_formation");
    make(test, ANN, ACTIVATE, RESERVE);
    ck_assert_str_eq(refusal(test, ANN, "'type':'move','details':{'units':[%d]}", RIFLES),
                     "not_active");
    make(test, ANN, "'type':'finish'");
    make(test, BOB, "'type':'card','details':{'colour':'red'}");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, RESERVE), "has_acted");
    make(test, ANN, ACTIVATE, FIRST_BRIGADE);
    ck_assert_str_eq(at(make(test, ANN, "'type':'finish'"), "/says/1"),
                     "'The deck held only Bob's cards.'");
    ck_assert_str_eq(refusal(test, ANN, "'type':'card','details':{'colour':'red'}"),
                     "activate_first");
}

START_TEST(m4_a_real_card_is_taken_back_only_by_consent)
{
    TestGame *test = mac_ordered("{}");
    ck_assert_str_eq(at(offered(test, ANN, "card"), "/prominence"), "'other'");
    ck_assert_str_eq(
        at(make(test, ANN, "'type':'card','details':{'colour':'black'}"), "/rolled_by"), "'hand'");
    ck_assert_str_eq(at(make(test, ANN, "'type':'undo'"), "/undoes"), "null");
    make(test, BOB, "'type':'agree'");
    mac_activate(test, RESERVE);
    make(test, ANN, "'type':'finish'");
    ck_assert_str_eq(at(offered(test, ANN, "card"), "/prominence"), "'main'");
}

START_TEST(m5_combat_is_finished_before_the_next_card)
{
    TestGame *test = mac_acting(RESERVE);
    ck_assert_str_eq(refusal(test, BOB, "'type':'draw'"), "finish_first");
    ck_assert_str_eq(refusal(test, ANN, ACTIVATE, FIRST_BRIGADE), "finish_first");
    ck_assert_str_eq(refusal(test, BOB, "'type':'finish'"), "not_your_card");
    make(test, ANN, "'type':'charge','details':{'unit':%d,'target':%d}", LANCERS, REGULARS);
    ck_assert_str_eq(refusal(test, ANN, "'type':'finish'"), "melee_unfought");
    make(test, BOB, "'type':'melee','details':{'attacker':%d,'loser':'attacker'}", LANCERS);
    make(test, ANN, "'type':'finish'");
    make(test, BOB, "'type':'draw'");
}

START_TEST(play_moves_on_past_a_formation_that_is_gone)
{
    TestGame *test = mac_acting(HORSE);
    mac_reduce(test, DRAGOONS, 0);
    ck_assert_str_eq(at(odds(test, BOB, "'type':'draw'"), "/dice/0/sides"), "4");
    mac_reduce(test, VOLUNTEERS, 0);
    mac_reduce(test, REGULARS, 0);
    mac_reduce(test, GALLOPERS, 0);
    ck_assert_str_eq(at(view(test, BOB), "/briefing/prompt"), "'The battle is decided. Ann won.'");
    mac_reduce(test, GALLOPERS, 1);
    make(test, BOB, "'type':'draw'");
}

START_TEST(players_can_overrule_the_cards_and_a_units_actions)
{
    TestGame *test = mac_acting(RESERVE);
    make(test, ANN, "'type':'move','details':{'units':[%d]}", LANCERS);
    ck_assert_str_eq(refusal(test, ANN, "'type':'overrule_actions','details':{'unit':%d}", LANCERS),
                     "note_needed");
    make(test, ANN, "'type':'overrule_actions','text':'A road','details':{'unit':%d}", LANCERS);
    make(test, ANN, "'type':'move','details':{'units':[%d]}", LANCERS);

    make(test, BOB, OVERRULE_FORMATION, LEFT, "acting");
    make(test, BOB, OVERRULE_FORMATION, RESERVE, "waiting");
    make(test, BOB, OVERRULE_FORMATION, HORSE, "acted");
    make(test, BOB, "'type':'finish'");
    ck_assert_str_eq(at(odds(test, BOB, "'type':'draw'"), "/prospects/0/chance/exact"), "'2/3'");
    ck_assert_str_eq(refusal(mac_started("{}"), BOB, OVERRULE_FORMATION, LEFT, "acting"),
                     "orders_first");
}

START_TEST(a_battle_under_older_rules_is_read_and_ended_but_not_played)
{
    TestGame *test = mac_started("{}");
    make(test, ANN,
         "'type':'orders','details':{'orders':[{'group':0,'steps':"
         "[{'kind':'move','place_name':'the ford'}]}]}");
    make(test, BOB, "'type':'orders'");
    mac_reduce(test, REGULARS, 4);
    test->game.rules_version = macduff.version + 1;
    test->game = game_open(arena, game_save(arena, &test->game));

    json_t *table = view(test, BOB);
    ck_assert_str_eq(at(table, "/rules_changed"), "true");
    ck_assert_str_eq(at(table, "/units/5/left"), "4");
    ck_assert_str_eq(at(table, "/units/5/condition"), "'Shaken'");
    ck_assert_ptr_null(offered(test, BOB, "draw"));
    ck_assert_str_eq(refusal(test, BOB, "'type':'draw'"), "rules_changed");
    ck_assert_str_eq(refusal(test, BOB, "'type':'score','details':{'points':1}"), "rules_changed");
    ck_assert_str_eq(refusal(test, ANN, "'type':'undo'"), "rules_changed");
    make(test, BOB, "'type':'note','text':'We played on by hand'");
    ck_assert_ptr_null(strstr(all_seen_by(test, BOB), "the ford"));
    make(test, BOB, "'type':'end','details':{'winner':0}");
    ck_assert_ptr_nonnull(strstr(all_seen_by(test, BOB), "First Brigade was to move to the ford."));
}

TESTS("macduff referee", m3_the_clock_runs_a_quarter_hour_a_turn, the_last_turn_ends_in_a_draw,
      refuses_lists_that_it_cannot_referee, an_empty_formation_has_no_card,
      m4_the_deck_has_a_card_for_each_formation_left,
      m4_a_card_activates_one_fresh_formation_of_its_side,
      m4_a_real_card_is_taken_back_only_by_consent, m5_combat_is_finished_before_the_next_card,
      play_moves_on_past_a_formation_that_is_gone,
      players_can_overrule_the_cards_and_a_units_actions,
      a_battle_under_older_rules_is_read_and_ended_but_not_played)
