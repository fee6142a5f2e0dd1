#include "api/campaigns/list_guards.h"
#include "api/maps/upkeep.h"
#include "api/routes/army_shapes.h"
#include "api/routes/table.h"

typedef enum { LIST_MISSING, LIST_HIDDEN, LIST_FAULTY, LIST_ACCEPTED } ListStatus;
static const char *const status_names[] = {"missing", "hidden", "faulty", "accepted", NULL};

typedef struct {
    const char *player;
    const char *name;
    bool active;
    ListStatus status;
    bool secret;
    const char *submitted_on;
    const char *army_name;
    const char *faction;
    Number points;
    bool frozen;
    ListFault *faults;
    size_t faults_count;
    bool may_submit;
    bool may_unfreeze;
    bool may_waive;
} ListView;

static const Field view_fields[] = {
    {ID_FIELD(ListView, player), .about = "After a hand-over, whoever has the command now."},
    {TEXT_FIELD(ListView, name)},
    {BOOL_FIELD(ListView, active)},
    {CHOICE_FIELD(ListView, status, status_names),
     .about = "Of a `hidden` list, the caller learns only that it is in."},
    {BOOL_FIELD(ListView, secret), .about = "The campaign's lists have not been revealed yet."},
    {DATE_FIELD(ListView, submitted_on), .nullable = true},
    {TEXT_FIELD(ListView, army_name), .nullable = true},
    {TEXT_FIELD(ListView, faction), .nullable = true},
    {NUMBER_FIELD(ListView, points), .nullable = true},
    {BOOL_FIELD(ListView, frozen), .about = "No other list can take its place."},
    {LIST_FIELD(ListView, faults, ListFault, &list_fault_spec)},
    {BOOL_FIELD(ListView, may_submit), .about = "These three are what the caller may do now."},
    {BOOL_FIELD(ListView, may_unfreeze)},
    {BOOL_FIELD(ListView, may_waive)},
};
static const Spec view_spec = {SPEC_OF(ListView, "CampaignList", view_fields), .reply = true};

typedef struct {
    const char *army;
    const char *fault;
    const char *reason;
} ListInput;

#define FAULT_FIELD                                                                                \
    TEXT_FIELD(ListInput, fault), .required = true, .max = LONGEST_FAULT_KEY, .about = "Its `key`."
#define REASON_FIELD PROSE_FIELD(ListInput, reason), .max = LONGEST_REASON

static const Field submission_fields[] = {
    {ID_FIELD(ListInput, army), .required = true, .about = "One of your own armies."},
};
static const Field reasoning_fields[] = {{REASON_FIELD}};
static const Field waiver_fields[] = {{FAULT_FIELD}, {REASON_FIELD, .required = true}};
static const Field withdrawal_fields[] = {{FAULT_FIELD}, {REASON_FIELD}};
static const Spec submission_spec = {SPEC_OF(ListInput, "ListSubmission", submission_fields)};
static const Spec reasoning_spec = {SPEC_OF(ListInput, "ListRuling", reasoning_fields)};
static const Spec waiver_spec = {SPEC_OF(ListInput, "Waiver", waiver_fields)};
static const Spec withdrawal_spec = {SPEC_OF(ListInput, "WaiverWithdrawal", withdrawal_fields)};

static const Error list_frozen =
    ERROR_OF(ERROR_CONFLICT, "list_frozen", "This list is frozen. An organiser can unfreeze it.");
static const Error lists_stay_hidden = ERROR_OF(
    ERROR_CONFLICT, "not_a_league", "A map campaign's lists stay hidden until it is over.");
static const Error not_playing =
    ERROR_OF(ERROR_CONFLICT, "not_playing", "This player has dropped out, or left the club.");
static const Error too_many_lists =
    ERROR_OF(ERROR_CONFLICT, "too_many_lists",
             "This player has submitted as many lists as a campaign keeps.");

static Scrutiny scrutinise(const Request *request, const Approach *at)
{
    return submission_scrutinise(request->arena, at->command.list, at->campaign->game,
                                 at->campaign->points_limit);
}

static const Error *forbids_submitting(const Request *request, const Approach *at)
{
    const Command *command = &at->command;
    const Error *error = forbids_acting_for(request, command->player);
    if (error || !command->active)
        return error ? error : &not_playing;
    if (!command->list)
        return NULL;
    if (!may_see_force(request, command, at->hidden))
        return why_hidden(command);
    if (scrutinise(request, at).frozen)
        return &list_frozen;
    return command->lists_count < MOST_SUBMISSIONS ? NULL : &too_many_lists;
}

