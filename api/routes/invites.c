#include "db/invites.h"
#include "api/http/request.h"
#include "api/links.h"
#include "api/routes/table.h"
#include "api/secret.h"
#include "db/players.h"

enum { DEFAULT_DAYS = 30 };

typedef struct {
    int days;
} InviteForm;

static const Field input_fields[] = {
    {INT_FIELD(InviteForm, days), .min = 1, .max = 366,
     .about = "How long it lasts; 30 by default."},
};
static const Spec input_spec = {SPEC_OF(InviteForm, "InviteInput", input_fields)};

static const Field invite_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("uses", FIELD_INT), .about = "How many have joined by it."},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("expires_at", FIELD_INSTANT)},
    {SHOWN("code", FIELD_TEXT), .sometimes = true, .about = "Given once, when it is made."},
    {SHOWN("url", FIELD_TEXT), .sometimes = true, .about = "A link with the code in it."},
};
static const Spec invite_spec = {REPLY_SPEC("Invite", invite_fields)};

static const Field preview_fields[] = {
    {SHOWN("club", FIELD_ID)},
    {SHOWN("club_name", FIELD_TEXT)},
    {SHOWN("expires_at", FIELD_INSTANT)},
};
static const Spec preview_spec = {REPLY_SPEC("InvitePreview", preview_fields)};

static const Field joined_fields[] = {
    {SHOWN("club", FIELD_ID)},
    {SHOWN("player", FIELD_ID), .about = "You, in that club."},
};
static const Spec joined_spec = {REPLY_SPEC("Membership", joined_fields)};

static const Error no_invite =
    ERROR_OF(ERROR_NOT_FOUND, "not_found",
             "This invitation has expired or been withdrawn. Ask an organiser for another.");

static const Error removed =
    ERROR_OF(ERROR_FORBIDDEN, "removed",
             "You have been removed from this club. To come back, you need a new invitation.");

static Reply create_invite(Request *request)
{
    Arena *arena = request->arena;
    const InviteForm *form = request->body;
    const char *code = secret_new(arena, "");
    return (Reply){
        .record = invite_add(request->db, request->subject.id, secret_hash(arena, code),
                             form->days ? form->days : DEFAULT_DAYS),
        .secrets = {{"code", code},
                    {"url", text_format(arena, INVITE_LINK, request->app->public_url, code)}},
    };
}

static Reply list_invites(Request *request)
{
    return reply_page(request, invite_page(request->db, request->subject.id, &request->page));
}

static Reply get_invite(Request *request)
{
    const char *invite = id_in_path(request, "invite");
    return reply_with(invite_get(request->db, request->subject.id, invite));
}

static Reply withdraw_invite(Request *request)
{
    const char *invite = id_in_path(request, "invite");
    bool found = invite_delete(request->db, request->subject.id, invite);
    return found ? reply_nothing() : refuse(&not_found);
}

static const char *code_hash(const Request *request)
{
    return secret_hash(request->arena, pairs_find(request->parameters, "code"));
}

static Reply preview_invite(Request *request)
{
    Record preview = invite_preview(request->db, code_hash(request));
    return preview.json ? reply_with(preview) : refuse(&no_invite);
}

static Reply accept_invite(Request *request)
{
    const char *account = request->caller.viewer.account;
    const char *club = invite_preview(request->db, code_hash(request)).id;
    if (!club)
        return refuse(&no_invite);
    if (invite_predates_removal(request->db, code_hash(request), account))
        return refuse(&removed);
    /* Two taps at once must not each find that the caller is not a member yet. */
    subject_lock(request->db, club);
    invite_count_use(request->db, code_hash(request), account);
    Record player = player_add(request->db, club, account, request->caller.username, ROLE_MEMBER);

    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_text(&json, "club", club);
    jw_text(&json, "player", player.id);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/invites", "createInvite", "Make an invitation",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &input_spec, .reply = &invite_spec,
     .creates = API "/clubs/{club}/invites/{invite}", .handle = create_invite},
    {"GET", API "/clubs/{club}/invites", "listInvites", "List a club's open invitations",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &invite_spec, .list_by = FIELD_ID,
     .handle = list_invites},
    {"GET", API "/clubs/{club}/invites/{invite}", "getInvite", "Read an invitation",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &invite_spec, .handle = get_invite},
    {"DELETE", API "/clubs/{club}/invites/{invite}", "withdrawInvite", "Withdraw an invitation",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .handle = withdraw_invite},
    {"GET", API "/invites/{code}", "previewInvite", "See which club a code is for",
     .access = ACCESS_ANYONE, .db = DB_READ, .reply = &preview_spec, .handle = preview_invite},
    {"POST", API "/invites/{code}/accept", "acceptInvite", "Join a club",
     "Accepting twice does no harm. Someone who left comes back as the same player.",
     .access = ACCESS_ACCOUNT, .db = DB_WRITE, .reply = &joined_spec, .handle = accept_invite},
};
// clang-format on

const RouteGroup invite_routes = ROUTE_GROUP(
    "Invitations", "Any number can join by one code, until it expires or is withdrawn.", rows);
