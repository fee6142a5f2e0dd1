#include "core/people/quotes.h"

#include "core/base/buffer.h"
#include "core/base/text.h"
#include "core/people/documents.h"
#include "core/referee/event.h"

#include <ctype.h>
#include <string.h>

static bool is_within_a_word(const char *text, const char *at)
{
    return at > text && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)*at);
}

static const Quote *longest_at(Quotes quotes, const char *text, const char *at)
{
    const Quote *longest = NULL;
    if (is_within_a_word(text, at) || (at > text && at[-1] == STAND_IN))
        return NULL;
    for (const Quote *quote = quotes.items; quote < quotes.items + quotes.count; quote++)
        if (text_starts_with(at, quote->was) && !is_within_a_word(text, at + strlen(quote->was)) &&
            strlen(quote->was) > (longest ? strlen(longest->was) : 0))
            longest = quote;
    return longest;
}

const char *requote(Arena *arena, Quotes quotes, const char *text)
{
    Buffer out = {.arena = arena};
    const char *copied = text;
    for (const char *at = text; *at;) {
        const Quote *quote = longest_at(quotes, text, at);
        const char *end = at + (quote ? strlen(quote->was) : 1);
        if (quote && quote->becomes) {
            buffer_add(&out, copied, (size_t)(at - copied));
            buffer_add_text(&out, quote->becomes);
            copied = end;
        }
        at = end;
    }
    if (copied == text)
        return NULL;
    buffer_add_text(&out, copied);
    return buffer_text(&out);
}

typedef struct {
    Arena *arena;
    Quotes quotes;
} Requoting;

static const char *requote_member(const void *context, const char *key, const char *text)
{
    const Requoting *requoting = context;
    return holds_free_text(key) || text_equal(key, "profile")
               ? requote(requoting->arena, requoting->quotes, text)
               : NULL;
}

const char *requote_document(Arena *arena, Quotes quotes, const char *json)
{
    return document_reworded(arena, json, requote_member, &(Requoting){arena, quotes});
}
