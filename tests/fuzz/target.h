/* What a fuzz target is, and what the harness gives it. A target states its properties with check's
 * assertions, and has a fresh `arena` for each input, so it can use the helpers of tests/core. */
#pragma once

#include "core/formats/encoding.h"
#include "tests/core/shorthand.h"

/* The server's caps on a request's memory, by kind of route. */
enum { USUAL_MEMORY = 32 << 20, HEAVY_MEMORY = 256 << 20, BULK_MEMORY = 768 << 20 };

typedef struct {
    const char *name;
    size_t memory;
    void (*try)(Bytes input);
    /* Calls `seed` for each input that a corpus starts with. */
    void (*sow)(void);
    /* Makes a change that keeps the input's structure, by seeded chance. It may be NULL. */
    Bytes (*vary)(Bytes input);
} Target;

extern const Target urls_target, specs_target, dice_target, rosters_target, sheets_target,
    dates_target, actions_target, texts_target;

void seed(Bytes input);
void seed_texts(const char *const *texts, size_t count);
#define SEEDS(...)                                                                                 \
    seed_texts((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))
