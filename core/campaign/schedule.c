#include "core/campaign/schedule.h"

#include "core/base/forms.h"

static const Field round_fields[] = {
    {TEXT_FIELD(Round, title), .max = LONGEST_SCENARIO},
    {DATE_FIELD(Round, starts_on)},
    {DATE_FIELD(Round, ends_on), .about = "Its games are due at the campaign's `deadline_time`."},
    {INT_FIELD(Round, points_limit), GIVEN(Round, points_limit), .min = 1, .max = MOST_POINTS_LIMIT,
     .about = "For armies, from this round on."},
};
static const Spec round_spec = {SPEC_OF(Round, "RoundInput", round_fields)};

static const Field schedule_fields[] = {
    {LIST_FIELD(Schedule, rounds, Round, &round_spec), .required = true, .max_items = MOST_ROUNDS},
    {PROSE_FIELD(Schedule, reason), .max = LONGEST_REASON},
};
const Spec schedule_input_spec = {SPEC_OF(Schedule, "ScheduleInput", schedule_fields)};

void schedule_validate(Arena *arena, const Schedule *schedule, int started, Error **error)
{
    if (schedule->rounds_count < (size_t)started)
        error_add_fault(arena, error, "/rounds", "Round %d has started, so it must stay.", started);
    const char *last_end = NULL;
    for (size_t i = 0; i < schedule->rounds_count; i++) {
        const Round *round = &schedule->rounds[i];
        const char *pointer = text_format(arena, "/rounds/%zu/ends_on", i);
        if (!dates_in_order(round->starts_on, round->ends_on))
            error_add_fault(arena, error, pointer, "A round cannot end before it starts.");
        else if (!dates_in_order(last_end, round->ends_on))
            error_add_fault(arena, error, pointer, "An earlier round ends later than this.");
        last_end = round->ends_on ? round->ends_on : last_end;
    }
}
