/* What units do: M7 to M16. */
#include "core/base/json_reader.h"
#include "tests/core/macduff_table.h"

#define MOVE "'type':'move','details':{'units':[%d],'mode':'%s'}"
#define SHOT "'type':'shoot','details':{'unit':%d,'target':%d,'range':%d"
#define SHOOT SHOT "}"
#define SHOOT_BACK SHOT ",'reacting':true}"
#define CHARGE "'type':'charge','details':{'unit':%d,'target':%d}"
#define CHARGE_BACK "'type':'charge','details':{'unit':%d,'target':%d,'reacting':true}"
#define REACT "'type':'react','details':{'unit':%d,'how':'%s'}"
#define MELEE                                                                                      \
    "'type':'melee','details':{'attacker':%d,'attacker_lost':%d,'defender_lost':%d,'loser':'%s'}"
#define RALLY "'type':'rally','details':{'unit':%d,'regained':%d}"

START_TEST(m7_a_unit_that_is_shot_at_reacts_and_is_then_barred)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    ck_assert_str_eq(refusal(test, BOB, SHOOT_BACK, REGULARS, RIFLES, 8), "unprovoked");
    make(test, ANN, SHOOT ",'faces':[1,1]", RIFLES, REGULARS, 8);
    ck_assert_str_eq(refusal(test, BOB, REACT, VOLUNTEERS, "fall_back"), "unprovoked");
    ck_assert_str_eq(refusal(test, BOB, SHOOT, REGULARS, RIFLES, 8), "not_active");
    ck_assert_str_eq(refusal(test, BOB, SHOOT_BACK, REGULARS, LANCERS, 8), "wrong_target");
    ck_assert_str_eq(at(offered(test, BOB, "shoot"), "/details/target"), "1");
    ck_assert_str_eq(at(view(test, BOB), "/sides/1/briefing/prompt"),
                     "'Ann is acting with First Brigade. Regulars may react, but can then do no "
                     "more this turn.'");
    ck_assert_str_eq(at(make(test, BOB, SHOOT_BACK ",'faces':[6,5]", REGULARS, RIFLES, 8), "/says"),
                     "['Regulars reacted, and fired at Rifles: 1 hit.','Rifles lost 1 figure.']");
    ck_assert_str_eq(refusal(test, BOB, REACT, REGULARS, "fall_back"), "has_reacted");
    make(test, ANN, "'type':'finish'");

    mac_activate(test, RIGHT);
    ck_assert_str_eq(refusal(test, BOB, MOVE, REGULARS, "full"), "has_reacted");
    make(test, BOB, MOVE, GALLOPERS, "full");
    mac_play_out_turn(test);
    mac_activate(test, RIGHT);
    make(test, BOB, MOVE, REGULARS, "full");
}

START_TEST(m7_only_a_unit_with_its_fire_and_half_its_move_reacts)
{
    TestGame *test = mac_acting(RESERVE);
    make(test, ANN, CHARGE, LANCERS, DRAGOONS);
    make(test, ANN, MELEE, LANCERS, 0, 0, "defender");
    make(test, ANN, MOVE, FIELD_BATTERY, "deploy");
    ck_assert_str_eq(refusal(test, BOB, REACT, DRAGOONS, "fall_back"), "cannot_react");
    make(test, ANN, "'type':'finish'");
    mac_activate(test, FIRST_BRIGADE);
    make(test, ANN, SHOOT ",'faces':[1,1]", RIFLES, REGULARS, 8);
    make(test, ANN, MOVE, FUSILIERS, "full");
    make(test, ANN, "'type':'finish'");

    mac_activate(test, LEFT);
    ck_assert_str_eq(refusal(test, ANN, REACT, FIELD_BATTERY, "fall_back"), "unprovoked");
    make(test, BOB, MOVE, VOLUNTEERS, "full");
    ck_assert_str_eq(refusal(test, ANN, REACT, RIFLES, "fall_back"), "cannot_react");
    ck_assert_str_eq(refusal(test, ANN, REACT, FUSILIERS, "fall_back"), "cannot_react");
    ck_assert_str_eq(refusal(test, BOB, REACT, REGULARS, "fall_back"), "unprovoked");
    ck_assert_str_eq(at(offered(test, ANN, "react"), "/hint"),
                     "'Only if an enemy crossed its front within 6\\' (150 yards).'");
    make(test, ANN, REACT, FIELD_BATTERY, "change_formation");
}

