/* T4. What a unit can do is data, so that a campaign can bring the types of its own century. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A transport carries any unit whose load is no greater than its lift. */
typedef enum { TCS_NO_LIFT, TCS_LIGHT, TCS_MEDIUM, TCS_HEAVY } TcsLoad;

typedef struct {
    const char *name;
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

/* The types of the original program. */
extern const TcsTypeSet tcs_modern_types;

/* NULL if the set has no such type. */
const TcsType *tcs_type_named(const TcsTypeSet *set, const char *name);

bool tcs_type_carries(const TcsType *transport, const TcsType *cargo);
