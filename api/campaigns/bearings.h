/* Everything that a battle bears on, as it stands. */
#pragma once

#include "api/http/request.h"
#include "core/campaign/figures.h"
#include "core/campaign/misfit.h"

typedef struct {
    Figures figures; /* of tables, ratings and forces */
    Misfits misfits;
} Bearings;

/* For the campaigns and games of both reports, in the subject's club. */
Bearings bearings_of(Request *request, const Report *one, const Report *other);
