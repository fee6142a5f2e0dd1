/* T4. What a unit can do is data, so that a campaign can bring the types of its own century. */
#pragma once

#include "core/base/spec.h"

enum { TCS_LONGEST_LABEL = 60, TCS_HIGHEST_SPEED = 100 };

/* A transport carries any unit whose load is no greater than its lift. */
typedef enum { TCS_NO_LIFT, TCS_LIGHT, TCS_MEDIUM, TCS_HEAVY } TcsLoad;

/* What its counter shows. */
typedef enum {
    TCS_SYMBOL_INFANTRY,
    TCS_SYMBOL_AIRBORNE,
    TCS_SYMBOL_MECHANISED,
    TCS_SYMBOL_ARMOUR,
    TCS_SYMBOL_CAVALRY,
    TCS_SYMBOL_SCOUT,
    TCS_SYMBOL_ARTILLERY,
    TCS_SYMBOL_MORTAR,
    TCS_SYMBOL_ANTI_AIR,
    TCS_SYMBOL_ENGINEER,
    TCS_SYMBOL_HEADQUARTERS,
    TCS_SYMBOL_SIGNALS,
    TCS_SYMBOL_SUPPLY,
    TCS_SYMBOL_TRANSPORT,
    TCS_SYMBOL_AIRCRAFT,
    TCS_SYMBOL_HELICOPTER,
    TCS_SYMBOL_MISSILE,
    TCS_SYMBOL_MONSTER,
} TcsSymbol;

typedef struct {
    const char *name;
    const char *title;
    TcsSymbol symbol;
    int speed; /* cells a turn */
    TcsLoad load;
    TcsLoad lift;
    bool air;
    bool artillery;
    bool fuel;
    bool sees_far;
    bool scout; /* it halts nobody, and contact does not halt it */
} TcsType;

typedef struct {
    const TcsType *types;
    size_t count;
} TcsTypeSet;

typedef enum { TCS_MODERN, TCS_HORSE_AND_MUSKET, TCS_ANCIENT } TcsPeriod;
extern const char *const tcs_period_names[];

extern const Spec tcs_type_spec;

/* The types of the original program. */
extern const TcsTypeSet tcs_modern_types;

const TcsTypeSet *tcs_period_types(TcsPeriod period);

/* NULL if the set has no such type. */
const TcsType *tcs_type_named(const TcsTypeSet *set, const char *name);

bool tcs_type_carries(const TcsType *transport, const TcsType *cargo);
