#include "api/http/audience.h"

#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>
#include <sys/queue.h>
#include <time.h>
#include <unistd.h>

/* Below the limit on connections, so that there is room to write. Spectators cannot fill it. */
enum { MOST_FOLLOWERS = 1500, MOST_TO_ADMIT_A_SPECTATOR = 1000 };

enum { FRONT_PLACES = 3, BACK_PLACES = 1 };

/* Before each turn. Without gaps, a crowd keeps a core busy, and players' threads queue for it. */
static const struct timespec spectators_pause = {.tv_nsec = 200000};

typedef enum { NEWS_NONE, NEWS_UNLIKELY, NEWS_LIKELY } News;

typedef TAILQ_HEAD(Followers, Follower) Followers;

typedef struct {
    Followers queued;
    Followers called; /* whose turn it is */
    int free_places;
} Line;

/* The mutex guards the audience and its followers. A follower's own thread may read its `interest`
 * without it, since no other changes that. */
struct Audience {
    pthread_mutex_t mutex;
    Followers everyone;
    int size;
    Line front, back;
    bool dismissed;
};

typedef enum { BUSY, IDLE, QUEUED, CALLED } State;

struct Follower {
    Audience *audience;
    Interest interest;
    int bell; /* an eventfd */
    State state;
    News news;
    Line *line;       /* while it is queued or called */
    Bulletin *handed; /* by a twin, for it to take in its turn */
    TAILQ_ENTRY(Follower) in_audience;
    TAILQ_ENTRY(Follower) in_line;
};

static void line_init(Line *line, int places)
{
    TAILQ_INIT(&line->queued);
    TAILQ_INIT(&line->called);
    line->free_places = places;
}

Audience *audience_new(Arena *arena)
{
    Audience *audience = ARENA_NEW(arena, Audience, 1);
    pthread_mutex_init(&audience->mutex, NULL);
    TAILQ_INIT(&audience->everyone);
    line_init(&audience->front, FRONT_PLACES);
    line_init(&audience->back, BACK_PLACES);
    return audience;
}

static bool are_twins(const Interest *one, const Interest *other)
{
    bool alike = text_same(one->who, other->who);
    return one->after == other->after && alike && text_equal(one->topic, other->topic);
}

/* Anyone waits for a twin's reading, and a spectator for their own topic's players too. */
static bool must_wait(const Follower *follower)
{
    const Line *front = &follower->audience->front;
    const Interest *mine = &follower->interest;
    const Follower *ahead;
    TAILQ_FOREACH (ahead, &front->called, in_line)
        if (follower->line == front ? are_twins(&ahead->interest, mine)
                                    : text_equal(ahead->interest.topic, mine->topic))
            return true;
    return false;
}

static void call_from(Line *line)
{
    Follower *next = TAILQ_FIRST(&line->queued);
    while (next && line->free_places) {
        Follower *follower = next;
        next = TAILQ_NEXT(follower, in_line);
        if (must_wait(follower))
            continue;
        TAILQ_REMOVE(&line->queued, follower, in_line);
        TAILQ_INSERT_TAIL(&line->called, follower, in_line);
        line->free_places--;
        follower->state = CALLED;
        eventfd_write(follower->bell, 1);
    }
}

/* Any change may have made it someone's turn. */
static void call_and_unlock(Audience *audience)
{
    call_from(&audience->front);
    call_from(&audience->back);
    pthread_mutex_unlock(&audience->mutex);
}

static void step_out(Follower *follower)
{
    if (follower->state == QUEUED) {
        TAILQ_REMOVE(&follower->line->queued, follower, in_line);
    } else if (follower->state == CALLED) {
        TAILQ_REMOVE(&follower->line->called, follower, in_line);
        follower->line->free_places++;
    }
    follower->state = BUSY;
}

/* One that is already in the right line keeps its place. */
static void line_up(Follower *follower)
{
    Audience *audience = follower->audience;
    bool urgent = follower->interest.takes_part && follower->news == NEWS_LIKELY;
    Line *line = urgent ? &audience->front : &audience->back;
    if (follower->state == QUEUED && follower->line == line)
        return;
    step_out(follower);
    TAILQ_INSERT_TAIL(&line->queued, follower, in_line);
    follower->line = line;
    follower->state = QUEUED;
}

void audience_tell(Audience *audience, const char *topic)
{
    pthread_mutex_lock(&audience->mutex);
    Follower *follower;
    TAILQ_FOREACH (follower, &audience->everyone, in_audience) {
        if (topic && !text_equal(topic, follower->interest.topic))
            continue;
        follower->news = NEWS_LIKELY;
        if (follower->state == IDLE || follower->state == QUEUED)
            line_up(follower);
    }
    call_and_unlock(audience);
}

