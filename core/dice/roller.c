#include "core/dice/roller.h"

bool throw_is_made(const Throw *dice)
{
    return dice->roll || dice->roll_for_me;
}

static const Error *wrong_dice(Arena *arena, const char *pointer, const char *detail)
{
    return error_at(arena, ERROR_INVALID, "wrong_dice", pointer, detail);
}

const Error *throw_faces(Arena *arena, const Throw *dice, const Roller *roller, const int *sides,
                         size_t count, int **faces)
{
    if (dice->roll && dice->roll_count != count)
        return wrong_dice(arena, "/roll",
                          text_format(arena, "This takes %zu %s, and the roll has %zu.", count,
                                      count == 1 ? "die" : "dice", dice->roll_count));
    *faces = ARENA_NEW(arena, int, count);
    for (size_t i = 0; i < count; i++) {
        int face = dice->roll ? dice->roll[i] : roller->roll(roller->context, sides[i]);
        if (face < 1 || face > sides[i])
            return wrong_dice(arena, text_format(arena, "/roll/%zu", i),
                              text_format(arena, "A d%d cannot show %d.", sides[i], face));
        (*faces)[i] = face;
    }
    return NULL;
}

const Error *throw_d6(Arena *arena, const Throw *dice, const Roller *roller, size_t count,
                      int **faces)
{
    int *sides = ARENA_NEW(arena, int, count);
    for (size_t i = 0; i < count; i++)
        sides[i] = D6;
    return throw_faces(arena, dice, roller, sides, count, faces);
}
