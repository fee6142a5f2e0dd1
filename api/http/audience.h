/* Everyone who follows a topic on this server, each on the thread of their connection.
 *
 * News does not wake them all at once: they queue for turns to read it. Those who take part have
 * places of their own. Spectators go after them, one at a time, so that a crowd costs one database
 * connection and one core. Followers who would read the same thing share one reading. */
#pragma once

#include "api/http/bulletin.h"

typedef struct Audience Audience;
typedef struct Follower Follower;

typedef struct {
    const char *topic;
    const char *who; /* followers with the same one, or with none, see a topic alike */
    bool takes_part;
    bool displaces; /* another has been cut off to make room, and is about to leave */
    int after;
    int socket; /* the client's, which is only watched for its closing */

    /* Called on the follower's own thread. NULL if there is no memory. */
    Bulletin *(*read)(void *context, int after);
    void *context;
} Interest;

typedef enum {
    HEARD_NEWS,    /* there is a bulletin, though it may be empty */
    HEARD_NOTHING, /* the time ran out. The next wait reads anyway, when there is a place to spare.
                    */
    HEARD_THE_END, /* the client has gone, the server is stopping, or there is no memory */
} Heard;

Audience *audience_new(Arena *arena);

/* There is news of this topic, or with NULL, there may be of any. */
void audience_tell(Audience *audience, const char *topic);

/* Ends every wait, now and from now on. */
void audience_dismiss(Audience *audience);

int audience_size(Audience *audience);

/* NULL if there is no room. It starts with news to read, and leaves when the arena is freed. */
Follower *audience_join(Audience *audience, Arena *arena, Interest interest);

/* Each bulletin follows on from the one before. Whatever is heard, the caller drops `*bulletin`. */
Heard follower_wait(Follower *follower, int milliseconds, Bulletin **bulletin);
