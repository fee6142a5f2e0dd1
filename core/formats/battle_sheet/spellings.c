#include "core/formats/battle_sheet/spellings.h"

#include "core/rulesets/registry.h"

#include <string.h>

Spellings *spellings_new(Arena *arena)
{
    Spellings *spellings = ARENA_NEW(arena, Spellings, 1);
    *spellings = (Spellings){arena, {.arena = arena}, {.arena = arena}, {.arena = arena}};
    return spellings;
}

static const char *remembered(TextMap *map, const char *text,
                              const char *(*fold)(Arena *, const char *))
{
    if (!*text)
        return text;
    const char *folded = text_map_get(map, text);
    if (!folded) {
        folded = fold(map->arena, text);
        text_map_put(map, text, folded);
    }
    return folded;
}

const char *spelling_key(Spellings *spellings, const char *text)
{
    return remembered(&spellings->keys, text, text_key);
}

const char *spelling_words(Spellings *spellings, const char *text)
{
    return remembered(&spellings->words, text, text_words);
}

const char *spelling_game_key(Spellings *spellings, const char *text)
{
    return remembered(&spellings->games, text, game_key);
}

bool phrase_among(const char *phrase, const char *list)
{
    size_t length = strlen(phrase);
    for (const char *at = list; length && (at = strstr(at, phrase)); at++)
        if ((at == list || at[-1] == '|') && (!at[length] || at[length] == '|'))
            return !strchr(phrase, '|');
    return false;
}

bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

bool is_digits(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}
