/* The sample club's refereed battle. The real referee runs it, so its log is one that two players
 * could have made. */
#pragma once

#include "api/demo/sample.h"

/* `players` are the club's, each with a Book of War army. */
void refereed_fight(Db *db, const char *club, const SampleRefereed *sample,
                    const Participant *players);

/* Opens a battle's log with a note from one of its players, which puts it on their home pages. */
void refereed_greet(Db *db, const char *battle, const char *player, const char *text);
