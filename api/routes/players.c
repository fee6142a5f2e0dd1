#include "db/players.h"
#include "api/people/guards.h"
#include "api/routes/player_shapes.h"
#include "api/routes/table.h"
#include "db/claims.h"

#define PLAYER_NAME TEXT_FIELD(Player, name), .required = true, .max = 200

static const Field guest_fields[] = {{PLAYER_NAME}};
static const Spec guest_spec = {SPEC_OF(Player, "GuestInput", guest_fields)};

static const Field update_fields[] = {
    {PLAYER_NAME},
    {CHOICE_FIELD(Player, role, role_names), .about = "Only an organiser can change it."},
};
static const Spec update_spec = {SPEC_OF(Player, "PlayerInput", update_fields)};

static const Field player_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("role", FIELD_CHOICE), .choices = role_names, .about = "A guest has no account."},
    {SHOWN("active", FIELD_BOOL), .about = "False once they have left the club."},
    {SHOWN("forgotten", FIELD_BOOL), .about = "If so, the name is only a placeholder."},
    {SHOWN("merged_into", FIELD_ID), .nullable = true,
     .about = "Who holds their record, if they have been merged away."},
};
const Spec player_spec = {REPLY_SPEC("Player", player_fields)};

typedef struct {
    bool merged;
} PlayerQuery;

static const Field query_fields[] = {
    {BOOL_FIELD(PlayerQuery, merged), .about = "List those who have been merged away instead."},
};
static const Spec query_spec = {SPEC_OF(PlayerQuery, "PlayerQuery", query_fields)};

static Reply create_guest(Request *request)
{
    const Player *guest = request->body;
    const Subject *club = &request->subject;
    return reply_with(player_add_guest(request->db, club->id, guest->name, club->actor.organiser));
}

static Reply list_players(Request *request)
{
    const PlayerQuery *query = request->query;
    return reply_page(request,
                      player_page(request->db, request->subject.id, query->merged, &request->page));
}

static Reply get_player(Request *request)
{
    return reply_with(player_get(request->db, request->subject.id));
}

static Reply save(Request *request, const Player *player)
{
    const Error *error = forbids_changing(request->arena, player);
    if (error)
        return refuse(error);
    /* Two organisers stepping down at once must not each count on the other. */
    subject_lock(request->db, request->subject.club);
    Record saved = player_update(request->db, request->subject.id, player);
    return player_count_organisers(request->db, request->subject.club) ? reply_with(saved)
                                                                       : refuse(&last_organiser);
}

static const Error *check_new_role(const Request *request, const Player *player, Role role)
{
    if (!request->subject.actor.organiser)
        return error_at(request->arena, ERROR_FORBIDDEN, "organisers_only", "/role",
                        "Only an organiser can change a role.");
    Error *error = NULL;
    if (player->role == ROLE_GUEST || role == ROLE_GUEST)
        error_add_fault(request->arena, &error, "/role",
                        "A player with no account is a guest, and nobody else is.");
    else if (!player->active)
        error_add_fault(request->arena, &error, "/role", "This player has left the club.");
    return error;
}

static Reply update_player(Request *request)
{
    const Player *wanted = request->body;
    Player player = player_load(request->db, request->subject.id);
    if (wanted->role && wanted->role != player.role) {
        const Error *error = check_new_role(request, &player, wanted->role);
        if (error)
            return refuse(error);
        player.role = wanted->role;
    }
    if (player_name_is_taken(request->db, request->subject.id, wanted->name))
        return refuse(error_at(request->arena, ERROR_CONFLICT, "name_taken", "/name",
                               "Another player in the club has that name."));
    if (!text_equal(player.name, wanted->name))
        player_retire_name(request->db, player.id, request->subject.actor.organiser);
    player.name = wanted->name;
    return save(request, &player);
}

static Reply remove_player(Request *request)
{
    Player player = player_load(request->db, request->subject.id);
    claim_drop_all(request->db, player.id);
    player.active = false;
    player.removed = !text_equal(request->subject.id, request->subject.actor.player);
    if (player.role == ROLE_ORGANISER)
        player.role = ROLE_MEMBER;
    return save(request, &player);
}

static Reply restore_player(Request *request)
{
    Player player = player_load(request->db, request->subject.id);
    if (player.role != ROLE_GUEST)
        return refuse(error_new(request->arena, ERROR_CONFLICT, "not_a_guest",
                                "A player with an account comes back by invitation."));
    player.active = true;
    return save(request, &player);
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/players", "createGuest", "Add a guest: a player with no account",
     .access = ACCESS_MEMBER, .db = DB_WRITE, .body = &guest_spec, .reply = &player_spec,
     .creates = API "/players/{player}", .handle = create_guest},
    {"GET", API "/clubs/{club}/players", "listPlayers", "List a club's players, past and present",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .query = &query_spec, .reply = &player_spec,
     .list_by = FIELD_TEXT, .handle = list_players},
    {"GET", API "/players/{player}", "getPlayer", "Read a player",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &player_spec, .handle = get_player},
    {"PUT", API "/players/{player}", "updatePlayer", "Change a player's name or role",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .body = &update_spec,
     .reply = &player_spec, .when_full = true, .handle = update_player},
    {"POST", API "/players/{player}/remove", "removePlayer", "Leave a club, or remove a player",
     "Their battles stay in the records.",
     .access = ACCESS_OWNER, .db = DB_WRITE, .reply = &player_spec,
     .when_full = true, .handle = remove_player},
    {"POST", API "/players/{player}/restore", "restorePlayer", "Bring a removed guest back",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .reply = &player_spec, .handle = restore_player},
};
// clang-format on

const RouteGroup player_routes =
    ROUTE_GROUP("Players", "A player is a name in one club's records.", rows);
