/* Random campaigns, in which every step must leave the world sound. */
#include "tests/core/random_campaign.h"

enum { CAMPAIGNS = 6, TURNS = 10, DEEDS = 6 };

static void play_campaigns(TcsGrid grid)
{
    Arena *lasting = arena;
    for (int campaign = 0; campaign < CAMPAIGNS; campaign++) {
        arena = arena_new(SIZE_MAX);
        start_campaign(grid, campaign);
        for (int step = 0; step < TURNS * DEEDS; step++) {
            if (step % DEEDS)
                do_anything();
            else
                play_turn();
            assert_sound();
        }
        arena_free(arena);
    }
    arena = lasting;
    ck_assert(seen.retreats && seen.latecomers && seen.absorbed && seen.taken_back);
}

START_TEST(campaigns_on_squares_stay_sound_and_agree_with_the_tool)
{
    play_campaigns(TCS_SQUARE);
}

START_TEST(campaigns_on_hexes_stay_sound_and_agree_with_the_tool)
{
    play_campaigns(TCS_HEX);
}

TESTS("map_properties", campaigns_on_squares_stay_sound_and_agree_with_the_tool,
      campaigns_on_hexes_stay_sound_and_agree_with_the_tool)
