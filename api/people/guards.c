#include "api/people/guards.h"

#include "api/http/login.h"
#include "db/accounts.h"
#include "db/merges.h"
#include "db/site.h"

const Error last_organiser = ERROR_OF(ERROR_CONFLICT, "last_organiser",
                                      "A club needs an organiser. Make someone else one first.");
static const Error own_claim =
    ERROR_OF(ERROR_FORBIDDEN, "needs_organiser",
             "This would add to your own record, so another organiser must agree to it.");

const Error *forbids_changing(Arena *arena, const Player *player)
{
    if (player->merged_into)
        return error_new(arena, ERROR_CONFLICT, "player_merged",
                         "%s has been merged into another player.", player->name);
    if (player->forgotten)
        return error_new(arena, ERROR_CONFLICT, "player_forgotten",
                         "%s has been forgotten, and that cannot be undone.", player->name);
    return NULL;
}

static const Error *explain(Arena *arena, Obstacle obstacle, const char *both)
{
    switch (obstacle.kind) {
    case OBSTACLE_BATTLE:
        return error_new(arena, ERROR_CONFLICT, "players_met",
                         "%s were in the same battle%s%s. If that is a mistake, correct or void "
                         "it first.",
                         both, obstacle.day ? " on " : "", obstacle.day ? obstacle.day : "");
    case OBSTACLE_FIXTURE:
        return error_new(arena, ERROR_CONFLICT, "players_met",
                         "%s have a fixture against each other in %s. If that is a mistake, void "
                         "it first.",
                         both, obstacle.campaign);
    case OBSTACLE_ROUND:
        return error_new(arena, ERROR_CONFLICT, "paired_in_one_round",
                         "%s are both paired in round %d of %s. Void one of those fixtures first.",
                         both, obstacle.round, obstacle.campaign);
    case OBSTACLE_FORCE:
        return error_new(arena, ERROR_CONFLICT, "separate_forces",
                         "%s have separate commands in %s, so a force would be lost. Drop one "
                         "out, and hand them the command that is to be kept.",
                         both, obstacle.campaign);
    case OBSTACLE_SIDES:
        return error_new(arena, ERROR_CONFLICT, "different_sides",
                         "%s have been on different sides in %s. Wait until that is over.", both,
                         obstacle.campaign);
    default:
        return NULL;
    }
}

const Error *forbids_merged(Db *db, const char *one, const char *other)
{
    const char *named[] = {one, other};
    for (size_t i = 0; i < COUNT_OF(named) && named[i]; i++) {
        Player player = player_load(db, named[i]);
        if (player.merged_into)
            return forbids_changing(db_arena(db), &player);
    }
    return NULL;
}

const Error *forbids_merging(Db *db, const Player *merged, const Player *survivor)
{
    Arena *arena = db_arena(db);
    const Error *error = forbids_changing(arena, merged);
    if (!error)
        error = forbids_changing(arena, survivor);
    if (error)
        return error;
    const char *both = text_format(arena, "%s and %s", merged->name, survivor->name);
    if (merged->role != ROLE_GUEST)
        return error_new(arena, ERROR_CONFLICT, "both_have_accounts",
                         "%s both have accounts. One must delete theirs first.", both);
    return explain(arena, merge_find_obstacle(db, merged->id, survivor->id), both);
}

const Error *forbids_taking(const Request *request, const Player *survivor)
{
    const Actor *actor = &request->subject.actor;
    return text_equal(actor->player, survivor->id) && !actor->only_organiser ? &own_claim : NULL;
}

const Error *check_own_password(Request *request, const char *password, const char *pointer)
{
    const char *account;
    const Error *error = login_by_password(request, request->caller.username, password, &account);
    if (error && error->kind == ERROR_UNAUTHENTICATED)
        return error_at(request->arena, ERROR_FORBIDDEN, "wrong_password", pointer,
                        "That is not your password.");
    return error;
}

bool is_still_admin(const Request *request)
{
    site_lock(request->db);
    return account_is_admin(request->db, request->caller.viewer.account);
}
