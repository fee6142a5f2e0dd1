/* Each name is filed under a few texts that its near spellings share, so no two are compared. */
#include "core/formats/battle_sheet/names.h"

#include "core/formats/battle_sheet/spellings.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_COMPARED = 48,         /* bytes */
    SHORTEST_WITH_SLIP = 5,        /* Tim and Tom are two people */
    MOST_NAMES_WITH_SLIPS = 30000, /* which bounds the memory used */
};

typedef struct {
    const char *text;
    bool known;
} Name;

typedef struct {
    Arena *arena;
    Spellings *spellings;
    TextMap keys;
    TextMap whole;     /* the words, sorted and run together; and run together as written */
    TextMap shortened; /* "bob s" and "b smith", for Bob Smith */
    TextMap words;
    TextMap gapped; /* the words less any one letter */
} Index;

typedef struct {
    const Name *name;
    const Name *like;
} Filing;

static void look(const TextMap *map, const char *text, Filing *filing)
{
    const Name *found = text_map_get(map, text);
    if (found && found != filing->name && (!filing->like || (found->known && !filing->like->known)))
        filing->like = found;
}

static void file_under(TextMap *map, const char *text, const Filing *filing)
{
    if (!text_map_get(map, text))
        text_map_put(map, text_copy(map->arena, text, strlen(text)), filing->name);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void file_run_together(Index *index, const char *const *words, size_t count, Filing *filing)
{
    char joined[LONGEST_COMPARED + 1] = "";
    char *end = joined;
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, words[i]);
    look(&index->whole, joined, filing);
    file_under(&index->whole, joined, filing);
}

static void file_whole(Index *index, const char *text, Filing *filing)
{
    char copy[LONGEST_COMPARED + 1] = "";
    const char *words[LONGEST_COMPARED];
    size_t count = 0;
    char *place = NULL;
    for (char *word = strtok_r(memcpy(copy, text, strlen(text) + 1), " ", &place); word;
         word = strtok_r(NULL, " ", &place))
        words[count++] = word;
    file_run_together(index, words, count, filing);
    qsort(words, count, sizeof *words, by_text);
    file_run_together(index, words, count, filing);
}

static void file_short_forms(Index *index, const char *words, Filing *filing)
{
    look(&index->shortened, words, filing);
    const char *last = strrchr(words, ' ');
    if (!last || strpbrk(last, "0123456789") || !last[strspn(last, " ivx")])
        return;
    Arena *arena = index->arena;
    int first_length = (int)strcspn(words, " ");
    const char *forms[] = {
        text_format(arena, "%.*s %s", first_length, words, text_cut(arena, last + 1, 1)),
        text_format(arena, "%s%s", text_cut(arena, words, 1), last),
        text_copy(arena, words, (size_t)first_length),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        look(&index->words, forms[i], filing);
        file_under(&index->shortened, forms[i], filing);
    }
}

/* A slip in a number or an initial, as in Player 12 or Bob S, makes another person. */
static bool may_slip(const char *words, size_t at)
{
    size_t start = at;
    while (start && words[start - 1] != ' ')
        start--;
    size_t length = strcspn(words + start, " ");
    return words[at] >= 'a' && words[at] <= 'z' && length > 2 &&
           strspn(words + start, "ivx") < length;
}

/* Two names that are one letter apart, or have two swapped, agree once each has lost one. */
static void file_slips(Index *index, const char *words, Filing *filing)
{
    size_t length = strlen(words);
    look(&index->gapped, words, filing);
    for (size_t at = 0; length >= SHORTEST_WITH_SLIP && at < length; at++) {
        if (!may_slip(words, at))
            continue;
        char gapped[LONGEST_COMPARED + 1];
        memcpy(mempcpy(gapped, words, at), words + at + 1, length - at);
        look(&index->words, gapped, filing);
        look(&index->gapped, gapped, filing);
        if (index->words.count < MOST_NAMES_WITH_SLIPS)
            file_under(&index->gapped, gapped, filing);
    }
}

/* Files a name that is new, and returns an earlier one that it is like, or NULL. */
static const Name *add_name(Index *index, const char *text, bool known)
{
    const char *key = spelling_key(index->spellings, text);
    if (text_map_get(&index->keys, key))
        return NULL;
    Name *name = ARENA_NEW(index->arena, Name, 1);
    *name = (Name){text, known};
    text_map_put(&index->keys, key, name);

    Filing filing = {name};
    const char *words = text_words(index->arena, text);
    if (!*words)
        return NULL;
    look(&index->words, words, &filing);
    if (strlen(words) <= LONGEST_COMPARED) {
        file_whole(index, words, &filing);
        file_slips(index, words, &filing);
        file_short_forms(index, words, &filing);
    }
    file_under(&index->words, words, &filing);
    return filing.like;
}

static void add_side(Index *index, const Side *side, int line, SimilarNames *similar)
{
    for (size_t i = 0; i < side->participants_count && similar->count < MOST_SIMILAR_NAMES; i++) {
        const char *name = side->participants[i].player;
        const Name *like = add_name(index, name, false);
        if (like)
            similar->items[similar->count++] = (SimilarName){name, line, like->text, like->known};
    }
}

SimilarNames similar_names(Arena *arena, const BattleSheet *sheet, const char *const *known,
                           size_t known_count)
{
    const TextMap empty = {.arena = arena};
    Index index = {arena, spellings_new(arena), empty, empty, empty, empty, empty};
    for (size_t i = 0; i < known_count; i++)
        add_name(&index, known[i], true);
    SimilarNames similar = {ARENA_NEW(arena, SimilarName, MOST_SIMILAR_NAMES)};
    for (size_t i = 0; i < sheet->battles_count; i++) {
        const SheetBattle *battle = &sheet->battles[i];
        for (size_t side = 0; side < battle->report.sides_count; side++)
            add_side(&index, &battle->report.sides[side], battle->line, &similar);
    }
    return similar;
}
