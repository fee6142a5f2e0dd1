#include "core/people/redaction.h"

#include "core/base/buffer.h"
#include "core/people/documents.h"
#include "core/people/words.h"

#include <string.h>

enum { SHORTEST_PART = 3, LONGEST_EVERYDAY_NAME = 4 };

typedef struct {
    Word first;
    const char *rest;
    const Spelling *of; /* NULL for another player's name, which stays */
    bool needs_capital;
} Phrase;

struct Redaction {
    Arena *arena;
    const char *placeholder;
    Phrase *phrases; /* of two that end together, the earlier counts */
    size_t count;
    size_t capacity;
};

static void add_phrase(Redaction *redaction, Phrase phrase)
{
    redaction->phrases = arena_grow(redaction->arena, redaction->phrases, redaction->count,
                                    &redaction->capacity, sizeof phrase);
    redaction->phrases[redaction->count++] = phrase;
}

static bool is_only(const char *text, const Word *wanted)
{
    Word word = word_first(text);
    return word_equal(&word, wanted) && !word_first(word.end).start;
}

static bool has_word(const char *text, const Word *wanted)
{
    for (Word word = word_first(text); word.start; word = word_first(word.end))
        if (word_equal(&word, wanted))
            return true;
    return false;
}

static bool points_at_them(const RedactionRules *rules, const Word *part)
{
    for (size_t i = 0; i < rules->terms.count; i++)
        if (is_only(rules->terms.items[i], part))
            return false;
    for (size_t i = 0; i < rules->others.count; i++)
        if (has_word(rules->others.items[i], part))
            return false;
    return part->length >= SHORTEST_PART && !is_only("the", part);
}

static void add_spelling(Redaction *redaction, const RedactionRules *rules,
                         const Spelling *spelling)
{
    Word first = word_first(spelling->name);
    if (!first.start)
        return;
    /* Will and Mark are also words. */
    bool everyday = is_only(spelling->name, &first) && first.length <= LONGEST_EVERYDAY_NAME &&
                    !first.lower_case;
    add_phrase(redaction, (Phrase){first, first.end, spelling, .needs_capital = everyday});
    for (Word part = first; part.start; part = word_first(part.end))
        if (points_at_them(rules, &part))
            add_phrase(redaction, (Phrase){part, "", spelling, .needs_capital = true});
}

static void add_other(Redaction *redaction, const RedactionRules *rules, const char *name)
{
    Word first = word_first(name);
    bool shares_a_word = false;
    for (Word word = first; word.start; word = word_first(word.end))
        for (size_t i = 0; i < rules->spellings.count; i++)
            shares_a_word |= has_word(rules->spellings.items[i].name, &word);
    if (shares_a_word)
        add_phrase(redaction, (Phrase){first, first.end});
}

Redaction *redaction_new(Arena *arena, const RedactionRules *rules)
{
    Redaction *redaction = ARENA_NEW(arena, Redaction, 1);
    *redaction = (Redaction){arena, rules->placeholder};
    for (size_t i = 0; i < rules->spellings.count; i++)
        add_spelling(redaction, rules, &rules->spellings.items[i]);
    for (size_t i = 0; i < rules->others.count; i++)
        add_other(redaction, rules, rules->others.items[i]);
    return redaction;
}

/* Where the phrase ends in the text, if it starts at this word of it. */
static const char *end_of(const Phrase *phrase, const Word *start)
{
    if (!word_equal(&phrase->first, start) || (phrase->needs_capital && start->lower_case))
        return NULL;
    const char *end = start->end;
    for (Word wanted = word_first(phrase->rest); wanted.start; wanted = word_first(wanted.end)) {
        Word found = word_first(end);
        if (!word_equal(&wanted, &found))
            return NULL;
        end = found.end;
    }
    return end;
}

static bool counts_at(const Phrase *phrase, Number at)
{
    const Spelling *of = phrase->of;
    return !of || !at.given ||
           ((!of->since.given || at.value >= of->since.value) &&
            (!of->until.given || at.value <= of->until.value));
}

typedef struct {
    const char *end;
    bool goes;
} Match;

/* The longest phrase that starts at this word, or else the word. */
static Match match_at(const Redaction *redaction, const Word *word, Number at)
{
    Match best = {word->start};
    for (size_t i = 0; i < redaction->count; i++) {
        const Phrase *phrase = &redaction->phrases[i];
        const char *end = counts_at(phrase, at) ? end_of(phrase, word) : NULL;
        if (end && end > best.end)
            best = (Match){end, phrase->of != NULL};
    }
    return best.end == word->start ? (Match){word->end} : best;
}

void redaction_learn(Redaction *redaction, Writing writing)
{
    if (writing.is_json)
        return;
    for (Word word = word_first(writing.text); word.start; word = word_first(word.end))
        if (word.lower_case && !match_at(redaction, &word, writing.at).goes)
            for (size_t i = 0; i < redaction->count; i++) {
                Phrase *phrase = &redaction->phrases[i];
                phrase->needs_capital |= !counts_at(phrase, writing.at) && end_of(phrase, &word);
            }
}

static const char *replace(const Redaction *redaction, Writing writing, const char *placeholder)
{
    const char *text = writing.text;
    Buffer out = {.arena = redaction->arena};
    const char *copied = text;
    for (Word word = word_first(text); word.start;) {
        Match match = match_at(redaction, &word, writing.at);
        if (match.goes) {
            buffer_add(&out, copied, (size_t)(word.start - copied));
            buffer_add_text(&out, placeholder);
            copied = match.end;
        }
        word = word_first(match.end);
    }
    if (copied == text)
        return NULL;
    buffer_add_text(&out, copied);
    return buffer_text(&out);
}

static const char *redact_text(const Redaction *redaction, Writing writing)
{
    const char *redacted = replace(redaction, writing, redaction->placeholder);
    size_t length = redacted ? strlen(redacted) : 0;
    return writing.room && length > writing.room ? replace(redaction, writing, "X") : redacted;
}

typedef struct {
    const Redaction *redaction;
    Writing whole;
} Redacting;

static const char *redact_member(const void *context, const char *key, const char *text)
{
    const Redacting *redacting = context;
    Writing member = redacting->whole;
    member.text = text;
    return holds_free_text(key) ? redact_text(redacting->redaction, member) : NULL;
}

static bool starts_a_spelling(const Redaction *redaction, Word word)
{
    for (size_t i = 0; i < redaction->count; i++)
        if (redaction->phrases[i].of && word_equal(&redaction->phrases[i].first, &word))
            return true;
    return false;
}

/* Parsing costs far more than this, and few of a club's documents hold the name. */
static bool is_worth_parsing(const Redaction *redaction, const char *json)
{
    for (Word word = word_first(json); word.start; word = word_first(word.end)) {
        bool after_escape =
            word.start > json && word.start[-1] == '\\' && strchr("nrt", *word.start);
        if (starts_a_spelling(redaction, word) ||
            (after_escape && starts_a_spelling(redaction, word_first(word.start + 1))))
            return true;
    }
    return false;
}

const char *redact(const Redaction *redaction, Writing writing)
{
    if (!writing.is_json)
        return redact_text(redaction, writing);
    if (!is_worth_parsing(redaction, writing.text))
        return NULL;
    return document_reworded(redaction->arena, writing.text, redact_member,
                             &(Redacting){redaction, writing});
}
