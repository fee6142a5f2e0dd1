#include "core/campaign/pairing.h"
#include "core/base/buffer.h"
#include "core/base/numbers.h"
#include "tests/core/shorthand.h"

#include <limits.h>
#include <string.h>

enum { TRIALS = 600, MOST_MEETINGS = 2048 };

typedef struct {
    PairingField field;
    Contender players[MOST_ENTRANTS];
    IntPair meetings[MOST_MEETINGS];
} League;

static League *league_of(LeagueFormat format, int count)
{
    League *league = ARENA_NEW(arena, League, 1);
    league->field = (PairingField){format, 1, league->players, (size_t)count, league->meetings, 0};
    for (int i = 0; i < count; i++)
        league->players[i].seed = i;
    return league;
}

static void meet(League *league, int a, int b)
{
    league->meetings[league->field.meetings_count++] = (IntPair){a, b};
}

/* A Swiss of players A, B, C... with a digit of points each, and games such as "AB CD". */
static League *swiss(const char *points, const char *games)
{
    League *league = league_of(FORMAT_SWISS, (int)strlen(points));
    for (size_t i = 0; points[i]; i++)
        league->players[i].points = points[i] - '0';
    for (size_t i = 0; i < strlen(games); i += 3)
        meet(league, games[i] - 'A', games[i + 1] - 'A');
    return league;
}

/* Also checks that everyone plays once, and the order of the tables. */
static Pairing paired(const League *league)
{
    Pairing pairing = pair_round(arena, &league->field);
    size_t count = league->field.contenders_count;
    int seen[MOST_ENTRANTS] = {0};
    bool sound = pairing.count == (count + 1) / 2;
    for (size_t i = 0; i < pairing.count; i++) {
        IntPair pair = pairing.pairs[i];
        seen[pair.first]++;
        if (i == count / 2) {
            sound = sound && pair.second == NO_OPPONENT;
            continue;
        }
        seen[pair.second]++;
        sound = sound && pair.first < pair.second;
        sound = sound && (i == 0 || pairing.pairs[i - 1].first < pair.first);
    }
    for (size_t i = 0; i < count; i++)
        sound = sound && seen[i] == 1;
    ck_assert(sound);
    return pairing;
}

static const char *tables(const League *league)
{
    Pairing pairing = paired(league);
    Buffer text = {.arena = arena};
    for (const IntPair *pair = pairing.pairs; pair < pairing.pairs + pairing.count; pair++)
        buffer_add_text(&text, text_format(arena, " %c%c", 'A' + pair->first,
                                           pair->second == NO_OPPONENT ? '-' : 'A' + pair->second));
    return buffer_text(&text) + 1;
}

static int times_met(const League *league, int a, int b)
{
    int times = 0;
    for (size_t i = 0; i < league->field.meetings_count; i++) {
        IntPair met = league->meetings[i];
        times += (met.first == a && met.second == b) || (met.first == b && met.second == a);
    }
    return times;
}

static void play_round(League *league)
{
    Pairing pairing = paired(league);
    for (const IntPair *pair = pairing.pairs; pair < pairing.pairs + pairing.count; pair++)
        if (pair->second == NO_OPPONENT)
            league->players[pair->first].byes++;
        else
            meet(league, pair->first, pair->second);
    league->field.round++;
}

START_TEST(pairs_the_top_half_of_a_score_group_with_the_bottom_half)
{
    ck_assert_str_eq(tables(swiss("00", "")), "AB");
    ck_assert_str_eq(tables(swiss("00000000", "")), "AE BF CG DH");
    ck_assert_str_eq(tables(swiss("33330000", "")), "AC BD EG FH");
    ck_assert_str_eq(tables(swiss("3333300000", "")), "AC BD EF GI HJ");
    ck_assert_str_eq(tables(swiss("00000000", "AE")), "AF BE CG DH");
}
END_TEST

START_TEST(looks_ahead_where_pairing_from_the_top_would_force_a_rematch)
{
    ck_assert_str_eq(tables(swiss("6431", "CD")), "AC BD");
    ck_assert_str_eq(tables(swiss("654321", "FB FC FD FE")), "AF BC DE");
}
END_TEST

