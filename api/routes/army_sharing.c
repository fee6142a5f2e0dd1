#include "db/army_sharing.h"
#include "api/links.h"
#include "api/routes/army_shapes.h"
#include "api/routes/table.h"
#include "api/secret.h"

static const Field input_fields[] = {
    {CHOICE_FIELD(Sharing, visibility, army_visibility_names), .required = true,
     .about = "A link lasts until the army is given another visibility."},
    {ID_FIELD(Sharing, club),
     .about = "The club whose members may read it. With `link` too; with `club`, it can be left "
              "out if you are in only one."},
};
static const Spec input_spec = {SPEC_OF(Sharing, "SharingInput", input_fields)};

static const Field sharing_fields[] = {
    {SHOWN("visibility", FIELD_CHOICE), .choices = army_visibility_names},
    {SHOWN("club", FIELD_ID), .nullable = true},
    {SHOWN("code", FIELD_TEXT), .nullable = true, .about = "For `getSharedArmy`."},
    {SHOWN("url", FIELD_TEXT), .nullable = true, .about = "A page that shows it to anyone."},
};
static const Spec sharing_spec = {REPLY_SPEC("Sharing", sharing_fields)};

static const Field club_army_fields[] = {
    ARMY_SUMMARY_FIELDS,
    {SHOWN("player", FIELD_ID)},
    {SHOWN("player_name", FIELD_TEXT)},
};
static const Spec club_army_spec = {REPLY_SPEC("ClubArmy", club_army_fields)};

static Reply get_sharing(Request *request)
{
    Arena *arena = request->arena;
    Sharing sharing = army_sharing(request->db, request->subject.id);
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "visibility", army_visibility_names[sharing.visibility]);
    jw_text(&json, "club", sharing.club);
    jw_text(&json, "code", sharing.code);
    jw_text(&json, "url",
            sharing.code ? text_format(arena, ARMY_LINK, request->app->public_url, sharing.code)
                         : NULL);
    jw_end_object(&json);
    return reply_with((Record){jw_finish(&json), .version = request->subject.version});
}

static Reply share_army(Request *request)
{
    const Error *stale = check_if_match_record(request, get_sharing(request).record);
    if (stale)
        return refuse(stale);
    const Subject *army = &request->subject;
    Sharing sharing = *(const Sharing *)request->body;
    bool with_club = sharing.visibility == SHARED_WITH_CLUB ||
                     (sharing.visibility == SHARED_BY_LINK && sharing.club);
    sharing.club = with_club ? army_sharing_club(request->db, army->account, sharing.club) : NULL;
    if (with_club && !sharing.club)
        return refuse(error_at(request->arena, ERROR_INVALID, "which_club", "/club",
                               "Choose a club that you are a member of."));
    if (sharing.visibility == SHARED_BY_LINK) {
        const char *code = army_sharing(request->db, army->id).code;
        sharing.code = code ? code : secret_new(request->arena, "");
    }
    army_share(request->db, army->id, &sharing);
    return get_sharing(request);
}

static Reply get_shared_army(Request *request)
{
    const char *id = army_by_link(request->db, pairs_find(request->parameters, "code"));
    return id ? reply_army(request, id, 0) : refuse(&no_shared_army);
}

static Reply list_club_armies(Request *request)
{
    return reply_page(request, army_club_page(request->db, request->subject.id, &request->page));
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/armies/{army}/sharing", "getSharing", "See who can read an army",
     .access = ACCESS_OWNER, .db = DB_READ, .reply = &sharing_spec, .handle = get_sharing},
    {"PUT", API "/armies/{army}/sharing", "shareArmy", "Choose who can read an army",
     .access = ACCESS_OWNER, .visitors = true, .db = DB_WRITE, .body = &input_spec,
     .reply = &sharing_spec, .handle = share_army},
    {"GET", API "/shared-armies/{code}", "getSharedArmy", "Read an army by the code of its link",
     .access = ACCESS_ANYONE, .db = DB_READ, .reply = &army_reply_spec,
     .elastic = true, .handle = get_shared_army},
    {"GET", API "/clubs/{club}/armies", "listClubArmies",
     "List the armies shared with a club, newest first",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &club_army_spec, .list_by = FIELD_ID,
     .handle = list_club_armies},
};
// clang-format on

const RouteGroup army_sharing_routes =
    ROUTE_GROUP("Sharing armies", "Others read the newest revision, and never change it.", rows);
