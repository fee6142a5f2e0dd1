#include "core/club/night.h"

#include "core/campaign/pairing.h"

#include <stdlib.h>

typedef struct {
    Arena *arena;
    const Night *night;
    bool *seated;
    NightTables tables;
} Hall;

static bool same_players(IntPair a, IntPair b)
{
    return (a.first == b.first && a.second == b.second) ||
           (a.first == b.second && a.second == b.first);
}

static const NightFixture *fixture_between(const Night *night, IntPair players)
{
    for (size_t i = 0; i < night->fixtures_count; i++)
        if (same_players(night->fixtures[i].players, players))
            return &night->fixtures[i];
    return NULL;
}

static const char *battle_tonight(const Night *night, IntPair players)
{
    for (size_t i = 0; i < night->meetings_count; i++)
        if (night->meetings[i].tonight && same_players(night->meetings[i].players, players))
            return night->meetings[i].battle;
    return NULL;
}

/* `number` is 0 unless the table is fixed. */
static void seat(Hall *hall, IntPair players, int number)
{
    if (hall->seated[players.first] || hall->seated[players.second])
        return;
    hall->seated[players.first] = hall->seated[players.second] = true;
    const NightFixture *fixture = fixture_between(hall->night, players);
    hall->tables.items[hall->tables.count++] = (NightTable){
        .number = number,
        .players = fixture ? fixture->players : players,
        .fixed = number != 0,
        .fixture = fixture,
        .battle = fixture ? fixture->battle : battle_tonight(hall->night, players),
    };
}

static void seat_fixed(Hall *hall)
{
    const Attendee *present = hall->night->present;
    for (int second = 0; second < (int)hall->night->present_count; second++)
        for (int first = 0; present[second].seated_at && first < second; first++)
            if (present[first].seated_at == present[second].seated_at)
                seat(hall, (IntPair){first, second}, present[first].seated_at);
}

static bool has_rematch(Pairing pairing, const PairingField *field)
{
    for (size_t i = 0; i < pairing.count; i++)
        for (size_t j = 0; j < field->meetings_count; j++)
            if (same_players(pairing.pairs[i], field->meetings[j]))
                return true;
    return false;
}

/* `place_of` gives each unseated player's place in the field. In a small club everyone has met
 * lately, so a shorter memory is tried until there is a pairing with no rematch. */
static Pairing pair_afresh(const Hall *hall, const int *place_of, size_t count)
{
    static const int memories[] = {RECENT_DAYS, 28, 14, 7};
    const Night *night = hall->night;
    IntPair *meetings = ARENA_NEW(hall->arena, IntPair, night->meetings_count);
    Contender *contenders = ARENA_NEW(hall->arena, Contender, count);
    for (size_t i = 0; i < count; i++)
        contenders[i].seed = (int)i;
    PairingField field = {FORMAT_SWISS, 1, contenders, count, meetings};
    Pairing pairing = {0};
    for (size_t attempt = 0; attempt < COUNT_OF(memories); attempt++) {
        field.meetings_count = 0;
        for (size_t i = 0; i < night->meetings_count; i++) {
            const Meeting *meeting = &night->meetings[i];
            IntPair met = meeting->players;
            if (!meeting->tonight && meeting->days_ago <= memories[attempt] &&
                !hall->seated[met.first] && !hall->seated[met.second])
                meetings[field.meetings_count++] =
                    (IntPair){place_of[met.first], place_of[met.second]};
        }
        pairing = pair_round(hall->arena, &field);
        if (!has_rematch(pairing, &field))
            break;
    }
    return pairing;
}

static void seat_the_rest(Hall *hall)
{
    size_t present = hall->night->present_count;
    int *place_of = ARENA_NEW(hall->arena, int, present);
    int *player_at = ARENA_NEW(hall->arena, int, present);
    int count = 0;
    for (int player = 0; player < (int)present; player++)
        if (!hall->seated[player]) {
            place_of[player] = count;
            player_at[count++] = player;
        }
    Pairing pairing = count < 2 ? (Pairing){0} : pair_afresh(hall, place_of, (size_t)count);
    for (size_t i = 0; i < pairing.count; i++) {
        IntPair pair = pairing.pairs[i];
        if (pair.second != NO_OPPONENT)
            seat(hall, (IntPair){player_at[pair.first], player_at[pair.second]}, 0);
    }
}

static bool is_free(NightTables tables, int number)
{
    for (size_t i = 0; i < tables.count; i++)
        if (tables.items[i].number == number)
            return false;
    return number <= MOST_TABLES;
}

static int by_number(const void *a, const void *b)
{
    return ((const NightTable *)a)->number - ((const NightTable *)b)->number;
}

/* A fixture keeps the table that its round gave it, if that is free. */
static void number_tables(NightTables tables)
{
    const NightTable *end = tables.items + tables.count;
    for (NightTable *table = tables.items; table < end; table++)
        if (!table->number && table->fixture && is_free(tables, table->fixture->table_number))
            table->number = table->fixture->table_number;
    int lowest = 1;
    for (NightTable *table = tables.items; table < end; table++)
        for (; !table->number; lowest++)
            if (is_free(tables, lowest))
                table->number = lowest;
    qsort(tables.items, tables.count, sizeof *tables.items, by_number);
}

NightTables night_tables(Arena *arena, const Night *night)
{
    Hall hall = {arena,
                 night,
                 ARENA_NEW(arena, bool, night->present_count),
                 {ARENA_NEW(arena, NightTable, night->present_count / 2)}};
    seat_fixed(&hall);
    for (size_t i = 0; i < night->fixtures_count; i++)
        seat(&hall, night->fixtures[i].players, 0);
    seat_the_rest(&hall);
    number_tables(hall.tables);
    return hall.tables;
}

static bool includes(IntPair players, int player)
{
    return players.first == player || players.second == player;
}

NightTables night_reseat(Arena *arena, NightTables tables, int number, IntPair players)
{
    NightTables after = {ARENA_NEW(arena, NightTable, tables.count + 1)};
    for (size_t i = 0; i < tables.count; i++) {
        const NightTable *table = &tables.items[i];
        if (table->number != number && !includes(table->players, players.first) &&
            !includes(table->players, players.second))
            after.items[after.count++] = *table;
    }
    after.items[after.count++] = (NightTable){number, players, .fixed = true};
    qsort(after.items, after.count, sizeof *after.items, by_number);
    return after;
}

int night_place_of(const Night *night, const char *player)
{
    for (size_t i = 0; i < night->present_count; i++)
        if (text_equal(night->present[i].player, player))
            return (int)i;
    return -1;
}
