/* For tables of texts that callers choose. Nobody without the key can aim at another's place. */
#pragma once

#include <stdint.h>

typedef struct {
    unsigned char bytes[16];
} HashKey;

/* A random one. sodium_init must have been called. */
HashKey hash_key_new(void);

uint64_t keyed_hash(const HashKey *key, const char *text);
