/* Password hashes, from libsodium. */
#pragma once

#include "core/base/arena.h"

/* Argon2id. A route that calls these sets `hashes_password`. */
const char *password_hash(Arena *arena, const char *password);

/* With no hash it takes as long to say no, so the time does not tell who has an account. */
bool password_matches(Arena *arena, const char *password, const char *known);
