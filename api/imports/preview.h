/* A plan as the API shows it, for an organiser to check before importing. */
#pragma once

#include "api/imports/plan.h"

enum { PREVIEWED_BATTLES = 5, PREVIEWED_NAMES = 200 };

const char *import_preview_json(Db *db, const ImportPlan *plan);
