#include "api/http/body_source.h"

#include <string.h>

enum { BATCH_BYTES = 32 << 10, BATCH_MEMORY = 32 << 20 };

struct BodySource {
    BodyWriter *write;
    void *context;
    bool live;
    BodyState state;
    Buffer batch; /* in an arena of its own */
    size_t sent;
};

static void release(void *owned)
{
    arena_free(((BodySource *)owned)->batch.arena);
}

BodySource *body_source_new(Arena *arena, BodyWriter *write, void *context)
{
    BodySource *source = ARENA_NEW(arena, BodySource, 1);
    *source = (BodySource){write, context};
    arena_defer(arena, release, source);
    return source;
}

BodySource *body_source_live(Arena *arena, BodyWriter *write, void *context)
{
    BodySource *source = body_source_new(arena, write, context);
    source->live = true;
    return source;
}

static void fill(void *context)
{
    BodySource *source = context;
    if (source->live) {
        source->state = source->write(source->context, &source->batch);
        return;
    }
    buffer_reserve(&source->batch, BATCH_BYTES + BATCH_BYTES / 2);
    while (source->state == BODY_GOES_ON && source->batch.length < BATCH_BYTES)
        source->state = source->write(source->context, &source->batch);
}

static void next_batch(BodySource *source)
{
    arena_free(source->batch.arena);
    source->batch = (Buffer){.arena = arena_new(BATCH_MEMORY)};
    source->sent = 0;
    if (!source->batch.arena || !arena_guard(source->batch.arena, fill, source))
        source->state = BODY_BROKEN;
}

size_t body_source_read(BodySource *source, char *into, size_t room, BodyState *state)
{
    while (source->sent == source->batch.length && source->state == BODY_GOES_ON)
        next_batch(source);
    size_t left = source->batch.length - source->sent;
    size_t length = left < room ? left : room;
    if (length)
        memcpy(into, source->batch.bytes + source->sent, length);
    source->sent += length;
    *state = source->state;
    return length;
}
