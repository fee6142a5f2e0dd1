/* New Recruit's JSON is BattleScribe's XML in other clothes: an object for each element, with its
 * attributes and its "$text" as members, and an array for each plural. */
#pragma once

#include "core/formats/roster/draft.h"

/* Gives the draft the elements that the same roster would have in XML. */
const Error *roster_json_read(Arena *arena, Bytes text, Draft *draft);
