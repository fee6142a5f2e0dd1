/* Taking a person's name out of what a club has written. */
#pragma once

#include "core/base/spec.h"

typedef struct {
    const char **items;
    size_t count;
} Names;

/* Anyone can call themselves "the", so a name may count only for what was written while they had
 * it. */
typedef struct {
    const char *name;
    Number since; /* in seconds; each is left out if there is no such bound */
    Number until;
} Spelling;

typedef struct {
    const Spelling *items;
    size_t count;
} Spellings;

typedef struct {
    const char *text;
    bool is_json; /* then only members that hold free text change, and `room` is for each */
    Number at;    /* if it is left out, every spelling counts */
    size_t room;  /* unless 0, a text that would grow past so many bytes gets X for the name */
} Writing;

typedef struct {
    Spellings spellings; /* of the name that must go */
    Names others;        /* the club's other players, whose names stay */
    Names terms;         /* its games and factions, which a surname may be mistaken for */
    const char *placeholder;
} RedactionRules;

typedef struct Redaction Redaction;

/* A spelling goes wherever it stands as whole words, in any case and with any accents, unless it is
 * within another player's longer name. One word of it goes too where it has a capital, unless that
 * could mean another player or a term. */
Redaction *redaction_new(Arena *arena, const RedactionRules *rules);

/* A spelling that was written in small letters while it was not their name is an everyday word.
 * From then on it goes only where it has a capital. */
void redaction_learn(Redaction *redaction, Writing writing);

/* NULL if the name is not there. */
const char *redact(const Redaction *redaction, Writing writing);
