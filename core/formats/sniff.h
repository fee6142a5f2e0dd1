/* What a file is, going by its bytes. Names and media types are too often wrong. */
#pragma once

#include "core/formats/encoding.h"

typedef enum {
    FILE_EMPTY,
    FILE_TEXT, /* in any encoding that encoding_to_utf8 reads */
    FILE_ZIP,
    FILE_PDF,
    FILE_IMAGE,
    FILE_OLD_OFFICE, /* .xls and .doc, and newer Office files that have a password */
    FILE_OTHER_ARCHIVE,
    FILE_BINARY,
} FileKind;

FileKind sniff(Bytes file);

/* To end the sentence "This file is ...". */
const char *file_kind_name(FileKind kind);
