#include "tests/core/macduff_table.h"

#include "core/rulesets/macduff/referee/state.h"

// clang-format off
static const char *const lists[] = {
    "{'formations':["
    "{'name':'First Brigade','units':[{'name':'Fusiliers','figures':12,'weapon':'musket'},"
        "{'name':'Rifles','figures':8,'weapon':'rifle'}]},"
    "{'name':'Reserve','units':[{'name':'Lancers','arm':'cavalry','figures':6},"
        "{'name':'Field Battery','arm':'foot_artillery','guns':2}]}]}",
    "{'formations':["
    "{'name':'Left','units':[{'name':'Volunteers','figures':12,'weapon':'musket'}]},"
    "{'name':'Right','units':[{'name':'Regulars','figures':10,'weapon':'musket'},"
        "{'name':'Gallopers','arm':'horse_artillery','guns':1}]},"
    "{'name':'Horse','units':[{'name':'Dragoons','arm':'cavalry','figures':6}]}]}",
};
// clang-format on

TestGame *mac_started(const char *terms)
{
    return game_started("macduff", lists[ANN], lists[BOB], terms);
}

TestGame *mac_ordered(const char *terms)
{
    TestGame *test = mac_started(terms);
    make(test, ANN, "'type':'orders'");
    make(test, BOB, "'type':'orders'");
    return test;
}

static const MacState *state_of(const TestGame *test)
{
    return test->game.state;
}

void mac_activate(TestGame *test, int group)
{
    int side = test->game.table.groups[group].side;
    if (state_of(test)->phase == MAC_DRAWING)
        make(test, side, "'type':'card','details':{'colour':'%s'}", mac_colour_names[side]);
    make(test, side, "'type':'activate','details':{'group':%d}", group);
}

TestGame *mac_acting(int group)
{
    TestGame *test = mac_ordered("{}");
    mac_activate(test, group);
    return test;
}

void mac_play_out_turn(TestGame *test)
{
    int turn = test->game.table.turn;
    if (state_of(test)->phase == MAC_ACTING)
        make(test, state_of(test)->side, "'type':'finish'");
    for (int group = 0; test->game.table.turn == turn; group++) {
        if (test->game.table.groups[group].condition)
            continue;
        mac_activate(test, group);
        make(test, state_of(test)->side, "'type':'finish'");
    }
}

void mac_reduce(TestGame *test, int unit, int left)
{
    make(test, ANN, "'type':'overrule_unit','text':'Set up','details':{'unit':%d,'change':%d}",
         unit, left - test->game.table.units[unit].left);
}

const char *mac_condition(const TestGame *test, int unit)
{
    const char *condition = test->game.table.units[unit].condition;
    return condition ? condition : "";
}
