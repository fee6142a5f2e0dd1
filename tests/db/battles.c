#include "db/battles.h"
#include "core/rulesets/registry.h"
#include "db/campaigns.h"
#include "db/clubs.h"
#include "db/players.h"
#include "tests/db/test_database.h"

static const char *club, *battle;
static Actor umpire = {.organiser = true};
static Participant players[3];
static Side sides[] = {{RESULT_WIN, {true, 0.1}, &players[0], 2},
                       {RESULT_LOSS, {0}, &players[2], 1}};
static Report report = {.game = "book-of-war",
                        .played_on = "2026-03-14",
                        .title = "Łódź, again",
                        .story = "A rout.",
                        .sides = sides,
                        .sides_count = 2};

static bool found_club_and_report(Db *db, void *context)
{
    (void)context;
    club = club_add(db, &(Club){.name = "Club"});
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i].player = player_add(db, club, NULL, "Guest", ROLE_GUEST).id;
    players[1].faction = "Fen Clans";
    umpire.player = player_add(db, club, NULL, "Umpire", ROLE_GUEST).id;
    Campaign cup = {"Cup", report.game};
    settings_complete(db_arena(db), &cup.settings, "", NULL);
    report.campaign = campaign_add(db, club, umpire.player, &cup);
    battle = battle_add(db, club, &report,
                        battle_report_step(&report, NULL, (Actor){players[0].player}));
    return true;
}

static bool take_action(Db *db, void *context)
{
    BattleAction action = *(BattleAction *)context;
    Battle loaded = battle_load(db, battle);
    ck_assert_ptr_null(battle_forbids(&loaded, umpire, action));
    if (action == ACTION_CORRECT)
        battle_record(db, battle, &report, battle_report_step(&report, &loaded, umpire));
    else
        battle_record(db, battle, NULL, battle_ruling_step(&loaded, umpire, action, NULL));
    return true;
}

static bool load(Db *db, void *loaded)
{
    *(Battle *)loaded = battle_load(db, battle);
    return true;
}

static void commit(Pool *pool, DbWork work, void *context)
{
    ck_assert_pstr_eq(db_transact(pool, arena, DB_WRITE, work, context).cause, NULL);
}

#define FROM_FACTS                                                                                 \
    " FROM battle_history h JOIN battle_reports r USING (battle_id, report)"                       \
    " ORDER BY h.version DESC LIMIT 1"

static void assert_row_equals_recount(void)
{
    ck_assert_str_eq(
        observe("SELECT (version, report, status, campaign_id, sort_day) FROM battles"),
        observe("SELECT (h.version, report, h.status, r.campaign_id,"
                " coalesce(r.played_on, '-infinity'))" FROM_FACTS));
    ck_assert_str_eq(observe("SELECT game_key FROM battles"),
                     game_key(arena, observe("SELECT r.game" FROM_FACTS)));
    const char *words = text_words(arena, observe("SELECT concat(title, ' ', story)" FROM_FACTS));
    ck_assert_str_eq(
        observe("SELECT words FROM battles"),
        observe(text_format(arena, "SELECT array_to_tsvector(string_to_array('%s', ' '))", words)));
}

static void correct_everything(void)
{
    report = (Report){.game = "Bolt Action", .sides = sides, .sides_count = 2};
    sides[0].result = sides[1].result = RESULT_DRAW;
}

START_TEST(the_row_equals_a_recount_after_every_step)
{
    Pool *pool = migrated_pool();
    commit(pool, found_club_and_report, NULL);
    assert_row_equals_recount();
    correct_everything();
    BattleAction actions[] = {ACTION_DISPUTE, ACTION_CONFIRM, ACTION_CORRECT, ACTION_VOID,
                              ACTION_RESTORE};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        commit(pool, take_action, &actions[i]);
        assert_row_equals_recount();
    }
    ck_assert_str_eq(observe("SELECT (version, report, status, sort_day) FROM battles"),
                     "(6,4,confirmed,-infinity)");
}

START_TEST(a_report_loads_as_it_was_filed)
{
    Pool *pool = migrated_pool();
    commit(pool, found_club_and_report, NULL);
    Battle loaded;
    commit(pool, load, &loaded);
    ck_assert_str_eq(spec_encode(arena, &report_spec, &loaded.report),
                     spec_encode(arena, &report_spec, &report));
}

START_TEST(a_correction_leaves_the_earlier_report_as_it_was)
{
    Pool *pool = migrated_pool();
    commit(pool, found_club_and_report, NULL);
    correct_everything();
    commit(pool, take_action, &(BattleAction){ACTION_CORRECT});
    ck_assert_str_eq(
        observe("SELECT string_agg(concat_ws(' ', report, game, result), ', '"
                " ORDER BY report) FROM battle_reports"
                " JOIN battle_participants USING (battle_id, report) WHERE side + place = 0"),
        "1 book-of-war win, 2 Bolt Action draw");
}

TESTS("battles", the_row_equals_a_recount_after_every_step, a_report_loads_as_it_was_filed,
      a_correction_leaves_the_earlier_report_as_it_was)
