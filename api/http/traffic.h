/* What this server has done since it started. Any thread may read it. The number of open streams is
 * `audience_size`. */
#pragma once

#include <stdatomic.h>
#include <time.h>

enum { STATUS_CLASSES = 6 };

typedef struct {
    time_t started_at;
    atomic_int connections;
    atomic_int in_hand;                   /* requests begun and not finished, streams among them */
    atomic_llong replies[STATUS_CLASSES]; /* by the status's first digit: [2] counts 2xx */
    atomic_llong too_often;               /* 429s, which are also among the 4xx */
    atomic_llong unavailable;             /* 503s, which are also among the 5xx */
} Traffic;

static inline void traffic_count_reply(Traffic *traffic, int status)
{
    traffic->replies[status / 100]++;
    traffic->too_often += status == 429;
    traffic->unavailable += status == 503;
}
