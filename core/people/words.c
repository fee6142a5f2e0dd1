#include "core/people/words.h"

#include "core/base/text.h"

#include <string.h>
#include <utf8proc.h>

static const char *read_character(const char *text, int32_t *character)
{
    return text + utf8proc_iterate((const uint8_t *)text, -1, character);
}

static bool is_in_words(int32_t character)
{
    return strchr("LMN", utf8proc_category_string(character)[0]) != NULL;
}

/* Thai and Lao, and the scripts of China, Japan and Korea. */
static bool stands_alone(int32_t character)
{
    return (character >= 0x0E00 && character <= 0x0EFF) ||
           (character >= 0x2E80 && utf8proc_category(character) == UTF8PROC_CATEGORY_LO);
}

static void add_letters(Word *word, int32_t character)
{
    int32_t folded[18]; /* the most that one character decomposes into */
    utf8proc_ssize_t count = utf8proc_decompose_char(
        character, folded, COUNT_OF(folded),
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, NULL);
    for (utf8proc_ssize_t i = 0; i < count && word->length < MOST_WORD_LETTERS; i++)
        word->letters[word->length++] = text_unstroked(folded[i]);
}

Word word_first(const char *text)
{
    Word word = {0};
    while (*text) {
        int32_t character;
        const char *next = read_character(text, &character);
        if (word.start && (!is_in_words(character) || stands_alone(character)))
            break;
        if (is_in_words(character)) {
            if (!word.start) {
                word.start = text;
                word.lower_case = utf8proc_category(character) == UTF8PROC_CATEGORY_LL;
            }
            word.end = next;
            add_letters(&word, character);
            if (stands_alone(character))
                break;
        }
        text = next;
    }
    return word;
}

bool word_equal(const Word *a, const Word *b)
{
    return a->start && b->start && a->length == b->length &&
           memcmp(a->letters, b->letters, a->length * sizeof a->letters[0]) == 0;
}
