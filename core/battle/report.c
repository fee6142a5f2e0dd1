#include "core/battle/report.h"

enum { MOST_LOSSES = 1000, MOST_LOST = 100000 };

const char *const result_names[] = {"", "win", "draw", "loss", NULL};

static const Field loss_fields[] = {
    {TEXT_FIELD(Loss, unit), .required = true, .max = 100, .about = "Its id in the list."},
    {INT_FIELD(Loss, lost), .max = MOST_LOST, .about = "Models or stands, in this battle alone."},
    {BOOL_FIELD(Loss, destroyed)},
    {TEXT_FIELD(Loss, honour), .max = 200, .about = "A battle honour that it won."},
};
const Spec loss_spec = {SPEC_OF(Loss, "Loss", loss_fields)};

static const Field participant_fields[] = {
    {ID_FIELD(Participant, player), .required = true},
    {TEXT_FIELD(Participant, faction), .max = LONGEST_FACTION,
     .about = "By default, that of the army's list."},
    {ID_FIELD(Participant, army),
     .about = "One of your armies. The battle keeps its list as it is now, and shows it to "
              "whoever can see the battle."},
    {ID_FIELD(Participant, stands_in_for), GIVEN(Participant, stands_in_for), .null_given = true,
     .about = "An absent player, who takes the league points and the losses. The record and the "
              "rating are the stand-in's."},
    {LIST_FIELD(Participant, losses, Loss, &loss_spec), GIVEN(Participant, losses),
     .max_items = MOST_LOSSES},
};
static const Spec participant_spec = {SPEC_OF(Participant, "ParticipantInput", participant_fields)};

static const Field side_fields[] = {
    {CHOICE_FIELD(Side, result, result_names), .about = "Give every side one, or none."},
    {NUMBER_FIELD(Side, score), .min = -1e9, .max = 1e9},
    {LIST_FIELD(Side, participants, Participant, &participant_spec), .required = true,
     .min_items = 1, .max_items = MOST_PARTICIPANTS},
    {BOOL_FIELD(Side, voluntary_retreat), GIVEN(Side, voluntary_retreat),
     .about = "It tried to quit the field by choice, whatever the result."},
};
static const Spec side_spec = {SPEC_OF(Side, "SideInput", side_fields)};

static const Field report_fields[] = {
    {TEXT_FIELD(Report, game), .required = true, .max = LONGEST_GAME,
     .about = "A rule system's id, or any other game's name."},
    {ID_FIELD(Report, campaign), .about = "A campaign of this club, in this game."},
    {DATE_FIELD(Report, played_on),
     .about = "By default the club's today or, in a correction, the date that it had."},
    {TEXT_FIELD(Report, title), .max = 200},
    {TEXT_FIELD(Report, scenario), .max = LONGEST_SCENARIO},
    {PROSE_FIELD(Report, story), .max = 10000},
    {LIST_FIELD(Report, sides, Side, &side_spec), .required = true, .min_items = 2,
     .max_items = MOST_SIDES},
    {PROSE_FIELD(Report, reason), .max = LONGEST_REASON, .about = "Kept in the battle's history."},
    {ID_FIELD(Report, fixture), GIVEN(Report, fixture), .null_given = true,
     .about = "By default, the first that its players have yet to play in the campaign. Send null "
              "for none."},
    {ID_FIELD(Report, engagement), GIVEN(Report, engagement), .null_given = true,
     .about = "In a map campaign. By default, the oldest that waits between its players' sides. "
              "Send null for none."},
};
const Spec report_spec = {SPEC_OF(Report, "BattleInput", report_fields)};

Report *report_copy(Arena *arena, const Report *report)
{
    Report *copy = ARENA_NEW(arena, Report, 1);
    *copy = *report;
    copy->sides = ARENA_NEW(arena, Side, report->sides_count);
    for (size_t i = 0; i < report->sides_count; i++) {
        Side side = report->sides[i];
        side.participants = ARENA_NEW(arena, Participant, side.participants_count);
        for (size_t place = 0; place < side.participants_count; place++)
            side.participants[place] = report->sides[i].participants[place];
        copy->sides[i] = side;
    }
    return copy;
}

bool report_has_results(const Report *report)
{
    return report->sides[0].result != RESULT_NONE;
}

static Participant *side_participant(const Side *side, const char *player)
{
    for (size_t place = 0; place < side->participants_count; place++)
        if (text_equal(side->participants[place].player, player))
            return &side->participants[place];
    return NULL;
}

const Side *report_side_of(const Report *report, const char *player)
{
    for (size_t i = 0; i < report->sides_count; i++)
        if (side_participant(&report->sides[i], player))
            return &report->sides[i];
    return NULL;
}

Participant *report_participant(const Report *report, const char *player)
{
    const Side *side = report_side_of(report, player);
    return side ? side_participant(side, player) : NULL;
}

static const Participant *side_stand_in(const Side *side, const char *player)
{
    for (size_t place = 0; place < side->participants_count; place++)
        if (text_equal(side->participants[place].stands_in_for, player))
            return &side->participants[place];
    return NULL;
}

const Side *report_side_for(const Report *report, const char *player)
{
    for (size_t i = 0; i < report->sides_count; i++)
        if (side_stand_in(&report->sides[i], player))
            return &report->sides[i];
    return report_side_of(report, player);
}

static bool has_comrade(const Side *side, const char *player)
{
    for (size_t place = 0; place < side->participants_count; place++)
        for (size_t i = 0; i < side->participants[place].comrades_count; i++)
            if (text_equal(side->participants[place].comrades[i], player))
                return true;
    return false;
}

