/* Walking a text word by word, with each word's place in it and with nothing allocated. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_WORD_LETTERS = 40 };

typedef struct {
    const char *start; /* NULL if there are no more */
    const char *end;
    bool lower_case; /* it starts with a small letter */
    size_t length;
    int32_t letters[MOST_WORD_LETTERS]; /* without case or accents; the first so many */
} Word;

/* The first word of `text`. In a script that has no spaces, each character is a word. */
Word word_first(const char *text);

bool word_equal(const Word *a, const Word *b);
