#include "core/campaign/teams.h"
#include "tests/core/shorthand.h"

#include <string.h>

enum { MOST = 64 };

static Season season;
static Settings settings;

/* Each name is a letter, and capitals have entered by name. */
static void begin(const char *players)
{
    settings = (Settings){.win_points = 3, .draw_points = 1, .bye_points = 3};
    settings_complete(arena, &settings, "", NULL);
    season =
        (Season){ARENA_NEW(arena, Entrant, MOST), strlen(players), ARENA_NEW(arena, Score, MOST)};
    for (size_t i = 0; players[i]; i++)
        season.entrants[i] =
            (Entrant){text_format(arena, "id%zu", i), text_copy(arena, players + i, 1),
                      .entered = players[i] < 'a', .active = true};
}

static Score *add(const char *game, const char *day, char name, int side, Result result)
{
    size_t entrant = 0;
    while (*season.entrants[entrant].name != name)
        entrant++;
    Score *score = &season.scores[season.scores_count++];
    *score = (Score){game, day, entrant, side, result};
    return score;
}

/* Such as "A>B" or "A=B". Returns the first of its two scores. */
static Score *play_on(const char *day, const char *game)
{
    const char *id = text_format(arena, "game%zu", season.scores_count);
    bool draw = game[1] == '=';
    Score *first = add(id, day, game[0], 0, draw ? RESULT_DRAW : RESULT_WIN);
    add(id, day, game[2], 1, draw ? RESULT_DRAW : RESULT_LOSS);
    return first;
}

static void play(const char *games)
{
    for (size_t at = 0; at < strlen(games); at += 4)
        play_on("2026-01-01", games + at);
}

static void play_scored(const char *game, double first, double second)
{
    Score *scores = play_on("2026-01-01", game);
    scores[0].score = (Number){true, first};
    scores[1].score = (Number){true, second};
}

static void break_ties_by(TieBreak first, TieBreak second)
{
    settings.tie_breaks = ARENA_NEW(arena, TieBreak, 2);
    settings.tie_breaks[0] = first;
    settings.tie_breaks[1] = second;
    settings.tie_breaks_count = (first != TIE_BREAK_NONE) + (second != TIE_BREAK_NONE);
}

static const char *table(void)
{
    Standings standings = standings_of(arena, &settings, &season);
    const char *text = "";
    for (const Standing *row = standings.rows; row < standings.rows + standings.count; row++)
        text =
            text_format(arena, "%s%s%d %s %d%s%s", text, *text ? ", " : "", row->place, row->name,
                        row->points, row->decided_by ? " " : "", tie_break_names[row->decided_by]);
    return text;
}

START_TEST(a_win_is_three_points_and_a_draw_one)
{
    begin("AB");
    play("A>B A>B A=B B>A");
    ck_assert_str_eq(table(), "1 A 7, 2 B 4");
    ck_assert_int_eq(standings_of(arena, &settings, &season).rows[0].played, 4);
}

START_TEST(wins_break_a_tie_by_default)
{
    begin("ABC");
    play("A=C A=C A=C B>C C=A C>B");
    ck_assert_str_eq(table(), "1 C 7, 2 A 4, 3 B 3");
    begin("ABC");
    play("A=C A=C A=C B>C C>A");
    ck_assert_str_eq(table(), "1 C 6, 2 B 3 wins, 3 A 3 wins");
}

START_TEST(level_players_share_a_place_in_order_of_name)
{
    begin("ZEBD");
    season.entrants[1].name = "Émile";
    season.entrants[3].name = "dan";
    play("Z>B d>B");
    add("bye", "2026-01-01", "É"[0], 0, RESULT_WIN)->bye = true;
    ck_assert_str_eq(table(), "1 dan 3, 1 Émile 3, 1 Z 3, 4 B 0");
}

START_TEST(a_name_comes_before_a_longer_one_whatever_the_ids)
{
    begin("AA");
    season.entrants[0].name = "A B";
    ck_assert_str_eq(table(), "1 A 0, 1 A B 0");
}

START_TEST(namesakes_keep_one_order)
{
    begin("AA");
    season.entrants[0].player = "z";
    ck_assert_str_eq(standings_of(arena, &settings, &season).rows[1].player, "z");
}

START_TEST(points_below_zero_rank_last)
{
    begin("ABC");
    settings = (Settings){.win_points = 2, .loss_points = -1};
    play("C>A C>A C>B");
    ck_assert_str_eq(table(), "1 C 6, 2 B -1, 3 A -2");
}

START_TEST(those_with_no_games_are_listed_only_while_entered)
{
    begin("ABcd");
    season.entrants[1].active = false;
    ck_assert_str_eq(table(), "1 A 0");
    play("c>B");
    ck_assert_str_eq(table(), "1 c 3, 2 A 0, 2 B 0");
}