START_TEST(pairs_eleven_players_on_finals_day)
{
    League *league = swiss("66333333300", "AF BG CH DI EJ AC BD EK FH GJ");
    league->players['K' - 'A'].byes = league->players['I' - 'A'].byes = 1;
    ck_assert_str_eq(tables(league), "AB CF DG EH IK J-");
}
END_TEST

START_TEST(gives_eleven_players_a_bye_each_before_a_second)
{
    League *league = league_of(FORMAT_SWISS, 11);
    for (int round = 0; round < 11; round++)
        play_round(league);
    for (int i = 0; i < 11; i++)
        ck_assert_int_eq(league->players[i].byes, 1);
}
END_TEST

START_TEST(moves_the_bye_up_to_avoid_a_rematch_but_never_gives_a_second)
{
    ck_assert_str_eq(tables(swiss("630", "")), "AB C-");
    League *league = swiss("630", "AB");
    ck_assert_str_eq(tables(league), "AC B-");
    league->players[0].byes = league->players[1].byes = 1;
    ck_assert_str_eq(tables(league), "AB C-");
}
END_TEST

START_TEST(keeps_team_mates_apart_unless_that_means_a_rematch)
{
    League *league = swiss("3300", "AC");
    league->players[0].team = league->players[1].team = 7;
    ck_assert_str_eq(tables(league), "AD BC");
    meet(league, 0, 3);
    ck_assert_str_eq(tables(league), "AB CD");
}
END_TEST

START_TEST(gives_no_leader_the_bye_to_keep_team_mates_apart)
{
    League *league = swiss("330", "");
    league->players[0].team = league->players[1].team = 7;
    ck_assert_str_eq(tables(league), "AB C-");
}
END_TEST

START_TEST(takes_any_points)
{
    League *league = swiss("000000", "AB");
    const int points[] = {INT_MAX, 5000000, 5000000, -1, -5000000, INT_MIN};
    for (size_t i = 0; i < COUNT_OF(points); i++)
        league->players[i].points = points[i];
    ck_assert_str_eq(tables(league), "AC BD EF");
}
END_TEST

/* The only way round one rematch is a chain that puts team-mates at every table. */
START_TEST(puts_one_rematch_above_every_lesser_fault_in_the_largest_field)
{
    enum { LAST = MOST_ENTRANTS - 1 };
    League *league = league_of(FORMAT_SWISS, MOST_ENTRANTS);
    IntPair *meetings = ARENA_NEW(arena, IntPair, MOST_ENTRANTS * MOST_ENTRANTS / 2);
    league->field.meetings = meetings;
    for (int a = 0; a <= LAST; a++) {
        league->players[a].points = -1000000 * (a / 2);
        league->players[a].team = 1 + (a + 1) / 2 % (MOST_ENTRANTS / 2);
        for (int b = a + 1; b <= LAST; b++)
            if (a == 0 ? b != LAST : b != a + 1)
                meetings[league->field.meetings_count++] = (IntPair){a, b};
    }
    Pairing pairing = paired(league);
    for (const IntPair *pair = pairing.pairs; pair < pairing.pairs + pairing.count; pair++)
        ck_assert_int_eq(pair->second, pair->first ? pair->first + 1 : LAST);
}
END_TEST

/* What the contract ranks, gravest first, with room for each total in a small field. */
static int64_t demerits(const League *league, int a, int b)
{
    const Contender *players = league->players;
    bool is_swiss = league->field.format == FORMAT_SWISS;
    if (b == NO_OPPONENT) {
        int64_t height = is_swiss ? (int)league->field.contenders_count - a : 0;
        return ((int64_t)players[a].byes << 50) + (height << 20);
    }
    int64_t met = times_met(league, a, b);
    int64_t cost = met ? ((int64_t)1 << 40) + ((met - 1) << 30) : 0;
    if (!is_swiss)
        return cost;
    int gap = players[a].points - players[b].points;
    return cost + ((players[a].team && players[a].team == players[b].team) << 10) + gap * gap;
}

static int64_t fewest_demerits(const League *league, unsigned unseated)
{
    if (!unseated)
        return 0;
    int a = __builtin_ctz(unseated);
    unsigned rest = unseated & ~(1U << a);
    int64_t fewest = INT64_MAX;
    if (__builtin_parity(unseated))
        fewest = demerits(league, a, NO_OPPONENT) + fewest_demerits(league, rest);
    for (int b = 0; b < (int)league->field.contenders_count; b++)
        if (rest & 1U << b) {
            int64_t total = demerits(league, a, b) + fewest_demerits(league, rest & ~(1U << b));
            fewest = total < fewest ? total : fewest;
        }
    return fewest;
}

