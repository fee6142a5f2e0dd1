/* Memory with one owner and one lifetime: everything a request allocates is freed together. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Arena Arena;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ARENA_NEW(arena, Type, count) ((Type *)arena_array((arena), (count), sizeof(Type)))
#define ARENA_COPY(arena, items, count) arena_copy((arena), (items), (count), sizeof *(items))

/* An arena that hands out at most `cap` bytes. NULL if there is no memory for it. */
Arena *arena_new(size_t cap);

/* Runs the deferred releases, newest first, then frees the memory. Takes NULL. */
void arena_free(Arena *arena);

/* Runs `work`. Returns false if the arena ran out, in which case `work` was abandoned at that
 * allocation. So `work` may hold nothing, across an allocation, that the arena does not own.
 * Guards nest. */
bool arena_guard(Arena *arena, void (*work)(void *context), void *context);

/* Abandons the innermost guard's work as too large. With no guard, aborts. */
_Noreturn void arena_exhausted(Arena *arena);

/* Zeroed memory, aligned for any type. Never NULL: see arena_guard. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size);
__attribute__((returns_nonnull)) void *arena_array(Arena *arena, size_t count, size_t size);
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *items, size_t count,
                                                  size_t size);

/* A realloc for libraries' hooks. `old` is NULL, or came from here. */
__attribute__((returns_nonnull)) void *arena_resize(Arena *arena, void *old, size_t size);

/* Returns `items`, or a larger copy, with room for one more than `count`. Start with NULL and 0. */
__attribute__((returns_nonnull)) void *arena_grow(Arena *arena, void *items, size_t count,
                                                  size_t *capacity, size_t size);

/* Adds to a list that is kept beside its `_count` and `_capacity`. The item is worked out first. */
#define ARENA_APPEND(arena, list, ...)                                                             \
    do {                                                                                           \
        __typeof__(*(list)) appended_ = __VA_ARGS__;                                               \
        (list) = arena_grow((arena), (list), list##_count, &list##_capacity, sizeof appended_);    \
        (list)[list##_count++] = appended_;                                                        \
    } while (0)

/* As arena_alloc, but NULL past the cap. For a caller that must tidy up first. */
void *arena_try_alloc(Arena *arena, size_t size);

/* Gives `thing` to the arena, which calls `release` on it even if this call runs out. */
void arena_defer(Arena *arena, void (*release)(void *thing), void *thing);

/* Runs `work` with a second arena, as large as what is left of this one, and then frees that. So a
 * large step leaves behind only its result. If the scratch runs out, so does `arena`. */
void arena_with_scratch(Arena *arena, void (*work)(Arena *scratch, void *context), void *context);
