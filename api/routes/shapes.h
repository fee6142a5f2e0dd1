/* What more than one file of routes takes or gives. */
#pragma once

#include "core/base/spec.h"

enum { LONGEST_USERNAME = 64, SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 256, LONGEST_CODE = 100 };

/* For a body with an army list in it, and for one with a story, in which a character can take
 * twelve bytes. */
enum { LIST_BODY_LIMIT = 512 * 1024, PROSE_BODY_LIMIT = 160 * 1024 };

/* A report's has room for a story and for losses. */
enum { REPORT_BODY_LIMIT = 2 * PROSE_BODY_LIMIT };

/* An army's has room for a list of LARGEST_LIST. */
enum { ARMY_BODY_LIMIT = 1280 * 1024, FILE_BODY_LIMIT = 10 * 1024 * 1024 };

enum { MOST_STORAGE_MB = 1000 * 1000 * 1000 };

extern const Spec user_spec;
