/* A catalogue's limits, such as "0 to 1" and "at most 25% of the points limit". */
#pragma once

#include "core/army/catalogue.h"

/* Holds the check's sheet to them. A list with no points limit is held to no shares. */
void check_quotas(Arena *arena, const Catalogue *catalogue, ListCheck *check);
