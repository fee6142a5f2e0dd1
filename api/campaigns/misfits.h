#pragma once

#include "api/http/request.h"
#include "core/campaign/misfit.h"
#include "db/campaigns.h"

/* All that wait for a ruling, of those that the caller may see. */
Misfits campaign_misfits(Request *request, const Campaign *campaign);
