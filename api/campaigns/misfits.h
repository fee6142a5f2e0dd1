#pragma once

#include "api/http/request.h"
#include "core/campaign/misfit.h"
#include "db/campaigns.h"

/* All that wait for a ruling, of those that the caller may see. */
Misfits campaign_misfits(Request *request, const Campaign *campaign);

/* The same, for a caller who has found those of the forces already. */
Misfits campaign_misfits_with(Request *request, const Campaign *campaign, Misfits of_forces);
