/* An entry in a battle's log: as it is sent, as it is kept, and as each person is shown it. */
#pragma once

#include "core/referee/referee.h"

#include <stdint.h>

enum { MOST_EVENTS = 10000 };

/* In a stored line, this and the character after it stand for a side's name. */
enum { STAND_IN = '\x01' };

typedef uint64_t SideSet;

static inline SideSet side_set(int side)
{
    return side == NOBODY ? 0 : (SideSet)1 << side;
}

typedef struct {
    int after;
    const char *type;
    int side;
    bool side_given;
    const char *text;
    const char *dice;
    json_t *details;
    int *faces; /* NULL if none were given */
    size_t faces_count;
} NewEvent;

typedef enum { ROLLED_BY_NOBODY, ROLLED_BY_SERVER, ROLLED_BY_HAND } RolledBy;

typedef struct {
    int unit;
    int left;
    UnitFate fate;
    const char *condition;
} UnitChange;

typedef struct {
    int strength;
    int score;
    const char *condition;
} SideFigures;

/* What came of an event, less its words. With these, a log is replayed without its rules. */
typedef struct {
    const char *dice;
    Die *thrown;
    size_t thrown_count;
    int *faces;
    size_t faces_count;
    RolledBy rolled_by;
    int undoes;
    bool undoes_given;
    bool overrules;
    bool notable;
    int turn;
    UnitChange *changes;
    size_t changes_count;
    SideFigures *figures;
    size_t figures_count;
    Luck *luck;
    size_t luck_count;
} Upshot;

typedef struct {
    int seq;
    const char *type;
    int side;
    const char *text;
    const char *details; /* JSON, or NULL */
    bool secret;         /* its details are */
    bool play;           /* it is one, and so is replayed unless it has been undone */
    const char *says;    /* lines, with stand-ins for the sides' names */
    const char *says_in_secret;
    const char *upshot; /* JSON */

    /* Known once it is stored. */
    const char *player;
    const char *player_name;
    const char *created_at;
    bool undone; /* known only where the whole log is read */
} Event;

/* Someone who is shown a log. */
typedef struct {
    const char *const *names; /* of the sides */
    size_t sides_count;
    SideSet privy; /* the sides whose secrets they may know */
} Onlooker;

extern const Spec new_event_spec, upshot_spec, event_spec;

/* What stands for each side's name in a stored line. No user's text can hold one. */
const char *const *name_stand_ins(Arena *arena, size_t sides_count);

/* The lines as they are stored. NULL if there are none. */
const char *lines_joined(Arena *arena, const Explanation *lines);

/* Stored lines, apart and with the sides' names in place. */
Explanation lines_named(Arena *arena, const char *joined, const Onlooker *onlooker);

/* The one gate that an event passes on its way to anyone. */
Event event_as_seen(const Event *event, const Onlooker *onlooker);

/* One line of JSON, of the event as seen. */
const char *event_json(Arena *arena, const Event *event, const Onlooker *onlooker);
