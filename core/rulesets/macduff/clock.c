#include "core/rulesets/macduff/clock.h"

#include "core/base/forms.h"

#include <stdlib.h>

enum { TURN_MINUTES = 15, HOUR_MINUTES = 60, DAY_MINUTES = 24 * HOUR_MINUTES, MOST_TURNS = 1000 };

static const Field turn_fields[] = {
    {INT_FIELD(MacTurn, turn), .min = 1, .max = MOST_TURNS, .fallback = 1},
    {TEXT_FIELD(MacTurn, start), .max = 20,
     .about = "When turn 1 begins, such as `06:30`. Left out, midnight."},
};
const Spec mac_turn_spec = {SPEC_OF(MacTurn, "MacDuffTurn", turn_fields)};

static const Field time_fields[] = {
    {TEXT_FIELD(MacTime, begins), .about = "The time of day as the turn begins, such as `07:45`."},
    {TEXT_FIELD(MacTime, ends)},
    {INT_FIELD(MacTime, day), .about = "The day on which the turn begins, from 1."},
    {INT_FIELD(MacTime, elapsed_minutes), .about = "From the start to the end of this turn."},
    {EXPLANATION_FIELD(MacTime)},
};
const Spec mac_time_spec = {SPEC_OF(MacTime, "MacDuffTime", time_fields), .reply = true};

static const char *time_of_day(Arena *arena, int minutes)
{
    return text_format(arena, "%02d:%02d", minutes % DAY_MINUTES / HOUR_MINUTES,
                       minutes % HOUR_MINUTES);
}

const Error *mac_clock(Arena *arena, const MacTurn *turn, MacTime *time)
{
    const char *clock = turn->start ? turn->start : "00:00";
    if (!is_time_of_day(clock))
        return error_at(arena, ERROR_INVALID, "not_a_time", "/start",
                        "This must be a time of day, written like 06:30.");

    int start = (int)(strtol(clock, NULL, 10) * HOUR_MINUTES + strtol(clock + 3, NULL, 10));
    int elapsed = turn->turn * TURN_MINUTES;
    int begins = start + elapsed - TURN_MINUTES;
    *time = (MacTime){.begins = time_of_day(arena, begins),
                      .ends = time_of_day(arena, start + elapsed),
                      .day = 1 + begins / DAY_MINUTES,
                      .elapsed_minutes = elapsed};
    explain(arena, &time->explanation, "Turn 1 begins at %s.", time_of_day(arena, start));
    explain(arena, &time->explanation, "%d turn%s of %d minutes: %d h %02d min.", turn->turn,
            text_plural(turn->turn), TURN_MINUTES, elapsed / HOUR_MINUTES, elapsed % HOUR_MINUTES);
    explain(arena, &time->explanation, "Turn %d ends at %s.", turn->turn, time->ends);
    return NULL;
}
