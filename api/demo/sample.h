/* The form of club.json. Players, armies and leagues are referred to by their places in its lists,
 * and starters by the names of their files. */
#pragma once

#include "core/army/army.h"
#include "core/battle/battle.h"
#include "db/campaigns.h"
#include "db/players.h"

typedef struct {
    const char *name;
    Role role;
    int *armies; /* they take the first to their battles */
    size_t armies_count;
} SamplePlayer;

typedef struct {
    const char *starter; /* NULL for an army with no catalogue */
    Army army;
} SampleArmy;

/* A copy of a starter, with the name and notes of `changes`, and its entries as well. */
typedef struct {
    const char *starter;
    Catalogue changes;
} SampleCatalogue;

typedef struct {
    int player;
    const char *faction;
} SampleParticipant;

typedef struct {
    Result result;
    Number score;
    SampleParticipant *players;
    size_t players_count;
} SampleSide;

typedef struct {
    int league;
    const char *game; /* for a friendly, which is in no league */
    int days_ago;
    const char *title;
    const char *scenario;
    const char *story;
    const char *dispute; /* the reason, if it is disputed and not confirmed */
    SampleSide *sides;
    size_t sides_count;
} SampleBattle;

/* The winner's number comes first in each pair. The losses are those of each army's "van". */
typedef struct {
    const char *title;
    IntPair scores;
    IntPair lost;
    const char *honour;
} SampleCupGame;

/* A paired league, in its second round. */
typedef struct {
    Campaign league;
    const char **teams; /* of its players, who are the club's first */
    size_t teams_count;
    const char **rounds;
    size_t rounds_count;
    SampleCupGame *first_round; /* table by table */
    size_t first_round_count;
} SampleCup;

typedef struct {
    int turn;
    int side;
    const char *text;
} SampleNote;

/* A friendly game of Book of War, which the referee runs from a seed. */
typedef struct {
    IntPair players;
    int days_ago;
    const char *title;
    const char *scenario;
    int seed;
    SampleNote *notes; /* in order of turn */
    size_t notes_count;
} SampleRefereed;

typedef struct {
    const char *name;
    SampleCatalogue catalogue;
    SampleArmy *armies; /* a visitor gets the first */
    size_t armies_count;
    SamplePlayer *players;
    size_t players_count;
    Campaign *leagues;
    size_t leagues_count;
    SampleCup cup;
    SampleBattle *battles;
    size_t battles_count;
    SampleRefereed refereed;
} SampleClub;

extern const Spec sample_league_spec;

/* One of the files of api/demo. */
const void *sample_read(Arena *arena, const char *name, const Spec *spec);

const SampleClub *sample_club(Arena *arena);

/* Adds one of its leagues to a club, and returns the league's id. */
const char *sample_league_add(Db *db, const char *club, const char *umpire, Campaign league);

/* The sample is part of the build, so a fault in it stops the program. */
_Noreturn void sample_is_wrong(const char *where, const char *why);
