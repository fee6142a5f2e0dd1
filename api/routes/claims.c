#include "db/claims.h"
#include "api/campaigns/guards.h"
#include "api/maps/upkeep.h"
#include "api/people/guards.h"
#include "api/routes/player_shapes.h"
#include "api/routes/table.h"
#include "db/merges.h"

enum { MOST_CLAIMS = 10 };

static const Field input_fields[] = {{ID_FIELD(Claim, guest), .required = true}};
static const Spec input_spec = {SPEC_OF(Claim, "ClaimInput", input_fields)};

static const Field claim_fields[] = {
    {SHOWN("id", FIELD_ID)},
    {SHOWN("club", FIELD_ID)},
    {SHOWN("claimant", FIELD_ID)},
    {SHOWN("claimant_name", FIELD_TEXT)},
    {SHOWN("guest", FIELD_ID)},
    {SHOWN("guest_name", FIELD_TEXT)},
    {SHOWN("played", FIELD_INT), .about = "The guest's confirmed battles."},
    {SHOWN("created_at", FIELD_INSTANT)},
};
static const Spec claim_spec = {REPLY_SPEC("Claim", claim_fields)};

static const Error no_claim =
    ERROR_OF(ERROR_NOT_FOUND, "not_found", "This claim has been answered or withdrawn.");

static Reply create_claim(Request *request)
{
    Db *db = request->db;
    const Claim *form = request->body;
    const char *club = request->subject.id;
    Player claimant = player_load(db, request->subject.actor.player);
    Player guest = player_load(db, form->guest);
    if (!text_equal(guest.club, club) || guest.role != ROLE_GUEST) {
        Error *fault = NULL;
        error_add_fault(request->arena, &fault, "/guest", "This club has no such guest.");
        return refuse(fault);
    }
    const Error *error = forbids_merging(db, &guest, &claimant);
    if (error)
        return refuse(error);
    const char *id = claim_add(db, club, (Claim){claimant.id, guest.id});
    if (claim_count(db, claimant.id) > MOST_CLAIMS)
        return refuse(error_new(request->arena, ERROR_CONFLICT, "too_many_claims",
                                "You have %d claims waiting. Withdraw one first.", MOST_CLAIMS));
    return reply_with(claim_get(db, club, NULL, id));
}

/* Whose claims the caller may see: with NULL, everyone's. */
static const char *claimant_seen(const Request *request)
{
    const Actor *actor = &request->subject.actor;
    return actor->organiser ? NULL : actor->player;
}

static Reply list_claims(Request *request)
{
    return reply_page(request, claim_page(request->db, request->subject.id, claimant_seen(request),
                                          &request->page));
}

static Reply get_claim(Request *request)
{
    return reply_with(claim_get(request->db, request->subject.id, claimant_seen(request),
                                id_in_path(request, "claim")));
}

static Reply withdraw_claim(Request *request)
{
    Claim claim = claim_take(request->db, request->subject.id, id_in_path(request, "claim"));
    return text_equal(claim.claimant, request->subject.actor.player) ? reply_nothing()
                                                                     : refuse(&not_found);
}

static void log_answer(const Request *request, LogAction action, Claim claim)
{
    const Grounds *grounds = request->body;
    log_deed(request, NULL,
             (LogEntry){action, .player = claim.claimant, .other = claim.guest,
                        .reason = grounds->reason});
}

static Reply grant_claim(Request *request)
{
    Db *db = request->db;
    merge_begin(db, request->subject.id);
    Claim claim = claim_take(db, request->subject.id, id_in_path(request, "claim"));
    if (!claim.claimant)
        return refuse(&no_claim);
    Player claimant = player_load(db, claim.claimant);
    Player guest = player_load(db, claim.guest);
    const Error *error = forbids_taking(request, &claimant);
    if (!error)
        error = forbids_merging(db, &guest, &claimant);
    if (error)
        return refuse(error);
    merge_players(db, guest.id, claimant.id);
    map_follow_club(db, request->subject.club);
    log_answer(request, LOG_GRANT_CLAIM, claim);
    return reply_with(player_get(db, claimant.id));
}

static Reply refuse_claim(Request *request)
{
    Claim claim = claim_take(request->db, request->subject.id, id_in_path(request, "claim"));
    if (!claim.claimant)
        return refuse(&no_claim);
    log_answer(request, LOG_REFUSE_CLAIM, claim);
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"POST", API "/clubs/{club}/claims", "createClaim", "Ask for a guest's record as your own",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &input_spec,
     .reply = &claim_spec, .creates = API "/clubs/{club}/claims/{claim}", .handle = create_claim},
    {"GET", API "/clubs/{club}/claims", "listClaims", "List the claims that wait for an answer",
     "An organiser sees everyone's, and a member their own.",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &claim_spec, .list_by = FIELD_ID,
     .handle = list_claims},
    {"GET", API "/clubs/{club}/claims/{claim}", "getClaim", "Read a claim",
     .access = ACCESS_MEMBER, .db = DB_READ, .reply = &claim_spec, .handle = get_claim},
    {"DELETE", API "/clubs/{club}/claims/{claim}", "withdrawClaim", "Withdraw your claim",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .handle = withdraw_claim},
    {"POST", API "/clubs/{club}/claims/{claim}/grant", "grantClaim", "Grant a claim",
     "The guest is merged into the claimant, who is the reply. Other claims on that guest lapse.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &grounds_spec, .reply = &player_spec,
     .elastic = true, .handle = grant_claim},
    {"POST", API "/clubs/{club}/claims/{claim}/refuse", "refuseClaim", "Refuse a claim",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &grounds_spec, .handle = refuse_claim},
};
// clang-format on

const RouteGroup claim_routes =
    ROUTE_GROUP("Claims", "A member takes over the record that they made as a guest.", rows);
