#include "api/password.h"

#include <pthread.h>
#include <sodium.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 19 };

/* OWASP's figures for Argon2id. A stored hash names its own, so these can rise. */
static const unsigned long long argon_passes = 2;
static const size_t argon_bytes = (size_t)19 << 20;

typedef struct {
    const char *password;
    const char *known; /* the hash to match, or NULL to make one */
    char *made;
    bool succeeded;
} Hashing;

static void hash(Hashing *hashing)
{
    const char *password = hashing->password;
    int status =
        hashing->known
            ? crypto_pwhash_str_verify(hashing->known, password, strlen(password))
            : crypto_pwhash_str_alg(hashing->made, password, strlen(password), argon_passes,
                                    argon_bytes, crypto_pwhash_ALG_ARGON2ID13);
    hashing->succeeded = status == 0;
}

static void *hash_nicely(void *hashing)
{
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
    hash(hashing);
    return NULL;
}

/* At a low priority, so that logins give way to other requests. A thread cannot take its priority
 * back, so this is one of its own. */
static bool hash_aside(Hashing hashing)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, hash_nicely, &hashing) == 0)
        pthread_join(thread, NULL);
    else
        hash(&hashing);
    return hashing.succeeded;
}

const char *password_hash(Arena *arena, const char *password)
{
    char *made = arena_alloc(arena, crypto_pwhash_STRBYTES);
    if (!hash_aside((Hashing){password, .made = made}))
        arena_exhausted(arena);
    return made;
}

bool password_matches(Arena *arena, const char *password, const char *known)
{
    if (known)
        return hash_aside((Hashing){password, known});
    password_hash(arena, password);
    return false;
}
