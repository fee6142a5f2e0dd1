/* The account of a battle. It is made from its stored events, so it needs none of the rules. */
#pragma once

#include "core/account/fortune.h"
#include "core/referee/game.h"

typedef struct {
    Event event; /* as the reader sees it */
    int turn;    /* that it was made in; 0 before the start */
    bool undone;
    bool highlight; /* it belongs in the short account */

    /* Of its upshot. */
    const char *dice; /* "3 and 5, on real dice", or NULL */
    bool overrules;
} AccountEntry;

/* The sides as an event left them. */
typedef struct {
    int seq;
    int turn;
    int *strengths;
    size_t strengths_count;
    int *scores;
    size_t scores_count;
} Standing;

typedef struct {
    const char *name;
    const char *value;
} HouseRule;

typedef struct {
    Onlooker reader;
    const char *rules; /* the name of the system that refereed it, or NULL */
    int rules_version;
    HouseRule *house_rules;
    size_t house_rules_count;
    AccountEntry *entries;
    size_t entries_count;
    Standing *course; /* from the start, and whenever a figure or the turn changed */
    size_t course_count;
    Fortune *fortunes; /* one for each side */
} Account;

/* `events` are all of the game's, as stored. */
Account account_of(Arena *arena, const Game *game, const Onlooker *reader, const Event *events,
                   size_t count);