void audience_dismiss(Audience *audience)
{
    pthread_mutex_lock(&audience->mutex);
    audience->dismissed = true;
    const Follower *follower;
    TAILQ_FOREACH (follower, &audience->everyone, in_audience)
        eventfd_write(follower->bell, 1);
    pthread_mutex_unlock(&audience->mutex);
}

int audience_size(Audience *audience)
{
    pthread_mutex_lock(&audience->mutex);
    int size = audience->size;
    pthread_mutex_unlock(&audience->mutex);
    return size;
}

static void leave(void *owned)
{
    Follower *follower = owned;
    Audience *audience = follower->audience;
    pthread_mutex_lock(&audience->mutex);
    TAILQ_REMOVE(&audience->everyone, follower, in_audience);
    audience->size--;
    pthread_mutex_unlock(&audience->mutex);
    close(follower->bell);
}

Follower *audience_join(Audience *audience, Arena *arena, Interest interest)
{
    Follower *follower = ARENA_NEW(arena, Follower, 1);
    *follower =
        (Follower){audience, interest, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), .news = NEWS_LIKELY};
    if (follower->bell < 0)
        return NULL;
    pthread_mutex_lock(&audience->mutex);
    bool room = interest.displaces ||
                audience->size < (interest.takes_part ? MOST_FOLLOWERS : MOST_TO_ADMIT_A_SPECTATOR);
    if (room) {
        TAILQ_INSERT_TAIL(&audience->everyone, follower, in_audience);
        audience->size++;
    }
    pthread_mutex_unlock(&audience->mutex);
    if (!room) {
        close(follower->bell);
        return NULL;
    }
    arena_defer(arena, leave, follower);
    return follower;
}

/* A twin has then missed only what the reader has: what was told after the reading began. */
static void hand_to_twins(const Follower *reader, Bulletin *bulletin, const Line *line)
{
    Follower *twin;
    TAILQ_FOREACH (twin, &line->queued, in_line) {
        if (twin->handed || !are_twins(&twin->interest, &reader->interest))
            continue;
        twin->handed = bulletin_hold(bulletin);
        twin->news = reader->news;
    }
}

/* Lets go of the mutex meanwhile. */
static Bulletin *read_for_all(Follower *reader)
{
    Audience *audience = reader->audience;
    reader->news = NEWS_NONE;
    pthread_mutex_unlock(&audience->mutex);
    Bulletin *bulletin = reader->interest.read(reader->interest.context, reader->interest.after);
    pthread_mutex_lock(&audience->mutex);
    if (bulletin) {
        hand_to_twins(reader, bulletin, &audience->front);
        hand_to_twins(reader, bulletin, &audience->back);
    }
    return bulletin;
}

static void move_past(Follower *follower, const Bulletin *bulletin)
{
    if (bulletin->error)
        return;
    follower->interest.after = bulletin->last;
    follower->interest.takes_part = bulletin->takes_part;
    if (bulletin->more)
        follower->news = NEWS_LIKELY;
}

/* Returns whether the client is still there. */
static bool await_bell(const Follower *follower, int milliseconds)
{
    struct pollfd watched[] = {{follower->bell, POLLIN}, {follower->interest.socket, POLLRDHUP}};
    poll(watched, COUNT_OF(watched), milliseconds);
    return !watched[1].revents;
}

Heard follower_wait(Follower *follower, int milliseconds, Bulletin **bulletin)
{
    Audience *audience = follower->audience;
    pthread_mutex_lock(&audience->mutex);
    follower->state = IDLE;
    if (follower->news)
        line_up(follower);
    bool stays = !audience->dismissed;
    call_and_unlock(audience);

    stays = stays && await_bell(follower, milliseconds);
    if (stays && !follower->interest.takes_part)
        nanosleep(&spectators_pause, NULL);

    pthread_mutex_lock(&audience->mutex);
    eventfd_read(follower->bell, &(eventfd_t){0});
    stays = stays && !audience->dismissed;
    *bulletin = follower->handed;
    follower->handed = NULL;
    if (stays && !*bulletin && follower->state == CALLED) {
        *bulletin = read_for_all(follower);
        stays = *bulletin != NULL;
    }
    if (*bulletin)
        move_past(follower, *bulletin);
    else if (!follower->news)
        follower->news = NEWS_UNLIKELY;
    step_out(follower);
    call_and_unlock(audience);
    return !stays ? HEARD_THE_END : *bulletin ? HEARD_NEWS : HEARD_NOTHING;
}
