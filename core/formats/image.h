/* JPEG and PNG files, known by their content and copied without their metadata. The pixels are
 * never decoded. */
#pragma once

#include "core/base/error.h"

enum { LONGEST_IMAGE_SIDE = 4096 };

typedef struct {
    const char *media_type;
    int width;
    int height;
    const char *bytes;
    size_t length;
} Image;

/* Copies only the parts that are needed to draw the picture. That leaves out EXIF, XMP, IPTC,
 * comments, thumbnails, colour profiles and whatever follows the picture's end. */
const Error *image_strip(Arena *arena, const char *bytes, size_t length, Image *image);
