/* T5. In brigade 23, the first battalion is 231, its first company 2311 and its transport 2310.
 * Brigade support is 230x, and special units are 239x. */
#pragma once

#include "core/rulesets/tcs/list.h"
#include "core/rulesets/tcs/types.h"

enum { TCS_NO_NUMBER = -1, TCS_DIGITS = 10 };

/* The numbers given so far in one brigade. Start it as `{.brigade = 23}`. */
typedef struct {
    int brigade;
    int line_battalions;
    int companies[TCS_DIGITS]; /* by the battalion's last digit */
    bool has_nought[TCS_DIGITS];
} TcsNumbering;

/* Each gives the next number, or TCS_NO_NUMBER once they have run out. `type` may be NULL. */
int tcs_number_battalion(TcsNumbering *numbering, TcsDuty duty);
int tcs_number_company(TcsNumbering *numbering, int battalion, const TcsType *type);
