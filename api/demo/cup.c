#include "api/demo/cup.h"

#include "api/campaigns/pairings.h"
#include "db/battles.h"
#include "db/campaign_lists.h"
#include "db/clubs.h"
#include "db/entrants.h"
#include "db/fixtures.h"
#include "db/rounds.h"

#include <assert.h>

enum { ROUND_DAYS = 14, BEGAN_DAYS_AGO = 17, PLAYED_DAYS_AGO = 10 };

static void plan_rounds(Db *db, const Campaign *campaign, const SampleCup *cup)
{
    Round *rounds = ARENA_NEW(db_arena(db), Round, cup->rounds_count);
    for (size_t i = 0; i < cup->rounds_count; i++) {
        int began = BEGAN_DAYS_AGO - ROUND_DAYS * (int)i;
        rounds[i] = (Round){cup->rounds[i], club_day(db, campaign->club, began),
                            club_day(db, campaign->club, began - ROUND_DAYS + 1)};
    }
    schedule_put(db, campaign->id, &(Schedule){rounds, cup->rounds_count});
}

static void start_round(Db *db, const char *id)
{
    const Error *error = pairings_start_round(db, campaign_load(db, id));
    if (error)
        sample_is_wrong("its cup", error->detail);
}

static Participant with_losses(const Participant *players, const char *player, Loss *loss)
{
    while (!text_equal(players->player, player))
        players++;
    Participant participant = *players;
    participant.losses = loss;
    participant.losses_count = 1;
    return participant;
}

static void play(Db *db, const Campaign *campaign, const Fixture *fixture,
                 const SampleCupGame *game, const Participant *players)
{
    Loss losses[] = {{"van", game->lost.first, .honour = game->honour}, {"van", game->lost.second}};
    Participant winner = with_losses(players, fixture->first, &losses[0]);
    Participant loser = with_losses(players, fixture->second, &losses[1]);
    Side sides[] = {{RESULT_WIN, {true, game->scores.first}, &winner, 1},
                    {RESULT_LOSS, {true, game->scores.second}, &loser, 1}};
    Report report = {
        .game = campaign->game,
        .campaign = campaign->id,
        .fixture = fixture->id,
        .played_on = club_day(db, campaign->club, PLAYED_DAYS_AGO),
        .title = game->title,
        .sides = sides,
        .sides_count = COUNT_OF(sides),
    };
    const char *id = battle_add(db, campaign->club, &report,
                                battle_report_step(&report, NULL, (Actor){winner.player}));
    battle_record(db, id, NULL, (Step){ACTION_CONFIRM, loser.player, STATUS_CONFIRMED});
}

void cup_run(Db *db, const char *club, const SampleCup *cup, const Participant *players)
{
    const char *id = sample_league_add(db, club, players[0].player, cup->league);
    const Campaign *campaign = campaign_load(db, id);
    plan_rounds(db, campaign, cup);
    for (size_t i = 0; i < cup->teams_count; i++) {
        entrant_put(db, id, players[i].player, cup->teams[i]);
        campaign_list_submit(db, campaign, players[i].player, players[i].army,
                             players[i].army_revision);
    }

    start_round(db, id);
    Fixtures fixtures = fixtures_load(db, id, (FixtureFilter){.status = PROGRESS_WAITING});
    assert(fixtures.count == cup->first_round_count);
    for (size_t i = 0; i < fixtures.count; i++)
        play(db, campaign, &fixtures.items[i], &cup->first_round[i], players);
    start_round(db, id);
}