static Record view_of(const Request *request, const Approach *at)
{
    const Command *command = &at->command;
    const Submission *list = command->list;
    bool may_rule = !at->campaign->closed && !forbids_ruling_on(request, command);
    ListView view = {command->player, command->name, command->active, .secret = at->hidden,
                     .may_submit = !at->campaign->closed && !forbids_submitting(request, at)};
    if (list) {
        view.status = LIST_HIDDEN;
        view.submitted_on = command->confidants ? NULL : list->submitted_on;
        view.may_unfreeze = may_rule && !list->unfrozen;
    }
    if (list && may_see_list(request, command, at->hidden)) {
        Scrutiny scrutiny = scrutinise(request, at);
        view.status = scrutiny.accepted ? LIST_ACCEPTED : LIST_FAULTY;
        view.submitted_on = list->submitted_on;
        view.army_name = list->name;
        view.faction = list->faction;
        view.points = (Number){true, list->points};
        view.frozen = scrutiny.frozen;
        view.faults = scrutiny.faults;
        view.faults_count = scrutiny.faults_count;
        view.may_unfreeze = may_rule && scrutiny.frozen;
        view.may_waive = may_rule;
    }
    return (Record){spec_encode(request->arena, &view_spec, &view), .sort_key = command->sort_key};
}

static Reply list_lists(Request *request)
{
    const Campaign *campaign = campaign_load(request->db, request->subject.id);
    if (campaign->settings.lists == LISTS_NONE)
        return reply_page(request, (Records){0});
    Commands commands = campaign_commands(request->db, campaign);
    bool hidden = campaign_lists_hidden(request->db, campaign);
    Records views = {ARENA_NEW(request->arena, Record, commands.count), commands.count};
    for (size_t i = 0; i < commands.count; i++)
        views.items[i] = view_of(request, &(Approach){campaign, commands.items[i], hidden});
    return reply_page_of(request, views);
}

static Reply get_list(Request *request)
{
    Approach at;
    const Error *error = approach_command(request, &at);
    return error ? refuse(error) : reply_with(view_of(request, &at));
}

static Reply get_army(Request *request)
{
    Approach at;
    const Error *error = approach_list(request, &at);
    return error ? refuse(error)
                 : reply_army(request, at.command.list->army, at.command.list->revision);
}

static Reply submit_list(Request *request)
{
    Approach at;
    const Error *error = approach_command(request, &at);
    if (!error)
        error = forbids_acting_for(request, at.command.player);
    if (error)
        return refuse(error);
    const char *army = ((const ListInput *)request->body)->army;
    int revision = army_own_revision(request->db, army, request->caller.viewer.account);
    if (!revision)
        return refuse(error_in_field(request->arena, "/army", "You have no such army."));
    const Submission *list = at.command.list;
    if (list && submission_of(list, 1, army, revision) && !list->unfrozen &&
        list->points_limit == at.campaign->points_limit)
        return get_list(request); /* sent twice */

    error = check_if_match_record(request, view_of(request, &at));
    if (!error)
        error = forbids_submitting(request, &at);
    if (error)
        return refuse(error);
    if (!campaign_list_submit(request->db, at.campaign, at.command.player, army, revision))
        return refuse(&league_full);
    if (!at.command.id)
        log_for_command(request, &at, LOG_ENTER, NULL, NULL);
    bool has_seen_theirs = at.campaign->settings.lists == LISTS_HIDDEN && !at.hidden;
    bool replaced_on_map = list && at.campaign->kind == CAMPAIGN_MAP;
    if (has_seen_theirs || replaced_on_map ||
        !text_equal(at.command.player, request->subject.actor.player))
        log_for_command(request, &at, LOG_SUBMIT_LIST, NULL, NULL);
    map_follow(request->db, at.campaign->id);
    return get_list(request);
}

/* In a league, an organiser can unfreeze a list that they cannot see. */
static Reply unfreeze_list(Request *request)
{
    Approach at;
    const Error *error = approach_list(request, &at);
    if (!error || error == &lists_hidden)
        error = forbids_ruling_on(request, &at.command);
    if (error)
        return refuse(error);
    if (!at.command.list->unfrozen) {
        campaign_list_unfreeze(request->db, at.command.list);
        log_for_command(request, &at, LOG_UNFREEZE_LIST, NULL,
                        ((const ListInput *)request->body)->reason);
    }
    return get_list(request);
}

