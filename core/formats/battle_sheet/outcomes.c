#include "core/formats/battle_sheet/outcomes.h"

#include <string.h>

static const char *const figures[] = {
    [RESULT_WIN] = "1|1.0|1,0|1.00|1,00|✓|✔",
    [RESULT_DRAW] = "0.5|0,5|.5|,5|0.50|0,50|½|1/2|=",
    [RESULT_LOSS] = "0|0.0|0,0|0.00|0,00",
};

static const char *const phrases[] = {
    [RESULT_WIN] = "w|win|wins|won|winner|victory|victorious|yes|y|true|sieg|gewonnen|victoire|"
                   "gagne|victoria",
    [RESULT_DRAW] = "d|t|draw|drawn|drew|tie|tied|stalemate|unentschieden|remis|nul|match nul|"
                    "egalite|empate",
    [RESULT_LOSS] = "l|loss|lose|loses|lost|loser|defeat|defeated|conceded|no|n|false|niederlage|"
                    "verloren|defaite|perdu|derrota",
};

static const char degrees[] =
    "major|minor|marginal|decisive|crushing|narrow|solid|total|close|pyrrhic|tactical|strategic|"
    "overwhelming|glorious|heroic|slight|big|massive|complete|substantial|winning|losing";

bool says_nothing(Spellings *spellings, const char *text)
{
    if (!*text || is_digits(text))
        return !*text;
    return phrase_among(text, "-|--|---|–|—|?|??") ||
           (strpbrk(text, "aAbBdD") &&
            phrase_among(spelling_words(spellings, text),
                         "n a|tbd|tbc|tba|pending|not played|unplayed|postponed|cancelled|"
                         "canceled|scheduled|to be played"));
}

static Result result_among(const char *text, const char *const *lists)
{
    for (Result result = RESULT_WIN; result <= RESULT_LOSS; result++)
        if (phrase_among(text, lists[result]))
            return result;
    return RESULT_NONE;
}

static const char *without_degree(const char *words)
{
    char first[sizeof "overwhelming"] = {0};
    size_t length = strcspn(words, " ");
    if (!words[length] || length >= sizeof first)
        return words;
    return phrase_among(memcpy(first, words, length), degrees) ? words + length + 1 : words;
}

Result result_written(Spellings *spellings, const char *text)
{
    Result result = result_among(text, figures);
    return result ? result : result_among(without_degree(spelling_words(spellings, text)), phrases);
}

bool is_cross(const char *text)
{
    return text_equal(text, "x") || text_equal(text, "X");
}

/* Copies the number at `*text`, and steps past it and any spaces. */
static bool take_half(const char **text, char *half)
{
    size_t length = strspn(*text, "0123456789.,");
    if (text_starts_with(*text + length, "½"))
        length += strlen("½");
    if (!length || length > LONGEST_SCORE)
        return false;
    memcpy(half, *text, length);
    half[length] = '\0';
    *text += length + strspn(*text + length, " ");
    return true;
}

bool score_pair(const char *text, ScorePair *pair)
{
    static const char *const separators[] = {"-", "–", "—", "−", ":", "/", "to", "vs", "v"};
    if (phrase_among(text, "1/2-1/2|1/2 - 1/2|1/2–1/2"))
        text = "½-½";
    if (!take_half(&text, pair->halves[0]))
        return false;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (text_starts_with(text, separators[i])) {
            text += strlen(separators[i]);
            text += strspn(text, " ");
            return take_half(&text, pair->halves[1]) && !*text;
        }
    }
    return false;
}

Result pair_result(const ScorePair *pair)
{
    Result first = result_among(pair->halves[0], figures);
    return result_among(pair->halves[1], figures) == result_opposite(first) ? first : RESULT_NONE;
}

Result result_opposite(Result result)
{
    if (result == RESULT_WIN)
        return RESULT_LOSS;
    return result == RESULT_LOSS ? RESULT_WIN : result;
}
