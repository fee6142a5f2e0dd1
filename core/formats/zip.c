#include "core/formats/zip.h"

#include <string.h>
#include <zip.h>

enum { CHUNK_BYTES = 16384, MOST_DIRECTORIES = 16 };

static const Error cut_off = ERROR_OF(
    ERROR_INVALID, "broken_zip",
    "This zip archive is cut off: its end is missing. Download or save it again, and retry.");
static const Error damaged =
    ERROR_OF(ERROR_INVALID, "broken_zip",
             "This zip archive is damaged and cannot be unpacked. Save it again, and retry.");
static const Error encrypted =
    ERROR_OF(ERROR_INVALID, "encrypted_zip",
             "This zip archive has a password. Unpack it yourself, and upload what is inside.");
static const Error strangely_packed = ERROR_OF(
    ERROR_INVALID, "broken_zip",
    "This zip archive is packed in an unusual way. Unpack it yourself, and upload what is inside.");

static const Error *refusal(int code)
{
    switch (code) {
    case ZIP_ER_NOZIP:
        return &cut_off;
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return &encrypted;
    case ZIP_ER_COMPNOTSUPP:
        return &strangely_packed;
    default:
        return &damaged;
    }
}

static size_t count_records(Bytes file, const char *signature)
{
    const char *end = file.bytes + file.length;
    size_t count = 0;
    for (const char *at = file.bytes;
         (at = memmem(at, (size_t)(end - at), signature, strlen(signature))); at++)
        count++;
    return count;
}

/* libzip reads every directory that it can find, whole, into memory that is not the arena's. So
 * their records are counted before it sees them. */
static bool has_too_many_members(Bytes file)
{
    return count_records(file, "PK\x01\x02") > MOST_ZIP_MEMBERS ||
           count_records(file, "PK\x05\x06") > MOST_DIRECTORIES;
}

static const Error *open_bytes(Bytes file, zip_t **zip)
{
    zip_error_t failure;
    zip_error_init(&failure);
    zip_source_t *source = zip_source_buffer_create(file.bytes, file.length, 0, &failure);
    *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &failure) : NULL;
    if (!*zip)
        zip_source_free(source);
    int code = zip_error_code_zip(&failure);
    zip_error_fini(&failure);
    return *zip ? NULL : refusal(code);
}

static void discard(void *zip)
{
    zip_discard(zip);
}

const Error *archive_open(Arena *arena, Bytes file, size_t most_unpacked, Archive *archive)
{
    *archive = (Archive){.arena = arena, .most_unpacked = most_unpacked};
    if (has_too_many_members(file))
        return error_new(arena, ERROR_TOO_LARGE, "too_many_files",
                         "This zip archive holds too many files. The most is %d.",
                         MOST_ZIP_MEMBERS);
    const Error *error = open_bytes(file, &archive->zip);
    if (error)
        return error;
    arena_defer(arena, discard, archive->zip);

    archive->names_count = (size_t)zip_get_num_entries(archive->zip, 0);
    archive->names = ARENA_NEW(arena, const char *, archive->names_count);
    for (size_t i = 0; i < archive->names_count; i++) {
        const char *name = zip_get_name(archive->zip, i, ZIP_FL_ENC_GUESS);
        archive->names[i] = name && text_is_utf8(name, strlen(name)) ? name : "";
    }
    return NULL;
}

int archive_find(const Archive *archive, const char *name)
{
    return (int)zip_name_locate(archive->zip, name, ZIP_FL_NOCASE);
}

/* Unpacks into `out`, or only measures if that is NULL. Stops once `*length` has passed `most`. */
static const Error *unpack(zip_t *zip, size_t index, size_t most, char *out, size_t *length)
{
    *length = 0;
    zip_file_t *member = zip_fopen_index(zip, index, 0);
    if (!member)
        return refusal(zip_error_code_zip(zip_get_error(zip)));
    char chunk[CHUNK_BYTES];
    zip_int64_t got;
    while ((got = zip_fread(member, chunk, sizeof chunk)) > 0 && (*length += (size_t)got) <= most)
        if (out)
            memcpy(out + *length - got, chunk, (size_t)got);
    zip_fclose(member);
    return got < 0 ? &damaged : NULL;
}

/* It is unpacked twice, the first time to learn its true size. So a bomb costs no memory. */
const Error *archive_read(Archive *archive, size_t index, Bytes *member)
{
    size_t allowance = archive->most_unpacked - archive->unpacked;
    size_t length;
    const Error *error = unpack(archive->zip, index, allowance, NULL, &length);
    archive->unpacked += length < allowance ? length : allowance;
    if (error)
        return error;
    if (length > allowance)
        return error_new(archive->arena, ERROR_TOO_LARGE, "unpacks_too_large",
                         "This zip archive unpacks to more than the limit of %g MiB.",
                         (double)archive->most_unpacked / (1 << 20));
    char *bytes = arena_alloc(archive->arena, length + 1);
    *member = (Bytes){bytes, length};
    return unpack(archive->zip, index, member->length, bytes, &length);
}
