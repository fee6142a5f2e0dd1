/* What the routes of imports.c take and give. */
#pragma once

#include "api/http/route.h"

extern const Spec import_query_spec, import_preview_query_spec;
extern const Family import_families[];
extern const Spec import_spec, import_preview_spec, import_progress_spec;
