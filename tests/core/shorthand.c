#include "tests/core/shorthand.h"

#include "core/base/json_reader.h"
#include <stdint.h>
#include <string.h>

const char *quoted(const char *text)
{
    char *copy = text_copy(arena, text, strlen(text));
    for (char *at = copy; (at = strchr(at, '\''));)
        *at = '"';
    return copy;
}

const char *repeated(const char *text, size_t times)
{
    Buffer all = {.arena = arena};
    while (times--)
        buffer_add_text(&all, text);
    return buffer_text(&all);
}

json_t *parsed(const char *json)
{
    json_t *tree;
    if (json_read(arena, json, strlen(json), &tree))
        ck_abort_msg("This is not JSON: %.200s", json);
    return tree;
}

void *decoded(const Spec *spec, const char *json)
{
    const Error *error;
    void *value = spec_read(arena, spec, quoted(json), strlen(json), &error);
    ck_assert_msg(value, "%s", error->detail);
    return value;
}

const char *faults_of(const Error *error)
{
    Buffer lines = {.arena = arena};
    for (const Fault *fault = error ? error->faults : NULL; fault; fault = fault->next)
        buffer_add_text(&lines, text_format(arena, "%s%s %s", lines.length ? "\n" : "",
                                            fault->pointer, fault->detail));
    return buffer_text(&lines);
}

const char *decoding_faults(const Spec *spec, const char *json)
{
    const Error *error;
    const void *value = spec_read(arena, spec, quoted(json), strlen(json), &error);
    ck_assert_msg(!value != !error, "a value or an error, never both");
    ck_assert_msg(!error || error->kind == ERROR_INVALID, "%s", error->detail);
    return faults_of(error);
}

enum { FIRST_SEED = 1815 };
static uint64_t state = FIRST_SEED;

void reseed(int batch)
{
    state = FIRST_SEED + (uint64_t)batch;
}

int seeded_between(int least, int most)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((state >> 33) % (uint64_t)(most - least + 1));
}
