#include "core/base/text.h"

#include "core/base/buffer.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_WORD = 60 };

char *text_copy(Arena *arena, const char *bytes, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1), bytes, length);
}

char *text_vformat(Arena *arena, const char *format, va_list arguments)
{
    char brief[128]; /* most texts fit, and so are formatted only once */
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(brief, sizeof brief, format, measured);
    va_end(measured);
    if (length < 0)
        arena_exhausted(arena);
    if ((size_t)length < sizeof brief)
        return text_copy(arena, brief, (size_t)length);
    char *text = arena_alloc(arena, (size_t)length + 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *text_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

bool text_equal(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool text_same(const char *a, const char *b)
{
    return a == b || text_equal(a, b);
}

bool text_starts_with(const char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

int text_index(const char *text, const char *const *list)
{
    for (int i = 0; list[i]; i++)
        if (text_equal(text, list[i]))
            return i;
    return -1;
}

bool text_is_utf8(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)bytes + at,
                                                 (utf8proc_ssize_t)(length - at), &character);
        if (size < 0 || character == 0)
            return false;
        at += (size_t)size;
    }
    return true;
}

size_t text_length(const char *text)
{
    size_t characters = 0;
    for (; *text; text++)
        characters += (*text & 0xC0) != 0x80;
    return characters;
}

const char *text_cut(Arena *arena, const char *text, size_t most)
{
    for (size_t at = 0; text[at]; at++)
        if ((text[at] & 0xC0) != 0x80 && most-- == 0)
            return text_copy(arena, text, at);
    return text;
}

const char *text_trim(Arena *arena, const char *text)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    size_t length = strlen(text);
    while (length && strchr(blanks, text[length - 1]))
        length--;
    return text_copy(arena, text, length);
}

/* Controls, and the embeddings, overrides and isolates of Unicode's bidirectional algorithm. */
static bool steers(int32_t character)
{
    return (character < ' ' && character != '\t' && character != '\n') ||
           (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void text_disarm(char *text)
{
    char *kept = text;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)at, end - at, &character);
        if (size < 0) {
            *kept++ = '?';
        } else if (character == 0x2028 || character == 0x2029) { /* which some take for new lines */
            *kept++ = ' ';
        } else if (!steers(character)) {
            memmove(kept, at, (size_t)size);
            kept += size;
        }
        at += size < 0 ? 1 : size;
    }
    *kept = '\0';
}

const char *text_disarmed(Arena *arena, const char *text)
{
    char *copy = text_copy(arena, text, strlen(text));
    text_disarm(copy);
    return copy;
}

static const uint8_t *fold(Arena *arena, const char *text, utf8proc_option_t more)
{
    uint8_t *folded;
    if (utf8proc_map((const uint8_t *)text, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                         UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more) < 0)
        arena_exhausted(arena);
    arena_defer(arena, free, folded);
    return folded;
}

/* Rewrites each character through `map`, where 0 means a gap, and leaves one space in each gap. */
static const char *join_words(Arena *arena, const uint8_t *text, int32_t (*map)(int32_t),
                              size_t longest)
{
    Buffer words = {.arena = arena};
    size_t word_length = 0;
    while (*text) {
        int32_t character;
        text += utf8proc_iterate(text, -1, &character);
        character = map(character);
        if (!character) {
            word_length = 0;
        } else if (word_length < longest) {
            if (word_length++ == 0 && words.length)
                buffer_add_char(&words, ' ');
            uint8_t bytes[4];
            size_t size = (size_t)utf8proc_encode_char(character, bytes);
            buffer_add(&words, (const char *)bytes, size);
        }
    }
    return buffer_text(&words);
}

static int32_t key_character(int32_t character)
{
    bool spacing = character < ' ' || character == 0x85 /* next line */ ||
                   utf8proc_category_string(character)[0] == 'Z';
    return spacing ? 0 : character;
}

const char *text_key(Arena *arena, const char *text)
{
    return text ? join_words(arena, fold(arena, text, 0), key_character, SIZE_MAX) : NULL;
}

int32_t text_unstroked(int32_t letter)
{
    static const int32_t stroked[][2] = {{U'ł', 'l'}, {U'ø', 'o'}, {U'đ', 'd'}, {U'ı', 'i'}};
    for (size_t i = 0; i < COUNT_OF(stroked); i++)
        if (letter == stroked[i][0])
            return stroked[i][1];
    return letter;
}

static int32_t word_character(int32_t character)
{
    char category = utf8proc_category_string(character)[0];
    return category == 'L' || category == 'N' ? text_unstroked(character) : 0;
}

const char *text_words(Arena *arena, const char *text)
{
    return join_words(arena, fold(arena, text, UTF8PROC_STRIPMARK), word_character, LONGEST_WORD);
}

bool text_has_control(const char *text, const char *allowed)
{
    for (; *text; text++)
        if (((unsigned char)*text < ' ' || *text == '\x7f') && !strchr(allowed, *text))
            return true;
    return false;
}

const char *text_replaced(Arena *arena, const char *text, const char *any_of, char with)
{
    char *copy = text_copy(arena, text, strlen(text));
    for (char *at = copy; (at = strpbrk(at, any_of)); at++)
        *at = with;
    return copy;
}

const char *text_capitalised(Arena *arena, const char *text)
{
    char *copy = text_copy(arena, text, strlen(text));
    *copy = (char)toupper((unsigned char)*copy);
    return copy;
}

const char *text_plural(long count)
{
    return count == 1 ? "" : "s";
}

const char *text_joint_before(size_t item, size_t count)
{
    return item == 0 ? "" : item + 1 == count ? " and " : ", ";
}

int text_ordinal(const char *text, int most)
{
    long number = text[strspn(text, "0123456789")] ? 0 : strtol(text, NULL, 10);
    return number <= most ? (int)number : 0;
}
