#include "core/people/documents.h"
#include "core/base/buffer.h"
#include "core/base/text.h"
#include "tests/support/check_main.h"

enum { CAP = 4 << 20 };

static const char *forget_ann(const void *context, const char *key, const char *text)
{
    (void)context;
    return text_equal(key, "name") && text_equal(text, "Ann") ? "Someone" : NULL;
}

static const char *picture_of(const char *name, int units)
{
    Buffer json = {.arena = arena};
    buffer_add_text(&json, text_format(arena, "{\"name\":\"%s\",\"units\":[{}", name));
    for (int i = 1; i < units; i++)
        buffer_add_text(&json, ",{}");
    buffer_add_text(&json, "]}");
    return buffer_text(&json);
}

typedef struct {
    Arena *capped;
    const char *json;
    int times;
    const char *result;
} Forgetting;

static void forget(void *context)
{
    Forgetting *forgetting = context;
    for (int i = 0; i < forgetting->times; i++)
        forgetting->result =
            document_reworded(forgetting->capped, forgetting->json, forget_ann, NULL);
}

START_TEST(rewording_many_documents_keeps_only_their_texts)
{
    Forgetting forgetting = {arena_new(CAP), picture_of("Ann", 2000), 100};
    ck_assert(arena_guard(forgetting.capped, forget, &forgetting));
    ck_assert(text_equal(forgetting.result, picture_of("Someone", 2000)));
    arena_free(forgetting.capped);
}

START_TEST(one_document_is_still_held_to_the_cap)
{
    Forgetting forgetting = {arena_new(CAP), picture_of("Ann", 100000), 1};
    ck_assert(!arena_guard(forgetting.capped, forget, &forgetting));
    arena_free(forgetting.capped);
}

TESTS("documents", rewording_many_documents_keeps_only_their_texts,
      one_document_is_still_held_to_the_cap)
