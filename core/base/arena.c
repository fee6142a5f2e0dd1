#include "core/base/arena.h"

#include <setjmp.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* ASan only sees an overrun if each allocation is a block of its own. */
#ifdef __SANITIZE_ADDRESS__
static const size_t shared_block_size = 0;
#else
static const size_t shared_block_size = 16384;
#endif

typedef struct Block {
    struct Block *next;
    alignas(max_align_t) unsigned char bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *thing);
    void *thing;
} Deferred;

struct Arena {
    Block *blocks;
    unsigned char *spare; /* the unused end of the newest shared block */
    size_t spare_size;
    size_t allowance;
    Deferred *deferred;
    jmp_buf *guard;
};

Arena *arena_new(size_t cap)
{
    Arena *arena = calloc(1, sizeof *arena);
    if (arena)
        arena->allowance = cap;
    return arena;
}

void arena_free(Arena *arena)
{
    if (!arena)
        return;
    for (const Deferred *deferred = arena->deferred; deferred; deferred = deferred->next)
        deferred->release(deferred->thing);
    while (arena->blocks) {
        Block *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
    free(arena);
}

bool arena_guard(Arena *arena, void (*work)(void *context), void *context)
{
    jmp_buf guard;
    jmp_buf *outer = arena->guard;
    if (setjmp(guard)) {
        arena->guard = outer;
        return false;
    }
    arena->guard = &guard;
    work(context);
    arena->guard = outer;
    return true;
}

void arena_exhausted(Arena *arena)
{
    if (!arena->guard)
        abort();
    longjmp(*arena->guard, 1);
}

static unsigned char *add_block(Arena *arena, size_t size)
{
    Block *block = malloc(sizeof *block + size);
    if (!block)
        return NULL;
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

static unsigned char *take_from_shared_block(Arena *arena, size_t size)
{
    if (!arena->spare || size > arena->spare_size) {
        arena->spare = add_block(arena, shared_block_size);
        arena->spare_size = shared_block_size;
        if (!arena->spare)
            return NULL;
    }
    unsigned char *memory = arena->spare;
    arena->spare += size;
    arena->spare_size -= size;
    return memory;
}

void *arena_try_alloc(Arena *arena, size_t size)
{
    size_t padded = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (size > PTRDIFF_MAX || padded > arena->allowance)
        return NULL;
    bool shares = shared_block_size && padded <= shared_block_size / 4;
    unsigned char *memory = shares ? take_from_shared_block(arena, padded) : add_block(arena, size);
    if (!memory)
        return NULL;
    arena->allowance -= padded;
    return memset(memory, 0, size);
}

void *arena_alloc(Arena *arena, size_t size)
{
    void *memory = arena_try_alloc(arena, size);
    if (!memory)
        arena_exhausted(arena);
    return memory;
}

void *arena_array(Arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        arena_exhausted(arena);
    return arena_alloc(arena, count * size);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_array(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *arena_resize(Arena *arena, void *old, size_t size)
{
    typedef union {
        size_t size;
        max_align_t aligned;
    } Header;
    size_t held = old ? ((Header *)old - 1)->size : 0;
    if (old && size <= held)
        return old;
    if (size > PTRDIFF_MAX)
        arena_exhausted(arena);
    Header *header = arena_alloc(arena, sizeof *header + size);
    header->size = size;
    return old ? memcpy(header + 1, old, held) : header + 1;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
{
    if (items && count < *capacity)
        return items;
    void *larger = arena_array(arena, 2 * count + 4, size);
    *capacity = 2 * count + 4;
    return items ? memcpy(larger, items, count * size) : larger;
}

void arena_defer(Arena *arena, void (*release)(void *thing), void *thing)
{
    Deferred *deferred = arena_try_alloc(arena, sizeof *deferred);
    if (!deferred) {
        release(thing);
        arena_exhausted(arena);
    }
    *deferred = (Deferred){arena->deferred, release, thing};
    arena->deferred = deferred;
}

typedef struct {
    Arena *scratch; /* NULL once it is freed */
    void (*work)(Arena *scratch, void *context);
    void *context;
} Loan;

static void use_loan(void *context)
{
    const Loan *loan = context;
    loan->work(loan->scratch, loan->context);
}

static void end_loan(void *context)
{
    Loan *loan = context;
    arena_free(loan->scratch);
    loan->scratch = NULL;
}

void arena_with_scratch(Arena *arena, void (*work)(Arena *scratch, void *context), void *context)
{
    Loan *loan = ARENA_NEW(arena, Loan, 1);
    *loan = (Loan){arena_new(arena->allowance), work, context};
    arena_defer(arena, end_loan, loan); /* for when `work` exhausts `arena` itself */
    bool finished = loan->scratch && arena_guard(loan->scratch, use_loan, loan);
    end_loan(loan);
    if (!finished)
        arena_exhausted(arena);
}
