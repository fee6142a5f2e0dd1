/* The ladder of dice, F4 in docs/field-of-battle.md, and how players write dice, F1. */
#pragma once

#include "core/base/error.h"
#include "core/dice/roller.h"

/* A rung of the ladder, so "up 1" is + 1. Each rung above FOB_D12 adds one to a d12's score. */
typedef int FobDie;
enum { FOB_NO_DIE = -1, FOB_D4, FOB_D6, FOB_D8, FOB_D10, FOB_D12 };

enum { FOB_MOST_WRITTEN_BONUS = 20, FOB_LONGEST_DICE_TEXT = 20 };

typedef struct {
    FobDie combat;
    FobDie defence;
} FobDice;

static inline bool fob_has_both(FobDice dice)
{
    return dice.combat != FOB_NO_DIE && dice.defence != FOB_NO_DIE;
}

/* A unit's dice as a request gives them: together, as "10/4", or one by one. */
typedef struct {
    const char *dice;
    const char *combat;
    const char *defence;
} FobWrittenDice;

/* The fields of a struct that has a FobWrittenDice named `written`. */
// clang-format off
#define FOB_WRITTEN_FIELD(Type, member, about_) \
    {.name = #member, .kind = FIELD_TEXT, .offset = offsetof(Type, written.member), \
     .max = FOB_LONGEST_DICE_TEXT, .about = (about_)}
#define FOB_DICE_FIELDS(Type) \
    FOB_WRITTEN_FIELD(Type, dice, "Combat and defence dice together, such as `10/4`."), \
    FOB_WRITTEN_FIELD(Type, combat, "In place of `dice`: `d4` to `d12`, or `d12+1` to `d12+20`."), \
    FOB_WRITTEN_FIELD(Type, defence, "In place of `dice`, and written as `combat` is.")
// clang-format on

int fob_sides(FobDie die);
int fob_score(FobDie die, int face);

/* "d12+1", and "12+1/10". */
const char *fob_die_name(Arena *arena, FobDie die);
const char *fob_dice_name(Arena *arena, FobDice dice);

/* Reads "d10" or "10". Gives FOB_NO_DIE for NULL, and also for text that names no die, when it adds
 * a fault at `pointer`. */
FobDie fob_read_die(Arena *arena, const char *text, const char *pointer, Error **error);

/* A die that is not written is FOB_NO_DIE. Faults are added under `pointer`. */
FobDice fob_read_dice(Arena *arena, const FobWrittenDice *written, const char *pointer,
                      Error **error);

/* One side's die against the other's, which is how everything in the game is rolled. */
enum { FOB_OPPOSED_DICE = 2 };
const Error *fob_throw_opposed(Arena *arena, const Throw *dice, const Roller *roller, FobDie first,
                               FobDie second, int **faces);
