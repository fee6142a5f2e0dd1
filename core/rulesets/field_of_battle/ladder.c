#include "core/rulesets/field_of_battle/ladder.h"

#include <stdio.h>
#include <string.h>

static int bonus(FobDie die)
{
    return die > FOB_D12 ? die - FOB_D12 : 0;
}

int fob_sides(FobDie die)
{
    static const int sides[] = {4, 6, 8, 10, 12};
    return sides[die - bonus(die)];
}

int fob_score(FobDie die, int face)
{
    return face + bonus(die);
}

/* A die's name without its "d". */
typedef struct {
    char text[sizeof "12+2147483647"];
} ShortName;

static ShortName short_name(FobDie die)
{
    ShortName name;
    if (bonus(die))
        snprintf(name.text, sizeof name.text, "12+%d", bonus(die));
    else
        snprintf(name.text, sizeof name.text, "%d", fob_sides(die));
    return name;
}

const char *fob_die_name(Arena *arena, FobDie die)
{
    return text_format(arena, "d%s", short_name(die).text);
}

const char *fob_dice_name(Arena *arena, FobDice dice)
{
    return text_format(arena, "%s/%s", short_name(dice.combat).text, short_name(dice.defence).text);
}

static FobDie die_named(const char *text)
{
    if (*text == 'd' || *text == 'D')
        text++;
    for (FobDie die = FOB_D4; die <= FOB_D12 + FOB_MOST_WRITTEN_BONUS; die++)
        if (text_equal(text, short_name(die).text))
            return die;
    return FOB_NO_DIE;
}

FobDie fob_read_die(Arena *arena, const char *text, const char *pointer, Error **error)
{
    FobDie die = text ? die_named(text) : FOB_NO_DIE;
    if (text && die == FOB_NO_DIE)
        error_add_fault(arena, error, pointer,
                        "A die is d4, d6, d8, d10 or d12, or d12+1 to d12+%d.",
                        FOB_MOST_WRITTEN_BONUS);
    return die;
}

static FobDice dice_named(Arena *arena, const char *text)
{
    const char *slash = strchr(text, '/');
    if (!slash)
        return (FobDice){FOB_NO_DIE, FOB_NO_DIE};
    const char *combat = text_copy(arena, text, (size_t)(slash - text));
    return (FobDice){die_named(text_trim(arena, combat)), die_named(text_trim(arena, slash + 1))};
}

FobDice fob_read_dice(Arena *arena, const FobWrittenDice *written, const char *pointer,
                      Error **error)
{
    FobDice dice;
    if (!written->dice) {
        dice.combat =
            fob_read_die(arena, written->combat, text_format(arena, "%s/combat", pointer), error);
        dice.defence =
            fob_read_die(arena, written->defence, text_format(arena, "%s/defence", pointer), error);
        return dice;
    }
    dice = dice_named(arena, written->dice);
    const char *at = text_format(arena, "%s/dice", pointer);
    if (written->combat || written->defence)
        error_add_fault(arena, error, at, "Give the dice together or one by one, but not both.");
    else if (!fob_has_both(dice))
        error_add_fault(arena, error, at, "Write the combat die, then the defence die, like 10/4.");
    return dice;
}

const Error *fob_throw_opposed(Arena *arena, const Throw *dice, const Roller *roller, FobDie first,
                               FobDie second, int **faces)
{
    const int sides[FOB_OPPOSED_DICE] = {fob_sides(first), fob_sides(second)};
    return throw_faces(arena, dice, roller, sides, FOB_OPPOSED_DICE, faces);
}
