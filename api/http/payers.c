#include "api/http/payers.h"

#include "api/http/keyed_hash.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { SETS = 1024, WAYS = 4 };

typedef struct {
    uint64_t credential; /* its keyed hash */
    double until;
    char owner[sizeof "00000000-0000-0000-0000-000000000000"];
} Memory;

struct Payers {
    pthread_mutex_t mutex;
    HashKey key;
    Memory sets[SETS][WAYS];
};

Payers *payers_new(Arena *arena)
{
    Payers *payers = ARENA_NEW(arena, Payers, 1);
    pthread_mutex_init(&payers->mutex, NULL);
    payers->key = hash_key_new();
    return payers;
}

/* The credential's own, or else the oldest that it could replace. */
static Memory *place_for(Payers *payers, uint64_t credential)
{
    Memory *set = payers->sets[credential % SETS];
    Memory *oldest = set;
    for (Memory *each = set; each < set + WAYS; each++) {
        if (each->credential == credential)
            return each;
        if (each->until < oldest->until)
            oldest = each;
    }
    return oldest;
}

void payers_learn(Payers *payers, const char *credential, const char *owner, double now)
{
    uint64_t hash = keyed_hash(&payers->key, credential);
    pthread_mutex_lock(&payers->mutex);
    Memory *memory = place_for(payers, hash);
    *memory =
        (Memory){hash, now + (owner ? PAYER_REMEMBERED_SECONDS : STRANGER_REMEMBERED_SECONDS)};
    snprintf(memory->owner, sizeof memory->owner, "%s", owner ? owner : "");
    pthread_mutex_unlock(&payers->mutex);
}

static bool recall(Payers *payers, const char *credential, double now, Payer *payer)
{
    uint64_t hash = keyed_hash(&payers->key, credential);
    pthread_mutex_lock(&payers->mutex);
    const Memory *memory = place_for(payers, hash);
    bool known = memory->credential == hash && now < memory->until;
    if (known)
        memcpy(payer->name, memory->owner, sizeof memory->owner);
    pthread_mutex_unlock(&payers->mutex);
    return known;
}

Payer payers_find(Payers *payers, const char *credential, bool proving, const char *address,
                  double now)
{
    Payer payer = {""};
    bool unchecked = credential && !recall(payers, credential, now, &payer);
    if (*payer.name)
        return payer;
    payer.is_address = true;
    snprintf(payer.name, sizeof payer.name, "%s%s", address, unchecked || proving ? " door" : "");
    return payer;
}
