/* The tool that activates a group: its Will, its odds, and what a roll buys. */
#pragma once

#include "core/rulesets/ruleset.h"

extern const Spec bow_command_spec;
extern const Spec bow_command_reply_spec;
const Error *bow_command_run(Arena *arena, const Roller *roller, const void *input,
                             const void **output);
