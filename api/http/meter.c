#include "api/http/meter.h"

#include <pthread.h>
#include <sodium.h>
#include <stdint.h>
#include <string.h>

enum { SLOTS = 4096 };

/* Addresses share slots by a keyed hash, so the memory is fixed and nobody can choose a sharer. */
struct Meter {
    pthread_mutex_t mutex;
    unsigned char key[crypto_shorthash_KEYBYTES];
    double paid_off_at[SLOTS];
};

Meter *meter_new(Arena *arena)
{
    Meter *meter = ARENA_NEW(arena, Meter, 1);
    pthread_mutex_init(&meter->mutex, NULL);
    crypto_shorthash_keygen(meter->key);
    return meter;
}

/* Returns by how many seconds the cost passes the allowance, and charges it if not, or if forced.
 */
static double add_cost(Meter *meter, const char *address, double cost, double now, bool forced)
{
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)address, strlen(address),
                     meter->key);
    double *paid_off_at = &meter->paid_off_at[hash % SLOTS];

    pthread_mutex_lock(&meter->mutex);
    double owed = (*paid_off_at > now ? *paid_off_at - now : 0) + cost / METER_PER_SECOND;
    double too_soon = owed - (double)METER_BURST / METER_PER_SECOND;
    if (too_soon <= 0 || forced)
        *paid_off_at = now + owed;
    pthread_mutex_unlock(&meter->mutex);
    return too_soon;
}

void meter_bill(Meter *meter, const char *address, double cost, double now)
{
    add_cost(meter, address, cost, now, true);
}

int meter_charge(Meter *meter, const char *address, double cost, double now)
{
    double too_soon = add_cost(meter, address, cost, now, false);
    return too_soon <= 0 ? 0 : (int)too_soon + 1;
}
