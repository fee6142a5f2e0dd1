/* A reply's body that is made as the client takes it, in constant memory. */
#pragma once

#include "core/base/buffer.h"

typedef enum { BODY_GOES_ON, BODY_WHOLE, BODY_BROKEN } BodyState;

typedef struct BodySource BodySource;

/* Appends a little more to `out`, whose arena lasts only until that has been sent. */
typedef BodyState BodyWriter(void *context, Buffer *out);

BodySource *body_source_new(Arena *arena, BodyWriter *write, void *context);

/* For a writer that waits for things to happen. Whatever it appends is sent at once. */
BodySource *body_source_live(Arena *arena, BodyWriter *write, void *context);

/* Copies out up to `room` bytes, and returns how many. That is 0 only at the end, and then
 * `*state` says whether the body was whole. */
size_t body_source_read(BodySource *source, char *into, size_t room, BodyState *state);