/* Its score groups are a point apart, so that a gap in points is a gap in groups. */
static League *any_league(void)
{
    int count = seeded_between(2, 10);
    League *league = league_of(seeded_between(0, 2) ? FORMAT_SWISS : FORMAT_ROUND_ROBIN, count);
    league->field.round = seeded_between(1, MOST_ROUNDS);
    for (int i = 0; i < count; i++) {
        league->players[i].points = league->players[max(i - 1, 0)].points - seeded_between(0, 1);
        league->players[i].byes = seeded_between(0, 2);
        league->players[i].team = seeded_between(0, 2);
    }
    for (int games = seeded_between(0, count * count); games > 0; games--) {
        int a = seeded_between(0, count - 1);
        meet(league, a, (a + seeded_between(1, count - 1)) % count);
    }
    return league;
}

START_TEST(ranks_byes_rematches_teams_and_points_as_brute_force_does)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        const League *league = any_league();
        Pairing pairing = paired(league);
        int64_t total = 0;
        for (size_t i = 0; i < pairing.count; i++)
            total += demerits(league, pairing.pairs[i].first, pairing.pairs[i].second);
        unsigned everyone = (1U << league->field.contenders_count) - 1;
        ck_assert_int_eq(total, fewest_demerits(league, everyone));
    }
}
END_TEST

static int swapped(int player, int a, int b)
{
    return player == a ? b : player == b ? a : player;
}

/* As results would. */
static void shuffle_table(League *league)
{
    for (int a = 1; a < (int)league->field.contenders_count; a++) {
        int b = seeded_between(0, a);
        Contender moved = league->players[a];
        league->players[a] = league->players[b];
        league->players[b] = moved;
        for (size_t i = 0; i < league->field.meetings_count; i++) {
            IntPair *met = &league->meetings[i];
            *met = (IntPair){swapped(met->first, a, b), swapped(met->second, a, b)};
        }
    }
}

static bool all_have_met(const League *league, int times)
{
    int count = (int)league->field.contenders_count;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (times_met(league, a, b) != times || league->players[a].byes != count % 2 * times)
                return false;
    return true;
}

START_TEST(has_everyone_meet_once_a_cycle_in_round_robins_of_2_to_20)
{
    for (int count = 2; count <= 20; count++) {
        League *league = league_of(FORMAT_ROUND_ROBIN, count);
        for (int cycle = 1; cycle <= 3; cycle++) {
            for (int round = 0; round < count - 1 + count % 2; round++) {
                shuffle_table(league);
                play_round(league);
            }
            ck_assert_msg(all_have_met(league, cycle), "%d players, cycle %d", count, cycle);
        }
    }
}
END_TEST

START_TEST(completes_a_round_robin_whose_rounds_were_played_out_of_order)
{
    for (int count = 4; count <= 20; count++) {
        League *league = league_of(FORMAT_ROUND_ROBIN, count);
        league->field.round = 3;
        play_round(league);
        league->field.round = 2;
        while (league->field.round < count + count % 2)
            play_round(league);
        ck_assert_msg(all_have_met(league, 1), "%d players", count);
    }
}
END_TEST

TESTS("pairing", pairs_the_top_half_of_a_score_group_with_the_bottom_half,
      looks_ahead_where_pairing_from_the_top_would_force_a_rematch,
      pairs_eleven_players_on_finals_day, gives_eleven_players_a_bye_each_before_a_second,
      moves_the_bye_up_to_avoid_a_rematch_but_never_gives_a_second,
      keeps_team_mates_apart_unless_that_means_a_rematch,
      gives_no_leader_the_bye_to_keep_team_mates_apart, takes_any_points,
      puts_one_rematch_above_every_lesser_fault_in_the_largest_field,
      ranks_byes_rematches_teams_and_points_as_brute_force_does,
      has_everyone_meet_once_a_cycle_in_round_robins_of_2_to_20,
      completes_a_round_robin_whose_rounds_were_played_out_of_order)
