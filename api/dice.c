#include "api/dice.h"

#include <sodium.h>

static int roll(void *context, int sides)
{
    (void)context;
    return 1 + (int)randombytes_uniform((uint32_t)sides);
}

const Roller random_dice = {roll};
