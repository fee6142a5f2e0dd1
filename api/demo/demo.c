#include "api/demo/demo.h"

#include "api/demo/armoury.h"
#include "api/demo/cup.h"
#include "api/demo/maps.h"
#include "api/demo/refereed.h"
#include "db/armies.h"
#include "db/army_sharing.h"
#include "db/battles.h"
#include "db/clubs.h"
#include "db/demo.h"
#include "db/storage.h"

#include <assert.h>
#include <sodium.h>

typedef struct {
    Db *db;
    const SampleClub *sample;
    const char *club;
    Participant *players; /* each as they come to a battle */
    const char **leagues;
} Founding;

static Participant enlist(Db *db, const SampleClub *sample, const char *club, const char *account,
                          const SamplePlayer *player, bool shares)
{
    Participant enlisted = {.has_account = account != NULL};
    enlisted.player = player_add(db, club, account, player->name, player->role).id;
    for (size_t i = 0; i < player->armies_count; i++) {
        assert((size_t)player->armies[i] < sample->armies_count);
        const char *army = armoury_issue(db, account, &sample->armies[player->armies[i]]);
        if (shares)
            army_share(db, army, &(Sharing){SHARED_WITH_CLUB, club});
        if (i == 0) {
            enlisted.army = army;
            enlisted.army_revision = 1;
            enlisted.faction = army_faction(db, army, 1);
        }
    }
    return enlisted;
}

static Side side_of(const Founding *founding, const SampleSide *sample)
{
    Side side = {sample->result, sample->score, .participants_count = sample->players_count};
    side.participants = ARENA_NEW(db_arena(founding->db), Participant, side.participants_count);
    for (size_t i = 0; i < side.participants_count; i++) {
        const SampleParticipant *named = &sample->players[i];
        assert((size_t)named->player < founding->sample->players_count);
        const Participant *player = &founding->players[named->player];
        /* A faction of their own means that they played some other game than their army's. */
        side.participants[i] =
            named->faction ? (Participant){player->player, named->faction} : *player;
    }
    return side;
}

/* The first player named reports it, and the first opponent answers. */
static void fight(const Founding *founding, const SampleBattle *sample)
{
    Db *db = founding->db;
    assert((size_t)sample->league < founding->sample->leagues_count && sample->sides_count >= 2);
    Report report = {
        .game = sample->game ? sample->game : founding->sample->leagues[sample->league].game,
        .campaign = sample->game ? NULL : founding->leagues[sample->league],
        .played_on = club_day(db, founding->club, sample->days_ago),
        .title = sample->title,
        .scenario = sample->scenario,
        .story = sample->story,
        .sides = ARENA_NEW(db_arena(db), Side, sample->sides_count),
        .sides_count = sample->sides_count,
    };
    for (size_t i = 0; i < report.sides_count; i++)
        report.sides[i] = side_of(founding, &sample->sides[i]);

    Actor reporter = {report.sides[0].participants[0].player};
    Actor opponent = {report.sides[1].participants[0].player};
    const char *id =
        battle_add(db, founding->club, &report, battle_report_step(&report, NULL, reporter));
    Battle battle = battle_load(db, id);
    BattleAction answer = sample->dispute ? ACTION_DISPUTE : ACTION_CONFIRM;
    battle_record(db, id, NULL, battle_ruling_step(&battle, opponent, answer, sample->dispute));
}

void demo_found_club(Db *db)
{
    Arena *arena = db_arena(db);
    const SampleClub *sample = sample_club(arena);
    const char *club = club_add(db, &(Club){sample->name, VISIBILITY_PUBLIC});
    demo_mark(db, club);
    armoury_add_catalogue(db, club, &sample->catalogue);
    Founding founding = {db, sample, club, ARENA_NEW(arena, Participant, sample->players_count),
                         ARENA_NEW(arena, const char *, sample->leagues_count)};

    for (size_t i = 0; i < sample->players_count; i++) {
        const SamplePlayer *player = &sample->players[i];
        const char *account =
            player->role == ROLE_GUEST ? NULL : demo_account_add(db, club, player->name, false);
        founding.players[i] = enlist(db, sample, club, account, player, true);
    }
    cup_run(db, club, &sample->cup, founding.players);
    for (size_t i = 0; i < sample->leagues_count; i++)
        founding.leagues[i] =
            sample_league_add(db, club, founding.players[0].player, sample->leagues[i]);
    for (size_t i = 0; i < sample->battles_count; i++)
        fight(&founding, &sample->battles[i]);
    refereed_fight(db, club, &sample->refereed, founding.players);
    maps_run(db, club, founding.players);
    storage_settle(db, NULL); /* or whoever next touched its map would pay for the first step */
}

/* A guest cannot act for themselves, so the visitor plays both sides. */
static void set_up_practice(Db *db, const Demo *demo, Participant visitor)
{
    Participant guest = {demo->guest, army_faction(db, demo->hosts_army, 1),
                         .army = demo->hosts_army, .army_revision = 1};
    Side sides[] = {{.participants = &visitor, .participants_count = 1},
                    {.participants = &guest, .participants_count = 1}};
    Report report = {
        .game = "book-of-war",
        .played_on = club_day(db, demo->club, 0),
        .title = "Try the referee",
        .sides = sides,
        .sides_count = COUNT_OF(sides),
    };
    Step step = battle_report_step(&report, NULL, (Actor){visitor.player});
    refereed_greet(db, battle_add(db, demo->club, &report, step), demo->guest,
                   "Start when you like. You are rolling for me as well, so be kind.");
}

const char *demo_admit_visitor(Db *db)
{
    Arena *arena = db_arena(db);
    Demo demo = demo_find(db);
    if (!demo.club)
        return NULL;
    const SampleClub *sample = sample_club(arena);
    SamplePlayer player = {text_format(arena, "Visitor %u", 100 + randombytes_uniform(900)),
                           ROLE_MEMBER, (int[]){0}, 1};
    const char *account = demo_account_add(db, demo.club, player.name, true);
    Participant visitor = enlist(db, sample, demo.club, account, &player, false);

    Participant host = {.player = demo.host, .has_account = true};
    Side sides[] = {{RESULT_WIN, {true, 7}, &visitor, 1}, {RESULT_LOSS, {true, 4}, &host, 1}};
    Report report = {
        .game = campaign_load(db, demo.league)->game,
        .campaign = demo.league,
        .played_on = club_day(db, demo.club, 0),
        .title = "A first command",
        .sides = sides,
        .sides_count = COUNT_OF(sides),
    };
    battle_add(db, demo.club, &report, battle_report_step(&report, NULL, (Actor){demo.host}));
    set_up_practice(db, &demo, visitor);
    return account;
}
