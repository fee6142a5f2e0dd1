/* The figures that a battle bears on, in words. A preview is the difference of two sets of them. */
#pragma once

#include "core/base/spec.h"

typedef enum { FIGURE_TABLE, FIGURE_TEAM, FIGURE_RATING, FIGURE_FORCE, FIGURE_FIELD } FigureKind;

typedef struct {
    FigureKind kind;
    const char *key;    /* tells it from the others of its kind */
    const char *within; /* the league, the game, or whose force it is */
    const char *name;   /* of the player, team or unit */
    const char *value;  /* such as "2nd, 6 points" */
    bool at_hand;       /* it is of someone in the battle */
} Figure;

typedef struct {
    Figure *items;
    size_t count;
    size_t capacity;
} Figures;

typedef struct {
    FigureKind kind;
    const char *within;
    const char *name;
    const char *before; /* either is NULL if the figure is not there then */
    const char *after;
} FigureChange;

extern const Spec figure_change_spec;

void figures_add(Arena *arena, Figures *figures, Figure figure);

/* Those that differ, kind by kind, and within a kind those at hand first. Otherwise they are in
 * the order of `after`, and then come those that have gone. */
FigureChange *figures_compare(Arena *arena, const Figures *before, const Figures *after,
                              size_t *count);
