/* The events that are not plays. Private to this folder. */
#pragma once

#include "core/referee/filing.h"

typedef struct {
    const char *type;
    const Spec *details;
    const Error *(*check)(const Filing *filing);
    const Error *(*apply)(Filing *filing); /* it may refuse, as long as it alters only `*game` */
} Formality;

/* Notes, starting, sharing, undoing, consent and ending. NULL for any other type. */
const Formality *formality_of(const char *type);

/* Why the event's side can make no play now. */
const Error *forbids_playing(const Filing *filing);

typedef struct {
    int winner;
    bool winner_given;
} Ending;

extern const Spec ending_spec;
