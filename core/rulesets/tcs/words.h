/* Cells, units and reports in plain words, for the turn's tool and for campaigns alike. */
#pragma once

#include "core/rulesets/tcs/state.h"

/* What a report speaks of, as its reader calls them. */
typedef struct {
    const char *place;    /* the name of its cell, or NULL */
    const char *type;     /* the title of the enemy's type */
    const TcsUnit *ours;  /* NULL if the reader no longer has that unit */
    const char *our_type; /* the title of its type */
} TcsMentions;

/* "12N 5W", "the safe zone", or with a place's name "Lodi (12N 5W)". */
const char *tcs_cell_words(Arena *arena, TcsCell cell, const char *place);

/* "Old Guard (231)", or with no name its type's title, as in "Infantry 231". */
const char *tcs_unit_words(Arena *arena, const TcsUnit *unit, const char *title);

const char *tcs_report_words(Arena *arena, const TcsReport *report, TcsMentions mentions);
