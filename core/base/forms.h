/* The kinds of text that have a fixed form. */
#pragma once

#include <stdbool.h>

/* A real day of the Gregorian calendar, from 0001-01-01 to 9999-12-31, written so. */
bool is_date(const char *text);

/* False only if both dates are given, and the last is before the first. */
bool dates_in_order(const char *first, const char *last);

/* From 00:00 to 23:59, written so. */
bool is_time_of_day(const char *text);

/* An id as we issue them: a UUID in lower case. */
bool is_id(const char *text);
