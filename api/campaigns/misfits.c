#include "api/campaigns/misfits.h"

#include "api/campaigns/forces.h"
#include "api/maps/conflicts.h"
#include "db/misfits.h"

Misfits campaign_misfits(Request *request, const Campaign *campaign)
{
    Misfits of_forces = {0};
    forces_find_misfits(request, campaign, &of_forces);
    return campaign_misfits_with(request, campaign, of_forces);
}

Misfits campaign_misfits_with(Request *request, const Campaign *campaign, Misfits of_forces)
{
    Misfits misfits = {0};
    misfits_find_in_fixtures(request->db, campaign->id, &misfits);
    map_find_misfits(request, campaign, &misfits);
    for (size_t i = 0; i < of_forces.count; i++)
        misfits_add(request->arena, &misfits, of_forces.items[i]);
    if (misfits.count)
        misfits_remove_accepted(request->db, campaign->id, &misfits);
    return misfits;
}
