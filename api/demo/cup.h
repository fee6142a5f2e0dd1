/* The sample club's paired league, with its teams, lists and forces. */
#pragma once

#include "api/demo/sample.h"

/* `players` are the club's, each with their army. The first is its organiser. */
void cup_run(Db *db, const char *club, const SampleCup *cup, const Participant *players);