START_TEST(m7_a_charge_is_evaded_or_met)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    make(test, ANN, CHARGE, FUSILIERS, VOLUNTEERS);
    ck_assert_str_eq(at(make(test, BOB, REACT, VOLUNTEERS, "fall_back"), "/says"),
                     "['Volunteers reacted, and fell back before the charge.']");
    ck_assert_str_eq(refusal(test, ANN, MELEE, FUSILIERS, 0, 0, "neither"), "no_melee");

    make(test, ANN, CHARGE, RIFLES, DRAGOONS);
    make(test, BOB, CHARGE_BACK, DRAGOONS, RIFLES);
    make(test, ANN, MELEE, RIFLES, 1, 1, "neither");
    ck_assert_str_eq(refusal(test, BOB, MELEE, DRAGOONS, 0, 0, "neither"), "no_melee");
    make(test, ANN, "'type':'finish'");
}

static const char *allowance(TestGame *test, int unit, const char *mode)
{
    return json_string_value(
        json_array_get(json_object_get(odds(test, ANN, MOVE, unit, mode), "explanation"), 0));
}

START_TEST(m9_moves_have_their_allowances_in_inches_and_yards)
{
    TestGame *test = mac_acting(RESERVE);
    ck_assert_str_eq(allowance(test, LANCERS, "full"),
                     "Lancers: up to 18\" (450 yards), into the forward arc.");
    ck_assert_str_eq(allowance(test, FIELD_BATTERY, "march_column"),
                     "Field Battery: up to 12\" (300 yards), into the forward arc.");
    ck_assert_str_eq(allowance(test, LANCERS, "deploy"),
                     "Lancers: up to 9\" (225 yards), in any direction, and may still react.");
    ck_assert_str_eq(
        json_text_at(json_array_get(json_object_get(offered(test, ANN, "charge"), "questions"), 0),
                     "hint"),
        "It can charge 24\" (600 yards).");

    test = mac_ordered("{'options':{'scale':'10mm'}}");
    mac_activate(test, FIRST_BRIGADE);
    ck_assert_str_eq(allowance(test, RIFLES, "full"),
                     "Rifles: up to 6\" (600 yards), into the forward arc.");
}

START_TEST(m9_a_unit_moves_once_and_guns_never_charge)
{
    TestGame *test = mac_acting(RESERVE);
    ck_assert_str_eq(refusal(test, ANN, CHARGE, FIELD_BATTERY, REGULARS), "cannot_charge");
    ck_assert_str_eq(refusal(test, ANN, CHARGE, LANCERS, RIFLES), "wrong_side");
    ck_assert_str_eq(refusal(test, ANN, "'type':'move'"), "no_such_unit");
    ck_assert_str_eq(refusal(test, ANN, MOVE, 1000, "full"), "no_such_unit");
    ck_assert_str_eq(refusal(test, ANN, "'type':'move','details':{'units':[2,2]}"), "named_twice");
    ck_assert_str_eq(at(make(test, ANN, "'type':'move','details':{'units':[2,3]}"), "/says"),
                     "['Lancers and Field Battery advanced.']");
    ck_assert_str_eq(refusal(test, ANN, MOVE, LANCERS, "deploy"), "has_moved");
    ck_assert_str_eq(refusal(test, ANN, CHARGE, LANCERS, REGULARS), "has_moved");
}

START_TEST(m10_each_weapon_has_its_range_and_its_dice)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    ck_assert_str_eq(refusal(test, ANN, SHOOT, FUSILIERS, REGULARS, 9), "out_of_range");
    ck_assert_str_eq(refusal(test, ANN, SHOOT, RIFLES, REGULARS, 17), "out_of_range");
    make(test, ANN, SHOOT ",'faces':[1,1,1]", FUSILIERS, REGULARS, 8);
    ck_assert_str_eq(refusal(test, ANN, SHOOT, FUSILIERS, REGULARS, 8), "has_fired");
    mac_reduce(test, RIFLES, 3);
    ck_assert_str_eq(refusal(test, ANN, SHOOT, RIFLES, REGULARS, 16), "cannot_shoot");

    test = mac_acting(RESERVE);
    ck_assert_str_eq(refusal(test, ANN, SHOOT, LANCERS, REGULARS, 1), "cannot_shoot");
    ck_assert_str_eq(refusal(test, ANN, SHOOT, FIELD_BATTERY, REGULARS, 37), "out_of_range");
    ck_assert_str_eq(at(odds(test, ANN, SHOOT, FIELD_BATTERY, REGULARS, 13), "/explanation/0"),
                     "'2 guns, at 1 die a gun: 2 dice.'");
    ck_assert_str_eq(at(odds(test, ANN, SHOOT, FIELD_BATTERY, REGULARS, 12), "/explanation/0"),
                     "'2 guns, at 2 dice a gun: 4 dice.'");

    test = mac_ordered("{'options':{'scale':'10mm'}}");
    mac_activate(test, FIRST_BRIGADE);
    ck_assert_str_eq(refusal(test, ANN, SHOOT, FUSILIERS, REGULARS, 3), "out_of_range");
    ck_assert_str_eq(at(offered(test, ANN, "shoot"), "/questions/1/choices/0/number"), "1");
}

