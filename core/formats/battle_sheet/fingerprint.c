#include "core/formats/battle_sheet/fingerprint.h"

#include "core/base/buffer.h"
#include "core/formats/battle_sheet/roles.h"
#include "core/formats/battle_sheet/spellings.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Fingerprinter {
    Spellings *spellings;
    Buffer text;
};

typedef struct {
    const char *key; /* of the player, or of a side's first player in order of key */
    const void *item;
} Keyed;

Fingerprinter *fingerprinter_new(Arena *arena)
{
    Fingerprinter *fingerprinter = ARENA_NEW(arena, Fingerprinter, 1);
    *fingerprinter = (Fingerprinter){spellings_new(arena), {.arena = arena}};
    return fingerprinter;
}

static bool is_plainly_spaced(const char *text)
{
    for (const char *at = text; *at; at++)
        if (*at == ' ' ? at == text || at[1] == ' ' || !at[1] : !isgraph((unsigned char)*at))
            return false;
    return true;
}

/* Adds a text_key and a tab, which no key holds. Titles seldom repeat, so plain ones are folded
 * in place and not remembered. */
static void add_key(Fingerprinter *fingerprinter, const char *text)
{
    Buffer *out = &fingerprinter->text;
    size_t start = out->length;
    if (text)
        buffer_add_text(
            out, is_plainly_spaced(text) ? text : spelling_key(fingerprinter->spellings, text));
    for (size_t i = start; i < out->length; i++)
        out->bytes[i] = (char)tolower((unsigned char)out->bytes[i]);
    buffer_add_char(out, '\t');
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Keyed *)a)->key, ((const Keyed *)b)->key);
}

static void sort_players(Spellings *spellings, const Side *side, Keyed *players)
{
    for (size_t i = 0; i < side->participants_count; i++)
        players[i] =
            (Keyed){spelling_key(spellings, side->participants[i].player), &side->participants[i]};
    qsort(players, side->participants_count, sizeof *players, by_key);
}

static void add_side(Fingerprinter *fingerprinter, const Side *side)
{
    char score[32] = "";
    if (side->score.given) /* adding zero turns -0 into 0 */
        snprintf(score, sizeof score, "%.15g", side->score.value + 0.0);
    buffer_add_char(&fingerprinter->text, '\n');
    add_key(fingerprinter, result_names[side->result]);
    add_key(fingerprinter, score);

    Keyed players[MOST_SHEET_ALLIES];
    sort_players(fingerprinter->spellings, side, players);
    for (size_t i = 0; i < side->participants_count; i++) {
        const Participant *participant = players[i].item;
        add_key(fingerprinter, participant->player);
        add_key(fingerprinter, participant->faction);
    }
}

const char *battle_fingerprint(Fingerprinter *fingerprinter, const Report *report)
{
    buffer_clear(&fingerprinter->text);
    add_key(fingerprinter, report->played_on);
    add_key(fingerprinter, spelling_game_key(fingerprinter->spellings, report->game));
    add_key(fingerprinter, report->title);
    add_key(fingerprinter, report->scenario);

    Keyed sides[MOST_SHEET_SIDES];
    for (size_t i = 0; i < report->sides_count; i++) {
        Keyed players[MOST_SHEET_ALLIES];
        sort_players(fingerprinter->spellings, &report->sides[i], players);
        sides[i] = (Keyed){players[0].key, &report->sides[i]};
    }
    qsort(sides, report->sides_count, sizeof *sides, by_key);
    for (size_t i = 0; i < report->sides_count; i++)
        add_side(fingerprinter, sides[i].item);
    return buffer_text(&fingerprinter->text);
}
