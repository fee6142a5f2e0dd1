/* The sample club's map campaigns, which are played out from the orders in maps.json. */
#pragma once

#include "api/demo/sample.h"

/* The first of the club's players is their umpire. */
void maps_run(Db *db, const char *club, const Participant *players);
