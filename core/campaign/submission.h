/* A list that has been submitted to a campaign, and what the campaign makes of it. */
#pragma once

#include "core/army/list_check.h"

typedef struct {
    const char *fault;
    const char *reason;
} Waiver;

typedef struct {
    const char *id;
    const char *army;
    int revision;
    const char *account; /* that owns the army, and so submitted it */
    const char *submitted_on;
    int points_limit; /* that was in force then, or 0 */
    bool unfrozen;

    const char *name;
    const char *ruleset;
    const char *game; /* NULL if a plain list gives none */
    const char *faction;
    double points;
    const Violation *violations;
    size_t violations_count;
    Waiver *waivers;
    size_t waivers_count;
} Submission;

typedef struct {
    const char *key;
    const char *code;
    const char *detail;
    const char *waiver; /* its reason, or NULL */
} ListFault;

typedef struct {
    ListFault *faults;
    size_t faults_count;
    bool accepted; /* every fault is waived */
    bool frozen;   /* it cannot be replaced */
} Scrutiny;

enum { MOST_SUBMISSIONS = 100, LONGEST_FAULT_KEY = 100 };

extern const Spec list_fault_spec;

/* `points_limit` is the one in force now, or 0 for none. */
Scrutiny submission_scrutinise(Arena *arena, const Submission *list, const char *game,
                               int points_limit);

/* Of one or more lists, oldest first, the one that a battle on this day was fought with. A battle
 * from before them all, or with no day, is taken to be on the first day that there was one. */
const Submission *submission_on(const Submission *lists, size_t count, const char *day);

/* NULL unless that revision is among them. */
const Submission *submission_of(const Submission *lists, size_t count, const char *army,
                                int revision);