static const char *chance_of_no_hits(TestGame *test, int target, int range, bool cover)
{
    return at(
        odds(test, ANN, SHOT ",'cover':%s}", FUSILIERS, target, range, cover ? "true" : "false"),
        "/prospects/0/chance/exact");
}

START_TEST(m8_m11_m12_range_cover_and_morale_set_the_odds)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    ck_assert_str_eq(chance_of_no_hits(test, REGULARS, 4, false), "'8/27'");
    ck_assert_str_eq(chance_of_no_hits(test, REGULARS, 5, false), "'125/216'");
    ck_assert_str_eq(chance_of_no_hits(test, REGULARS, 4, true), "'125/216'");
    ck_assert_str_eq(chance_of_no_hits(test, DRAGOONS, 4, false), "'125/216'");
    ck_assert_str_eq(chance_of_no_hits(test, GALLOPERS, 5, false), "'1'");
    ck_assert_str_eq(at(odds(test, ANN, SHOOT, FUSILIERS, GALLOPERS, 5), "/explanation/3"),
                     "'This shot cannot hit: even a 6 falls short.'");
    mac_reduce(test, FUSILIERS, 6);
    ck_assert_str_eq(chance_of_no_hits(test, REGULARS, 4, false), "'5/6'");
    ck_assert_str_eq(chance_of_no_hits(test, REGULARS, 5, false), "'1'");
}

START_TEST(m13_hits_remove_figures_and_the_aim_is_remembered)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    ck_assert_str_eq(refusal(test, ANN, SHOOT ",'faces':[6]", FUSILIERS, REGULARS, 4),
                     "wrong_dice");
    ck_assert_str_eq(at(odds(test, ANN, SHOOT, FUSILIERS, REGULARS, 4), "/explanation/2"),
                     "'5 hits would shake Regulars: a chance of 1.9%.'");
    json_t *shot = make(test, ANN, SHOOT ",'faces':[6,5,6]", FUSILIERS, REGULARS, 4);
    ck_assert_str_eq(at(shot, "/says"), "['Fusiliers fired at Regulars: 5 hits.',"
                                        "'Regulars lost 5 figures.','That left Regulars shaken.']");
    ck_assert_str_eq(at(shot, "/luck/0/expected"), "1.5");
    ck_assert_str_eq(at(shot, "/luck/0/got"), "5");
    mac_play_out_turn(test);
    mac_activate(test, FIRST_BRIGADE);
    json_t *again = offered(test, ANN, "shoot");
    ck_assert_str_eq(at(again, "/details"),
                     "{'unit':0,'target':5,'range':4,'cover':false,'reacting':false}");
    ck_assert_str_eq(at(again, "/questions/0/open"), "false");
}

START_TEST(m14_only_a_shaken_unit_retreats_without_orders)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    mac_reduce(test, FUSILIERS, 7);
    ck_assert_str_eq(refusal(test, ANN, MOVE, FUSILIERS, "retreat"), "not_shaken");
    mac_reduce(test, FUSILIERS, 6);
    make(test, ANN, MOVE, FUSILIERS, "retreat");
    ck_assert_str_eq(mac_condition(test, FUSILIERS), "Shaken, moved");
}

