#include "core/dice/notation.h"

#include <stdlib.h>
#include <string.h>

static const char unreadable[] = "Write dice like 3d6, d20 or 2d6+1.";

static const char *past_spaces(const char *at)
{
    return at + strspn(at, " ");
}

/* -1 if no digit is there. A number too large for any use stays too large. */
static int read_number(const char **at)
{
    int number = -1;
    for (; **at >= '0' && **at <= '9'; ++*at)
        if (number <= MOST_BONUS)
            number = (number < 0 ? 0 : number * 10) + (**at - '0');
    *at = past_spaces(*at);
    return number;
}

static const char *add_dice(WrittenDice *dice, int count, int sides)
{
    if (sides < 0 || count == 0)
        return unreadable;
    if (sides < 2 || sides > MOST_DIE_SIDES)
        return "A die has from 2 to 1,000 sides.";
    if (dice->count + (size_t)count > MOST_WRITTEN_DICE)
        return "A roll takes up to 100 dice.";
    while (count--)
        dice->sides[dice->count++] = sides;
    return NULL;
}

static const char *read_term(const char **at, int sign, WrittenDice *dice)
{
    int number = read_number(at);
    if (**at == 'd' || **at == 'D') {
        *at = past_spaces(*at + 1);
        return sign < 0 ? unreadable : add_dice(dice, number < 0 ? 1 : number, read_number(at));
    }
    if (number < 0)
        return unreadable;
    dice->bonus += sign * number;
    bool fits = number <= MOST_BONUS && abs(dice->bonus) <= MOST_BONUS;
    return fits ? NULL : "Add or take away at most 10,000.";
}

const char *dice_read(const char *text, WrittenDice *dice)
{
    *dice = (WrittenDice){0};
    const char *at = past_spaces(text);
    const char *fault = read_term(&at, 1, dice);
    while (!fault && (*at == '+' || *at == '-')) {
        int sign = *at == '+' ? 1 : -1;
        at = past_spaces(at + 1);
        fault = read_term(&at, sign, dice);
    }
    if (fault)
        return fault;
    return *at || !dice->count ? unreadable : NULL;
}
