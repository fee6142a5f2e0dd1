/* Playing the `world` of maps.h by seeded chance. */
#pragma once

#include "tests/core/maps.h"

/* How often each thing that the properties are about has happened. */
typedef struct {
    int retreats, latecomers, absorbed, taken_back;
} Happenings;

extern Happenings seen;

void start_campaign(TcsGrid grid, int campaign);

/* It must agree with the plain TCS tool, whatever the order of the sides. */
void play_turn(void);

/* A loss, a ruling, a called fight or a battle's verdict. */
void do_anything(void);

/* A copy that shares nothing which a deed changes. */
MapWorld *copy_of_world(void);

/* It can be stored, and its engagements and its units agree. */
void assert_sound(void);
