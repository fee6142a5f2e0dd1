/* libFuzzer's entry points. It passes over the two flags that are ours:
 *
 *     fuzzer --target=NAME --sow=FOLDER     writes the target's seeds, and stops
 *     fuzzer --target=NAME FILE             tries one input
 */
#include "core/base/json_reader.h"
#include "tests/core/zipped.h"
#include "tests/fuzz/target.h"

#include <signal.h>
#include <sodium.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* Of the processor's time, so that a busy machine makes no findings. */
enum { HOGGING_SECONDS = 5 };

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned chance);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

static const Target *const targets[] = {&urls_target,    &specs_target,  &dice_target,
                                        &rosters_target, &sheets_target, &dates_target,
                                        &actions_target, &texts_target};
static const Target *target;
static const char *seed_folder;
Arena *arena;

/* These two stand in for libcheck, whose own need its runner. */
void _mark_point(const char *file, int line)
{
    (void)file;
    (void)line;
}

void _ck_assert_failed(const char *file, int line, const char *expr, const char *msg, ...)
{
    fprintf(stderr, "FINDING: %s:%d: %s\n", file, line, expr);
    va_list arguments;
    va_start(arguments, msg);
    if (msg)
        vfprintf(stderr, msg, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}

static void stop_hogging(int signal)
{
    static const char finding[] = "FINDING: This input would hog a thread.\n";
    (void)signal;
    (void)!write(STDERR_FILENO, finding, sizeof finding - 1);
    abort();
}

static void allow_seconds(int seconds)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

void seed(Bytes input)
{
    static int sown;
    FILE *file = fopen(text_format(arena, "%s/seed-%03d", seed_folder, sown++), "wb");
    ck_assert_msg(file, "Cannot write in %s.", seed_folder);
    ck_assert(fwrite(input.bytes, 1, input.length, file) == input.length && fclose(file) == 0);
}

void seed_texts(const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        seed(bytes_of(texts[i]));
}

static const char *flag(char **arguments, const char *name)
{
    for (; *arguments; arguments++)
        if (text_starts_with(*arguments, name))
            return *arguments + strlen(name);
    return NULL;
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count;
    json_reader_setup();
    ck_assert(sodium_init() >= 0);
    signal(SIGPROF, stop_hogging);
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (text_equal(targets[i]->name, flag(*arguments, "--target=")))
            target = targets[i];
    ck_assert_msg(target, "Name one of the targets with --target=NAME.");

    seed_folder = flag(*arguments, "--sow=");
    if (!seed_folder)
        return 0;
    arena = arena_new(SIZE_MAX);
    target->sow();
    arena_free(arena);
    exit(EXIT_SUCCESS);
}

static void try_input(void *input)
{
    target->try(*(Bytes *)input);
}

/* Reaching the cap is no finding: the server answers it with 413. Leaking on the way out is one. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    arena = arena_new(target->memory);
    reseed(0);
    allow_seconds(HOGGING_SECONDS);
    arena_guard(arena, try_input, &(Bytes){(const char *)bytes, length});
    allow_seconds(0);
    arena_free(arena);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned chance)
{
    if (!target->vary || chance % 4 == 0)
        return LLVMFuzzerMutate(bytes, length, room);
    arena = arena_new(SIZE_MAX);
    reseed((int)(chance / 2));
    Bytes varied = target->vary((Bytes){(const char *)bytes, length});
    if (varied.length <= room)
        memmove(bytes, varied.bytes, length = varied.length);
    arena_free(arena);
    return length;
}
