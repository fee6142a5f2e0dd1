/* The log, on standard error. */
#pragma once

#include "core/base/text.h"

/* One line, after the time. Control characters become spaces, so no text can forge another. */
PRINTF_LIKE(1, 2) void log_line(const char *format, ...);

/* Tells whoever ran the command why it failed. Returns EXIT_FAILURE. */
PRINTF_LIKE(1, 2) int log_failure(const char *format, ...);
