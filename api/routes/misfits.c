#include "api/campaigns/misfits.h"
#include "api/campaigns/guards.h"
#include "api/routes/table.h"
#include "db/battles.h"
#include "db/fixtures.h"
#include "db/misfits.h"

typedef struct {
    const char *key;
    const char *reason;
} Acceptance;

static const Field acceptance_fields[] = {
    {TEXT_FIELD(Acceptance, key), .required = true, .max = 500},
    {PROSE_FIELD(Acceptance, reason), .required = true, .max = LONGEST_REASON},
};
static const Spec acceptance_spec = {SPEC_OF(Acceptance, "MisfitAcceptance", acceptance_fields)};

static const Error no_such_misfit =
    ERROR_OF(ERROR_CONFLICT, "misfit_gone", "That has been mended or ruled on already.");

static Reply list_misfits(Request *request)
{
    Misfits misfits = campaign_misfits(request, campaign_load(request->db, request->subject.id));
    misfits_sort(&misfits);
    Records rows = {ARENA_NEW(request->arena, Record, misfits.count), misfits.count};
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] = (Record){spec_encode(request->arena, &misfit_spec, &misfits.items[i]),
                                 .sort_key = misfits.items[i].key};
    return reply_page_of(request, rows);
}

static const Error *forbids_accepting(const Request *request, const Misfit *misfit)
{
    if (misfit->battle) {
        Battle battle = battle_load(request->db, misfit->battle);
        return battle_may_rule(&battle, request->subject.actor) ? NULL : &own_game;
    }
    const Fixture *fixture = misfit->fixture ? fixture_load(request->db, misfit->fixture) : NULL;
    if (fixture)
        return forbids_ruling_between(request, fixture->first, fixture->second);
    const Actor *actor = &request->subject.actor;
    return text_equal(misfit->player, actor->player) && !actor->only_organiser ? &own_game : NULL;
}

static Reply accept_misfit(Request *request)
{
    const Acceptance *acceptance = request->body;
    const Campaign *campaign = campaign_load(request->db, request->subject.id);
    Misfits misfits = campaign_misfits(request, campaign);
    const Misfit *misfit = misfits_find(&misfits, acceptance->key);
    const Error *error = misfit ? forbids_accepting(request, misfit) : &no_such_misfit;
    if (error)
        return refuse(error);
    misfit_accept(request->db, campaign->id, misfit->key);
    log_deed(request, campaign,
             (LogEntry){LOG_ACCEPT_MISFIT, .player = misfit->player, .fixture = misfit->fixture,
                        .detail = misfit->kind, .reason = acceptance->reason});
    return reply_nothing();
}

// clang-format off
static const Route rows[] = {
    {"GET", API "/campaigns/{campaign}/misfits", "listMisfits", "List what no longer fits",
     .access = ACCESS_ORGANISER, .db = DB_READ, .reply = &misfit_spec, .list_by = FIELD_TEXT,
     .elastic = true, .handle = list_misfits},
    {"POST", API "/campaigns/{campaign}/misfits/accept", "acceptMisfit", "Let a misfit stand",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &acceptance_spec, .elastic = true,
     .handle = accept_misfit},
};
// clang-format on

const RouteGroup misfit_routes = ROUTE_GROUP(
    "Misfits",
    "What a correction has left at odds with the rest of a campaign. Mend it, or let it stand.",
    rows);
