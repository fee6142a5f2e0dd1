/* Players: the names in a club's records, with or without an account. */
#pragma once

#include "db/db.h"

typedef enum { ROLE_UNSET, ROLE_ORGANISER, ROLE_MEMBER, ROLE_GUEST } Role;
extern const char *const role_names[];

typedef struct {
    const char *id; /* NULL if there is none */
    const char *club;
    const char *name;
    const char *merged_into; /* who holds their record now, if not they */
    bool forgotten;
    Role role;
    bool active;
    bool removed; /* by this update, and not by their own wish */
} Player;

/* `account` is NULL for a guest. An account that has a player in the club gets that one back. */
Record player_add(Db *db, const char *club, const char *account, const char *name, Role role);
Record player_add_guest(Db *db, const char *club, const char *name, bool by_organiser);
Record player_get(Db *db, const char *id);

/* Either those who have been merged away, or the rest. */
Records player_page(Db *db, const char *club, bool merged, const Page *page);

/* Nobody else can change the player until this transaction ends. */
Player player_load(Db *db, const char *id);
Record player_update(Db *db, const char *id, const Player *player);

/* Before an update that changes it. Forgetting must know what they were called, and when. */
void player_retire_name(Db *db, const char *id, bool by_organiser);

/* Whether this would be a new name for the player, and is that of another in their club. */
bool player_name_is_taken(Db *db, const char *id, const char *name);

int player_count_organisers(Db *db, const char *club);
