#include "core/referee/referee.h"

#include "core/base/numbers.h"
#include "core/referee/common_plays.h"

#include <assert.h>

#define FORMATTED(arena, last, text)                                                               \
    va_list arguments;                                                                             \
    va_start(arguments, last);                                                                     \
    const char *text = text_vformat((arena), last, arguments); /* NOLINT(*-macro-parentheses) */   \
    va_end(arguments)

const PlayKind *play_kind(const Referee *referee, const char *type)
{
    for (size_t i = 0; i < referee->plays_count; i++)
        if (text_equal(referee->plays[i].type, type))
            return &referee->plays[i];
    for (const PlayKind *const *kind = common_plays; *kind; kind++)
        if (text_equal((*kind)->type, type))
            return *kind;
    return NULL;
}

Offer *offer(const Play *play, Offers *offers, const char *type, const void *details,
             const char *label, ...)
{
    FORMATTED(play->arena, label, text);
    const PlayKind *kind = play_kind(play->referee, type);
    assert(kind);
    Offer added = {
        .type = type,
        .side = play->side,
        .label = text,
        .prominence = kind->overrules ? OFFER_OVERRULE : OFFER_MAIN,
        .unit = NOBODY,
        .rolls = kind->judge != NULL,
        .details = kind->details ? spec_encode(play->arena, kind->details, details) : NULL,
    };
    return offers_add(offers, added);
}

void tell(Play *play, const char *format, ...)
{
    FORMATTED(play->arena, format, text);
    explain(play->arena, &play->told->lines, "%s", text);
}

void tell_notable(Play *play, const char *format, ...)
{
    FORMATTED(play->arena, format, text);
    explain(play->arena, &play->told->lines, "%s", text);
    play->told->notable = true;
}

void tell_secret(Play *play, const char *format, ...)
{
    FORMATTED(play->arena, format, text);
    explain(play->arena, &play->told->secret, "%s", text);
}

void brief(const Play *play, Briefing *briefing, int group, bool urgent, const char *format, ...)
{
    FORMATTED(play->arena, format, text);
    briefing->memos = arena_grow(play->arena, briefing->memos, briefing->memos_count,
                                 &briefing->memos_capacity, sizeof(Memo));
    briefing->memos[briefing->memos_count++] = (Memo){group, text, urgent};
}

const Error *forbid(const Play *play, const char *code, const char *field, const char *format, ...)
{
    FORMATTED(play->arena, format, text);
    if (!field)
        return error_new(play->arena, ERROR_INVALID, code, "%s", text);
    return error_at(play->arena, ERROR_INVALID, code,
                    text_format(play->arena, "/details/%s", field), text);
}

const Error *forbid_unit(const Play *play, const char *field, int unit, int side)
{
    if (unit < 0 || (size_t)unit >= play->table->units_count)
        return forbid(play, "no_such_unit", field, "This battle has no such unit.");
    const TableUnit *named = &play->table->units[unit];
    if (side != NOBODY && named->side != side)
        return forbid(play, "wrong_side", field, "That takes a unit of %s's, and %s is not one.",
                      play->names[side], named->name);
    if (named->fate != UNIT_FIGHTING)
        return forbid(play, "unit_gone", field, "%s is out of the battle.", named->name);
    return NULL;
}

const Error *forbid_losses(const Play *play, const char *field, int unit, int lost)
{
    const TableUnit *hit = &play->table->units[unit];
    if (lost <= hit->left)
        return NULL;
    return forbid(play, "over_strength", field, "%s has only %s left.", hit->name,
                  strength_words(play->arena, hit, hit->left));
}

int take_losses(Play *play, int unit, int count)
{
    TableUnit *hit = &play->table->units[unit];
    int lost = min(count, hit->left);
    if (!lost)
        return 0;
    hit->left -= lost;
    if (hit->left) {
        tell(play, "%s lost %s.", hit->name, strength_words(play->arena, hit, lost));
    } else {
        hit->fate = UNIT_DESTROYED;
        tell_notable(play, "%s lost %s.", play->names[hit->side], hit->name);
    }
    return lost;
}

void ask_side(const Play *play, Offers *offers, const char *field, const char *label)
{
    ask(offers, ASK_ONE, field, label);
    for (int side = 0; side < 2; side++)
        choice_number(offers, side, play->names[side]);
}

const char *unit_names(const Play *play, const int *units, size_t count)
{
    Buffer names = {.arena = play->arena};
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&names, text_joint_before(i, count));
        buffer_add_text(&names, play->table->units[units[i]].name);
    }
    return buffer_text(&names);
}

const char *faces_words(Arena *arena, const int *faces, size_t count)
{
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < count; i++)
        buffer_add_text(&words, text_format(arena, "%s%d", text_joint_before(i, count), faces[i]));
    return buffer_text(&words);
}
