/* A battle between Ann (side 0) and Bob (side 1), with its log in memory. Write ' for " in JSON. */
#pragma once

#include "core/referee/log.h"
#include "tests/core/tools.h"

enum { ANN, BOB, SPECTATOR, TEST_SEATS };
enum { MOST_TEST_LISTS = 4 };

typedef struct {
    Game game;
    Seat seats[TEST_SEATS];
    Ledger ledger;
    Contingent contingents[MOST_TEST_LISTS];
    size_t contingents_count;
    Event events[MOST_EVENTS];
    NewEvent sent[MOST_EVENTS]; /* with their sides and faces filled in */
    bool undone[MOST_EVENTS];
} TestGame;

extern const Roller seeded_dice;

/* `game` is a rule system's id, or any other name. A list is of that system, or else plain, and may
 * be NULL. Its parts are given ids. Nothing has been logged yet. */
TestGame *game_between(const char *game, const char *anns_list, const char *bobs_list);

/* Adds a list, which is an ally's if the side has one. Ann's side must bring theirs first. */
Contingent *bring_list(TestGame *test, const char *game, int side, const char *list);

/* As game_between, and started under `terms`, such as "{}". */
TestGame *game_started(const char *game, const char *anns_list, const char *bobs_list,
                       const char *terms);

/* Small armies with something of everything. */
const char *sample_list(const char *game, int side);

/* Adds an event, whose dice are seeded unless it has faces. The game is not saved or reopened. */
const Error *append(TestGame *test, int who, NewEvent sent);

/* Puts the game through its stored form. */
void reopen(TestGame *test);

/* `members` is an event less its braces and `after`: "'type':'note','text':'Hello'". Returns it as
 * its sender sees it, or for a refusal {"code", "detail", "pointer"}. */
PRINTF_LIKE(3, 4) json_t *send_event(TestGame *test, int who, const char *members, ...);

/* As send_event, but it must be taken. */
PRINTF_LIKE(3, 4) json_t *make(TestGame *test, int who, const char *members, ...);

/* The code that it must be refused with, having changed nothing. */
PRINTF_LIKE(3, 4) const char *refusal(TestGame *test, int who, const char *members, ...);

/* Its stakes, or a refusal. */
PRINTF_LIKE(3, 4) json_t *odds(TestGame *test, int who, const char *members, ...);

json_t *view(TestGame *test, int who);

/* The first offer of this type that they have, or NULL. */
json_t *offered(TestGame *test, int who, const char *type);

/* Their view and every event, as text. */
const char *all_seen_by(TestGame *test, int who);

/* The stored form, as text. */
const char *saved_text(const Game *game);
