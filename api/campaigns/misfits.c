#include "api/campaigns/misfits.h"

#include "api/campaigns/forces.h"
#include "db/misfits.h"

Misfits campaign_misfits(Request *request, const Campaign *campaign)
{
    Misfits misfits = {0};
    misfits_find_in_fixtures(request->db, campaign->id, &misfits);
    forces_find_misfits(request, campaign, &misfits);
    if (misfits.count)
        misfits_remove_accepted(request->db, campaign->id, &misfits);
    return misfits;
}
