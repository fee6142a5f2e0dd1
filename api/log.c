#include "api/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void log_line(const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    text_disarm(message);

    char stamp[sizeof "2026-03-14T19:30:00Z"];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    fprintf(stderr, "%s %s\n", stamp, message);
}

int log_failure(const char *format, ...)
{
    char *message;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&message, format, arguments) < 0)
        message = NULL;
    va_end(arguments);
    if (message)
        text_disarm(message);
    fprintf(stderr, "adjutant: %s\n", message ? message : "there is not enough memory");
    free(message);
    return EXIT_FAILURE;
}
