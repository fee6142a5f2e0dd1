#include "api/campaigns/forces.h"

/* No campaign holds a list yet, so there is nothing to find. */

void forces_resolve_report(Request *request, const Campaign *campaign, Report *report,
                           const Battle *battle, Error **error)
{
    (void)request, (void)campaign, (void)report, (void)battle, (void)error;
}

void forces_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits)
{
    (void)request, (void)campaign, (void)misfits;
}

void forces_find_figures(Request *request, const Campaign *campaign, Figures *figures)
{
    (void)request, (void)campaign, (void)figures;
}

Chore *forces_find_chores(Db *db, const Campaign *campaign, const char *player, size_t *count)
{
    (void)db, (void)campaign, (void)player;
    *count = 0;
    return NULL;
}
