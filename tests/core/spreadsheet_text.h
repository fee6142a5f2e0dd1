#pragma once

#include <stddef.h>

/* What spreadsheet_read makes of the bytes: "[name] " for each named worksheet, and "3:a|b " for
 * each row, with # before a number and @ before a date. Or else the error's code and detail. */
const char *spreadsheet_text(const char *bytes, size_t length);
