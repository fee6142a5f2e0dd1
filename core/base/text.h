/* UTF-8 text. Results live in the arena. Only text_is_utf8 and text_disarm take bytes that may
 * not be UTF-8. */
#pragma once

#include "core/base/arena.h"

#include <stdarg.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

char *text_copy(Arena *arena, const char *bytes, size_t length);
PRINTF_LIKE(2, 3) char *text_format(Arena *arena, const char *format, ...);
PRINTF_LIKE(2, 0) char *text_vformat(Arena *arena, const char *format, va_list arguments);

/* False if either is NULL: nobody is not the same as nobody. */
bool text_equal(const char *a, const char *b);

/* For a value that may be absent: true if both are NULL, too. */
bool text_same(const char *a, const char *b);

bool text_starts_with(const char *text, const char *prefix);

/* The place of `text` in a list that ends with NULL, or -1. */
int text_index(const char *text, const char *const *list);

/* Whether the bytes are well-formed UTF-8 with no NUL. */
bool text_is_utf8(const char *bytes, size_t length);

/* The length in characters. */
size_t text_length(const char *text);

/* The first `most` characters. */
const char *text_cut(Arena *arena, const char *text, size_t most);

/* Without spaces, tabs and line breaks at either end. */
const char *text_trim(Arena *arena, const char *text);

/* Makes text fit to stand among other text, in place. Out go the characters that steer a terminal
 * or turn their neighbours round. Tabs and line feeds stay, and bytes that are not UTF-8 become
 * "?". */
void text_disarm(char *text);

/* The same, in a copy. */
const char *text_disarmed(Arena *arena, const char *text);

/* Equal for two spellings that differ only in case, spacing or invisible characters.
 * NULL for NULL. */
const char *text_key(Arena *arena, const char *text);

/* The words of `text` without case, accents or punctuation, with one space between them. A word
 * is cut, between characters, to the length that a search index takes. */
const char *text_words(Arena *arena, const char *text);

/* For a small letter. Unicode counts a stroke as part of the letter; someone typing does not. */
int32_t text_unstroked(int32_t letter);

/* Whether it has an ASCII control character that is not one of `allowed`. */
bool text_has_control(const char *text, const char *allowed);

/* With `with` in the place of each character that is in `any_of`. All are ASCII. */
const char *text_replaced(Arena *arena, const char *text, const char *any_of, char with);

/* For our own words, which start with an ASCII letter. */
const char *text_capitalised(Arena *arena, const char *text);

/* "s" unless the count is one. */
const char *text_plural(long count);

/* What goes before an item of a list in words, such as "a, b and c". */
const char *text_joint_before(size_t item, size_t count);

/* 0 unless it is the digits of a number from 1 to `most`. */
int text_ordinal(const char *text, int most);
