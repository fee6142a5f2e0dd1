/* What a rule system gives the battle log, and what it is given to work with. */
#pragma once

#include "core/dice/roller.h"
#include "core/referee/offer.h"
#include "core/referee/stakes.h"

typedef struct Referee Referee;

/* What an event says, in the past tense. It is stored, and so outlives the rules that wrote it. */
typedef struct {
    Explanation lines;
    Explanation secret; /* for the player's own side, until the battle ends */
    bool notable;       /* it belongs in a short account */
} Telling;

/* The game, as one side comes to it. Only `setup`, `apply` and `settle` may change anything. */
typedef struct {
    Arena *arena;
    const Referee *referee;
    Tabletop *table;
    void *state;         /* the referee's own */
    const void *options; /* the house rules */
    int side;            /* NOBODY for a spectator, and in `setup` and `settle` */

    /* Of the sides. Where there is `told` these are stand-ins, good only for telling, since a
     * player may be renamed or forgotten. */
    const char *const *names;
    Telling *told;

    const void *details;
    const char *dice; /* of a free roll, as written */
    const int *faces;
    size_t faces_count;
    size_t outcome; /* which of the stakes' prospects came about */
} Play;

/* One type of event. */
typedef struct {
    const char *type;
    const Spec *details; /* NULL if it has none */

    /* Why the rules forbid it. Once this has passed, nothing else may fail. NULL if they never do.
     */
    const Error *(*check)(const Play *play);

    /* Its dice, odds and reasoning. With no dice, it only explains. It may be NULL. */
    void (*stakes)(const Play *play, Stakes *stakes);

    /* The prospect that the faces bring about. NULL if the stakes have none. */
    size_t (*judge)(const Play *play);

    /* It tells at least one line. */
    void (*apply)(Play *play);

    bool secret;    /* its details are, until the battle ends */
    bool by_hand;   /* it reports a real roll or card, so undoing it needs consent */
    bool overrules; /* it needs a note, and is logged as the players' own ruling */
} PlayKind;

/* The list of one player. Its groups and units are on the table in the list's order. */
typedef struct {
    int side;
    const void *list; /* the struct that the system's ListForm describes */
    int first_group;
    int first_unit;
} Fielded;

typedef struct {
    const void *scenario;
    const Fielded *lists; /* in order of side, and at least one for each */
    size_t lists_count;
    const int *downgrades; /* that a campaign has given each unit */
} Setup;

/* Something for one side's eyes alone. */
typedef struct {
    int group; /* that it is about, or NOBODY */
    const char *text;
    bool urgent;
} Memo;

/* What a side, or a spectator, is told beyond the tabletop. */
typedef struct {
    const char *phase;  /* such as "Deployment" or "10:45"; or NULL */
    const char *prompt; /* what to do now, or who is awaited */
    bool awaited;       /* play cannot go on until this side acts */
    Memo *memos;
    size_t memos_count;
    size_t memos_capacity;
    const char *particulars; /* a JSON object for the game's own pages, or NULL */
} Briefing;

struct Referee {
    const Spec *state; /* NULL if the tabletop is all that it needs */

    /* What is agreed before the start, beside the house rules. All three are NULL if nothing is.
     * Its defaults are legal. `ask_scenario` puts its fields under "scenario/". */
    const Spec *scenario;
    void (*ask_scenario)(const Play *play, Offers *offers);
    const Error *(*tell_scenario)(Play *play, const void *scenario);

    /* Sets `play->state`, on a table that is at turn 1. It refuses armies that cannot fight. */
    const Error *(*setup)(Play *play, const Setup *setup);

    /* Follows `setup` and every play, an overruling too. It draws the consequences, moves play on
     * past whoever cannot act, and sets `decided` and each `condition` afresh. */
    void (*settle)(Play *play);

    void (*legal)(const Play *play, Offers *offers);
    void (*view)(const Play *play, Briefing *briefing);

    const PlayKind *plays;
    size_t plays_count;
};

enum { LONGEST_NOTE = 2000 };

/* The field of a play's details that names a unit, and one that names a group. */
#define UNIT_FIELD(Type, member) INT_FIELD(Type, member), .required = true, .max = MOST_TABLE_UNITS
#define GROUP_FIELD(Type, member) UNIT_FIELD(Type, member)

/* The field of a state that holds a side, a group, a unit or NOBODY. */
#define PLACE_FIELD(Type, member) INT_FIELD(Type, member), .min = NOBODY, .max = MOST_TABLE_UNITS

/* NULL if neither the referee nor every game has that type. */
const PlayKind *play_kind(const Referee *referee, const char *type);

/* Adds a main offer to the side. `details` is the struct that the type's spec describes. */
PRINTF_LIKE(5, 6)
Offer *offer(const Play *play, Offers *offers, const char *type, const void *details,
             const char *label, ...);

PRINTF_LIKE(2, 3) void tell(Play *play, const char *format, ...);
PRINTF_LIKE(2, 3) void tell_notable(Play *play, const char *format, ...);
PRINTF_LIKE(2, 3) void tell_secret(Play *play, const char *format, ...);

PRINTF_LIKE(5, 6)
void brief(const Play *play, Briefing *briefing, int group, bool urgent, const char *format, ...);

/* A refusal by the rules. `field` is the path in the details that is to blame, or NULL. */
PRINTF_LIKE(4, 5)
const Error *forbid(const Play *play, const char *code, const char *field, const char *format, ...);

/* Refuses a unit that is not there, has left the fight, or unless `side` is NOBODY, is another's.
 */
const Error *forbid_unit(const Play *play, const char *field, int unit, int side);

/* Refuses more losses than the unit has left. */
const Error *forbid_losses(const Play *play, const char *field, int unit, int lost);

/* Takes up to `count` from the unit, and tells of it. Returns how many it had to lose. */
int take_losses(Play *play, int unit, int count);

/* Asks for one of two sides, by name. */
void ask_side(const Play *play, Offers *offers, const char *field, const char *label);

/* "Spears, Bows and Scouts", and "3, 5 and 6". */
const char *unit_names(const Play *play, const int *units, size_t count);
const char *faces_words(Arena *arena, const int *faces, size_t count);
