#include "core/campaign/force.h"

#include <stdlib.h>
#include <string.h>

const char *const force_order_names[] = {"downgrade", "replacements", "raise", "damage", NULL};

static int has_id(const void *id, const void *part)
{
    return strcmp(id, (*(ForcePart *const *)part)->line->part.id);
}

ForcePart *force_unit(const Force *force, const char *id)
{
    ForcePart **found = bsearch(id, force->by_id, force->units_count, sizeof(ForcePart *), has_id);
    return found ? *found : NULL;
}

const Debt *force_debt_for(const Force *force, const ForcePart *unit, const char *battle)
{
    for (size_t i = 0; i < force->debts_count && !unit->destroyed; i++) {
        const Debt *debt = &force->debts[i];
        if (debt->group == unit->group && debt->engagement >= unit->fit_since &&
            (!battle || text_equal(battle, force->facts->engagements[debt->engagement].battle)))
            return debt;
    }
    return NULL;
}

bool force_is_graded(const Force *force, const ForcePart *part)
{
    return part->line->role == PART_UNIT && force->facts->form->unit.grade;
}

Grade force_grade(Arena *arena, const Force *force, const ForcePart *part, int downgrades)
{
    if (!force_is_graded(force, part))
        return (Grade){.profile = part->line->profile};
    return force->facts->form->unit.grade(arena, part->line->piece, downgrades);
}

const char *force_unit_words(Arena *arena, const Force *force, const ForcePart *unit)
{
    const SheetLine *line = unit->line;
    const char *words = "In the field";
    if (unit->destroyed)
        words = "Destroyed";
    else if (line->counted_in)
        words = text_format(arena, "%d of %d %s%s", unit->strength, line->strength,
                            line->counted_in, text_plural(line->strength));
    const char *dice = force_grade(arena, force, unit, unit->downgrades).dice;
    if (dice && !unit->destroyed)
        words = text_format(arena, "%s, dice %s", words, dice);
    if (unit->honours_count)
        words = text_format(arena, "%s, %zu honour%s", words, unit->honours_count,
                            text_plural((long)unit->honours_count));
    return words;
}

void force_date_order(const ForceFacts *facts, ForceOrder *order, const char *on, const char *today)
{
    order->day = on ? on : today;
    for (size_t i = 0; i < facts->engagements_count; i++) {
        const Engagement *engagement = &facts->engagements[i];
        if (!on && engagement->day && strcmp(engagement->day, order->day) > 0)
            order->day = engagement->day;
        if (text_equal(engagement->day, order->day))
            order->battle = engagement->battle;
    }
}

bool force_part_among(const ForcePart *part, const char *const *ids, size_t count)
{
    for (; part; part = part->group)
        for (size_t i = 0; i < count; i++)
            if (text_equal(ids[i], part->line->part.id))
                return true;
    return false;
}
