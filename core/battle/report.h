/* One account of a battle: who fought, with what, and how it ended. */
#pragma once

#include "core/base/spec.h"

typedef enum { RESULT_NONE, RESULT_WIN, RESULT_DRAW, RESULT_LOSS } Result;
extern const char *const result_names[];

typedef struct {
    const char *player;
    const char *faction;
    const char *army;

    /* Looked up, never sent. */
    int army_revision;
    bool has_account;
} Participant;

typedef struct {
    Result result;
    Number score;
    Participant *participants;
    size_t participants_count;
} Side;

typedef struct {
    const char *game;
    const char *campaign;
    const char *played_on;
    const char *title;
    const char *scenario;
    const char *story;
    Side *sides;
    size_t sides_count;
    const char *reason; /* for a correction */
} Report;

enum { LONGEST_GAME = 100, LONGEST_FACTION = 100, LONGEST_SCENARIO = 200, LONGEST_REASON = 1000 };

extern const Spec report_spec;

/* Adds a fault for each player who appears twice, and for results that cannot all be true. */
void report_validate(Arena *arena, const Report *report, Error **error);

bool report_has_results(const Report *report);

/* NULL if the player did not take part. */
const Side *report_side_of(const Report *report, const char *player);
Participant *report_participant(const Report *report, const char *player);

/* The JSON pointer of a participant's field. */
const char *report_pointer(Arena *arena, size_t side, size_t place, const char *field);