static Reply rule_on_fault(Request *request, LogAction action)
{
    const ListInput *input = request->body;
    Approach at;
    const Error *error = approach_list(request, &at);
    if (!error)
        error = forbids_ruling_on(request, &at.command);
    if (!error)
        error = check_if_match_record(request, view_of(request, &at));
    if (error)
        return refuse(error);
    Scrutiny scrutiny = scrutinise(request, &at);
    const ListFault *fault = scrutiny.faults, *end = fault + scrutiny.faults_count;
    while (fault < end && !text_equal(fault->key, input->fault))
        fault++;
    if (fault == end)
        return refuse(error_in_field(request->arena, "/fault", "This list has no such fault."));
    const char *waiver = action == LOG_WAIVE ? input->reason : NULL;
    if (waiver ? !text_equal(waiver, fault->waiver) : fault->waiver != NULL) {
        campaign_list_waive(request->db, at.command.list, fault->key, waiver);
        log_for_command(request, &at, action, fault->code, input->reason);
    }
    return get_list(request);
}

static Reply waive_fault(Request *request)
{
    return rule_on_fault(request, LOG_WAIVE);
}

static Reply withdraw_waiver(Request *request)
{
    return rule_on_fault(request, LOG_WITHDRAW_WAIVER);
}

static Reply reveal_lists(Request *request)
{
    const Campaign *campaign;
    const Error *error = campaign_begin_change(request, request->subject.id, &campaign);
    if (error || campaign->settings.lists == LISTS_NONE)
        return refuse(error ? error : &lists_not_taken);
    if (campaign->kind == CAMPAIGN_MAP)
        return refuse(&lists_stay_hidden);
    if (campaign_lists_hidden(request->db, campaign)) {
        campaign_lists_reveal(request->db, campaign);
        log_deed(
            request, campaign,
            (LogEntry){LOG_REVEAL_LISTS, .reason = ((const ListInput *)request->body)->reason});
    }
    return reply_nothing();
}

#define LIST API "/campaigns/{campaign}/lists/{player}"

// clang-format off
static const Route rows[] = {
    {"GET", API "/campaigns/{campaign}/lists", "listCampaignLists", "See how everyone's list stands",
     "An item for each player in the campaign, in order of name.",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &view_spec, .list_by = FIELD_TEXT,
     .elastic = true, .handle = list_lists},
    {"GET", LIST, "getCampaignList", "See how one player's list stands",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &view_spec, .elastic = true, .handle = get_list},
    {"PUT", LIST, "submitList", "Submit a list",
     "For that player or an organiser. It enters them in the campaign, and freezes the army as it "
     "is now. A list with faults is taken too, and can be replaced until they are waived.",
     .access = ACCESS_MEMBER, .visitors = true, .db = DB_WRITE, .body = &submission_spec,
     .reply = &view_spec, .elastic = true, .handle = submit_list},
    {"GET", LIST "/army", "getFrozenArmy", "Read a list as it was submitted",
     .access = ACCESS_SPECTATOR, .db = DB_READ, .reply = &army_reply_spec, .elastic = true,
     .handle = get_army},
    {"POST", LIST "/unfreeze", "unfreezeList", "Let a player submit another list",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &reasoning_spec, .reply = &view_spec,
     .elastic = true, .handle = unfreeze_list},
    {"POST", LIST "/waive", "waiveFault", "Waive a fault in a list",
     "Not in your own, while the club has another organiser. A new list starts with no waivers.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &waiver_spec, .reply = &view_spec,
     .elastic = true, .handle = waive_fault},
    {"POST", LIST "/withdraw-waiver", "withdrawWaiver", "Withdraw a waiver",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &withdrawal_spec, .reply = &view_spec,
     .elastic = true, .handle = withdraw_waiver},
    {"POST", API "/campaigns/{campaign}/reveal-lists", "revealLists", "Reveal hidden lists now",
     "A league's, and it cannot be undone.",
     .access = ACCESS_ORGANISER, .db = DB_WRITE, .body = &reasoning_spec, .handle = reveal_lists},
};
// clang-format on

const RouteGroup campaign_list_routes =
    ROUTE_GROUP("Campaign lists",
                "A hidden list is seen only by its player and whoever submitted it; on a map, also "
                "by the rest of its side, and an umpire who has none.",
                rows);
