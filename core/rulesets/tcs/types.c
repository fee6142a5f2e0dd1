#include "core/rulesets/tcs/types.h"

#include "core/base/text.h"

static const TcsType modern[] = {
    {"infantry", 1, TCS_LIGHT},
    {"airborne", 1, TCS_LIGHT},
    {"armored", 2, TCS_HEAVY},
    {"mobile_infantry", 3, TCS_MEDIUM},
    {"mobile_fuel", 3, TCS_HEAVY, .fuel = true},
    {"communications", 3, TCS_HEAVY},
    {"brigade_hq", 3, TCS_HEAVY},
    {"anti_air", 3, TCS_HEAVY},
    {"engineer", 3, TCS_HEAVY},
    {"light_artillery", 0, TCS_LIGHT, .artillery = true},
    {"mortar", 0, TCS_LIGHT, .artillery = true},
    {"heavy_artillery", 2, TCS_HEAVY, .artillery = true},
    {"light_transport", 3, TCS_HEAVY, .lift = TCS_LIGHT},
    {"heavy_transport", 3, TCS_HEAVY, .lift = TCS_MEDIUM},
    {"scout", 4, TCS_HEAVY, .sees_far = true, .scout = true},
    {"air_transport", 20, TCS_HEAVY, .lift = TCS_HEAVY, .air = true},
    {"spotter_plane", 20, TCS_HEAVY, .air = true, .sees_far = true},
    {"helicopter", 15, TCS_HEAVY, .air = true},
    {"ground_support", 30, TCS_HEAVY, .air = true},
};
const TcsTypeSet tcs_modern_types = {modern, COUNT_OF(modern)};

const TcsType *tcs_type_named(const TcsTypeSet *set, const char *name)
{
    for (size_t i = 0; i < set->count; i++)
        if (text_equal(set->types[i].name, name))
            return &set->types[i];
    return NULL;
}

bool tcs_type_carries(const TcsType *transport, const TcsType *cargo)
{
    return transport->lift != TCS_NO_LIFT && cargo->load <= transport->lift;
}
