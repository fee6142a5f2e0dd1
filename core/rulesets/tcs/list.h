/* An order of battle: brigades, their battalions, and the battalions' companies. */
#pragma once

#include "core/army/part.h"

enum { TCS_LAST_BRIGADE = 999 };

typedef enum { TCS_IN_LINE, TCS_IN_SUPPORT, TCS_SPECIAL } TcsDuty;

typedef struct {
    Part part;
    const char *type;
    int points;
} TcsCompany;

typedef struct {
    Part part;
    TcsDuty duty;
    TcsCompany *units;
    size_t units_count;
} TcsBattalion;

typedef struct {
    Part part;
    int number; /* 0 for one more than the brigade before */
    TcsBattalion *battalions;
    size_t battalions_count;
} TcsBrigade;

typedef struct {
    ListHeading heading;
    TcsBrigade *brigades;
    size_t brigades_count;
} TcsList;

extern const Spec tcs_list_spec;
extern const Spec tcs_company_spec;
