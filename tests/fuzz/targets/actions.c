/* A battle or a map campaign, played out. The first byte picks the game and how it starts. Each
 * pair of bytes after it seeds one step, so a change to the input keeps the play up to there. */
#include "core/rulesets/registry.h"
#include "tests/fuzz/battle_steps.h"
#include "tests/fuzz/map_steps.h"
#include "tests/fuzz/target.h"

enum { SEED_STEPS = 12, VARIANTS_SOWN = 2 };

/* As many as there are rule systems, and one for a game with no referee. */
static int count_games(void)
{
    int count = 0;
    while (rulesets[count])
        count++;
    return count + 1;
}

static void try(Bytes input)
{
    if (!input.length)
        return;
    const unsigned char *bytes = (const unsigned char *)input.bytes;
    const Ruleset *ruleset = rulesets[bytes[0] % count_games()];
    int variant = bytes[0] / count_games();
    bool on_a_map = ruleset && !ruleset->referee;
    reseed(variant);
    TestGame *battle =
        on_a_map ? NULL : begin_battle(ruleset ? ruleset->id : "Chain of Command", variant);
    if (on_a_map)
        begin_map(variant);

    for (size_t at = 1; at + 1 < input.length; at += 2) {
        reseed(bytes[at] << 8 | bytes[at + 1]);
        if (!(on_a_map ? take_map_step() : take_battle_step(battle)))
            break;
    }
    if (!on_a_map)
        review_battle(battle);
}

static void sow(void)
{
    for (int start = 0; start < count_games() * VARIANTS_SOWN; start++) {
        char bytes[1 + 2 * SEED_STEPS] = {(char)start};
        for (size_t i = 1; i < sizeof bytes; i++)
            bytes[i] = (char)seeded_between(0, 255);
        seed((Bytes){bytes, sizeof bytes});
    }
}

/* Plays on from some point, which is how a game gets deep. */
static Bytes vary(Bytes input)
{
    size_t steps = input.length / 2;
    size_t kept = seeded_between(0, 1) ? steps : (size_t)seeded_between(0, (int)steps);
    Buffer varied = {.arena = arena};
    buffer_add(&varied, input.bytes, 2 * kept < input.length ? 2 * kept + 1 : input.length);
    for (int more = 2 * seeded_between(1, 6); more--;)
        buffer_add_char(&varied, (char)seeded_between(0, 255));
    return (Bytes){varied.bytes, varied.length};
}

/* One arena serves the whole game, where the server has one for each step. */
const Target actions_target = {"actions", BULK_MEMORY, try, sow, vary};
