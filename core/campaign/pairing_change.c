#include "core/campaign/pairing_change.h"

#include "core/base/numbers.h"

static const Error decided =
    ERROR_OF(ERROR_CONFLICT, "fixture_decided",
             "One of these players has a result in this round. Void or reopen that first.");

static const Fixture *fixture_of(const Fixture *round, size_t count, const char *player)
{
    for (size_t i = 0; i < count; i++)
        if (fixture_has(&round[i], player))
            return &round[i];
    return NULL;
}

static bool can_be_undone(const Fixture *fixture)
{
    bool ruled = fixture->outcome && fixture->outcome != OUTCOME_BYE &&
                 fixture->outcome != OUTCOME_VOID && fixture->first_active &&
                 fixture->second_active;
    return !fixture->battle && !ruled;
}

/* Returns whoever is left without a game by it, or NULL. */
static const char *take_out(PairingChange *change, const Fixture *fixture, const char *player)
{
    change->removed[change->removed_count++] = fixture;
    bool active =
        text_equal(fixture->first, player) ? fixture->second_active : fixture->first_active;
    return active ? fixture_opponent(fixture, player) : NULL;
}

static const Fixture *another_bye(const Fixture *round, size_t count, const char *player,
                                  const char *opponent)
{
    for (const Fixture *each = round; each < round + count; each++)
        if (each->outcome == OUTCOME_BYE && each->first_active && !fixture_has(each, player) &&
            !fixture_has(each, opponent))
            return each;
    return NULL;
}

static void put_in(PairingChange *change, const char *first, const char *second)
{
    change->added[change->added_count++] =
        (Fixture){.first = first, .second = second, .outcome = second ? OUTCOME_NONE : OUTCOME_BYE};
}

/* The new games take the tables that were freed, and after those, new ones. */
static void find_tables(PairingChange *change, const Fixture *round, size_t count)
{
    int last = 0;
    for (size_t i = 0; i < count; i++)
        last = max(last, round[i].table);
    size_t freed = 0;
    for (Fixture *game = change->added; game < change->added + change->added_count; game++) {
        while (game->second && !game->table)
            game->table = freed < change->removed_count ? change->removed[freed++]->table : ++last;
    }
}

const Error *pairing_change(const Fixture *round, size_t count, const char *player,
                            const char *opponent, PairingChange *change)
{
    *change = (PairingChange){0};
    const char *moved[] = {player, opponent}, *left[2];
    size_t left_count = 0;
    for (size_t i = 0; i < COUNT_OF(moved); i++) {
        const Fixture *fixture = fixture_of(round, count, moved[i]);
        if (!fixture)
            continue;
        if (i == 0 && (opponent ? fixture_has(fixture, opponent) : !fixture->second))
            return NULL;
        if (!can_be_undone(fixture))
            return &decided;
        left[left_count] = take_out(change, fixture, moved[i]);
        left_count += left[left_count] != NULL;
    }

    const Fixture *bye = left_count == 1 ? another_bye(round, count, player, opponent) : NULL;
    if (bye) {
        change->removed[change->removed_count++] = bye;
        left[left_count++] = bye->first;
    }
    put_in(change, player, opponent);
    if (left_count)
        put_in(change, left[0], left_count == 2 ? left[1] : NULL);
    find_tables(change, round, count);
    return NULL;
}