START_TEST(m14_a_shaken_loser_routs)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    make(test, ANN, CHARGE, FUSILIERS, VOLUNTEERS);
    make(test, ANN, MELEE, FUSILIERS, 6, 5, "defender");
    ck_assert_str_eq(mac_condition(test, FUSILIERS), "Shaken, fought, moved");
    ck_assert_str_eq(mac_condition(test, VOLUNTEERS), "Fought");

    make(test, ANN, CHARGE, RIFLES, VOLUNTEERS);
    ck_assert_str_eq(at(odds(test, ANN, MELEE, RIFLES, 0, 1, "defender"), "/explanation"),
                     "['Volunteers will rout, being shaken and beaten.']");
    ck_assert_str_eq(at(make(test, ANN, MELEE, RIFLES, 0, 1, "defender"), "/says/3"),
                     "'Volunteers routed.'");
    ck_assert_int_eq(test->game.table.units[VOLUNTEERS].fate, UNIT_FLED);
    ck_assert_int_eq(test->game.table.units[VOLUNTEERS].left, 6);
}

START_TEST(m15_a_rally_takes_the_move_and_stops_at_full_strength)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    ck_assert_str_eq(refusal(test, ANN, RALLY, FUSILIERS, 0), "over_strength");
    mac_reduce(test, FUSILIERS, 6);
    mac_reduce(test, RIFLES, 6);
    ck_assert_str_eq(refusal(test, ANN, RALLY, FUSILIERS, 7), "over_strength");
    ck_assert_str_eq(at(make(test, ANN, RALLY, FUSILIERS, 1), "/says"),
                     "['Fusiliers rallied, and regained 1 figure.','That steadied Fusiliers.']");
    ck_assert_str_eq(mac_condition(test, FUSILIERS), "Rallied");
    ck_assert_str_eq(refusal(test, ANN, RALLY, FUSILIERS, 1), "has_rallied");
    ck_assert_str_eq(refusal(test, ANN, MOVE, FUSILIERS, "deploy"), "has_rallied");
    ck_assert_str_eq(refusal(test, ANN, CHARGE, FUSILIERS, REGULARS), "has_rallied");
    make(test, ANN, MOVE, RIFLES, "deploy");
    ck_assert_str_eq(refusal(test, ANN, RALLY, RIFLES, 1), "has_moved");
}

START_TEST(m16_a_melee_that_nobody_loses_holds_both_and_is_fought_again)
{
    TestGame *test = mac_acting(FIRST_BRIGADE);
    ck_assert_str_eq(refusal(test, ANN, MELEE, FUSILIERS, 0, 0, "neither"), "no_melee");
    make(test, ANN, CHARGE, FUSILIERS, VOLUNTEERS);
    ck_assert_str_eq(refusal(test, ANN, MELEE, FUSILIERS, 13, 0, "neither"), "over_strength");
    ck_assert_str_eq(refusal(test, ANN, MELEE, FUSILIERS, 0, 13, "neither"), "over_strength");
    ck_assert_str_eq(at(make(test, ANN, MELEE, FUSILIERS, 1, 6, "neither"), "/rolled_by"),
                     "'hand'");
    mac_play_out_turn(test);

    mac_activate(test, LEFT);
    ck_assert_str_eq(refusal(test, BOB, RALLY, VOLUNTEERS, 1), "engaged");
    ck_assert_str_eq(refusal(test, BOB, MOVE, VOLUNTEERS, "full"), "engaged");
    ck_assert_str_eq(refusal(test, BOB, SHOOT, VOLUNTEERS, RIFLES, 4), "engaged");
    ck_assert_str_eq(refusal(test, BOB, "'type':'finish'"), "melee_unfought");
    make(test, BOB, MOVE, VOLUNTEERS, "retreat");
    ck_assert_str_eq(mac_condition(test, FUSILIERS), "");
    make(test, BOB, "'type':'finish'");
}

TESTS("macduff combat", m7_a_unit_that_is_shot_at_reacts_and_is_then_barred,
      m7_only_a_unit_with_its_fire_and_half_its_move_reacts, m7_a_charge_is_evaded_or_met,
      m9_moves_have_their_allowances_in_inches_and_yards,
      m9_a_unit_moves_once_and_guns_never_charge, m10_each_weapon_has_its_range_and_its_dice,
      m8_m11_m12_range_cover_and_morale_set_the_odds,
      m13_hits_remove_figures_and_the_aim_is_remembered,
      m14_only_a_shaken_unit_retreats_without_orders, m14_a_shaken_loser_routs,
      m15_a_rally_takes_the_move_and_stops_at_full_strength,
      m16_a_melee_that_nobody_loses_holds_both_and_is_fought_again)
