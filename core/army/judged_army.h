/* An army together with what was found of it: what exports and comparisons work from. */
#pragma once

#include "core/army/army.h"

typedef enum { VERDICT_NOT_CHECKED, VERDICT_LEGAL, VERDICT_ILLEGAL } Verdict;

typedef struct {
    Army army;
    const char *catalogue_name;
    Verdict verdict; /* a saved army keeps the one that it had then, and its violations too */
    const Violation *violations;
    size_t violations_count;
    const Sheet *sheet;
} JudgedArmy;

/* `check` is what army_muster said of the army under `catalogue`, which may be NULL. */
Verdict army_verdict(const Army *army, const ListCheck *check);
JudgedArmy army_judged(const Army *army, const Catalogue *catalogue, const ListCheck *check);

/* "Legal", "Legal, with 1 not from its catalogue", "Not legal: 2 faults" or "Legality not checked".
 */
const char *verdict_words(Arena *arena, const JudgedArmy *judged);

/* "Free Cities, version 2", or NULL. */
const char *catalogue_words(Arena *arena, const JudgedArmy *judged);

/* "1 point" or "2.5 points". */
const char *points_words(Arena *arena, double points);

/* The name of its game, or NULL if a plain list gives none. */
const char *army_game(const JudgedArmy *judged);

/* Adds `legal`, `points` and `violations` to an object. */
void army_write_judgement(JsonWriter *json, const JudgedArmy *judged);
