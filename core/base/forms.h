/* The two kinds of text that have a fixed form. */
#pragma once

#include <stdbool.h>

/* A real day of the Gregorian calendar, from 0001-01-01 to 9999-12-31, written so. */
bool is_date(const char *text);

/* An id as we issue them: a UUID in lower case. */
bool is_id(const char *text);
