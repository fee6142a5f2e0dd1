/* Every battle that a search finds, streamed from one snapshot. */
#pragma once

#include "api/http/request.h"
#include "db/battle_filter.h"

typedef enum { EXPORT_NONE, EXPORT_NDJSON, EXPORT_CSV } ExportFormat;

/* Both end with NULL. The types begin with that of EXPORT_NDJSON. */
extern const char *const export_media_types[];
extern const char *const export_format_names[];

typedef struct {
    BattleFilter filter;
    ExportFormat format;
} BattleQuery;

/* From the query's `format`, or else the Accept header. */
ExportFormat export_wanted(const Request *request);

/* For a Reply's `stream`. */
const Error *export_battles(const Request *request, HttpResponse *response);
