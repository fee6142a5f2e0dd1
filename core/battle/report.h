/* One account of a battle: who fought, with what, and how it ended. */
#pragma once

#include "core/base/spec.h"

enum { MOST_SIDES = 64, MOST_PARTICIPANTS = 64 };

typedef enum { RESULT_NONE, RESULT_WIN, RESULT_DRAW, RESULT_LOSS } Result;
extern const char *const result_names[];

/* What befell one unit. */
typedef struct {
    const char *unit; /* its id in the list */
    int lost;         /* models or stands, as the game counts */
    bool destroyed;
    const char *honour;
} Loss;

typedef struct {
    const char *player;
    const char *faction;
    const char *army;
    const char *stands_in_for;
    bool stands_in_for_given;
    Loss *losses;
    size_t losses_count;
    bool losses_given;

    /* Looked up, never sent. */
    int army_revision;
    bool has_account;      /* they, or whoever they stand in for */
    const char **comrades; /* on a map, all who have served on the side that they fought for */
    size_t comrades_count;
} Participant;

typedef struct {
    Result result;
    Number score;
    Participant *participants;
    size_t participants_count;
    bool voluntary_retreat;
    bool voluntary_retreat_given;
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
    const char *fixture;
    bool fixture_given;
    const char *engagement; /* it is not stored with the report */
    bool engagement_given;
} Report;

enum { LONGEST_GAME = 100, LONGEST_FACTION = 100, LONGEST_SCENARIO = 200, LONGEST_REASON = 1000 };

extern const Spec report_spec, loss_spec;

/* Adds a fault for each player or unit that appears twice, and for results that cannot all be
 * true. */
void report_validate(Arena *arena, const Report *report, Error **error);

/* One whose sides and participants can be filled in without touching the original's. */
Report *report_copy(Arena *arena, const Report *report);

bool report_has_results(const Report *report);

/* NULL if the player did not take part. */
const Side *report_side_of(const Report *report, const char *player);
Participant *report_participant(const Report *report, const char *player);

/* As report_side_of, but a player is also on the side of whoever stands in for them. */
const Side *report_side_for(const Report *report, const char *player);

/* As report_side_for, but on a map their comrades' side is theirs too. */
const Side *report_side_backed_by(const Report *report, const char *player);

/* Whose place in a campaign the participant fills. */
static inline const char *participant_entrant(const Participant *participant)
{
    return participant->stands_in_for ? participant->stands_in_for : participant->player;
}

/* Whoever filled the same place in `previous`, which may be NULL; or NULL. */
const Participant *report_forerunner(const Report *previous, const Participant *participant);

/* Takes NULL. */
bool participant_has_loss(const Participant *participant, const char *unit);

/* Gives a correction the stand-ins, losses and retreats of the report that it replaces, wherever it
 * does not speak of them. A program that knows nothing of these then loses none. */
void report_keep_unsaid(Report *report, const Report *previous);

/* The JSON pointer of a participant's field. */
const char *report_pointer(Arena *arena, size_t side, size_t place, const char *field);

/* Whether it has the same players and stand-ins, allied in the same way. */
bool report_keeps_every_side(const Report *report, const Report *previous);