START_TEST(a_bye_has_points_of_its_own)
{
    begin("A");
    settings.bye_points = 2;
    add("bye", "2026-01-01", 'A', 0, RESULT_WIN)->bye = true;
    Standing row = standings_of(arena, &settings, &season).rows[0];
    ck_assert(row.points == 2 && row.byes == 1 && row.wins == 1);
}

START_TEST(head_to_head_looks_only_at_those_who_are_level)
{
    begin("ABCD");
    break_ties_by(TIE_BREAK_HEAD_TO_HEAD, TIE_BREAK_NONE);
    play("B>A A>C D>B D>C");
    ck_assert_str_eq(table(), "1 D 6, 2 B 3 head_to_head, 3 A 3 head_to_head, 4 C 0");
}

START_TEST(a_circle_of_wins_falls_to_the_next_tie_break)
{
    begin("ABC");
    break_ties_by(TIE_BREAK_HEAD_TO_HEAD, TIE_BREAK_SCORE_DIFFERENCE);
    play_scored("A>B", 5, 4);
    play_scored("B>C", 9, 0);
    play_scored("C>A", 3, 1);
    ck_assert_str_eq(table(),
                     "1 B 3 score_difference, 2 A 3 score_difference, 3 C 3 score_difference");
}

START_TEST(each_place_names_the_tie_break_that_settled_it)
{
    begin("ABCxyz");
    break_ties_by(TIE_BREAK_SCORE_DIFFERENCE, TIE_BREAK_STRENGTH_OF_SCHEDULE);
    play_scored("A>x", 9, 0);
    play_scored("B>x", 0.3, 0.1);
    play_scored("C>y", 0.2, 0);
    play("y=z");
    const char *expected =
        "1 A 3 score_difference, 2 C 3 strength_of_schedule, 3 B 3 strength_of_schedule,";
    ck_assert_msg(text_starts_with(table(), expected), "%s", table());
}

START_TEST(with_no_tie_breaks_points_alone_decide)
{
    begin("ABC");
    break_ties_by(TIE_BREAK_NONE, TIE_BREAK_NONE);
    play("A=C A=C A=C B>C");
    ck_assert_str_eq(table(), "1 A 3, 1 B 3, 1 C 3");
}

START_TEST(the_cap_takes_the_first_games_by_date_or_the_best)
{
    begin("ABC");
    settings.counted_games = 2;
    play_on("2026-03-01", "A>B");
    play_on("2026-01-01", "B>A");
    play_on("2026-02-01", "A=C");
    ck_assert_str_eq(table(), "1 B 3, 2 A 1, 2 C 1");
    ck_assert_int_eq(standings_of(arena, &settings, &season).rows[1].uncounted, 1);
    settings.counting = COUNTING_BEST;
    ck_assert_str_eq(table(), "1 A 4, 2 B 3, 3 C 1");
}

START_TEST(under_the_cap_one_days_games_count_alike_in_any_order)
{
    const char *orders[] = {"A>B C>A", "C>A A>B"};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        begin("ABC");
        settings.counted_games = 1;
        play(orders[i]);
        ck_assert_str_eq(table(), "1 A 3, 1 C 3, 3 B 0");
    }
}

START_TEST(a_team_has_the_sum_of_its_players)
{
    begin("ABCD");
    const char *names[] = {"North", "north", "South"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        season.entrants[i].team = names[i];
        season.entrants[i].team_key = text_key(arena, names[i]);
    }
    play("A>D B=D C>D C>D");
    Standings standings = standings_of(arena, &settings, &season);
    size_t count;
    const TeamStanding *teams = team_standings_of(arena, &standings, &count);
    ck_assert_uint_eq(count, 2);
    ck_assert_str_eq(spec_encode(arena, &team_standing_spec, &teams[1]),
                     "{\"place\":2,\"name\":\"North\",\"players\":2,\"points\":4,\"played\":2,"
                     "\"wins\":1,\"draws\":1,\"losses\":0}");
}

TESTS("standings", a_win_is_three_points_and_a_draw_one, wins_break_a_tie_by_default,
      level_players_share_a_place_in_order_of_name,
      a_name_comes_before_a_longer_one_whatever_the_ids, namesakes_keep_one_order,
      points_below_zero_rank_last, those_with_no_games_are_listed_only_while_entered,
      a_bye_has_points_of_its_own, head_to_head_looks_only_at_those_who_are_level,
      a_circle_of_wins_falls_to_the_next_tie_break, each_place_names_the_tie_break_that_settled_it,
      with_no_tie_breaks_points_alone_decide, the_cap_takes_the_first_games_by_date_or_the_best,
      under_the_cap_one_days_games_count_alike_in_any_order, a_team_has_the_sum_of_its_players)
