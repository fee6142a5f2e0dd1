#include "core/formats/image.h"

#include "core/base/buffer.h"

#include <stdint.h>
#include <string.h>

static const Error not_an_image =
    ERROR_OF(ERROR_WRONG_FORMAT, "not_an_image", "A photo must be a JPEG or a PNG file.");
static const Error damaged =
    ERROR_OF(ERROR_INVALID, "damaged_image", "This photo is damaged, or has been cut short.");

typedef struct {
    const unsigned char *at;
    size_t left;
    Buffer kept;
    uint32_t width;
    uint32_t height;
    bool has_pixels;
} Copier;

static uint32_t big_endian(const unsigned char *bytes, size_t count)
{
    uint32_t value = 0;
    for (size_t i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static void advance(Copier *copier, size_t length, bool keep)
{
    if (keep)
        buffer_add(&copier->kept, (const char *)copier->at, length);
    copier->at += length;
    copier->left -= length;
}

/* A JPEG is a run of segments: 0xFF, a marker, a length that counts itself, and data. */

enum {
    MARK = 0xFF,
    BASELINE_FRAME = 0xC0,
    PROGRESSIVE_FRAME = 0xC2,
    HUFFMAN_TABLES = 0xC4,
    FIRST_RESTART = 0xD0,
    LAST_RESTART = 0xD7,
    END_OF_IMAGE = 0xD9,
    SCAN = 0xDA,
    QUANTISATION_TABLES = 0xDB,
    RESTART_INTERVAL = 0xDD,
    JFIF = 0xE0,
    ADOBE = 0xEE,
};

/* Browsers draw none of the other kinds of frame. */
static bool is_frame(unsigned marker)
{
    return marker >= BASELINE_FRAME && marker <= PROGRESSIVE_FRAME;
}

/* JFIF's and Adobe's headers say how colours are coded. At these sizes they hold nothing else. */
static bool segment_is_needed(const unsigned char *segment, size_t size)
{
    switch (segment[1]) {
    case JFIF:
        return size == 18 && memcmp(segment + 4, "JFIF", 5) == 0;
    case ADOBE:
        return size == 16 && memcmp(segment + 4, "Adobe", 5) == 0;
    case HUFFMAN_TABLES:
    case QUANTISATION_TABLES:
    case RESTART_INTERVAL:
    case SCAN:
        return true;
    default:
        return is_frame(segment[1]);
    }
}

/* A scan's data has no length. It runs to the first marker that is not a restart. */
static size_t scan_length(const Copier *copier)
{
    for (size_t i = 0; i + 1 < copier->left; i++) {
        unsigned next = copier->at[i + 1];
        bool goes_on = next == 0 || next == MARK || (next >= FIRST_RESTART && next <= LAST_RESTART);
        if (copier->at[i] == MARK && !goes_on)
            return i;
    }
    return copier->left;
}

static bool copy_segment(Copier *copier)
{
    const unsigned char *segment = copier->at;
    size_t size = copier->left < 4 ? 0 : 2 + (size_t)big_endian(segment + 2, 2);
    if (size < 4 || size > copier->left)
        return false;
    if (is_frame(segment[1])) {
        if (size < 10 || copier->width || copier->height)
            return false;
        copier->height = big_endian(segment + 5, 2);
        copier->width = big_endian(segment + 7, 2);
    }
    advance(copier, size, segment_is_needed(segment, size));
    if (segment[1] == SCAN) {
        copier->has_pixels = copier->width > 0;
        advance(copier, scan_length(copier), true);
    }
    return true;
}

static bool copy_jpeg(Copier *copier)
{
    advance(copier, 2, true);
    while (copier->left >= 2 && copier->at[0] == MARK) {
        if (copier->at[1] == END_OF_IMAGE) {
            advance(copier, 2, true);
            return true;
        }
        if (copier->at[1] == MARK)
            advance(copier, 1, false); /* padding */
        else if (!copy_segment(copier))
            return false;
    }
    return false;
}

/* A PNG is a signature, then chunks: a length, a type, data and a checksum. */

enum { PNG_SIGNATURE = 8, CHUNK_OVERHEAD = 12, PNG_HEADER = 13 };

static bool copy_png(Copier *copier)
{
    static const char *const needed[] = {"IHDR", "PLTE", "tRNS", "IDAT", "IEND", NULL};
    advance(copier, PNG_SIGNATURE, true);
    for (bool first = true; copier->left >= CHUNK_OVERHEAD; first = false) {
        size_t length = big_endian(copier->at, 4);
        char type[5] = {0};
        memcpy(type, copier->at + 4, 4);
        if (length > copier->left - CHUNK_OVERHEAD || first != text_equal(type, "IHDR"))
            return false;
        if (first) {
            if (length != PNG_HEADER)
                return false;
            copier->width = big_endian(copier->at + 8, 4);
            copier->height = big_endian(copier->at + 12, 4);
        }
        copier->has_pixels |= text_equal(type, "IDAT");
        advance(copier, length + CHUNK_OVERHEAD, text_index(type, needed) >= 0);
        if (text_equal(type, "IEND"))
            return length == 0;
    }
    return false;
}

static bool begins_with(const char *bytes, size_t length, const char *signature)
{
    return length >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

const Error *image_strip(Arena *arena, const char *bytes, size_t length, Image *image)
{
    bool jpeg = begins_with(bytes, length, "\xFF\xD8\xFF");
    if (!jpeg && !begins_with(bytes, length, "\x89PNG\r\n\x1A\n"))
        return &not_an_image;

    Copier copier = {(const unsigned char *)bytes, length, .kept = {.arena = arena}};
    buffer_reserve(&copier.kept, length);
    bool whole = jpeg ? copy_jpeg(&copier) : copy_png(&copier);
    if (!whole || !copier.has_pixels || !copier.width || !copier.height)
        return &damaged;
    if (copier.width > LONGEST_IMAGE_SIDE || copier.height > LONGEST_IMAGE_SIDE)
        return error_new(arena, ERROR_INVALID, "image_too_large",
                         "A photo can be at most %d pixels wide and high. Scale it down.",
                         LONGEST_IMAGE_SIDE);
    *image = (Image){jpeg ? "image/jpeg" : "image/png", (int)copier.width, (int)copier.height,
                     copier.kept.bytes, copier.kept.length};
    return NULL;
}
