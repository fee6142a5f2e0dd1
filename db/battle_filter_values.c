#include "db/battle_filter_values.h"

#include "core/base/buffer.h"

FilterLead filter_lead(const BattleFilter *filter, bool club_by_club)
{
    if (filter->army)
        return (FilterLead){.army = filter->army};
    if (filter->player || filter->opponent)
        return (FilterLead){.player = filter->player ? filter->player : filter->opponent};
    if (club_by_club || (filter->club && !filter->campaign && !filter->import))
        return (FilterLead){.faction =
                                filter->faction ? filter->faction : filter->opponent_faction};
    return (FilterLead){0};
}

bool filter_is_narrow(const BattleFilter *filter)
{
    bool confirmed = !filter->status || filter->status == STATUS_CONFIRMED;
    return !confirmed || filter->campaign || filter->import || filter->scenario || filter->from ||
           filter->to || filter->q || filter->waiting || filter->player || filter->faction ||
           filter->result || filter->opponent || filter->opponent_faction || filter->army ||
           filter->unit || filter->min_points.given || filter->max_points.given;
}

/* Words are only letters and digits, so they need no escaping. With none, it matches nothing. */
const char *filter_words(Arena *arena, const char *text)
{
    if (!text)
        return NULL;
    const char *words = text_words(arena, text);
    Buffer query = {.arena = arena};
    for (const char *at = words; *at; at++) {
        if (*at == ' ')
            buffer_add_text(&query, ":* & ");
        else
            buffer_add_char(&query, *at);
    }
    if (*words)
        buffer_add_text(&query, ":*");
    return buffer_text(&query);
}
