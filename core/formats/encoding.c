#include "core/formats/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

enum { SAMPLE_BYTES = 512, CHUNK_BYTES = 16384 };

typedef struct {
    const char *name; /* as iconv knows it */
    const char *mark;
    size_t unit; /* the bytes to skip to get past something meaningless */
} Encoding;

static const Encoding utf8 = {"UTF-8", "\xEF\xBB\xBF", 1};
static const Encoding utf16_little = {"UTF-16LE", "\xFF\xFE", 2};
static const Encoding utf16_big = {"UTF-16BE", "\xFE\xFF", 2};
/* A file may claim to be UTF-8, by its mark, and not be. */
static const Encoding windows = {"WINDOWS-1252", "\xEF\xBB\xBF", 1};

static bool has_mark(Bytes file, const Encoding *encoding)
{
    size_t length = strlen(encoding->mark);
    return file.length >= length && memcmp(file.bytes, encoding->mark, length) == 0;
}

/* Markup, digits and separators are ASCII, which in UTF-16 has a zero in every other byte. */
static const Encoding *utf16_of(Bytes file)
{
    if (has_mark(file, &utf16_little))
        return &utf16_little;
    if (has_mark(file, &utf16_big))
        return &utf16_big;
    size_t sample = file.length < SAMPLE_BYTES ? file.length : SAMPLE_BYTES;
    size_t zeroes[2] = {0};
    for (size_t at = 0; at < sample; at++)
        zeroes[at % 2] += !file.bytes[at];
    if (zeroes[1] > sample / 8 && zeroes[0] <= zeroes[1] / 8)
        return &utf16_little;
    if (zeroes[0] > sample / 8 && zeroes[1] <= zeroes[0] / 8)
        return &utf16_big;
    return NULL;
}

bool encoding_is_utf16(Bytes file)
{
    return utf16_of(file) != NULL;
}

static bool is_utf8(Bytes file)
{
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    for (size_t at = 0; at < file.length;) {
        int32_t character;
        utf8proc_ssize_t size =
            bytes[at] < 0x80
                ? 1
                : utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(file.length - at), &character);
        if (size < 0)
            return false;
        at += (size_t)size;
    }
    return true;
}

static const Encoding *encoding_of(Bytes file)
{
    const Encoding *utf16 = utf16_of(file);
    if (utf16)
        return utf16;
    return is_utf8(file) ? &utf8 : &windows;
}

/* Adds all but the NULs to `out`, or only counts them if it is NULL. Returns the new length. */
static size_t append(char *out, size_t length, const char *bytes, const char *end)
{
    for (; bytes < end; bytes++) {
        if (*bytes && out)
            out[length] = *bytes;
        length += *bytes != '\0';
    }
    return length;
}

static size_t convert(iconv_t converter, size_t unit, Bytes file, char *out)
{
    static const char replacement[] = "\uFFFD";
    char *in = (char *)file.bytes; /* iconv only reads it */
    size_t left = file.length;
    size_t length = 0;
    while (left) {
        char chunk[CHUNK_BYTES];
        char *end = chunk;
        size_t room = sizeof chunk;
        bool stuck = iconv(converter, &in, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        length = append(out, length, chunk, end);
        if (stuck) {
            size_t skipped = left < unit ? left : unit;
            in += skipped;
            left -= skipped;
            length = append(out, length, replacement, replacement + strlen(replacement));
        }
    }
    return length;
}

static void close_converter(void *converter)
{
    iconv_close(converter);
}

Bytes encoding_to_utf8(Arena *arena, Bytes file)
{
    if (!file.length)
        return (Bytes){"", 0};
    const Encoding *encoding = encoding_of(file);
    size_t mark = has_mark(file, encoding) ? strlen(encoding->mark) : 0;
    file = (Bytes){file.bytes + mark, file.length - mark};
    if (encoding == &utf8 && !memchr(file.bytes, '\0', file.length))
        return file;

    iconv_t converter = iconv_open(utf8.name, encoding->name);
    if ((intptr_t)converter == -1)
        arena_exhausted(arena);
    arena_defer(arena, close_converter, converter);

    /* Measured first, since a buffer that grows would leave each of its smaller selves behind. */
    char *text = arena_alloc(arena, convert(converter, encoding->unit, file, NULL) + 1);
    return (Bytes){text, convert(converter, encoding->unit, file, text)};
}
