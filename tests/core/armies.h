/* Armies and catalogues in one line. Write ' for " in their JSON. */
#pragma once

#include "core/army/judged_army.h"
#include "tests/core/tools.h"

/* A completed catalogue. `members` is all of it but its name and rule system. */
const Catalogue *catalogue_of(const char *ruleset, const char *members);

/* An army called "Host", whose list must be of its system's form. */
JudgedArmy mustered(const char *ruleset, const char *list, Muster muster);

/* A plain army with one group, which holds these units. */
JudgedArmy plain_army(const char *units);

/* Each violation's code and pointer, with a comma between violations. */
const char *violations_of(JudgedArmy judged);
