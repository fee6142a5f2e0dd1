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
    _Atomic time_t unavailable_at;        /* of the last 503 */
    _Atomic time_t failed_at;             /* of the last of any other 5xx */
} Traffic;

static inline void traffic_count_reply(Traffic *traffic, int status)
{
    traffic->replies[status / 100]++;
    traffic->too_often += status == 429;
    traffic->unavailable += status == 503;
    if (status == 503)
        traffic->unavailable_at = time(NULL);
    else if (status >= 500)
        traffic->failed_at = time(NULL);
}
