#include "api/http/keyed_hash.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

HashKey hash_key_new(void)
{
    HashKey key;
    static_assert(sizeof key.bytes == crypto_shorthash_KEYBYTES, "it is SipHash's key");
    crypto_shorthash_keygen(key.bytes);
    return key;
}

uint64_t keyed_hash(const HashKey *key, const char *text)
{
    uint64_t hash;
    static_assert(sizeof hash == crypto_shorthash_BYTES, "it is SipHash's result");
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)text, strlen(text), key->bytes);
    return hash;
}
