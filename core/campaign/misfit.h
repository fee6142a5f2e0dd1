/* Something in a campaign that no longer fits the facts, and waits for an organiser's ruling.
 * Misfits are never stored: one goes away by itself when the facts are mended. */
#pragma once

#include "core/base/spec.h"

typedef struct {
    const char *key;    /* the same for as long as it is the same misfit; it holds no names */
    const char *kind;   /* stable, for programs */
    const char *detail; /* what is wrong, and what counts meanwhile */
    const char *player; /* each of these is NULL unless it is to do with one */
    const char *battle;
    const char *fixture;
} Misfit;

typedef struct {
    Misfit *items;
    size_t count;
    size_t capacity;
} Misfits;

extern const Spec misfit_spec;

void misfits_add(Arena *arena, Misfits *misfits, Misfit misfit);

/* NULL if none has this key. */
const Misfit *misfits_find(const Misfits *misfits, const char *key);

/* In byte order of their keys. */
void misfits_sort(Misfits *misfits);

/* Takes out each whose key is among `known`, which it sorts. */
void misfits_remove(Misfits *misfits, Misfits *known);
