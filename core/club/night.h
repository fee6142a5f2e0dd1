/* Who plays whom on a club night, and at which table. Players are known by their order of arrival.
 */
#pragma once

#include "core/base/spec.h"

enum { MOST_PRESENT = 200, MOST_TABLES = 999, RECENT_DAYS = 56 };

typedef struct {
    const char *player;
    const char *name;
    int seated_at; /* the table that an organiser has fixed for them, or 0 */
} Attendee;

/* A fixture between two of them, which waits or has been played tonight. */
typedef struct {
    IntPair players;
    const char *id;
    const char *campaign;
    const char *campaign_name;
    int table_number; /* or 0 */
    const char *battle;
} NightFixture;

/* A recent battle between two of them. */
typedef struct {
    IntPair players;
    const char *battle;
    int days_ago;
    bool tonight;
} Meeting;

typedef struct {
    const char *day;
    Attendee *present;
    size_t present_count;
    NightFixture *fixtures; /* the most pressing first */
    size_t fixtures_count;
    Meeting *meetings;
    size_t meetings_count;
} Night;

typedef struct {
    int number;
    IntPair players;
    bool fixed;
    const NightFixture *fixture; /* NULL for a friendly */
    const char *battle;          /* once it has been reported */
} NightTable;

typedef struct {
    NightTable *items; /* in order of number */
    size_t count;
} NightTables;

/* Fixed tables stand. Of the other players, those with a fixture play it, and the rest are paired
 * to avoid recent rematches. Tonight's results move nobody. With an odd number, one sits out. */
NightTables night_tables(Arena *arena, const Night *night);

/* Seats two players at a table, in place of whoever had it, and takes away their old tables. */
NightTables night_reseat(Arena *arena, NightTables tables, int number, IntPair players);

/* The player's place in `night->present`, or -1. */
int night_place_of(const Night *night, const char *player);
