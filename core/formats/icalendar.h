/* Writing a calendar of deadlines, as RFC 5545 has it. */
#pragma once

#include "core/base/arena.h"

/* A moment with no length. Instants are in UTC, written 20260314T193000Z. */
typedef struct {
    const char *uid; /* the same for as long as it is the same event */
    int sequence;    /* it rises when the event moves */
    const char *at;
    const char *summary;
    const char *description; /* these two may be NULL */
    const char *url;
    bool cancelled;
} CalendarEvent;

typedef struct {
    const char *name;
    const char *written_at;
    const CalendarEvent *events;
    size_t events_count;
} Calendar;

const char *icalendar_write(Arena *arena, const Calendar *calendar);
