/* What the battle routes take and give, apart from a report (core/battle/report.h). */
#pragma once

#include "core/base/spec.h"

typedef struct {
    const char *reason;
    const char *army; /* only when confirming */
} Ruling;

extern const Spec ruling_spec;
extern const Spec confirmation_spec;
extern const Spec battle_query_spec;
extern const Spec battle_spec;
extern const Spec battle_step_spec;
extern const Spec battle_actions_spec, battle_story_spec;
