#include "core/rulesets/tcs/types.h"

const char *const tcs_period_names[] = {"modern", "horse_and_musket", "ancient", NULL};

static const char *const load_names[] = {"", "light", "medium", "heavy", NULL};
static const char *const symbol_names[] = {
    "infantry", "airborne",   "mechanised", "armour",       "cavalry", "scout",  "artillery",
    "mortar",   "anti_air",   "engineer",   "headquarters", "signals", "supply", "transport",
    "aircraft", "helicopter", "missile",    "monster",      NULL,
};

static const Field type_fields[] = {
    {TEXT_FIELD(TcsType, name), .required = true, .max = TCS_LONGEST_LABEL,
     .about = "What a unit's `type` says."},
    {TEXT_FIELD(TcsType, title), .max = TCS_LONGEST_LABEL, .about = "For people."},
    {CHOICE_FIELD(TcsType, symbol, symbol_names)},
    {INT_FIELD(TcsType, speed), .max = TCS_HIGHEST_SPEED, .about = "In cells a turn."},
    {CHOICE_FIELD(TcsType, load, load_names), .sometimes = true,
     .about = "The least lift that can carry it. Heavy by default."},
    {CHOICE_FIELD(TcsType, lift, load_names), .sometimes = true, .about = "Of a transport."},
    {BOOL_FIELD(TcsType, air)},
    {BOOL_FIELD(TcsType, artillery)},
    {BOOL_FIELD(TcsType, fuel)},
    {BOOL_FIELD(TcsType, sees_far)},
    {BOOL_FIELD(TcsType, scout), .about = "It halts nobody, and contact does not halt it."},
};
const Spec tcs_type_spec = {SPEC_OF(TcsType, "TcsType", type_fields)};

// clang-format off
static const TcsType modern[] = {
    {"infantry", "Infantry", TCS_SYMBOL_INFANTRY, 1, TCS_LIGHT},
    {"airborne", "Airborne infantry", TCS_SYMBOL_AIRBORNE, 1, TCS_LIGHT},
    {"armored", "Armour", TCS_SYMBOL_ARMOUR, 2, TCS_HEAVY},
    {"mobile_infantry", "Mobile infantry", TCS_SYMBOL_MECHANISED, 3, TCS_MEDIUM},
    {"mobile_fuel", "Fuel column", TCS_SYMBOL_SUPPLY, 3, TCS_HEAVY, .fuel = true},
    {"communications", "Signals", TCS_SYMBOL_SIGNALS, 3, TCS_HEAVY},
    {"brigade_hq", "Brigade headquarters", TCS_SYMBOL_HEADQUARTERS, 3, TCS_HEAVY},
    {"anti_air", "Anti-aircraft guns", TCS_SYMBOL_ANTI_AIR, 3, TCS_HEAVY},
    {"engineer", "Engineers", TCS_SYMBOL_ENGINEER, 3, TCS_HEAVY},
    {"light_artillery", "Light artillery", TCS_SYMBOL_ARTILLERY, 0, TCS_LIGHT, .artillery = true},
    {"mortar", "Mortars", TCS_SYMBOL_MORTAR, 0, TCS_LIGHT, .artillery = true},
    {"heavy_artillery", "Heavy artillery", TCS_SYMBOL_ARTILLERY, 2, TCS_HEAVY, .artillery = true},
    {"light_transport", "Light transport", TCS_SYMBOL_TRANSPORT, 3, TCS_HEAVY, .lift = TCS_LIGHT},
    {"heavy_transport", "Heavy transport", TCS_SYMBOL_TRANSPORT, 3, TCS_HEAVY, .lift = TCS_MEDIUM},
    {"scout", "Scouts", TCS_SYMBOL_SCOUT, 4, TCS_HEAVY, .sees_far = true, .scout = true},
    {"air_transport", "Air transport", TCS_SYMBOL_AIRCRAFT, 20, TCS_HEAVY, .lift = TCS_HEAVY, .air = true},
    {"spotter_plane", "Spotter plane", TCS_SYMBOL_AIRCRAFT, 20, TCS_HEAVY, .air = true, .sees_far = true},
    {"helicopter", "Helicopters", TCS_SYMBOL_HELICOPTER, 15, TCS_HEAVY, .air = true},
    {"ground_support", "Ground attack aircraft", TCS_SYMBOL_AIRCRAFT, 30, TCS_HEAVY, .air = true},
};

