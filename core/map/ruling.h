/* Changes to the open turn that are made by hand. */
#pragma once

#include "core/map/contact.h"

typedef struct {
    const char *side;
    const char *name;
} MapZoneName;

/* What it takes away goes before what it puts. */
typedef struct {
    const char *reason;
    MapUnitName *remove;
    size_t remove_count;
    MapZoneName *remove_zones;
    size_t remove_zones_count;
    TcsCell *clear;
    size_t clear_count;
    MapUnit *units;
    size_t units_count;
    TcsZone *zones;
    size_t zones_count;
    MapWork *works;
    size_t works_count;
    MapHolding *places;
    size_t places_count;
} MapRuling;

extern const Spec map_unit_name_spec, map_ruling_spec;

/* Each side is told of what concerns it, as the doing of `who`, such as "The umpire". With NULL,
 * nobody is told. After a refusal the world must not be used. Formations are not checked here.
 * With a `side`, only its own works are cleared. */
const Error *map_rule(MapWorld *world, const MapRuling *ruling, const char *who, const char *side);

/* As that, by someone who sees only `side`, which may be NULL. They may touch only what is its own,
 * within the layout's limits. With no `who` they keep to their set-up area, and with one they may
 * change the places too. */
const Error *map_rule_for_side(MapWorld *world, const MapRuling *ruling, const char *who,
                               const char *side);

/* Why the world's units do not fit its layout, or NULL. */
const Error *map_check_world(const MapWorld *world);
