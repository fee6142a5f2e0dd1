/* Taking a person's name out of what a club has written. */
#pragma once

#include "core/base/arena.h"

typedef struct {
    const char **items;
    size_t count;
} Names;

typedef struct {
    Names spellings; /* of the name that must go */
    Names others;    /* the club's other players, whose names stay */
    Names terms;     /* its games and factions, which a surname may be mistaken for */
    const char *placeholder;
} RedactionRules;

typedef struct Redaction Redaction;

/* A spelling goes wherever it stands as whole words, in any case and with any accents, unless it is
 * within another player's longer name. One word of it goes too where it has a capital, unless that
 * could mean another player or a term. */
Redaction *redaction_new(Arena *arena, const RedactionRules *rules);

/* Each gives NULL if the name is not there. In JSON, only members that hold free text change. */
const char *redact_text(const Redaction *redaction, const char *text);
const char *redact_json(const Redaction *redaction, const char *json);
