/* What corrections have left at odds with a map's published turns. */
#pragma once

#include "api/http/request.h"
#include "core/campaign/misfit.h"
#include "db/campaigns.h"

/* Adds those that the caller may know of. Takes a league. */
void map_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits);
