#include "core/rulesets/macduff/macduff.h"

#include "core/rulesets/macduff/check.h"
#include "core/rulesets/macduff/clock.h"
#include "core/rulesets/macduff/move.h"
#include "core/rulesets/macduff/referee/referee.h"
#include "core/rulesets/macduff/shooting.h"

typedef struct {
    MacList list;
} CheckRequest;

static const Field check_fields[] = {
    {OBJECT_FIELD(CheckRequest, list, MacList, &mac_list_spec), .required = true},
};
static const Spec check_spec = {SPEC_OF(CheckRequest, "MacDuffCheck", check_fields)};

static const Error *run_check(Arena *arena, const Roller *roller, const void *input,
                              const void **output)
{
    (void)roller;
    const CheckRequest *request = input;
    *output = mac_check(arena, &request->list);
    return NULL;
}

static const Error *run_clock(Arena *arena, const Roller *roller, const void *input,
                              const void **output)
{
    (void)roller;
    MacTime *time = ARENA_NEW(arena, MacTime, 1);
    *output = time;
    return mac_clock(arena, input, time);
}

static const Error *run_move(Arena *arena, const Roller *roller, const void *input,
                             const void **output)
{
    (void)roller;
    MacAllowance *allowance = ARENA_NEW(arena, MacAllowance, 1);
    *output = allowance;
    return mac_move(arena, input, allowance);
}

static const Error *run_shooting(Arena *arena, const Roller *roller, const void *input,
                                 const void **output)
{
    MacFire *fire = ARENA_NEW(arena, MacFire, 1);
    *output = fire;
    return mac_shoot(arena, roller, input, fire);
}

static const RuleTool tools[] = {
    {"check", "Check a MacDuff list", &check_spec, &list_check_spec, run_check},
    {"clock", "Tell the time of a MacDuff turn", &mac_turn_spec, &mac_time_spec, run_clock},
    {"move", "Measure a MacDuff move", &mac_move_spec, &mac_allowance_spec, run_move},
    {"shooting", "Work out a MacDuff volley or bombardment", &mac_shooting_spec, &mac_fire_spec,
     run_shooting},
};

const Ruleset macduff = {
    .id = "macduff",
    .name = "MacDuff",
    .about = "Horse and musket battles with battalions, in which cards decide who acts next.",
    .credit = "Ross Macfarlane's 2012 notes on With MacDuff to the Frontier for larger armies",
    .version = 1,
    .options_spec = &mac_options_spec,
    .list = &mac_list_form,
    .referee = &mac_referee,
    .tools = tools,
    .tools_count = COUNT_OF(tools),
};
