/* Whose allowance a request comes out of.
 *
 * That is settled from its head, before it can queue for the database. So the server remembers for
 * a while whose each credential was when it was last checked. This grants nothing: access is always
 * checked in the database. */
#pragma once

#include "core/base/arena.h"

/* The second is short, so that a flood of bad credentials pushes out only its own kind. */
enum { PAYER_REMEMBERED_SECONDS = 600, STRANGER_REMEMBERED_SECONDS = 10 };

typedef struct {
    char name[64];
    bool is_address; /* and so perhaps a whole hall */
} Payer;

typedef struct Payers Payers;

Payers *payers_new(Arena *arena);

/* `owner` is the id of the credential's account, or NULL if its address is to pay. */
void payers_learn(Payers *payers, const char *credential, const char *owner, double now);

/* The credential's owner, if that is known. If not, an address has two allowances: one for those
 * who are `proving` who they are or have a credential that is yet to be checked, and one for the
 * rest. So a greedy stranger does not keep their neighbours from logging in, though one who makes
 * up a new credential for each request can. `credential` may be NULL. */
Payer payers_find(Payers *payers, const char *credential, bool proving, const char *address,
                  double now);
