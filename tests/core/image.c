#include "core/formats/image.h"
#include "tests/core/shorthand.h"

#include <string.h>

/* The framing of each format, round data that stands for pixels. */
#define START "\xFF\xD8"
#define JFIF "\xFF\xE0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
#define TABLES "\xFF\xDB\0\4qq\xFF\xC4\0\4hh"
#define FRAME_OF(height, width) "\xFF\xC2\0\x0B\x08" height width "\1\1\x11\0"
#define FRAME FRAME_OF("\0\x20", "\1\0")
#define SCAN "\xFF\xDA\0\4ssxy\xFF\0z\xFF\xD0w"
#define END "\xFF\xD9"
#define EXIF                                                                                       \
    "\xFF\xE1\0\x0F"                                                                               \
    "Exif\0\0GPS" START END
#define XMP "\xFF\xE1\0\x07<xmp>"
#define COMMENT "\xFF\xFE\0\x06home"
#define THUMBNAIL "\xFF\xE0\0\x13JFIF\0\1\1\0\0\1\0\1\1\1rgb"

#define SIGNATURE "\x89PNG\r\n\x1A\n"
#define HEADER_OF(width) "\0\0\0\x0DIHDR" width "\0\0\0\3\x08\2\0\0\0sum."
#define HEADER HEADER_OF("\0\0\0\5")
#define PIXELS "\0\0\0\2IDATxysum."
#define LAST "\0\0\0\0IENDsum."

#define BYTES(literal) (literal), sizeof(literal) - 1

/* The copy has no slack after it, so the sanitizer sees any read past its end. */
static const char *refusal(const char *bytes, size_t length)
{
    char *exact = arena_alloc(arena, length ? length : 1);
    memcpy(exact, bytes, length);
    Image image;
    const Error *error = image_strip(arena, exact, length, &image);
    return error ? error->code : "none";
}

static Image assert_strips(const char *bytes, size_t length, const char *kept, size_t kept_length)
{
    Image image;
    ck_assert_ptr_null(image_strip(arena, bytes, length, &image));
    ck_assert_uint_eq(image.length, kept_length);
    ck_assert_mem_eq(image.bytes, kept, kept_length);
    return image;
}

START_TEST(keeps_only_what_draws_a_jpeg)
{
    Image image = assert_strips(
        BYTES(START JFIF EXIF THUMBNAIL "\xFF" XMP TABLES FRAME SCAN COMMENT SCAN EXIF END "video"),
        BYTES(START JFIF TABLES FRAME SCAN SCAN END));
    ck_assert_str_eq(image.media_type, "image/jpeg");
    ck_assert_int_eq(image.width, 256);
    ck_assert_int_eq(image.height, 32);
}

START_TEST(keeps_only_what_draws_a_png)
{
    Image image = assert_strips(
        BYTES(SIGNATURE HEADER "\0\0\0\3eXIfGPSsum." PIXELS "\0\0\0\1iTXtxsum." PIXELS LAST "more"),
        BYTES(SIGNATURE HEADER PIXELS PIXELS LAST));
    ck_assert_str_eq(image.media_type, "image/png");
    ck_assert_int_eq(image.width, 5);
    ck_assert_int_eq(image.height, 3);
}

START_TEST(refuses_other_files)
{
    ck_assert_str_eq(refusal(BYTES("")), "not_an_image");
    ck_assert_str_eq(refusal(BYTES("<svg onload='go()'/>")), "not_an_image");
    ck_assert_str_eq(refusal(BYTES("GIF89a")), "not_an_image");
}

START_TEST(refuses_a_file_with_a_part_missing_or_twice)
{
    ck_assert_str_eq(refusal(BYTES(START FRAME END)), "damaged_image");
    ck_assert_str_eq(refusal(BYTES(START SCAN FRAME END)), "damaged_image");
    ck_assert_str_eq(refusal(BYTES(START FRAME FRAME SCAN END)), "damaged_image");
    ck_assert_str_eq(refusal(BYTES(START FRAME_OF("\0\0", "\0\1") SCAN END)), "damaged_image");
    ck_assert_str_eq(refusal(BYTES(SIGNATURE HEADER LAST)), "damaged_image");
    ck_assert_str_eq(refusal(BYTES(SIGNATURE PIXELS HEADER LAST)), "damaged_image");
}

START_TEST(limits_each_side)
{
    ck_assert_str_eq(refusal(BYTES(START FRAME_OF("\x10\0", "\x10\0") SCAN END)), "none");
    ck_assert_str_eq(refusal(BYTES(START FRAME_OF("\x10\1", "\0\1") SCAN END)), "image_too_large");
    ck_assert_str_eq(refusal(BYTES(SIGNATURE HEADER_OF("\xFF\xFF\xFF\xFF") PIXELS LAST)),
                     "image_too_large");
}

static void cut_and_spoil(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        ck_assert_str_ne(refusal(bytes, at), "none");
        char *spoilt = text_copy(arena, bytes, length);
        for (int byte = 0; byte <= 0xFF; byte += 0x11) {
            spoilt[at] = (char)byte;
            refusal(spoilt, length);
        }
    }
}

START_TEST(refuses_every_cut_and_stays_within_a_spoilt_file)
{
    cut_and_spoil(BYTES(START JFIF EXIF TABLES FRAME SCAN END));
    cut_and_spoil(BYTES(SIGNATURE HEADER PIXELS LAST));
}

TESTS("image", keeps_only_what_draws_a_jpeg, keeps_only_what_draws_a_png, refuses_other_files,
      refuses_a_file_with_a_part_missing_or_twice, limits_each_side,
      refuses_every_cut_and_stays_within_a_spoilt_file)
