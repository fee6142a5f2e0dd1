/* What importing a sheet into a club would do. Working that out stores nothing. */
#pragma once

#include "api/http/request.h"
#include "core/battle/import/roll.h"
#include "core/formats/battle_sheet/names.h"

typedef struct {
    const char *game;
    const char *campaign;
    DateOrder date_order;
    const char *worksheet;
    bool skip_unplayed;
    const char *file_name;
    bool dry_run;
} ImportQuery;

typedef struct {
    BattleSheet sheet;  /* less the battles that the club has already */
    const char **keys;  /* the import key of each that is left */
    size_t duplicates;
    Roll *roll;
    SimilarNames similar;
    Error *warnings; /* only its faults matter */
    Error *error;    /* why the sheet cannot be imported, or NULL */
} ImportPlan;

/* Reads the request's file as its query says. Returns an error only if it is not a spreadsheet or
 * the query names what the club does not have; the sheet's own faults are in the plan. */
const Error *import_plan(const Request *request, ImportPlan *plan);
