/* The form of club.json. Players and leagues are referred to by their places in its lists. */
#pragma once

#include "core/army/army.h"
#include "core/battle/battle.h"
#include "db/campaigns.h"
#include "db/players.h"

typedef struct {
    const char *name;
    Role role;
    int army; /* counting from 1; 0 for none */
} SamplePlayer;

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
    int days_ago;
    const char *title;
    const char *story;
    const char *dispute; /* the reason, if it is disputed and not confirmed */
    SampleSide *sides;
    size_t sides_count;
} SampleBattle;

typedef struct {
    const char *name;
    Army *armies; /* a visitor gets the first */
    size_t armies_count;
    SamplePlayer *players;
    size_t players_count;
    Campaign *leagues;
    size_t leagues_count;
    SampleBattle *battles;
    size_t battles_count;
} SampleClub;

const SampleClub *sample_club(Arena *arena);
