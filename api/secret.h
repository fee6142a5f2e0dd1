/* Secrets and hashes, from libsodium. sodium_init must have been called. */
#pragma once

#include "core/base/arena.h"

/* `prefix` and 192 random bits, safe in a URL. */
const char *secret_new(Arena *arena, const char *prefix);

/* 60 random bits for a person to type, like 7K2M-Q9XD-4TWB. */
const char *secret_new_typable(Arena *arena);

/* A typable secret without the case, spaces and hyphens that people vary. */
const char *secret_as_typed(Arena *arena, const char *typed);

/* BLAKE2b in hex. A fast hash is enough for anything as random as a new secret. */
const char *secret_digest(Arena *arena, const char *text);
const char *secret_digest_bytes(Arena *arena, const char *bytes, size_t length);

/* The same digest, as the store takes it. */
const char *secret_hash(Arena *arena, const char *text);

/* In constant time. False for NULL. */
bool secret_equal(const char *given, const char *expected);
