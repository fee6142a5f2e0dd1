#include "api/campaigns/battle_fog.h"

#include "api/campaigns/guards.h"
#include "core/army/excerpt.h"
#include "core/base/json_reader.h"
#include "db/campaigns.h"

#include <string.h>

const Error battle_veiled =
    ERROR_OF(ERROR_FORBIDDEN, "lists_hidden",
             "Until the campaign is over, only the sides that fought see more than the result.");

static const Error result_only =
    ERROR_OF(ERROR_FORBIDDEN, "under_fog",
             "You see only this battle's result, so you cannot change who fought it, or their "
             "losses.");
static const Error others_battle =
    ERROR_OF(ERROR_FORBIDDEN, "under_fog",
             "Only those who fought it, or an umpire who has no side, can report a battle between "
             "other sides.");

static const Error *admit_unseen(Report *report, const Report *previous)
{
    for (Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++) {
            Participant *participant = &side->participants[place];
            if (participant->losses_count)
                return &result_only;
            participant->losses_given = false;
            participant->army = NULL;
        }
    }
    if (report->engagement)
        return &result_only;
    report->engagement_given = false;
    report_keep_unsaid(report, previous);
    return report_has_results(report) && report_keeps_every_side(report, previous) ? NULL
                                                                                   : &result_only;
}

/* Filing a battle shows what is engaged in it, so nobody may write themselves into another side's.
 * One who has never had a side is a visitor, and one who has left theirs can only stand in. */
static bool has_a_part_in(Db *db, const Report *report, const char *player)
{
    FogStanding caller = fog_standing(db, report->campaign, player);
    const Participant *own = report_participant(report, player);
    if (caller.seer)
        return true;
    if (!caller.side)
        return own && (own->stands_in_for || !caller.allegiance);
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++) {
            const char *entrant = participant_entrant(&side->participants[place]);
            if (text_equal(fog_standing(db, report->campaign, entrant).allegiance, caller.side))
                return true;
        }
    }
    return false;
}

const Error *fog_admit_report(Request *request, Report *report, const Battle *battle)
{
    Db *db = request->db;
    const Report *previous = battle ? &battle->report : NULL;
    if (previous && fog_covers(db, previous->campaign)) {
        if (!text_equal(report->campaign, previous->campaign))
            return error_at(request->arena, ERROR_CONFLICT, "battle_under_fog", "/campaign",
                            "A battle cannot leave a map campaign until that is over. Void it, and "
                            "report it afresh.");
        if (request->subject.veiled)
            return admit_unseen(report, previous);
        report_keep_unsaid(report, previous);
        if (report_keeps_every_side(report, previous))
            return NULL;
    }
    bool fogged = fog_covers(db, report->campaign) && clubs_campaign(request, report->campaign);
    return !fogged || has_a_part_in(db, report, request->subject.actor.player) ? NULL
                                                                               : &others_battle;
}

/* Whatever is said of the whole army is left out. */
static const char *excerpt_json(Arena *arena, const SavedArmy *whole, const JudgedArmy *excerpt)
{
    static const char *const withheld[] = {"faction", "sitting", "catalogue", "catalogue_version",
                                           "catalogue_name"};
    json_t *stored;
    json_read(arena, whole->record.json, strlen(whole->record.json), &stored);
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_text(&json, "id", whole->record.id);
    jw_number(&json, "revision", 0);
    jw_text(&json, "name", excerpt->army.name);
    jw_text(&json, "ruleset", excerpt->army.ruleset);
    jw_text(&json, "game", json_text_at(stored, "game"));
    jw_text(&json, "updated_at", json_text_at(stored, "updated_at"));
    for (size_t i = 0; i < COUNT_OF(withheld); i++)
        jw_raw(&json, withheld[i], NULL);
    army_write_judgement(&json, excerpt);
    jw_tree(&json, "list", excerpt->army.list);
    jw_end_object(&json);
    return jw_finish(&json);
}

const SavedArmy *fog_army_as_played(const Request *request, const Participant *participant,
                                    const Commitment *commitment)
{
    if (!participant->army || commitment->sight == SIGHT_NONE)
        return NULL;
    Arena *arena = request->arena;
    const SavedArmy *whole = army_load(request->db, participant->army, participant->army_revision);
    if (!commitment->listed || !commitment->parts)
        return whole;
    SavedArmy *excerpt = ARENA_NEW(arena, SavedArmy, 1);
    JudgedArmy *judged = &excerpt->judged;
    judged->army =
        army_excerpt(arena, &whole->judged.army, commitment->parts, commitment->parts_count);
    judged->sheet = army_sheet(arena, &judged->army);
    excerpt->record = (Record){excerpt_json(arena, whole, judged), whole->record.id};
    return excerpt;
}

static void check_losses(Request *request, const char *battle, const Participant *participant,
                         const Participant *before, const char *pointer, Error **error)
{
    Commitment commitment =
        fog_commitment(request->db, battle, 0, participant->player, request->caller.viewer);
    const SavedArmy *army = fog_army_as_played(request, participant, &commitment);
    for (size_t i = 0; i < participant->losses_count; i++) {
        const char *unit = participant->losses[i].unit;
        if (!participant_has_loss(before, unit) &&
            !(army && sheet_find_piece(army->judged.sheet, unit)))
            error_add_fault(request->arena, error,
                            text_format(request->arena, "%s/%zu/unit", pointer, i),
                            "This player had no such unit engaged in this battle.");
    }
}

const Error *fog_check_losses(Request *request, const char *battle, const Report *report,
                              const Report *previous)
{
    if (!fog_covers(request->db, report->campaign))
        return NULL;
    Error *error = NULL;
    for (size_t side = 0; side < report->sides_count; side++) {
        for (size_t place = 0; place < report->sides[side].participants_count; place++) {
            const Participant *participant = &report->sides[side].participants[place];
            if (participant->losses_count)
                check_losses(request, battle, participant, report_forerunner(previous, participant),
                             report_pointer(request->arena, side, place, "losses"), &error);
        }
    }
    return error;
}