const Side *report_side_backed_by(const Report *report, const char *player)
{
    const Side *own = report_side_for(report, player);
    for (size_t i = 0; !own && i < report->sides_count; i++)
        if (has_comrade(&report->sides[i], player))
            own = &report->sides[i];
    return own;
}

const Participant *report_forerunner(const Report *previous, const Participant *participant)
{
    const char *entrant = participant_entrant(participant);
    const Side *side = previous ? report_side_for(previous, entrant) : NULL;
    for (size_t i = 0; side && i < side->participants_count; i++)
        if (text_equal(participant_entrant(&side->participants[i]), entrant))
            return &side->participants[i];
    return NULL;
}

bool participant_has_loss(const Participant *participant, const char *unit)
{
    for (size_t i = 0; participant && i < participant->losses_count; i++)
        if (text_equal(participant->losses[i].unit, unit))
            return true;
    return false;
}

static void keep_unsaid_of(Participant *participant, const Report *report, const Report *previous)
{
    const Participant *before = report_participant(previous, participant->player);
    bool still_absent = before && !report_participant(report, before->stands_in_for);
    if (still_absent && !participant->stands_in_for_given)
        participant->stands_in_for = before->stands_in_for;

    /* Losses are the force's, whoever led it. */
    before = participant->losses_given ? NULL : report_forerunner(previous, participant);
    if (before) {
        participant->losses = before->losses;
        participant->losses_count = before->losses_count;
    }
}

void report_keep_unsaid(Report *report, const Report *previous)
{
    for (Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++)
            keep_unsaid_of(&side->participants[place], report, previous);
        const Side *before = report_side_for(previous, participant_entrant(side->participants));
        if (before && !side->voluntary_retreat_given)
            side->voluntary_retreat = before->voluntary_retreat;
    }
}

const char *report_pointer(Arena *arena, size_t side, size_t place, const char *field)
{
    return text_format(arena, "/sides/%zu/participants/%zu/%s", side, place, field);
}

static bool is_only_stand_in(const Report *report, const Participant *participant)
{
    const char *absent = participant->stands_in_for;
    return !report_side_of(report, absent) &&
           side_stand_in(report_side_for(report, absent), absent) == participant;
}

static void validate_losses(Arena *arena, const Participant *participant, const char *pointer,
                            Error **error)
{
    for (size_t i = 0; i < participant->losses_count; i++) {
        size_t first = 0;
        while (!text_equal(participant->losses[first].unit, participant->losses[i].unit))
            first++;
        if (first < i)
            error_add_fault(arena, error, text_format(arena, "%s/%zu/unit", pointer, i),
                            "This unit's losses are given already.");
    }
}

static void validate_players(Arena *arena, const Report *report, Error **error)
{
    for (size_t i = 0; i < report->sides_count; i++) {
        for (size_t place = 0; place < report->sides[i].participants_count; place++) {
            const Participant *participant = &report->sides[i].participants[place];
            if (report_participant(report, participant->player) != participant)
                error_add_fault(arena, error, report_pointer(arena, i, place, "player"),
                                "This player is in the battle already.");
            if (participant->stands_in_for && !is_only_stand_in(report, participant))
                error_add_fault(arena, error, report_pointer(arena, i, place, "stands_in_for"),
                                "That player is in the battle already.");
            if (participant->losses_count)
                validate_losses(arena, participant, report_pointer(arena, i, place, "losses"),
                                error);
        }
    }
}

/* Why this side's result cannot stand, given how many sides have each result. */
static const char *result_fault(Result result, const size_t *sides_with, size_t sides)
{
    if (sides_with[RESULT_NONE] == sides)
        return NULL;
    if (sides_with[RESULT_NONE])
        return result == RESULT_NONE ? "Another side has a result, so this one needs one." : NULL;
    if (result == RESULT_DRAW)
        return sides_with[RESULT_DRAW] == 1 ? "A side cannot draw alone." : NULL;
    if (sides_with[result] == sides)
        return result == RESULT_WIN ? "The sides cannot all win." : "The sides cannot all lose.";
    return NULL;
}

static void validate_results(Arena *arena, const Report *report, Error **error)
{
    size_t sides_with[RESULT_LOSS + 1] = {0};
    for (size_t i = 0; i < report->sides_count; i++)
        sides_with[report->sides[i].result]++;
    for (size_t i = 0; i < report->sides_count; i++) {
        const char *fault = result_fault(report->sides[i].result, sides_with, report->sides_count);
        if (fault)
            error_add_fault(arena, error, text_format(arena, "/sides/%zu/result", i), "%s", fault);
    }
}

void report_validate(Arena *arena, const Report *report, Error **error)
{
    validate_players(arena, report, error);
    validate_results(arena, report, error);
}

static bool keeps_side(const Report *report, const Side *side)
{
    const Side *now = report_side_of(report, side->participants[0].player);
    for (size_t place = 0; now && place < side->participants_count; place++) {
        const Participant *was = &side->participants[place];
        if (report_side_of(report, was->player) != now ||
            !text_equal(participant_entrant(report_participant(report, was->player)),
                        participant_entrant(was)))
            return false;
    }
    return now && now->participants_count == side->participants_count;
}

bool report_keeps_every_side(const Report *report, const Report *previous)
{
    for (size_t i = 0; i < previous->sides_count; i++)
        if (!keeps_side(report, &previous->sides[i]))
            return false;
    return report->sides_count == previous->sides_count;
}
