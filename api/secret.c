#include "api/secret.h"

#include "core/base/buffer.h"
#include "core/base/text.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>

const char *secret_new(Arena *arena, const char *prefix)
{
    enum { BYTES = 24, VARIANT = sodium_base64_VARIANT_URLSAFE_NO_PADDING };
    unsigned char bytes[BYTES];
    char text[sodium_base64_ENCODED_LEN(BYTES, VARIANT)];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2base64(text, sizeof text, bytes, sizeof bytes, VARIANT);
    return text_format(arena, "%s%s", prefix, text);
}

const char *secret_new_typable(Arena *arena)
{
    static const char alphabet[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    char *code = text_format(arena, "xxxx-xxxx-xxxx");
    for (char *at = code; *at; at++)
        if (*at == 'x')
            *at = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    return code;
}

const char *secret_as_typed(Arena *arena, const char *typed)
{
    Buffer code = {.arena = arena};
    for (; *typed; typed++)
        if (*typed != ' ' && *typed != '-')
            buffer_add_char(&code, (char)toupper((unsigned char)*typed));
    return buffer_text(&code);
}

const char *secret_digest(Arena *arena, const char *text)
{
    return secret_digest_bytes(arena, text, strlen(text));
}

const char *secret_digest_bytes(Arena *arena, const char *bytes, size_t length)
{
    unsigned char digest[crypto_generichash_BYTES];
    crypto_generichash(digest, sizeof digest, (const unsigned char *)bytes, length, NULL, 0);
    size_t size = 2 * sizeof digest + 1;
    return sodium_bin2hex(arena_alloc(arena, size), size, digest, sizeof digest);
}

const char *secret_hash(Arena *arena, const char *text)
{
    return text_format(arena, "\\x%s", secret_digest(arena, text));
}

bool secret_equal(const char *given, const char *expected)
{
    return given && strlen(given) == strlen(expected) &&
           sodium_memcmp(given, expected, strlen(expected)) == 0;
}
