/* How one game writes its lists: all that the army builder needs to know of it. */
#pragma once

#include "core/army/list_check.h"

typedef enum {
    TRAIT_FIXED,   /* the catalogue's value stands */
    TRAIT_SIZE,    /* the player's, within the entry's range, and each one is paid for */
    TRAIT_DEFAULT, /* the player's, if they give one */
} TraitUse;

/* A field of a unit or a leader that a catalogue's entry can set. */
typedef struct {
    const char *name;
    TraitUse use;
} Trait;

/* How good a unit is, in a game whose campaigns wear units down. */
typedef struct {
    const char *dice; /* NULL if its list does not say */
    const char *profile;
} Grade;

typedef struct {
    const Spec *spec;    /* NULL if the game has no such piece */
    const Trait *traits; /* ends with one that has no name; NULL if it has no catalogues */

    /* Its line of a sheet, less its place there. `piece` is the struct that `spec` describes. */
    SheetLine (*line)(Arena *arena, const void *piece);

    /* Refuses a value that passes the spec but means nothing in the game. It may be NULL. */
    void (*check_profile)(Arena *arena, const void *piece, const char *pointer, Error **error);

    /* What so many downgrades leave of it. NULL unless the game has them. */
    Grade (*grade)(Arena *arena, const void *piece, int downgrades);
} PieceForm;

typedef struct {
    const Spec *spec;
    PieceForm unit;
    PieceForm leader;

    /* `list` is the struct that `spec` describes. */
    ListCheck *(*check)(Arena *arena, const void *list);

    bool rules_unknown; /* so a list with no fault is still not known to be legal */
} ListForm;

static inline const PieceForm *list_form_piece(const ListForm *form, PartRole role)
{
    return role == PART_LEADER ? &form->leader : &form->unit;
}
