/* Each tool's request, its reply, and what turns one into the other. */
#pragma once

#include "core/rulesets/ruleset.h"

typedef const Error *FobTool(Arena *arena, const Roller *roller, const void *input,
                             const void **output);

enum { FOB_MOST_MODIFIER = 20 };
extern const Spec fob_melee_odds_spec;

extern const Spec fob_check_request_spec;
FobTool fob_run_check;

extern const Spec fob_melee_request_spec, fob_melee_reply_spec;
FobTool fob_run_melee;

extern const Spec fob_grid_request_spec, fob_grid_reply_spec;
FobTool fob_run_grid;

extern const Spec fob_deployment_request_spec, fob_deployment_reply_spec;
FobTool fob_run_deployment;

extern const Spec fob_morale_request_spec, fob_morale_reply_spec;
FobTool fob_run_morale;
