/* A list of any game, set out to be read: a line for each group, leader and unit. Pages, exports,
 * comparisons and a catalogue's limits all work from this, and so know no game's form. */
#pragma once

#include "core/army/part.h"

enum { MOST_SHEET_DEPTH = 16 };

/* Something that the rules work out, such as a chance or a breaking point. */
typedef struct {
    const char *name;
    const char *text;
    Number value;
    const char *exact; /* of a chance */
} Fact;

typedef struct {
    Fact *items;
    size_t count;
    size_t capacity;
} Facts;

typedef struct {
    PartRole role;
    int depth; /* a line belongs to the nearest one above it that is less deep */
    const char *pointer;
    Part part;           /* with a name, even if the list gives none */
    const char *profile; /* its numbers in words, or NULL */
    int number;          /* that the rules give it, or 0 */
    int count;           /* how many units it stands for; 0 is one */
    Number points;       /* with all that belongs to it */
    Facts facts;

    const char *counted_in; /* what it loses in a battle, such as "stand"; NULL if only itself */
    int strength;           /* how many of those it can lose */
    const void *piece;      /* for the `grade` of its PieceForm, if that has one */
} SheetLine;

/* A total in one of the currencies that a game has. */
typedef struct {
    const char *name;
    Number value;
} Cost;

typedef struct {
    const char *game; /* NULL if it is the rule system's own */
    ListHeading heading;
    Number points;
    Cost *costs; /* none if points are all there is */
    size_t costs_count;
    Facts facts;
    SheetLine *lines;
    size_t lines_count;
    size_t lines_capacity;
    size_t latest[MOST_SHEET_DEPTH]; /* the newest line at each depth */
} Sheet;

extern const Spec sheet_spec;

/* A line with no place yet. */
SheetLine sheet_line(PartRole role, Part part, const char *unnamed, double points);

/* Appends a line, and adds its points to those it belongs to and to the army's. It is at most one
 * deeper than the line before. What is returned is good until the next is added. */
SheetLine *sheet_place(Arena *arena, Sheet *sheet, int depth, const char *pointer, SheetLine line);

/* The unit or leader with this id, or NULL. */
const SheetLine *sheet_find_piece(const Sheet *sheet, const char *id);

/* Says how much the unit has to lose, unless that is none, which is a list that does not say. */
void sheet_count(SheetLine *line, int strength, const char *counted_in);

/* A fact with a value. What is returned is good until the next is added. */
PRINTF_LIKE(5, 6)
Fact *facts_add(Arena *arena, Facts *facts, const char *name, double value, const char *format,
                ...);

/* Adds a phrase to a line's profile, after a comma. */
PRINTF_LIKE(3, 4) void sheet_describe(Arena *arena, SheetLine *line, const char *format, ...);

/* Each joined by commas. NULL if there are none. */
const char *facts_words(Arena *arena, const Facts *facts);
const char *options_words(Arena *arena, const Part *part);

/* "close_order_foot" as "close order foot". */
const char *sheet_words(Arena *arena, const char *key);
