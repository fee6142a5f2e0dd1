#include "api/people/guards.h"
#include "api/routes/player_shapes.h"
#include "api/routes/shapes.h"
#include "api/routes/table.h"
#include "db/accounts.h"
#include "db/departures.h"
#include "db/merges.h"
#include "db/storage.h"

typedef struct {
    const char *password;
    bool forget;
    const char *user;
} DeletionForm;

static const Field deletion_fields[] = {
    {SECRET_FIELD(DeletionForm, password), .required = true, .max = LONGEST_PASSWORD,
     .about = "The caller's own."},
    {BOOL_FIELD(DeletionForm, forget),
     .about = "Also be forgotten by every club. Otherwise your name stays there, as a guest's."},
    {ID_FIELD(DeletionForm, user), .about = "For the site's admin: whose account to delete."},
};
static const Spec deletion_spec = {SPEC_OF(DeletionForm, "AccountDeletion", deletion_fields)};

static const Error site_admin =
    ERROR_OF(ERROR_CONFLICT, "site_admin",
             "You are an admin of this site. Step down before you delete your account.");
static const Error admin_only = ERROR_OF(
    ERROR_FORBIDDEN, "admin_only", "Only the site's admin can delete someone else's account.");

/* Two organisers going at once must not each count on the other. */
static bool is_last_organiser(Db *db, const Player *player)
{
    subject_lock(db, player->club);
    return player->role == ROLE_ORGANISER && player_count_organisers(db, player->club) == 1;
}

static Reply forget_player(Request *request)
{
    Db *db = request->db;
    merge_begin(db, request->subject.club);
    Player player = player_load(db, request->subject.id);
    const Error *error = forbids_changing(request->arena, &player);
    if (error)
        return refuse(error);
    if (is_last_organiser(db, &player))
        return refuse(&last_organiser);
    departure_forget(db, &player, request->subject.actor.player);
    return reply_with(player_get(db, player.id));
}

static const Error *leave_for_good(Request *request, const Membership *membership, bool forget)
{
    Db *db = request->db;
    merge_begin(db, membership->club);
    Player player = player_load(db, membership->player);
    if (is_last_organiser(db, &player))
        return error_new(request->arena, ERROR_CONFLICT, last_organiser.code,
                         "%s would have no organiser. Make someone else one first.",
                         membership->club_name);
    (forget ? departure_forget : departure_unlink)(db, &player, player.id);
    return NULL;
}

static const Error *forbids_deleting(const Request *request, const char *account, bool own)
{
    bool admin = is_still_admin(request);
    if (own)
        return admin ? &site_admin : NULL;
    if (!admin)
        return &admin_only;
    Error *fault = NULL;
    if (!subject_get(request->db, "user", account, request->caller.viewer).id)
        error_add_fault(request->arena, &fault, "/user", "There is no such account.");
    return fault;
}

static Reply delete_account(Request *request)
{
    const DeletionForm *form = request->body;
    const char *account = form->user ? form->user : request->caller.viewer.account;
    bool own = text_equal(account, request->caller.viewer.account);
    const Error *error = forbids_deleting(request, account, own);
    if (!error)
        error = check_own_password(request, form->password, "/password");
    if (error)
        return refuse(error);
    size_t count;
    const Membership *memberships = account_memberships(request->db, account, &count);
    for (size_t i = 0; i < count && !error; i++)
        error = leave_for_good(request, &memberships[i], form->forget);
    if (error)
        return refuse(error);
    account_set_admin(request->db, account, false); /* for the reset links that an admin made */
    /* The room that the account's own things took goes with it, and not to the admin. Neither bill
     * is checked, so that a full account can always go. */
    storage_settle(request->db, request->caller.viewer.account);
    account_delete(request->db, account);
    storage_settle(request->db, NULL);
    return (Reply){.session = own && request->session ? "" : NULL};
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/players/{player}/forget", "forgetPlayer", "Be forgotten, or forget a player",
     "The name is replaced throughout the club, the account is unlinked and their photos go. Their "
     "battles stay. It cannot be undone.",
     .access = ACCESS_OWNER, .db = DB_WRITE, .heavy = true, .reply = &player_spec,
     .when_full = true, .handle = forget_player},
    {"POST", API "/account/delete", "deleteAccount", "Delete your account",
     "Its logins, tokens and armies go. Battles stay, with their lists as played. The site's admin "
     "can delete any account but their own.",
     .access = ACCESS_ACCOUNT, .db = DB_WRITE, .hashes_password = true, .heavy = true,
     .body = &deletion_spec, .when_full = true, .handle = delete_account},
};
// clang-format on

const RouteGroup forgetting_routes =
    ROUTE_GROUP("Forgetting", "Taking a person out of a club's records, or off the site.", rows);
