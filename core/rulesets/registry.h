/* Every rule system, and how a game's name is matched to one. */
#pragma once

#include "core/rulesets/ruleset.h"

/* In order of id, and ends with NULL. */
extern const Ruleset *const rulesets[];

/* Forms of list for the games whose rules are not known. It ends with NULL. */
extern const Ruleset *const list_only_rulesets[];

/* NULL if there is none. */
const Ruleset *ruleset_find(const char *id);

/* As ruleset_find, among the list-only ones too. */
const Ruleset *ruleset_for_list(const char *id);

/* A rule system's id if `name` spells its id or its name, or else `name` itself. */
const char *game_canonical(Arena *arena, const char *name);

/* For people: a rule system's name if `game` is its id, or else `game` itself. */
const char *game_name(const char *game);

/* Equal for two spellings of one game. NULL for NULL. */
const char *game_key(Arena *arena, const char *name);
