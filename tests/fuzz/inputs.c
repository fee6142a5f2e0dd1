#include "tests/fuzz/inputs.h"

#include "tests/core/shorthand.h"

#include <string.h>

enum { MOST_MEMBERS = 10 };

Bytes take_until(Bytes *input, char mark)
{
    const char *found = memchr(input->bytes, mark, input->length);
    Bytes taken = {input->bytes, found ? (size_t)(found - input->bytes) : input->length};
    size_t used = taken.length + (found != NULL);
    *input = (Bytes){input->bytes + used, input->length - used};
    return taken;
}

const char *as_text(Bytes input)
{
    Bytes text = encoding_to_utf8(arena, input);
    ck_assert(text_is_utf8(text.bytes, text.length));
    return text_copy(arena, text.bytes, text.length);
}

/* libzip writes no other. */
static bool is_new_name(const char *name, const Member *members, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (text_equal(members[i].name, name))
            return false;
    return *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                       "0123456789_-./")];
}

Bytes as_file(Bytes input)
{
    if (!input.length || *input.bytes != '\f')
        return input;
    Member members[MOST_MEMBERS];
    size_t count = 0;
    for (Bytes rest = input; rest.length && count < MOST_MEMBERS;) {
        Bytes contents = take_until(&rest, '\f');
        const char *name = as_text(take_until(&contents, '\n'));
        if (is_new_name(name, members, count))
            members[count++] = (Member){name, contents};
    }
    return count ? zipped(members, count) : input;
}
