/* Cursors. One names its route and the last item's place in the order, so that a write between
 * two pages moves nothing else. */
#pragma once

#include "api/http/request.h"

typedef struct {
    int limit;
    const char *cursor;
} PageQuery;

extern const Spec page_query_spec;

/* Sets `request->page`. Returns false if the cursor is not one of this route's. */
bool paging_read(Request *request, const PageQuery *query);
