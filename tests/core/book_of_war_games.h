/* The sample Book of War battle, brought to the point that a test needs. */
#pragma once

#include "tests/core/games.h"

/* The groups and the units of the sample lists. */
enum { CENTRE, WING, HOST, PACK, MOB };
enum { SPEARS, HALBERDS, SCOUTS, KNIGHTS, BOWS, BONES, RAGS, TROLL, WOLVES, IMPS };

/* Started under the terms, with Ann to activate first. A list that is NULL is the sample. */
TestGame *bow_game_of(const char *anns_list, const char *bobs_list, const char *terms);
TestGame *bow_game(void);

/* Activates the group, rolls a blunder, and ends with these details, such as "{}". */
json_t *bow_idle(TestGame *test, int who, int group, const char *ending);

json_t *bow_lose(TestGame *test, int unit, int models);

/* The value at a pointer in a spectator's view. */
const char *bow_seen(TestGame *test, const char *pointer);
