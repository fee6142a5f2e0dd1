#include "core/formats/sniff.h"

#include <string.h>

enum { SAMPLE_BYTES = 1024 };

typedef struct {
    FileKind kind;
    size_t offset;
    const char *bytes;
} Signature;

static const Signature signatures[] = {
    {FILE_ZIP, 0, "PK\x03\x04"},
    {FILE_ZIP, 0, "PK\x05\x06"}, /* one with nothing in it */
    {FILE_PDF, 0, "%PDF-"},
    {FILE_IMAGE, 0, "\x89PNG"},
    {FILE_IMAGE, 0, "\xFF\xD8\xFF"}, /* JPEG */
    {FILE_IMAGE, 0, "GIF87a"},
    {FILE_IMAGE, 0, "GIF89a"},
    {FILE_IMAGE, 8, "WEBPVP8"},
    {FILE_IMAGE, 4, "ftypheic"},
    {FILE_IMAGE, 4, "ftypavif"},
    {FILE_OLD_OFFICE, 0, "\xD0\xCF\x11\xE0"},
    {FILE_OTHER_ARCHIVE, 0, "\x1F\x8B"}, /* gzip */
    {FILE_OTHER_ARCHIVE, 0, "7z\xBC\xAF"},
    {FILE_OTHER_ARCHIVE, 0, "Rar!\x1A"},
};

static bool has_signature(Bytes file, const Signature *signature)
{
    size_t length = strlen(signature->bytes);
    return file.length >= signature->offset + length &&
           memcmp(file.bytes + signature->offset, signature->bytes, length) == 0;
}

/* Text may have a stray control character. Random bytes have one in nine. */
static bool is_binary(Bytes file)
{
    size_t sample = file.length < SAMPLE_BYTES ? file.length : SAMPLE_BYTES;
    size_t controls = 0;
    for (size_t at = 0; at < sample; at++) {
        unsigned char byte = (unsigned char)file.bytes[at];
        controls += byte < ' ' && (byte < '\t' || byte > '\r');
    }
    return controls > 1 + sample / 20;
}

FileKind sniff(Bytes file)
{
    if (!file.length)
        return FILE_EMPTY;
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (has_signature(file, &signatures[i]))
            return signatures[i].kind;
    return encoding_is_utf16(file) || !is_binary(file) ? FILE_TEXT : FILE_BINARY;
}

const char *file_kind_name(FileKind kind)
{
    static const char *const names[] = {
        [FILE_EMPTY] = "empty",
        [FILE_TEXT] = "plain text",
        [FILE_ZIP] = "a zip archive",
        [FILE_PDF] = "a PDF",
        [FILE_IMAGE] = "a picture",
        [FILE_OLD_OFFICE] = "an old Office document, or one with a password",
        [FILE_OTHER_ARCHIVE] = "a gzip, 7z or RAR archive",
        [FILE_BINARY] = "binary data of an unknown kind",
    };
    return names[kind];
}
