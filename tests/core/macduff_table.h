/* A MacDuff battle between two small armies. */
#pragma once

#include "tests/core/games.h"

enum { FIRST_BRIGADE, RESERVE, LEFT, RIGHT, HORSE };
enum { FUSILIERS, RIFLES, LANCERS, FIELD_BATTERY, VOLUNTEERS, REGULARS, GALLOPERS, DRAGOONS };

TestGame *mac_started(const char *terms);

/* With first orders given, and a card to draw. */
TestGame *mac_ordered(const char *terms);

/* Turns up its side's card, unless that is up already, and activates it. */
void mac_activate(TestGame *test, int group);

/* Ordered under the usual terms, with the formation activated. */
TestGame *mac_acting(int group);

/* Finishes any activation, and has each formation that is left do nothing. */
void mac_play_out_turn(TestGame *test);

/* Overrules the unit's strength. */
void mac_reduce(TestGame *test, int unit, int left);

const char *mac_condition(const TestGame *test, int unit);
