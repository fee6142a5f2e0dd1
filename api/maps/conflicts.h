/* What corrections have left at odds with a map's published turns. */
#pragma once

#include "api/http/request.h"
#include "core/campaign/misfit.h"
#include "core/map/world.h"
#include "db/campaigns.h"
#include "db/maps.h"

/* Adds those that the caller may know of. Takes a league. */
void map_find_misfits(Request *request, const Campaign *campaign, Misfits *misfits);

/* Tells the sides that fought, once, when a battle of a published turn gets another outcome. */
void map_tell_of_corrections(Db *db, const Map *map, MapWorld *world);
