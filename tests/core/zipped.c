#include "tests/core/zipped.h"

#include "core/base/buffer.h"
#include "tests/support/check_main.h"

#include <string.h>
#include <zip.h>

Bytes bytes_of(const char *text)
{
    return (Bytes){text, strlen(text)};
}

Bytes long_file(const char *start, const char *middle, size_t times)
{
    Buffer text = {.arena = arena};
    buffer_reserve(&text, strlen(start) + strlen(middle) * times);
    buffer_add_text(&text, start);
    for (size_t i = 0; i < times; i++)
        buffer_add_text(&text, middle);
    return (Bytes){text.bytes, text.length};
}

static void add_member(zip_t *zip, const Member *member)
{
    zip_source_t *source =
        zip_source_buffer(zip, member->contents.bytes, member->contents.length, 0);
    zip_int64_t index = zip_file_add(zip, member->name, source, ZIP_FL_ENC_UTF_8);
    ck_assert_int_ge(index, 0);
    if (member->password)
        zip_file_set_encryption(zip, (zip_uint64_t)index, ZIP_EM_AES_128, member->password);
}

Bytes zipped(const Member *members, size_t count)
{
    zip_source_t *file = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(file, ZIP_TRUNCATE, NULL);
    zip_source_keep(file);
    for (size_t i = 0; i < count; i++)
        add_member(zip, &members[i]);
    ck_assert_int_eq(zip_close(zip), 0);

    zip_stat_t written;
    zip_source_stat(file, &written);
    char *bytes = arena_alloc(arena, written.size);
    zip_source_open(file);
    zip_source_read(file, bytes, written.size);
    zip_source_close(file);
    zip_source_free(file);
    return (Bytes){bytes, written.size};
}
