/* A battle as its log has left it. It is kept beside the log, and can be rebuilt from it. */
#pragma once

#include "core/army/army.h"
#include "core/referee/seat.h"

typedef enum { STAGE_WAITING, STAGE_PLAYING, STAGE_ENDED } Stage;
extern const char *const stage_names[];

typedef enum { PROPOSAL_NONE, PROPOSAL_START, PROPOSAL_SHARE, PROPOSAL_UNDO } ProposalKind;
extern const char *const proposal_names[];

/* Something that waits for every side's consent. */
typedef struct {
    ProposalKind kind;
    int side;
    int seq;
    int *agreed; /* sides */
    size_t agreed_count;
} Proposal;

/* What a battle is played under. */
typedef struct {
    bool simple;
    json_t *options;
    json_t *scenario;
} Terms;

/* The play that an undo would take back. */
typedef struct {
    int seq; /* 0 if there is none */
    int side;
    bool rolled;
} LastPlay;

typedef struct {
    int seq;
    Stage stage;
    int began_at;      /* the seq that started it */
    const char *rules; /* the id of the system that referees it, or NULL */
    int rules_version;
    Terms terms;
    bool shared; /* any player may act for every side */
    Proposal proposal;
    LastPlay last;
    Tabletop table;

    const Referee *referee; /* NULL if its rules have since changed */
    const void *options;
    void *state;
} Game;

/* What earlier battles of a campaign have left of a unit. */
typedef struct {
    const char *unit; /* its id in the list */
    int strength;
    bool destroyed;
    int downgrades;
} Wear;

/* The army that one player brings. */
typedef struct {
    int side;
    int place;
    const Army *army;
    const Wear *wear;
    size_t wear_count;
} Contingent;

/* What few events need, and so is fetched only when one does. */
typedef struct {
    /* In order of side and place. Once the battle has started, always the same. */
    const Contingent *(*contingents)(void *context, size_t *count);

    /* The plays after `seq` that have not been undone, each with its side and its faces. */
    const NewEvent *(*plays)(void *context, int seq, size_t *count);

    /* The house rules that the club last played this game under, or NULL. */
    json_t *(*usual_options)(void *context);

    void *context;

    /* The side that a campaign's map has attacking, or NOBODY. It may be NULL. */
    int (*attacker)(void *context);
} Ledger;

/* Two JSON objects. `state` is NULL unless the referee has one, and its rules are still known. */
typedef struct {
    const char *game;
    const char *state;
} SavedGame;

extern const Spec terms_spec;

/* With no `game`, the game of an empty log. */
Game game_open(Arena *arena, SavedGame saved);
SavedGame game_save(Arena *arena, const Game *game);

/* Whether plays can be made. A battle that is reported some other way stops its log. */
bool game_is_live(const Game *game, const Seat *seat);

/* The sides that this person may act for. */
SideSet game_commands(const Game *game, const Seat *seat);
Onlooker game_onlooker(const Game *game, const Seat *seat);

Play game_as(Arena *arena, Game *game, int side, const char *const *names);