static const TcsType horse_and_musket[] = {
    {"infantry", "Infantry", TCS_SYMBOL_INFANTRY, 2, TCS_LIGHT},
    {"light_infantry", "Light infantry", TCS_SYMBOL_INFANTRY, 3, TCS_LIGHT},
    {"heavy_cavalry", "Heavy cavalry", TCS_SYMBOL_CAVALRY, 3, TCS_MEDIUM},
    {"light_cavalry", "Light cavalry", TCS_SYMBOL_CAVALRY, 4, TCS_MEDIUM},
    {"vedettes", "Vedettes", TCS_SYMBOL_SCOUT, 4, TCS_MEDIUM, .sees_far = true, .scout = true},
    {"foot_artillery", "Foot artillery", TCS_SYMBOL_ARTILLERY, 2, TCS_HEAVY, .artillery = true},
    {"horse_artillery", "Horse artillery", TCS_SYMBOL_ARTILLERY, 3, TCS_HEAVY, .artillery = true},
    {"siege_guns", "Siege guns", TCS_SYMBOL_MORTAR, 0, TCS_HEAVY, .artillery = true},
    {"headquarters", "Headquarters", TCS_SYMBOL_HEADQUARTERS, 4, TCS_LIGHT},
    {"sappers", "Sappers", TCS_SYMBOL_ENGINEER, 2, TCS_LIGHT},
    {"supply_train", "Supply train", TCS_SYMBOL_SUPPLY, 1, TCS_HEAVY, .fuel = true},
    {"draught_teams", "Draught teams", TCS_SYMBOL_TRANSPORT, 1, TCS_HEAVY, .lift = TCS_HEAVY},
};

static const TcsType ancient[] = {
    {"heavy_foot", "Heavy foot", TCS_SYMBOL_INFANTRY, 2, TCS_LIGHT},
    {"light_foot", "Light foot", TCS_SYMBOL_INFANTRY, 3, TCS_LIGHT},
    {"archers", "Archers", TCS_SYMBOL_MISSILE, 2, TCS_LIGHT},
    {"heavy_horse", "Heavy horse", TCS_SYMBOL_CAVALRY, 3, TCS_MEDIUM},
    {"light_horse", "Light horse", TCS_SYMBOL_CAVALRY, 4, TCS_MEDIUM},
    {"chariots", "Chariots", TCS_SYMBOL_CAVALRY, 3, TCS_HEAVY},
    {"outriders", "Outriders", TCS_SYMBOL_SCOUT, 5, TCS_MEDIUM, .sees_far = true, .scout = true},
    {"war_beasts", "Elephants or monsters", TCS_SYMBOL_MONSTER, 2, TCS_HEAVY},
    {"war_engines", "War engines", TCS_SYMBOL_MORTAR, 0, TCS_HEAVY, .artillery = true},
    {"wizards", "Wizards", TCS_SYMBOL_SIGNALS, 2, TCS_LIGHT, .artillery = true},
    {"retinue", "General's retinue", TCS_SYMBOL_HEADQUARTERS, 4, TCS_MEDIUM},
    {"baggage", "Baggage train", TCS_SYMBOL_TRANSPORT, 1, TCS_HEAVY, .lift = TCS_HEAVY},
    {"flyers", "Flying beasts", TCS_SYMBOL_AIRCRAFT, 10, TCS_HEAVY, .lift = TCS_LIGHT, .air = true, .sees_far = true},
};
// clang-format on

const TcsTypeSet tcs_modern_types = {modern, COUNT_OF(modern)};

const TcsTypeSet *tcs_period_types(TcsPeriod period)
{
    static const TcsTypeSet earlier[] = {
        [TCS_HORSE_AND_MUSKET] = {horse_and_musket, COUNT_OF(horse_and_musket)},
        [TCS_ANCIENT] = {ancient, COUNT_OF(ancient)},
    };
    return period == TCS_MODERN ? &tcs_modern_types : &earlier[period];
}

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
