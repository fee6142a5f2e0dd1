/* Makes a file's texts and numbers fit the fields of a list, and remembers what that lost. */
#pragma once

#include "core/base/arena.h"

typedef enum { LOSS_TEXT, LOSS_NUMBER, LOSS_ITEMS, LOSS_KINDS } Loss;

typedef struct {
    Arena *arena;
    bool lost[LOSS_KINDS];
} Mender;

/* One line, with single spaces between its words. NULL if `text` is NULL or blank. */
const char *mend_name(Mender *mender, const char *text, size_t longest);

/* The same, but with its lines and their spacing as they were. */
const char *mend_prose(Mender *mender, const char *text, size_t longest);

/* Takes a decimal comma too. False if there is no such number from -`most` to `most`. */
bool mend_number(Mender *mender, const char *text, double most, double *number);

const char *loss_warning(Loss loss);
