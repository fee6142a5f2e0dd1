#include "api/http/meter.h"

#include "api/http/keyed_hash.h"

#include <pthread.h>

enum { SETS = 512, WAYS = 8 };

typedef struct {
    uint64_t payer; /* its keyed hash */
    double paid_off_at;
} Debt;

/* The memory is fixed. In a crowd the smallest debt is forgiven, so nobody pays for another. */
struct Meter {
    pthread_mutex_t mutex;
    Rate rate;
    HashKey key;
    Debt sets[SETS][WAYS];
};

Meter *meter_new(Arena *arena, Rate rate)
{
    Meter *meter = ARENA_NEW(arena, Meter, 1);
    pthread_mutex_init(&meter->mutex, NULL);
    meter->rate = rate;
    meter->key = hash_key_new();
    return meter;
}

static Debt *debt_of(Meter *meter, uint64_t payer)
{
    Debt *set = meter->sets[payer % SETS];
    Debt *smallest = set;
    for (Debt *each = set; each < set + WAYS; each++) {
        if (each->payer == payer)
            return each;
        if (each->paid_off_at < smallest->paid_off_at)
            smallest = each;
    }
    *smallest = (Debt){payer};
    return smallest;
}

/* Returns by how many seconds the cost passes the allowance, and charges it if not, or if forced.
 */
static double add_cost(Meter *meter, const char *payer, double cost, double now, bool forced)
{
    uint64_t hash = keyed_hash(&meter->key, payer);
    Rate rate = meter->rate;

    pthread_mutex_lock(&meter->mutex);
    Debt *debt = debt_of(meter, hash);
    double owed = (debt->paid_off_at > now ? debt->paid_off_at - now : 0) + cost / rate.per_second;
    double too_soon = owed - rate.burst / rate.per_second;
    if (too_soon <= 0 || forced)
        debt->paid_off_at = now + owed;
    pthread_mutex_unlock(&meter->mutex);
    return too_soon;
}

void meter_bill(Meter *meter, const char *payer, double cost, double now)
{
    add_cost(meter, payer, cost, now, true);
}

int meter_charge(Meter *meter, const char *payer, double cost, double now)
{
    double too_soon = add_cost(meter, payer, cost, now, false);
    return too_soon <= 0 ? 0 : (int)too_soon + 1;
}
