/* Every rule system, and how a game's name is matched to one. */
#pragma once

#include "core/base/embedded.h"
#include "core/rulesets/ruleset.h"

/* In order of id, and ends with NULL. */
extern const Ruleset *const rulesets[];

/* Named SYSTEM/catalogues/FACTION.json, where SYSTEM is the rule system's folder. */
extern const EmbeddedFiles catalogue_files;

/* NULL if there is none. */
const Ruleset *ruleset_find(const char *id);
const RuleTool *ruleset_tool(const Ruleset *ruleset, const char *name);

/* Whether `file`, one of catalogue_files, belongs to the rule system. */
bool ruleset_has_catalogue(const Ruleset *ruleset, const EmbeddedFile *file);

/* A rule system's id if `name` spells its id or its name, or else `name` itself. */
const char *game_canonical(Arena *arena, const char *name);

/* Equal for two spellings of one game. NULL for NULL. */
const char *game_key(Arena *arena, const char *name);
